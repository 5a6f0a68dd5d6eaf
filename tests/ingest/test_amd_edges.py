"""AMD listings beside the edges that they must give; listing_notation.py explains the marks."""

import pytest
from listing_notation import built, check_edges

CASES = {
    "scc and a scalar carry": ("gfx1030", """
        s_add_u32 s0, s2, s4
        s_addc_u32 s1, s3, s5           <- 0
        s_mov_b32 s6, 1
        s_cselect_b32 s7, s0, s6        <- 0 1 2"""),
    "vcc, named or not": ("gfx1030", """
        v_cmp_lt_f32_e32 vcc, v0, v1
        v_cndmask_b32_e32 v2, v0, v1, vcc    <- 0
        v_div_scale_f32 v3, vcc, v0, v0, v1
        v_div_fmas_f32 v4, v0, v1, v2        <- 1 2
        s_cbranch_vccz BB1                   <- 2
        BB1:"""),
    "m0 and an accumulator": ("gfx1030", """
        s_mov_b32 m0, s3
        v_interp_p1_f32_e32 v2, v0, attr0.x  <- 0
        v_interp_p2_f32_e32 v2, v1, attr0.x  <- 0 1
        v_fmac_f32_e32 v2, v0, v1            <- 2
        v_mul_f32_e32 v2, v0, v1"""),
    "gfx8 bounds LDS by m0, and every add has a carry": ("gfx803", """
        s_mov_b32 m0, -1
        v_add_u32_e32 v0, vcc, 4, v0
        v_addc_u32_e32 v1, vcc, 0, v1, vcc   <- 1
        ds_write_b32 v0, v1                  <- 0 1 2"""),
    "a carry-out in a scalar pair": ("gfx1030", """
        v_add_co_u32 v0, s[4:5], v2, v3
        v_add_co_ci_u32_e64 v1, s[6:7], 0, v4, s[4:5]  <- 0
        v_mad_u64_u32 v[2:3], s[4:5], v5, v6, v[0:1]   <- 0 1
        s_and_b64 s[0:1], s[4:5], s[6:7]               <- 1 2"""),
    "register ranges and lists": ("gfx1030", """
        v_mov_b32_e32 v4, 0
        v_mov_b32_e32 v5, 0
        v_mov_b32_e32 v6, 0
        image_sample v[0:2], [v6, v4], s[0:7], s[8:11] dmask:0x7 dim:SQ_RSRC_IMG_2D  <- 0 2
        s_waitcnt vmcnt(0)                   waits 3
        v_add_f32_e64 v7, -|v2|, v3          <- 3"""),
    "gfx9 prints one register of an image address": ("gfx906", """
        v_mov_b32_e32 v4, 0
        v_mov_b32_e32 v5, 0
        v_mov_b32_e32 v6, 0
        image_sample v0, v4, s[0:7], s[8:11] dmask:0x1   <- 0 1 2
        v_mov_b32_e32 v6, 1.0
        image_sample v1, v4, s[0:7], s[8:11] dmask:0x1   <- 0 1
        v_rcp_f32_e32 v7, v6                             <- 4"""),
    "true halves": ("gfx1100", """
        v_mov_b16_e32 v0.l, 0
        v_mov_b16_e32 v0.h, 1
        v_add_f16_e32 v1.l, v0.h, v0.h       <- 1
        v_mov_b32_e32 v2, v0                 <- 0 1"""),
    "SDWA and d16 halves": ("gfx1030", """
        v_mov_b32_e32 v0, 0
        v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:DWORD
        v_cvt_f32_f16_e32 v2, v0             <- 0
        ds_write_b16_d16_hi v3, v0           <- 1
        v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD
        v_cvt_f32_f16_e32 v2, v0             <- 4"""),
    "both halves of a dual issue read first": ("gfx1100", """
        v_mov_b32_e32 v0, 0
        v_mov_b32_e32 v1, 0
        v_dual_mov_b32 v0, v1  <- 1 :: v_dual_mov_b32 v1, v0  <- 0
        v_cmp_eq_u32_e32 vcc_lo, 0, v0       <- 2
        v_dual_cndmask_b32 v2, v5, v6  <- 4 :: v_dual_fmac_f32 v1, v5, v6  <- 3"""),
    "matrix accumulators": ("gfx90a", """
        v_accvgpr_write_b32 a3, v0
        v_mov_b32_e32 v3, 0
        v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]  <- 0
        v_accvgpr_read_b32 v2, a1                   <- 2"""),
    "a16 is a register or a modifier": ("gfx90a", """
        v_accvgpr_write_b32 a16, 0
        v_accvgpr_read_b32 v2, a16                         <- 0
        image_load v0, v2, s[0:7] dmask:0x1 unorm a16      <- 1"""),
    "each spill lane is a register": ("gfx1030", """
        v_writelane_b32 v9, s0, 0
        v_writelane_b32 v9, s1, 1
        v_readlane_b32 s2, v9, 0             <- 0"""),
    "a masked write hides only under its mask": ("gfx1030", """
        v_mov_b32_e32 v1, 0
        s_and_saveexec_b64 s[0:1], s[2:3]
        v_mov_b32_e32 v1, 1
        v_rcp_f32_e32 v2, v1                 <- 2
        s_mov_b64 exec, s[0:1]               <- 1
        v_rcp_f32_e32 v3, v1                 <- 0 2"""),
    "then does not feed else, and the two hide what came before": ("gfx1030", """
        v_mov_b32_e32 v1, 0
        s_and_saveexec_b64 s[0:1], s[2:3]
        v_mov_b32_e32 v1, 1
        s_andn2_b64 exec, s[0:1], exec       <- 1
        v_add_f32_e32 v1, 1.0, v1            <- 0
        s_mov_b64 exec, s[0:1]               <- 1
        v_rcp_f32_e32 v3, v1                 <- 2 4"""),
    "a loop carries values": ("gfx1030", """
        s_mov_b32 s0, 0
        BB1:
        s_add_u32 s0, s0, 1                  <- 0 1
        s_cmp_lt_u32 s0, s1                  <- 1
        s_cbranch_scc1 BB1                   <- 2"""),
    "vector loads finish in order": ("gfx1030", """
        global_load_dword v1, v0, s[0:1]
        global_load_dword v2, v0, s[0:1] offset:4
        s_waitcnt vmcnt(1)                   waits 0
        s_waitcnt vmcnt(0)                   waits 1"""),
    "scalar loads do not, and do not count for LDS": ("gfx1030", """
        s_load_dword s2, s[0:1], 0x0
        ds_read_b32 v1, v0
        s_load_dword s3, s[0:1], 0x4
        s_waitcnt lgkmcnt(1)
        s_waitcnt lgkmcnt(0)                 waits 0 1 2"""),
    "gfx9 counts stores with loads": ("gfx906", """
        global_load_dword v1, v0, s[0:1]
        global_store_dword v0, v2, s[0:1]
        s_waitcnt vmcnt(1)                   waits 0"""),
    "gfx10 counts stores apart": ("gfx1030", """
        global_load_dword v1, v0, s[0:1]
        global_store_dword v0, v2, s[0:1]
        s_waitcnt vmcnt(1)
        s_waitcnt_vscnt null, 0x0            waits 1
        s_waitcnt vmcnt(0)                   waits 0"""),
    "gfx11 packs a bare count its own way": ("gfx1100", """
        global_load_b32 v1, v0, s[0:1]
        ds_load_b32 v2, v0
        s_waitcnt 0xfc07                     waits 1
        s_waitcnt 0x3f7                      waits 0"""),
    "gfx12 has a counter for each kind": ("gfx1201", """
        s_load_b32 s2, s[0:1], 0x0
        image_sample v1, v0, s[4:11], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_1D
        global_load_b32 v2, v0, s[0:1]
        ds_load_b32 v3, v0
        s_wait_loadcnt_dscnt 0x0             waits 2 3
        s_wait_samplecnt 0x0                 waits 1
        s_wait_kmcnt 0x0                     waits 0"""),
    "a wait in the next trip of a loop": ("gfx1030", """
        BB0:
        s_waitcnt vmcnt(0)                   waits 2
        v_rcp_f32_e32 v2, v1                 <- 2
        global_load_dword v1, v0, s[0:1]
        s_cbranch_scc1 BB0"""),
    "an atomic writes only if it returns": ("gfx1030", """
        v_mov_b32_e32 v1, 1
        buffer_atomic_add v1, v0, s[0:3], 0 offen      <- 0
        buffer_atomic_add v1, v0, s[0:3], 0 offen glc  <- 0
        s_waitcnt vmcnt(0)                             waits 2
        v_mov_b32_e32 v2, v1                           <- 2"""),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_edges(name):
    target, code = CASES[name]
    check_edges(code, target)


def test_one_edge_lists_every_slot():
    program = built("v_mov_b32_e32 v0, 0\nv_fma_f32 v1, v0, v2, v0").program
    assert program.edges[0].tolist() == (0, 1, 0, 0b101)


def test_operands_are_queryable():
    code = built("""
        v_fma_f32 v0, -v1, |v2|, 0x40490fdb clamp
        global_load_dwordx2 v[0:1], v2, s[0:1] offset:16
        v_fmaak_f32 v0, v1, v2, 0x3f000000""").decoded.code
    assert (code[0].constants, code[0].modifiers) == ((pytest.approx(3.1415927),), ("abs", "clamp", "neg"))
    assert (code[1].width, code[1].offset) == (64, 16)
    assert code[0].op.name.operation == code[2].op.name.operation == "v_fma_f32"


def test_an_unknown_opcode_keeps_its_edges():
    result = check_edges("v_mov_b32_e32 v1, 0\nv_novel_f32 v0, v1  <- 0\nv_rcp_f32_e32 v2, v0  <- 1")
    assert result.decoded.unknown() == [1]
