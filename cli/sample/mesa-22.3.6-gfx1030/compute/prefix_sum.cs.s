BB0:
	s_bfe_u32 s0, s5, 0x60006                                   ; 9380ff05 00060006
	v_mbcnt_lo_u32_b32 v0, -1, 0                                ; d7650000 000100c1
	v_mbcnt_hi_u32_b32 v0, -1, v0                               ; d7660000 000200c1
	v_lshl_add_u32 v1, s0, 6, v0                                ; d7460001 04010c00
	v_lshl_add_u32 v2, s4, 8, v1                                ; d7460002 04051004
	v_cmp_gt_u32_e32 vcc, s3, v2                                ; 7d880403
	s_and_saveexec_b64 s[6:7], vcc                              ; be86246a
	s_cbranch_execz BB3                                         ; bf880008
BB1:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], null                        ; f4080204 fa000000
	v_lshlrev_b32_e32 v3, 2, v2                                 ; 34060482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v3, v3, s[8:11], 0 offen                  ; e0301000 80020303
BB3:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB4:
	v_mov_b32_e32 v3, 0                                         ; 7e060280
BB6:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_or_saveexec_b64 s[6:7], -1                                ; be8625c1
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cndmask_b32_e64 v4, 0, v3, s[6:7]                         ; d5010004 001a0680
	v_add_nc_u32_dpp v4, v4, v4 row_shr:1 row_mask:0xf bank_mask:0xf fi:1 ; 4a0808fa ff051104
	v_add_nc_u32_dpp v4, v4, v4 row_shr:2 row_mask:0xf bank_mask:0xf fi:1 ; 4a0808fa ff051204
	v_add_nc_u32_dpp v4, v4, v4 row_shr:4 row_mask:0xf bank_mask:0xf fi:1 ; 4a0808fa ff051404
	v_add_nc_u32_dpp v4, v4, v4 row_shr:8 row_mask:0xf bank_mask:0xf fi:1 ; 4a0808fa ff051804
	s_bfm_b32 exec_lo, 16, 16                                   ; 927e9090
	s_bfm_b32 exec_hi, 16, 16                                   ; 927f9090
	v_permlanex16_b32 v5, v4, -1, -1 op_sel:[1,0]               ; d7780805 03058304
	v_add_nc_u32_e32 v4, v4, v5                                 ; 4a080b04
	s_bfm_b64 exec, 32, 32                                      ; 92fea0a0
	v_readlane_b32 s1, v4, 31                                   ; d7600001 00013f04
	v_add_nc_u32_e32 v4, s1, v4                                 ; 4a080801
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_cmpx_eq_i32_e32 63, v0                                    ; 7d2400bf
	s_cbranch_execz BB12                                        ; bf880004
BB7:
	s_lshl_b32 s1, s0, 2                                        ; 8f018200
	v_mov_b32_e32 v0, s1                                        ; 7e000201
	ds_write_b32 v0, v4                                         ; d8340000 00000400
BB12:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b32 s1, 0                                             ; be810380
BB13:
	s_cmp_ge_u32 s1, s0                                         ; bf090001
	s_cbranch_scc1 BB17                                         ; bf850008
BB16:
	s_lshl_b32 s3, s1, 2                                        ; 8f038201
	v_mov_b32_e32 v0, s3                                        ; 7e000203
	ds_read_b32 v0, v0                                          ; d8d80000 00000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v4, v0, v4                                 ; 4a080900
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_branch BB13                                               ; bf82fff6
BB17:
	s_and_saveexec_b64 s[0:1], vcc                              ; be80246a
	s_cbranch_execz BB23                                        ; bf880009
BB18:
	s_mov_b32 s6, s2                                            ; be860302
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_load_dwordx4 s[8:11], s[6:7], null                        ; f4080203 fa000000
	v_sub_nc_u32_e32 v0, v4, v3                                 ; 4c000704
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v0, v2, s[8:11], 0 offen                 ; e0701000 80020002
BB23:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_eq_i32_e32 0xff, v1                                  ; 7d2402ff 000000ff
	s_cbranch_execz BB29                                        ; bf880007
BB24:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_lshl_b32 s2, s4, 2                                        ; 8f028204
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v4, off, s[8:11], s2 glc                 ; e0704000 02020480
BB29:
	s_endpgm                                                    ; bf810000
