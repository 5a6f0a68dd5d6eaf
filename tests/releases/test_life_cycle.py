"""Nothing is lost: removals, kills, two commands at once, backups, and other people's data."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from listings import NORMALISE, POW, graph_size, varied, write_release

from shadermotif.cli.api import Workspace
from shadermotif.cli.demo import sample_releases
from shadermotif.cypher.errors import InputError, ShadermotifError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.releases import list_releases
from shadermotif.cypher.server.managed import ManagedServer
from shadermotif.ingest.store import lifecycle

FOREIGN = "MATCH (n {theirs: true}) RETURN labels(n) AS labels, properties(n), COUNT { (n)--() } ORDER BY labels"


def launch(space, *arguments):
    command = [sys.executable, "-m", "shadermotif.cli", *map(str, arguments)]
    environment = os.environ | {"SHADERMOTIF_HOME": str(space.home)}
    return subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


def wait_for(space, process, query):
    while not space.database.read(query):
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


def running(word):
    return f"SHOW TRANSACTIONS YIELD currentQuery AS q WHERE q CONTAINS '{word}' AND NOT q CONTAINS 'SHOW' RETURN q"


def names(space):
    return [row["release"] for row in list_releases(space.database)]


def test_removing_keeps_shared_programs_and_leaves_no_orphans_and_other_data_alone(workspace, tmp_path):
    workspace.database.write(
        "CREATE (:Release {name: 'a-gfx1030', theirs: true})-[:INCLUDES]->(:Shader {theirs: true})-[:COMPILED_TO]->"
        "(:Program {theirs: true})-[:HAS_BLOCK]->(:Block {theirs: true}), (:Application {name: 'one', theirs: true}),"
        " (:Motif {id: 'd1', isa: 'amd', lowEfficiency: true, theirs: true}), (:Scope {name: 'amd', theirs: true})"
    )
    foreign, empty = workspace.database.read(FOREIGN), graph_size(workspace)
    workspace.ingest([write_release(tmp_path / "a-gfx1030", varied(POW))])
    one_release = graph_size(workspace)
    second = write_release(tmp_path / "b-gfx1030", varied(POW) | varied(NORMALISE, 2, ["three"]))
    workspace.ingest([second])
    lifecycle.remove(workspace.database, "b-gfx1030")
    assert graph_size(workspace) == one_release
    workspace.analyze(workspace.ingest([second]))
    lifecycle.remove(workspace.database, "a-gfx1030")
    assert workspace.motifs()[0]["stale"]
    lifecycle.remove(workspace.database, "b-gfx1030")
    assert graph_size(workspace) == {**empty, "nodes": empty["nodes"] + 1}
    assert workspace.database.read(FOREIGN) == foreign


def test_renaming_and_ordering(workspace, cli, tmp_path):
    folders = [write_release(tmp_path / f"mesa-{version}-gfx1030", varied(POW, 1)) for version in ("9.2", "10.0")]
    workspace.ingest(folders)
    assert names(workspace) == [folder.name for folder in folders]
    (tmp_path / "draws.csv").write_text(f"frame,draw,shader\n1,1,{folders[0].name}/one/s0.ps\n")
    assert cli(workspace, "frames", tmp_path / "draws.csv").returncode == 0
    assert cli(workspace, "releases", "rename", folders[0].name, "it's nightly").returncode == 0
    assert workspace.database.read("MATCH (c:Capture)-->()-->(:Shader) RETURN c.releases AS r") == [
        {"r": ["it's nightly"]}
    ]
    assert workspace.ingest(folders[:1], release="it's nightly").releases[0]["added"] == 0
    assert list(workspace.query("MATCH (s:Shader {id: $id}) RETURN s.name AS name", {"id": "it's nightly/one/s0.ps"}))
    with pytest.raises(ShadermotifError, match="already"):
        lifecycle.rename(workspace.database, "it's nightly", folders[1].name)
    lifecycle.put_in_order(workspace.database, [folders[1].name, "it's nightly"])
    assert [row["release"] for row in cli(workspace, "releases", data=True)] == [folders[1].name, "it's nightly"]
    workspace.ingest([write_release(tmp_path / "a-gfx1030", varied(POW, 1, ["later"]))])
    assert [row["application"] for row in workspace.query("applications")] == ["later"]


def test_killed_commands_leave_earlier_data_whole_and_a_rerun_finishes(workspace, sample):
    old, new = sample_releases()
    workspace.ingest([old])
    programs = len(workspace.database.read("MATCH (p:Program) RETURN 1"))
    ingest = launch(workspace, "ingest", new)
    wait_for(workspace, ingest, f"MATCH (p:Program) WITH count(p) AS n WHERE n > {programs} RETURN n")
    ingest.kill()
    ingest.communicate()
    # Either the release is not there, or all of it is.
    assert {row["shaders"] for row in list_releases(workspace.database)} == {47}
    workspace.ingest([new])
    for command, moment in (("mine", "HAS_MOTIF"), ("flag", "SET")):
        process = launch(workspace, command)
        wait_for(
            workspace,
            process,
            running(moment)
            if command == "mine"
            else "MATCH (s {key: 'Store'}) WHERE s.leaseHolder IS NOT NULL RETURN s",
        )
        process.kill()
        process.communicate()
        assert not workspace.database.read(
            "MATCH (m:Motif) WHERE m.evidence IS NOT NULL OR NOT (m)<-[:HAS_MOTIF]-() RETURN m"
        )
        workspace.mine()
    workspace.analyze(workspace.ingest([old, new]))
    assert workspace.motifs(limit=None) == sample.motifs(limit=None)
    assert graph_size(workspace) == graph_size(sample)


def test_two_commands_at_once_do_not_duplicate(workspace, tmp_path):
    folder = write_release(tmp_path / "r-gfx1030", varied(POW, 80, ["one"]))
    processes = [launch(workspace, "ingest", folder) for _ in range(2)]
    errors = [process.communicate()[1] for process in processes]
    assert [process.returncode for process in processes] == [0, 0], errors
    assert workspace.database.read("MATCH (i:Instruction) RETURN count(i) AS n") == [{"n": 80 * 6}]
    assert list_releases(workspace.database)[0]["shaders"] == 80


def test_a_writer_that_lost_its_lease_commits_nothing(workspace):
    with writing(workspace.database), Workspace(workspace.home) as other:
        other.database.write("MATCH (s:Shadermotif {key: 'Store'}) SET s.leaseHolder = 'another'")
        with pytest.raises(ShadermotifError, match="took over"):
            workspace.database.write("CREATE (:Late)")
    assert not workspace.database.read("MATCH (n:Late) RETURN n")


def compose_settings():
    """The image turns NEO4J_a_b__c into a.b_c."""
    text = (Path(__file__).parents[2] / "docker/compose.yaml").read_text()
    found = re.findall(r'NEO4J_([a-z]\w+): "(.*)"', re.sub(r"\$\{\w+:-(.*?)\}", r"\1", text))
    assert len(found) >= 8
    return "".join(f"{name.replace('_', '.').replace('..', '_')}={value}\n" for name, value in found)


def test_a_server_with_the_compose_settings_survives_a_kill_and_a_backup_moves_it(workspace, tmp_path):
    home, backup = tmp_path / "home", tmp_path / "all.zip"
    home.mkdir()
    (home / "neo4j.local.conf").write_text(compose_settings())
    server = ManagedServer(home)
    try:
        with Workspace(home) as space:
            space.analyze(space.ingest([write_release(tmp_path / "a-gfx1030", varied(POW))]))
            ingest = launch(space, "ingest", sample_releases()[0])
            wait_for(space, ingest, "MATCH (p:Program) WITH count(p) AS n WHERE n > 8 RETURN n")
            server.process().kill()
            assert "Traceback" not in ingest.communicate()[1]
        # The same server comes back without GDS.
        (home / "neo4j.local.conf").write_text("dbms.security.procedures.allowlist=none.*\n")
        with Workspace(home) as space:
            assert names(space) == ["a-gfx1030"]
            assert space.ingest(sample_releases()[:1]).releases[0]["added"] == 47
            with pytest.raises(ShadermotifError, match="no Graph Data Science"):
                space.mine()
            saved = graph_size(space), space.motifs(limit=None)
            space.backup(backup)
    finally:
        server.stop()
    assert backup.stat().st_mode & 0o777 == 0o600
    workspace.database.write("CREATE (:Precious)")
    (tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-100])
    with pytest.raises(ShadermotifError, match="--replace"):
        workspace.restore(backup)
    with pytest.raises(InputError, match="not a whole backup"):
        workspace.restore(tmp_path / "cut.zip", replace=True)
    assert workspace.database.read("MATCH (n:Precious) RETURN n")
    workspace.restore(backup, replace=True)
    assert (graph_size(workspace), workspace.motifs(limit=None)) == saved
