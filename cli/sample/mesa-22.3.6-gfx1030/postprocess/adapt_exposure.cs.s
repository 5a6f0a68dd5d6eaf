BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v1, 2, v0                                 ; 34020082
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, v1, s[8:11], 0 offen                  ; e0301000 80020201
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	buffer_store_dword v3, v1, s[8:11], 0 offen                 ; e0701000 80020301
	v_cvt_f32_u32_e32 v1, v0                                    ; 7e020d00
	s_ff1_i32_b64 s1, exec                                      ; be81147e
	s_lshl_b64 s[8:9], 1, s1                                    ; 8f880181
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f32_u32_e32 v2, v2                                    ; 7e040d02
	v_mul_f32_e32 v1, v2, v1                                    ; 10020302
	s_or_saveexec_b64 s[10:11], -1                              ; be8a25c1
	v_cndmask_b32_e64 v3, 0, v1, s[10:11]                       ; d5010003 002a0280
	v_add_f32_dpp v3, v3, v3 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 060606fa ff04b103
	v_add_f32_dpp v3, v3, v3 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 060606fa ff044e03
	v_add_f32_dpp v3, v3, v3 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060606fa ff054103
	v_add_f32_dpp v3, v3, v3 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060606fa ff054003
	v_permlanex16_b32 v4, v3, 0, 0                              ; d7780004 02010103
	v_add_f32_e32 v3, v3, v4                                    ; 06060903
	v_readlane_b32 s1, v3, 0                                    ; d7600001 00010103
	v_add_f32_e32 v3, s1, v3                                    ; 06060601
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	v_readlane_b32 s1, v3, 63                                   ; d7600001 00017f03
	s_or_saveexec_b64 s[12:13], -1                              ; be8c25c1
	v_cndmask_b32_e64 v5, 0, v2, s[12:13]                       ; d5010005 00320480
	v_add_f32_dpp v5, v5, v5 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 060a0afa ff04b105
	v_add_f32_dpp v5, v5, v5 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 060a0afa ff044e05
	v_add_f32_dpp v5, v5, v5 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060a0afa ff054105
	v_add_f32_dpp v5, v5, v5 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060a0afa ff054005
	v_permlanex16_b32 v6, v5, 0, 0                              ; d7780006 02010105
	v_add_f32_e32 v5, v5, v6                                    ; 060a0d05
	v_readlane_b32 s10, v5, 0                                   ; d760000a 00010105
	v_add_f32_e32 v5, s10, v5                                   ; 060a0a0a
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	v_readlane_b32 s10, v5, 63                                  ; d760000a 00017f05
	s_and_saveexec_b64 s[8:9], s[8:9]                           ; be882408
	s_cbranch_execz BB6                                         ; bf880008
BB1:
	s_bfe_u32 s11, s7, 0x60006                                  ; 938bff07 00060006
	s_lshl_b32 s11, s11, 3                                      ; 8f0b830b
	v_mov_b32_e32 v1, s11                                       ; 7e02020b
	v_mov_b32_e32 v2, s1                                        ; 7e040201
	v_mov_b32_e32 v3, s10                                       ; 7e06020a
	ds_write_b64 v1, v[2:3]                                     ; d9340000 00000201
BB6:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 s[8:9], exec                                      ; be88047e
	v_cmpx_eq_i32_e32 0, v0                                     ; 7d240080
	s_cbranch_execz BB17                                        ; bf880029
BB7:
	v_lshrrev_b64 v[0:1], 0, 0                                  ; d7000000 00010080
	s_mov_b32 s1, 0                                             ; be810380
BB8:
	s_and_b32 s10, 63, s7                                       ; 870a07bf
	s_cmp_ge_u32 s1, s10                                        ; bf090a01
	s_cbranch_scc1 BB12                                         ; bf850009
BB11:
	s_lshl_b32 s10, s1, 3                                       ; 8f0a8301
	v_mov_b32_e32 v2, s10                                       ; 7e04020a
	ds_read_b64 v[2:3], v2                                      ; d9d80000 02000002
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e32 v0, v2, v0                                    ; 06000102
	v_add_f32_e32 v1, v3, v1                                    ; 06020303
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_branch BB8                                                ; bf82fff4
BB12:
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, off, s[12:15], 0                      ; e0300000 80030280
	v_max_f32_e32 v1, 1.0, v1                                   ; 200202f2
	v_mul_f32_e32 v1, 0x437f0000, v1                            ; 100202ff 437f0000
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_sub_f32_e64 v1, s4, s0                                    ; d5040001 00000004
	v_fma_f32 v0, v0, v1, s0                                    ; d54b0000 00020300
	v_mul_f32_e64 v1, s5, 0x3fb8aa3b                            ; d5080001 0001fe05 3fb8aa3b
	v_mul_f32_e32 v1, s6, v1                                    ; 10020206
	v_exp_f32_e64 v1, -v1                                       ; d5a50001 20000101
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v2, v2, v0                                    ; 06040102
	v_fma_f32 v0, v1, v2, -v0                                   ; d54b0000 84020501
	buffer_store_dword v0, off, s[12:15], 0                     ; e0700000 80030080
BB17:
	s_endpgm                                                    ; bf810000
