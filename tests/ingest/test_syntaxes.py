"""Every syntax gives the same program, and damage gives a message."""

from contextlib import suppress

import pytest
import syntax_examples as examples
from hypothesis import given, settings
from hypothesis import strategies as st
from listing_notation import edges, listings

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.graph.decoding import decode
from shadermotif.ingest.readers import reader_of


def only(text, target="gfx1030"):
    (listing,) = listings(text)
    return decode(listing, target)


@pytest.mark.parametrize("name", examples.AMD)
def test_amd_syntaxes_give_one_program(name):
    decoded = only(examples.AMD[name])
    assert decoded.hash == only(examples.ACO).hash
    assert edges(build(decoded)) == {(0, 2), (2, 3), (0, 4), (4, 5)}
    assert decoded.control.successors == [[2, 1], [2], []]


def test_both_sass_tools_give_one_program():
    first, second = only(examples.CUOBJDUMP, "sm_86"), only(examples.NVDISASM, "sm_86")
    assert (first.hash, build(first).program.pack()) == (second.hash, build(second).program.pack())
    assert edges(build(first)) == {(0, 1), (1, 2), (0, 3)}
    assert (first.listing.symbol, first.listing.target) == (second.listing.symbol, "sm_86")
    assert second.listing.sources[0] == "scale.cu:3"


def test_what_a_listing_says_of_itself():
    llvm, driver = only(examples.LLVM).listing, only(examples.DRIVER).listing
    assert (llvm.symbol, llvm.target, llvm.statistics, llvm.sources[0]) == ("add", "gfx1030", {"VGPRs": 1}, "add.cl:12")
    assert (driver.target, driver.stage, driver.wave_size) == ("gfx1030", "cs", 64)


def test_a_log_matches_statistics_by_stage():
    assert [(one.stage, one.statistics, len(one.texts)) for one in listings(examples.RADV_LOG)] == [
        ("ps", {"VGPRs": 4}, 7),
        ("vs", {"VGPRs": 8}, 7),
    ]


def test_repeats_count_and_padding_and_data_do_not():
    text = "v_nop\n(then repeated 2 times)\ns_nop 0\nBB1:\ns_cbranch_scc1 BB1\ns_endpgm\n/* constant data */\n[0] 1"
    assert only(text).texts == ["v_nop"] * 3 + ["s_cbranch_scc1 block 1", "s_endpgm"]


@pytest.mark.parametrize("name", [name for name in examples.EVERY if name != "radv log"])
def test_a_cut_anywhere_in_the_code_is_refused(name):
    text = examples.EVERY[name]
    start, end = (text.index("s_waitcnt"), text.index("s_endpgm") + 7) if name in examples.AMD else (
        text.index("ISETP"), text.rindex("BRA"))  # fmt: skip
    for cut in range(start, end):
        with pytest.raises(InputError):
            only(text[:cut], "gfx1030" if name in examples.AMD else "sm_86")


_PIECES = [
    *"[](){}:;,|-@!`.\t\n\0é٣²", "::", "//", "0x", "9" * 30, "1e999", "v[9:1]", "v999", "R300", "s_setpc_b64",
    "(invalid instruction)", "(then repeated 3 times)", " offset:", " op_sel:[", "PT", "v_pk_mov_b32", "s_waitcnt",
    "exec", "BB2",
]  # fmt: skip
_SEEDS = [
    *examples.EVERY.values(),
    """v_cmpx_lt_f32 s[0:1], v0, v1\nv_readlane_b32 s0, v1, 3\nv_mov_b32_dpp v0, v1 row_shr:1 row_mask:0x3
    v_lshlrev_b64 v[0:1], 0, v[2:3]\nimage_sample_d v0, v1, s[0:7], s[8:11] dmask:0x1\nv_movreld_b32 v0, v1
    s_and_saveexec_b64 s[0:1], vcc\nv_pk_mul_f32 v[0:1], v[2:3], v[4:5] op_sel:[0,1]\ns_swappc_b64 s[0:1], s[2:3]
    v_dual_mov_b32 v0, 1.0 :: v_dual_mov_b32 v1, 0x10\ns_load_dword s0, s[2:3], 0x10\ns_endpgm\n""",
    """MOV R0, 0x0 ;\nA:\nTEX.SCR.LL R0, R2, R4, R6, 0x0, 0x58, 2D, 0x3 ;\nVOTE.ANY R0, PT, P0 ;\nR2P PR, R0, 0x7e ;
    LDG.E.64 R2, desc[UR4][R2.64+0x10] ;\nIADD3 R0, R0, 0x1, RZ ;\nISETP.NE.AND P0, PT, R0, 0x6, PT ;\n@P0 BRA `(A) ;
    HMMA.16816.F32 R0, R4, R8, R12 ;\nDEPBAR.LE SB0, 0x1 ;\nBRX R2 -0x10 ;\nEXIT ;\n""",
]
_edits = st.lists(st.tuples(st.integers(0, 999), st.integers(0, 25), st.sampled_from(["", *_PIECES])), max_size=3)


@settings(max_examples=1000, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(_SEEDS), _edits, st.sampled_from(["gfx906", "gfx1030", "gfx1201"]))
def test_damage_gives_a_graph_or_an_input_error(text, edits, target):
    for place, length, piece in edits:
        at = place * len(text) // 1000
        text = text[:at] + piece + text[at + length :]
    with suppress(InputError):
        for listing in reader.read(text) if (reader := reader_of(text)) else ():
            program = build(decode(listing, target if listing.vendor == "amd" else "sm_86")).program
            assert len(program.instructions) == len(listing.texts) == len(listing.lines)
            assert all(0 <= end < len(listing.texts) for edge in program.edges.tolist() for end in edge[:2])
