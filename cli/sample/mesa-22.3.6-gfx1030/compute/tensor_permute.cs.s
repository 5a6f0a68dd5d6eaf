BB0:
	v_lshl_add_u32 v0, s7, 7, v0                                ; d7460000 04010e07
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s3, v0                                    ; 7da80003
	s_cbranch_execz BB11                                        ; bf880043
BB1:
	v_mov_b32_e32 v1, v0                                        ; 7e020300
	v_mov_b32_e32 v2, 0                                         ; 7e040280
	s_mov_b32 s3, 0                                             ; be830380
BB2:
	s_cmp_ge_u32 s3, s4                                         ; bf090403
	s_cbranch_scc1 BB6                                          ; bf85002a
BB5:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], 0x20                        ; f4080204 fa000020
	s_lshl_b32 s7, s3, 3                                        ; 8f078303
	s_add_u32 s3, s3, 1                                         ; 80038103
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx2 s[8:9], s[8:11], s7                   ; f4240204 0e000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cvt_f32_u32_e32 v3, s8                                    ; 7e060c08
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_mul_f32_e32 v3, 0x4f7ffffe, v3                            ; 100606ff 4f7ffffe
	v_cvt_u32_f32_e32 v3, v3                                    ; 7e060f03
	v_readfirstlane_b32 s7, v3                                  ; 7e0e0503
	s_mul_i32 s10, s8, s7                                       ; 930a0708
	s_sub_i32 s10, 0, s10                                       ; 818a0a80
	s_mul_hi_u32 s10, s7, s10                                   ; 9a8a0a07
	s_add_u32 s7, s7, s10                                       ; 80070a07
	v_mul_hi_u32 v3, v1, s7                                     ; d56a0003 00000f01
	v_mul_lo_u32 v4, v3, s8                                     ; d5690004 00001103
	v_sub_nc_u32_e32 v1, v1, v4                                 ; 4c020901
	v_subrev_nc_u32_e32 v4, s8, v1                              ; 4e080208
	v_cmp_le_u32_e32 vcc, s8, v1                                ; 7d860208
	v_cndmask_b32_e32 v1, v1, v4, vcc                           ; 02020901
	v_subrev_nc_u32_e32 v4, s8, v1                              ; 4e080208
	v_cmp_le_u32_e64 s[10:11], s8, v1                           ; d4c3000a 00020208
	v_cndmask_b32_e64 v1, v1, v4, s[10:11]                      ; d5010001 002a0901
	v_mul_lo_u32 v1, v1, s9                                     ; d5690001 00001301
	v_add_nc_u32_e32 v2, v2, v1                                 ; 4a040302
	v_add_nc_u32_e32 v1, 1, v3                                  ; 4a020681
	v_cndmask_b32_e32 v1, v3, v1, vcc                           ; 02020303
	v_add_nc_u32_e32 v3, 1, v1                                  ; 4a060281
	v_cndmask_b32_e64 v1, v1, v3, s[10:11]                      ; d5010001 002a0701
	s_branch BB2                                                ; bf82ffd4
BB6:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	v_lshlrev_b32_e32 v1, 2, v2                                 ; 34020482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v1, v1, s[8:11], 0 offen                  ; e0301000 80020101
	v_add_f32_e64 v2, s6, 0x3727c5ac                            ; d5030002 0001fe06 3727c5ac
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_lshlrev_b32_e32 v0, 2, v0                                 ; 34000082
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_subrev_f32_e32 v1, s5, v1                                 ; 0a020205
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	buffer_store_dword v1, v0, s[12:15], 0 offen glc            ; e0705000 80030100
BB11:
	s_endpgm                                                    ; bf810000
