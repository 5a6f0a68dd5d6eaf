BB0:
	v_mbcnt_lo_u32_b32 v0, -1, 0                                ; d7650000 000100c1
	s_bfe_u32 s5, s5, 0x50014                                   ; 9385ff05 00050014
	v_mbcnt_hi_u32_b32 v0, -1, v0                               ; d7660000 000200c1
	v_lshl_add_u32 v0, s5, 6, v0                                ; d7460000 04010c05
	v_lshl_add_u32 v1, s4, 8, v0                                ; d7460001 04011004
	v_cmpx_gt_u32_e32 s3, v1                                    ; 7da80203
	s_mov_b64 vcc, exec                                         ; beea047e
	s_cbranch_execz BB4                                         ; bf880008
BB1:
	s_mov_b32 s0, s2                                            ; be800302
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[8:11], s[0:1], null                        ; f4080200 fa000000
	v_lshlrev_b32_e32 v2, 2, v1                                 ; 34040282
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, v2, s[8:11], 0 offen                  ; e0301000 80020202
BB4:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	v_mov_b32_e32 v2, 0                                         ; 7e040280
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_or_saveexec_b64 s[0:1], -1                                ; be8025c1
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cndmask_b32_e64 v31, 0, v2, s[0:1]                        ; d501001f 00020480
	v_add_nc_u32_dpp v31, v31, v31 row_shr:1 row_mask:0xf bank_mask:0xf fi:1 ; 4a3e3efa ff05111f
	v_add_nc_u32_dpp v31, v31, v31 row_shr:2 row_mask:0xf bank_mask:0xf fi:1 ; 4a3e3efa ff05121f
	v_add_nc_u32_dpp v31, v31, v31 row_shr:4 row_mask:0xf bank_mask:0xf fi:1 ; 4a3e3efa ff05141f
	v_add_nc_u32_dpp v31, v31, v31 row_shr:8 row_mask:0xf bank_mask:0xf fi:1 ; 4a3e3efa ff05181f
	s_bitreplicate_b64_b32 exec, 0xff00ff00                     ; befe3bff ff00ff00
	v_permlanex16_b32 v30, v31, -1, -1 op_sel:[1,0]             ; d778081e 0305831f
	v_add_nc_u32_e32 v31, v31, v30                              ; 4a3e3d1f
	s_bfm_b64 exec, 32, 32                                      ; 92fea0a0
	v_readlane_b32 s3, v31, 31                                  ; d7600003 00013f1f
	v_add_nc_u32_e32 v31, s3, v31                               ; 4a3e3e03
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_mov_b32_e32 v3, v31                                       ; 7e06031f
	s_bfm_b64 exec, 1, 63                                       ; 92febf81
BB7:
	s_lshl_b32 s0, s5, 2                                        ; 8f008205
	v_mov_b32_e32 v4, s0                                        ; 7e080200
	ds_write_b32 v4, v3                                         ; d8340000 00000304
BB12:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b32 s0, 0                                             ; be800380
	s_nop 0                                                     ; bf800000
	(then repeated 7 times)
BB13:
	s_cmp_ge_u32 s0, s5                                         ; bf090500
	s_cbranch_scc1 BB17                                         ; bf850009
BB16:
	s_lshl_b32 s1, s0, 2                                        ; 8f018200
	v_mov_b32_e32 v4, s1                                        ; 7e080201
	ds_read_b32 v4, v4                                          ; d8d80000 04000004
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_readfirstlane_b32 s3, v4                                  ; 7e060504
	v_add_nc_u32_e32 v3, s3, v3                                 ; 4a060603
	s_branch BB13                                               ; bf82fff5
BB17:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB23                                        ; bf880009
BB18:
	s_mov_b32 s0, s2                                            ; be800302
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[8:11], s[0:1], null                        ; f4080200 fa000000
	v_sub_nc_u32_e32 v2, v3, v2                                 ; 4c040503
	v_lshlrev_b32_e32 v1, 2, v1                                 ; 34020282
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v2, v1, s[8:11], 0 offen                 ; e0701000 80020201
BB23:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_cmpx_eq_i32_e32 0xff, v0                                  ; 7d2400ff 000000ff
	s_cbranch_execz BB29                                        ; bf880007
BB24:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[0:3], s[2:3], 0x10                         ; f4080001 fa000010
	s_lshl_b32 s4, s4, 2                                        ; 8f048204
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v3, off, s[0:3], s4                      ; e0700000 04000380
BB29:
	s_endpgm                                                    ; bf810000
