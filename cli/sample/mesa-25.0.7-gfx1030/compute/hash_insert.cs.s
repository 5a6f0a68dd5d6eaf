BB0:
	v_lshl_add_u32 v0, s8, 6, v0                                ; d7460000 04010c08
	v_cmpx_gt_u32_e32 s5, v0                                    ; 7da80005
	s_cbranch_execz BB37                                        ; bf88006a
BB1:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v1, 3, v0                                 ; 34020083
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[2:3], v1, s[8:11], 0 offen            ; e0341000 80020201
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_hi_u32 v6, v2, s0                                     ; d56a0006 00000102
	v_mul_lo_u32 v7, v2, s0                                     ; d5690007 00000102
	v_mul_lo_u32 v5, v3, s0                                     ; d5690005 00000103
	v_mul_lo_u32 v4, v2, s4                                     ; d5690004 00000902
	s_mov_b32 s12, 0                                            ; be8c0380
	v_add3_u32 v6, v6, v4, v5                                   ; d76d0006 04160906
	v_mov_b32_e32 v4, v7                                        ; 7e080307
	v_mov_b32_e32 v5, v6                                        ; 7e0a0306
	v_lshrrev_b64 v[4:5], 29, v[4:5]                            ; d7000004 0002089d
	v_xor_b32_e32 v7, v7, v4                                    ; 3a0e0907
	v_xor_b32_e32 v6, v6, v5                                    ; 3a0c0b06
	v_mul_hi_u32 v8, v7, s0                                     ; d56a0008 00000107
	v_mul_lo_u32 v7, v7, s4                                     ; d5690007 00000907
	s_mov_b64 s[4:5], 0                                         ; be840480
	v_mul_lo_u32 v6, v6, s0                                     ; d5690006 00000106
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_add3_u32 v8, v8, v7, v6                                   ; d76d0008 041a0f08
BB2:
	s_cmp_ge_u32 s12, s7                                        ; bf09070c
	s_cbranch_scc1 BB20                                         ; bf850035
BB5:
	s_load_dwordx4 s[16:19], s[2:3], 0x10                       ; f4080401 fa000010
	v_cvt_f32_u32_e32 v4, s6                                    ; 7e080c06
	v_add_nc_u32_e32 v1, s12, v8                                ; 4a02100c
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v4, 0x4f7ffffe, v4                            ; 100808ff 4f7ffffe
	v_cvt_u32_f32_e32 v4, v4                                    ; 7e080f04
	v_readfirstlane_b32 s13, v4                                 ; 7e1a0504
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	s_mul_i32 s14, s6, s13                                      ; 930e0d06
	s_sub_i32 s14, 0, s14                                       ; 818e0e80
	s_mul_hi_u32 s14, s13, s14                                  ; 9a8e0e0d
	s_add_u32 s13, s13, s14                                     ; 800d0e0d
	v_mul_hi_u32 v5, v1, s13                                    ; d56a0005 00001b01
	v_mul_lo_u32 v5, v5, s6                                     ; d5690005 00000d05
	v_sub_nc_u32_e32 v1, v1, v5                                 ; 4c020b01
	v_mov_b32_e32 v5, -1                                        ; 7e0a02c1
	v_subrev_nc_u32_e32 v6, s6, v1                              ; 4e0c0206
	v_cmp_le_u32_e32 vcc, s6, v1                                ; 7d860206
	v_cndmask_b32_e32 v1, v1, v6, vcc                           ; 02020d01
	v_cmp_le_u32_e32 vcc, s6, v1                                ; 7d860206
	v_subrev_nc_u32_e32 v7, s6, v1                              ; 4e0e0206
	v_cndmask_b32_e32 v1, v1, v7, vcc                           ; 02020f01
	v_lshlrev_b32_e32 v1, 2, v1                                 ; 34020282
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_cmpswap v[4:5], v1, s[16:19], 0 offen offset:4 glc ; e0c45004 80040401
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i32_e32 vcc, -1, v4                                ; 7d0408c1
	s_not_b64 s[14:15], vcc                                     ; be8e086a
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
	s_cbranch_execz BB9                                         ; bf880006
BB6:
	v_lshlrev_b32_e32 v4, 3, v4                                 ; 34080883
	buffer_load_dwordx2 v[4:5], v4, s[8:11], 0 offen            ; e0341000 80020404
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i64_e64 s[16:17], v[4:5], v[2:3]                   ; d4a20010 00020504
BB9:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
	s_and_b64 s[18:19], vcc, exec                               ; 87927e6a
	s_or_b64 s[16:17], s[16:17], s[18:19]                       ; 88901210
BB11:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_and_b64 exec, s[16:17], exec                              ; 87fe7e10
BB12:
	s_or_b64 s[4:5], s[4:5], exec                               ; 88847e04
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
	s_cbranch_scc0 BB20                                         ; bf840003
BB19:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_add_u32 s12, s12, 1                                       ; 800c810c
	s_branch BB2                                                ; bf82ffc9
BB20:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_not_b64 s[4:5], s[4:5]                                    ; be840804
	s_and_b64 exec, s[4:5], exec                                ; 87fe7e04
	s_cbranch_execz BB37                                        ; bf88000b
BB21:
	s_load_dwordx4 s[4:7], s[2:3], 0x10                         ; f4080101 fa000010
	s_bcnt1_i32_b64 s2, exec                                    ; be82107e
	s_ff1_i32_b64 s3, exec                                      ; be83147e
	s_lshl_b64 s[8:9], 1, s3                                    ; 8f880381
	s_and_saveexec_b64 s[8:9], s[8:9]                           ; be882408
	s_cbranch_execz BB37                                        ; bf880004
BB22:
	v_mov_b32_e32 v0, s2                                        ; 7e000202
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v0, off, s[4:7], 0                        ; e0c80000 80010080
BB37:
	s_endpgm                                                    ; bf810000
