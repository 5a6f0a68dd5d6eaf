"""From files to the stored graph."""

import csv

from listings import POW, graph_size, varied, write_release

from shadermotif.analytics.corpus import load_programs
from shadermotif.cli.demo import sample_releases
from shadermotif.cypher.kinds import EDGE_TYPES


def test_a_listing_becomes_the_documented_graph(workspace, tmp_path):
    code = [
        "s_mov_b32 s4, 0",
        "BB1:",
        "buffer_load_dwordx2 v[2:3], v1, s[0:3], 0 offen offset:16",
        "s_waitcnt vmcnt(0)",
        "v_fma_f32 v0, -v2, 0x40400000, v2",
        "s_add_u32 s4, s4, 1",
        "s_cmp_lt_u32 s4, 12",
        "s_cbranch_scc1 BB1",
    ]
    workspace.ingest([write_release(tmp_path / "r-gfx1030", {"game/loop": code})])
    (row,) = workspace.query(
        "MATCH (:Release {name: 'r-gfx1030'})-[:INCLUDES]->(s:Shader)<-[:USES]-(:Application {name: 'game'}),"
        " (s)-[c:COMPILED_TO]->(p:Program)-[:HAS_BLOCK]->(b:Block)-[:FLOWS_TO]->(b)-[:CONTAINS]->(load {kind: 'load'}),"
        " (fma)<-[f:FEEDS]-(load)-[:AWAITED_BY]->(wait)-[:NEXT]->(fma), (load)-[:THEN]->(wait)"
        " RETURN s.id AS id, p.instructionCount AS count, [b.loopDepth, b.tripCount] AS loop, f.slots AS slots,"
        " [load.width, load.offset] AS access, c.lines[fma.index] AS line, fma"
    )
    fma = row.pop("fma")
    assert row == {
        "id": "r-gfx1030/game/loop.ps",
        "count": 9,
        "loop": [1, 12],
        "slots": [0, 2],
        "access": [64, 16],
        "line": 6,
    }
    assert fma == {
        "index": 3, "opcode": "v_fma_f32", "operation": "v_fma_f32", "kind": "valu", "flowClass": "OTHERS",
        "uniform": False, "text": code[4], "constants": [3.0], "modifiers": ["neg"], "programNumber": 1,
    }  # fmt: skip


def test_the_arrays_are_the_stored_graph(sample):
    rows = sample.query(
        "MATCH (p:Program)-[:HAS_BLOCK]->()-[:CONTAINS]->(a)-[e:FEEDS|AWAITED_BY|THEN]->(b)"
        " RETURN p.hash AS hash, collect([a.index, b.index, type(e)]) AS edges"
    )
    stored = {row["hash"]: sorted(row["edges"]) for row in rows}
    programs = load_programs(sample.database, list(stored))
    assert len(programs) > 80
    assert list(stored.values()) == [
        sorted([a, b, EDGE_TYPES[kind]] for a, b, kind, _ in p.edges.tolist()) for p in programs
    ]


def test_instruction_totals_agree_with_the_driver(sample):
    for folder in sample_releases():
        with (folder / "stats.csv").open() as file:
            driver = sum(int(row["Instructions"]) for row in csv.DictReader(file))
        query = (
            "MATCH (s:Shader {release: $name})-->(p:Program) "
            "RETURN sum(s.instructions) AS driver, sum(p.instructionCount) AS own"
        )
        (totals,) = sample.query(query, {"name": folder.name})
        assert totals["driver"] == driver
        assert abs(totals["own"] - driver) <= 0.002 * driver


def test_loading_again_changes_nothing_and_programs_are_shared(workspace, tmp_path):
    first = write_release(tmp_path / "a-gfx1030", varied(POW))
    workspace.ingest([first])
    size = graph_size(workspace)
    assert workspace.ingest([first]).releases[0]["added"] == 0
    assert graph_size(workspace) == size
    workspace.ingest([write_release(tmp_path / "b-gfx1030", varied(POW))])
    assert graph_size(workspace)["nodes"] == size["nodes"] + 9


def test_a_bad_file_is_named_and_the_rest_load(workspace, cli, tmp_path):
    folder = write_release(tmp_path / "r-gfx1030", varied(POW, 1) | {"one/bad": [*POW, "this is no code"]})
    result = cli(workspace, "ingest", folder)
    assert result.returncode == 1
    assert "bad.ps.s:5: 'this is no code' is not an instruction" in result.stderr
    assert len(list(workspace.query("MATCH (s:Shader) RETURN s"))) == 2


def test_changed_files_are_never_mixed_into_a_release(workspace, tmp_path):
    folder = write_release(tmp_path / "r-gfx1030", varied(POW, 1))
    workspace.ingest([folder])
    size = graph_size(workspace)
    write_release(folder, {"a/new": POW[:1], "one/s0": POW[:2]})
    (failure,) = workspace.ingest([folder]).findings.failures
    assert "--replace" in failure.cause
    assert graph_size(workspace) == size
    assert not workspace.ingest([folder], replace=True).findings.failures
    assert len(list(workspace.query("MATCH (p:Program) RETURN p"))) == 3


def test_ids_name_the_target_only_where_they_must(workspace, tmp_path):
    for target, shaders in (("gfx1030", {"a/both": POW, "a/only": POW}), ("gfx906", {"a/both": POW})):
        write_release(tmp_path / "r" / target, shaders)
    workspace.ingest([tmp_path / "r"])
    ids = {row["id"] for row in workspace.query("MATCH (s:Shader) RETURN s.id AS id")}
    assert ids == {"r/a/both.ps@gfx1030", "r/a/both.ps@gfx906", "r/a/only.ps"}
