BB0:
	v_lshl_add_u32 v0, s7, 7, v0                                ; d7460000 04010e07
	v_cmpx_gt_u32_e32 s3, v0                                    ; 7da80003
	s_cbranch_execz BB11                                        ; bf88004d
BB1:
	v_mov_b32_e32 v1, v0                                        ; 7e020300
	v_mov_b32_e32 v2, 0                                         ; 7e040280
	s_mov_b32 s0, 0                                             ; be800380
	s_inst_prefetch 0x1                                         ; bfa00001
	s_nop 0                                                     ; bf800000
	(then repeated 7 times)
BB2:
	s_cmp_ge_u32 s0, s4                                         ; bf090400
	s_cbranch_scc1 BB6                                          ; bf85002a
BB5:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], 0x20                        ; f4080204 fa000020
	s_lshl_b32 s1, s0, 3                                        ; 8f018300
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx2 s[8:9], s[8:11], s1                   ; f4240204 02000000
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cvt_f32_u32_e32 v3, s8                                    ; 7e060c08
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_mul_f32_e32 v3, 0x4f7ffffe, v3                            ; 100606ff 4f7ffffe
	v_cvt_u32_f32_e32 v3, v3                                    ; 7e060f03
	v_readfirstlane_b32 s3, v3                                  ; 7e060503
	s_mul_i32 s7, s8, s3                                        ; 93070308
	s_sub_i32 s7, 0, s7                                         ; 81870780
	s_mul_hi_u32 s7, s3, s7                                     ; 9a870703
	s_add_u32 s3, s3, s7                                        ; 80030703
	v_mul_hi_u32 v4, v1, s3                                     ; d56a0004 00000701
	v_mul_lo_u32 v5, v4, s8                                     ; d5690005 00001104
	v_add_nc_u32_e32 v8, 1, v4                                  ; 4a100881
	v_sub_nc_u32_e32 v1, v1, v5                                 ; 4c020b01
	v_subrev_nc_u32_e32 v6, s8, v1                              ; 4e0c0208
	v_cmp_le_u32_e32 vcc, s8, v1                                ; 7d860208
	v_cndmask_b32_e32 v1, v1, v6, vcc                           ; 02020d01
	v_cndmask_b32_e32 v4, v4, v8, vcc                           ; 02081104
	v_subrev_nc_u32_e32 v7, s8, v1                              ; 4e0e0208
	v_cmp_le_u32_e64 s[10:11], s8, v1                           ; d4c3000a 00020208
	v_add_nc_u32_e32 v9, 1, v4                                  ; 4a120881
	v_cndmask_b32_e64 v1, v1, v7, s[10:11]                      ; d5010001 002a0f01
	v_mul_lo_u32 v1, v1, s9                                     ; d5690001 00001301
	v_add_nc_u32_e32 v2, v2, v1                                 ; 4a040302
	v_cndmask_b32_e64 v1, v4, v9, s[10:11]                      ; d5010001 002a1304
	s_branch BB2                                                ; bf82ffd4
BB6:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx4 s[0:3], s[2:3], 0x10                         ; f4080001 fa000010
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, v2, s[8:11], 0 offen                  ; e0301000 80020202
	v_add_f32_e64 v1, s6, 0x3727c5ac                            ; d5030001 0001fe06 3727c5ac
	v_lshlrev_b32_e32 v0, 2, v0                                 ; 34000082
	v_rsq_f32_e32 v1, v1                                        ; 7e025d01
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_subrev_f32_e32 v2, s5, v2                                 ; 0a040405
	v_mul_f32_e32 v2, v2, v1                                    ; 10040302
	buffer_store_dword v2, v0, s[0:3], 0 offen                  ; e0701000 80000200
BB11:
	s_endpgm                                                    ; bf810000
