"""What earlier releases stored opens whole."""

from pathlib import Path

import pytest
from listings import NORMALISE, POW, graph_size, varied, write_release

from shadermotif.cli.api import Workspace
from shadermotif.cli.workbench import Workbench
from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.schema.versions import FORMAT_VERSION, stored_version
from shadermotif.cypher.server.managed import ManagedServer

NUMBERS = """
MATCH (p:Program)-[:HAS_BLOCK]->()-[:CONTAINS]->(i)
RETURN count(DISTINCT p) AS programs, count(DISTINCT p.number) AS numbers,
       collect(DISTINCT p.number = i.programNumber) AS agree
"""


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION))
def test_an_earlier_format_is_upgraded_even_after_an_interruption(version, workspace, tmp_path):
    workspace.restore(Path(__file__).with_name("stored") / f"format-{version}.zip", replace=True)
    old = Database(ManagedServer(workspace.home).start())
    assert stored_version(old) == version
    motifs, nodes = old.read("MATCH (m:Motif) RETURN properties(m) AS m ORDER BY m.id"), old.read("MATCH (n) RETURN 1")
    (first, *_) = old.read("MATCH (p:Program) RETURN p.key AS key, 3 AS number")
    old.write(statement("upgrades/number_programs"), programs=[first])
    old.close()
    with Workspace(workspace.home) as space:
        assert stored_version(space.database) == FORMAT_VERSION
        assert graph_size(space)["nodes"] == len(nodes)
        assert list(space.query("MATCH (m:Motif) RETURN m ORDER BY m.id")) == motifs
        top = space.show("1")["motif"][0]
        assert (top["note"], len(list(space.query(top["cypher"])))) == ("gamma", 8)
        assert len(Workbench(space).find("v_log_f32 -> v_mul_f32")) == 8
        assert space.ingest([write_release(tmp_path / "a-gfx1030", varied(POW))]).releases[0]["added"] == 0
        space.analyze(space.ingest([write_release(tmp_path / "b-gfx1030", varied(NORMALISE))]))
        assert space.database.read(NUMBERS) == [{"programs": 16, "numbers": 16, "agree": [True]}]
