BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v1, 2, v0                                 ; 34020082
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, v1, s[8:11], 0 offen                  ; e0301000 80020201
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	buffer_store_dword v3, v1, s[8:11], 0 offen                 ; e0701000 80020301
	v_cvt_f32_u32_e32 v4, v0                                    ; 7e080d00
	s_mov_b64 s[8:9], 1                                         ; be880481
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f32_u32_e32 v2, v2                                    ; 7e040d02
	v_mul_f32_e32 v4, v2, v4                                    ; 10080902
	s_or_saveexec_b64 s[10:11], -1                              ; be8a25c1
	v_cndmask_b32_e64 v31, 0, v4, s[10:11]                      ; d501001f 002a0880
	v_add_f32_dpp v31, v31, v31 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 063e3efa ff04b11f
	v_add_f32_dpp v31, v31, v31 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 063e3efa ff044e1f
	v_add_f32_dpp v31, v31, v31 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063e3efa ff05411f
	v_add_f32_dpp v31, v31, v31 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063e3efa ff05401f
	v_permlanex16_b32 v30, v31, 0, 0                            ; d778001e 0201011f
	v_add_f32_e32 v31, v31, v30                                 ; 063e3d1f
	v_readlane_b32 s1, v31, 0                                   ; d7600001 0001011f
	v_add_f32_e32 v31, s1, v31                                  ; 063e3e01
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_or_saveexec_b64 s[12:13], -1                              ; be8c25c1
	v_readlane_b32 s1, v31, 63                                  ; d7600001 00017f1f
	v_cndmask_b32_e64 v29, 0, v2, s[12:13]                      ; d501001d 00320480
	v_add_f32_dpp v29, v29, v29 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 063a3afa ff04b11d
	v_add_f32_dpp v29, v29, v29 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 063a3afa ff044e1d
	v_add_f32_dpp v29, v29, v29 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063a3afa ff05411d
	v_add_f32_dpp v29, v29, v29 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063a3afa ff05401d
	v_permlanex16_b32 v28, v29, 0, 0                            ; d778001c 0201011d
	v_add_f32_e32 v29, v29, v28                                 ; 063a391d
	v_readlane_b32 s10, v29, 0                                  ; d760000a 0001011d
	v_add_f32_e32 v29, s10, v29                                 ; 063a3a0a
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	v_readlane_b32 s10, v29, 63                                 ; d760000a 00017f1d
	s_cbranch_execz BB6                                         ; bf880008
BB1:
	s_bfe_u32 s8, s7, 0x50014                                   ; 9388ff07 00050014
	v_mov_b32_e32 v2, s1                                        ; 7e040201
	v_mov_b32_e32 v3, s10                                       ; 7e06020a
	s_lshl_b32 s8, s8, 3                                        ; 8f088308
	v_mov_b32_e32 v1, s8                                        ; 7e020208
	ds_write_b64 v1, v[2:3]                                     ; d9340000 00000201
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_eq_i32_e32 0, v0                                     ; 7d240080
	s_cbranch_execz BB17                                        ; bf880031
BB7:
	s_and_b32 s7, s7, 63                                        ; 8707bf07
	v_lshrrev_b64 v[0:1], 0, 0                                  ; d7000000 00010080
	s_mov_b32 s1, 0                                             ; be810380
	s_nop 0                                                     ; bf800000
	(then repeated 5 times)
BB8:
	s_cmp_ge_u32 s1, s7                                         ; bf090701
	s_cbranch_scc1 BB12                                         ; bf85000b
BB11:
	s_lshl_b32 s8, s1, 3                                        ; 8f088301
	v_mov_b32_e32 v2, s8                                        ; 7e040208
	ds_read_b64 v[2:3], v2                                      ; d9d80000 02000002
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_readfirstlane_b32 s9, v2                                  ; 7e120502
	v_readfirstlane_b32 s10, v3                                 ; 7e140503
	v_add_f32_e32 v1, s9, v1                                    ; 06020209
	v_add_f32_e32 v0, s10, v0                                   ; 0600000a
	s_branch BB8                                                ; bf82fff3
BB12:
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, off, s[8:11], 0                       ; e0300000 80020280
	v_max_f32_e32 v0, 1.0, v0                                   ; 200000f2
	v_sub_f32_e64 v3, s4, s0                                    ; d5040003 00000004
	v_mul_f32_e64 v4, s5, 0x3fb8aa3b                            ; d5080004 0001fe05 3fb8aa3b
	v_mul_f32_e32 v0, 0x437f0000, v0                            ; 100000ff 437f0000
	v_mul_f32_e32 v4, s6, v4                                    ; 10080806
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	v_exp_f32_e64 v4, -v4                                       ; d5a50004 20000104
	v_mul_f32_e32 v1, v1, v0                                    ; 10020101
	v_fma_f32 v1, v1, v3, s0                                    ; d54b0001 00020701
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v2, v2, v1                                    ; 06040302
	v_fma_f32 v4, v4, v2, -v1                                   ; d54b0004 84060504
	buffer_store_dword v4, off, s[8:11], 0                      ; e0700000 80020480
BB17:
	s_endpgm                                                    ; bf810000
