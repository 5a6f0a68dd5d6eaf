"""Uniformity, trip counts, the estimate, the paper's view, the driver's culling and misread stretches."""

from pathlib import Path

import pytest
from listing_notation import built, edges, flagged

from shadermotif.cypher.kinds import AWAITED_BY, THEN
from shadermotif.cypher.program import ADDED_BY_DRIVER, UNIFORM, UNRELIABLE
from shadermotif.ingest.checks.verify import verify
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.reading import read_shaders
from shadermotif.ingest.shaders import Findings, Options

SAMPLE = Path(__file__).parents[2] / "cli" / "sample"


def test_uniformity_follows_values_and_masks():
    result = built("""
        v_mul_f32_e64 v1, s0, s1
        v_add_f32_e32 v2, v1, v0
        v_readfirstlane_b32 s2, v2
        v_mul_f32_e32 v3, s2, v1
        s_and_saveexec_b64 s[4:5], s[6:7]
        v_mov_b32_e32 v1, 0
        s_mov_b64 exec, s[4:5]
        v_rcp_f32_e32 v4, v1""")
    assert [index for index in flagged(result, UNIFORM) if result.decoded.texts[index][0] == "v"] == [0, 3, 5]


def test_thread_numbers_vary_and_block_numbers_do_not():
    result = built("S2R R0, SR_TID.X\nS2R R1, SR_CTAID.X\nIADD3 R2, R1, 0x1, RZ\nIADD3 R3, R0, R1, RZ", "sm_86")
    assert [index for index in flagged(result, UNIFORM) if index < 4] == [1, 2]


@pytest.mark.parametrize(
    ("target", "code", "trips"),
    [
        ("gfx1030", "s_mov_b32 s0, 0|A:|s_add_u32 s0, s0, 4|s_cmp_lt_u32 s0, 10|s_cbranch_scc1 A", 3),
        ("gfx1030", "s_mov_b32 s0, 5|A:|s_add_i32 s0, s0, -1|s_cmp_lg_u32 s0, 0|s_cbranch_scc1 A", 5),
        ("gfx1030", "s_mov_b32 s0, 0|A:|s_cmp_ge_u32 s0, 6|s_cbranch_scc1 B|s_add_u32 s0, s0, 1|s_branch A|B:", 6),
        ("gfx1030", "s_mov_b32 s0, 0|A:|s_add_u32 s0, s0, 1|s_cmp_lt_u32 s0, s1|s_cbranch_scc1 A", 0),
        ("gfx1030", "A:|s_add_u32 s0, s0, 1|s_cmp_lt_u32 s0, 9|s_cbranch_scc1 A", 0),
        ("sm_86", "MOV R0, RZ|A:|IADD3 R0, R0, 0x1, RZ|ISETP.NE.AND P0, PT, R0, 0x6, PT|@P0 BRA `(A)", 6),
        ("sm_90", "HFMA2.MMA R0, -RZ, RZ, 0, 0|A:|VIADD R0, R0, 0x2|ISETP.NE.AND P0, PT, R0, 0x6, PT|@P0 BRA `(A)", 3),
    ],
)
def test_trip_counts(target, code, trips):
    assert [loop.trips for loop in built(code.replace("|", "\n"), target).decoded.control.loops] == [trips]


def test_the_estimate_charges_a_load_to_its_wait_in_every_trip():
    loop = "s_mov_b32 s0, 0\nA:\nglobal_load_dword v1, v0, s[2:3]\ns_waitcnt vmcnt(0)\ns_add_u32 s0, s0, 1\n"
    once, often = (built(f"{loop}s_cmp_lt_u32 s0, {trips}\ns_cbranch_scc1 A") for trips in (2, 20))
    assert once.program.instructions["stall"].argmax() == 2
    assert often.summary["estimatedCycles"] == pytest.approx(10 * once.summary["estimatedCycles"], rel=0.01)


def test_then_joins_the_heads_of_runs():
    result = built("v_mov_b32 v0, 0\nv_mov_b32 v1, 0\nds_read_b32 v2, v0\ns_waitcnt lgkmcnt(0)\nv_mov_b32 v3, v2")
    assert edges(result, THEN) == {(0, 2), (2, 3), (3, 4)}


def test_a_phantom_is_replaced_by_what_it_swallowed():
    result = built("""
        s_mov_b32 s104, 0                  ; bee80380
        (invalid instruction)              ; f4081a03
        exp mrt2 off, off, off, off        ; fa000020 bf8cc07f
        v_mov_b32_e32 v0, s104             ; 7e000268
        (invalid instruction)              ; 020006f9
        v_fmac_legacy_f32_e32 v3, s8, v3   ; 0c060608
        v_mov_b32_e32 v1, v0               ; 7e020300""")
    assert flagged(result, UNRELIABLE) == [1, 2, 4]
    assert [opcode.kind for opcode in result.program.opcodes if opcode.kind in ("export", "unknown")] == ["unknown"]
    assert edges(result) == edges(result, AWAITED_BY) == set()


def test_culling_is_the_drivers_and_the_outputs_are_not():
    vertex_shaders = sorted(SAMPLE.glob("mesa-*/lighting/*.vs.s"))
    culled = 0
    for shader in read_shaders(vertex_shaders, Options(), Findings()):
        added = set(flagged(build(shader.decoded), ADDED_BY_DRIVER))
        culled += bool(added)
        for index, text in enumerate(shader.decoded.texts):
            if text.startswith(("ds_", "s_barrier")):
                assert index in added
            if text.startswith(("exp pos", "exp param", "buffer_", "image_", "s_buffer_")):
                assert index not in added
    assert culled >= len(vertex_shaders) // 2 > 0


def test_the_sample_agrees_with_the_driver():
    tables = verify([SAMPLE / "mesa-25.0.7-gfx1030"], Options())
    checks = {row["check"]: row for row in tables["checks"]}
    for check in ("instructions against stats.csv", "unknown opcodes", "unread vector results", "unwaited loads"):
        assert checks[check]["ok"] and checks[check]["of"] > 100
    assert checks["rank correlation with Latency"]["value"] > 0.7
    assert tables["failures"] == tables["unknown_opcodes"] == []


def test_verify_finds_each_kind_of_fault(tmp_path):
    (tmp_path / "stats.csv").write_text("shader,Instructions\nfaulty,9\n")
    (tmp_path / "faulty.cs.s").write_text(
        "global_load_dword v1, v0, s[0:1]\nv_add_f32 v2, v1, v99\nv_novel_b32 v3, v0\ns_endpgm\n"
    )
    tables = verify([tmp_path], Options(target="gfx1030"))
    assert {row["check"]: row["example"].rpartition(":")[2] for row in tables["checks"] if not row["ok"]} == {
        "instructions against stats.csv": "1",
        "unknown opcodes": "3",
        "unread vector results": "2",
        "unwritten reads": "2",
        "unwaited loads": "1",
    }
    assert [(row["opcode"], row["count"]) for row in tables["unknown_opcodes"]] == [("v_novel_b32", 1)]


@pytest.mark.parametrize(("waiting", "ok"), [(1 << 52 + 2, True), (1 << 52 + 3, False)])
def test_verify_reads_the_scoreboard_bits(tmp_path, waiting, ok):
    words = {"LDS R0, [RZ]": 2 << 46, "STS [RZ], R0": 7 << 46 | waiting, "EXIT": 7 << 46, "BRA 0x30": 7 << 46}
    lines = [f"/*{16 * at:04x}*/ {text} ;\n/* 0x{word:016x} */" for at, (text, word) in enumerate(words.items())]
    (tmp_path / "k.sass").write_text("\n".join(["code for sm_86", "Function : k", *lines]))
    checks = {row["check"]: row["ok"] for row in verify([tmp_path], Options())["checks"]}
    assert checks["awaited before the scoreboard wait"] is ok
