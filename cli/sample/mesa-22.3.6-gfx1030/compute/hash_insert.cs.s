BB0:
	v_lshl_add_u32 v0, s8, 6, v0                                ; d7460000 04010c08
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s5, v0                                    ; 7da80005
	s_cbranch_execz BB30                                        ; bf880070
BB1:
	s_mov_b32 s5, s3                                            ; be850303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v1, 3, v0                                 ; 34020083
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[2:3], v1, s[8:11], 0 offen            ; e0341000 80020201
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshrrev_b64 v[4:5], 0, v[2:3]                             ; d7000004 00020480
	v_mul_hi_u32 v1, v4, s5                                     ; d56a0001 00000b04
	v_mul_lo_u32 v6, v4, s5                                     ; d5690006 00000b04
	v_mul_lo_u32 v5, v5, s5                                     ; d5690005 00000b05
	v_mul_lo_u32 v4, v4, s4                                     ; d5690004 00000904
	v_add3_u32 v1, v1, v4, v5                                   ; d76d0001 04160901
	v_mov_b32_e32 v4, v6                                        ; 7e080306
	v_mov_b32_e32 v5, v1                                        ; 7e0a0301
	v_lshrrev_b64 v[4:5], 29, v[4:5]                            ; d7000004 0002089d
	v_xor_b32_e32 v4, v6, v4                                    ; 3a080906
	v_xor_b32_e32 v1, v1, v5                                    ; 3a020b01
	v_mul_hi_u32 v5, v4, s5                                     ; d56a0005 00000b04
	v_mul_lo_u32 v6, v4, s5                                     ; d5690006 00000b04
	v_mul_lo_u32 v1, v1, s5                                     ; d5690001 00000b01
	v_mul_lo_u32 v4, v4, s4                                     ; d5690004 00000904
	v_add3_u32 v7, v5, v4, v1                                   ; d76d0007 04060905
	s_mov_b64 s[4:5], exec                                      ; be84047e
	s_mov_b64 s[12:13], 0                                       ; be8c0480
	s_mov_b32 s14, 0                                            ; be8e0380
BB2:
	s_cmp_ge_u32 s14, s7                                        ; bf09070e
	s_cbranch_scc1 BB20                                         ; bf850037
BB5:
	s_load_dwordx4 s[16:19], s[2:3], 0x10                       ; f4080401 fa000010
	v_lshrrev_b64 v[4:5], 32, v[6:7]                            ; d7000004 00020ca0
	v_add_nc_u32_e32 v1, s14, v4                                ; 4a02080e
	v_cvt_f32_u32_e32 v4, s6                                    ; 7e080c06
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v4, 0x4f7ffffe, v4                            ; 100808ff 4f7ffffe
	v_cvt_u32_f32_e32 v4, v4                                    ; 7e080f04
	v_readfirstlane_b32 s15, v4                                 ; 7e1e0504
	s_mul_i32 s20, s6, s15                                      ; 93140f06
	s_sub_i32 s20, 0, s20                                       ; 81941480
	s_mul_hi_u32 s20, s15, s20                                  ; 9a94140f
	s_add_u32 s15, s15, s20                                     ; 800f140f
	v_mul_hi_u32 v4, v1, s15                                    ; d56a0004 00001f01
	v_mul_lo_u32 v4, v4, s6                                     ; d5690004 00000d04
	v_sub_nc_u32_e32 v1, v1, v4                                 ; 4c020901
	v_subrev_nc_u32_e32 v4, s6, v1                              ; 4e080206
	v_cmp_le_u32_e32 vcc, s6, v1                                ; 7d860206
	v_cndmask_b32_e32 v1, v1, v4, vcc                           ; 02020901
	v_subrev_nc_u32_e32 v4, s6, v1                              ; 4e080206
	v_cmp_le_u32_e32 vcc, s6, v1                                ; 7d860206
	v_cndmask_b32_e32 v1, v1, v4, vcc                           ; 02020901
	v_lshlrev_b32_e32 v1, 2, v1                                 ; 34020282
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, -1                                        ; 7e0a02c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_cmpswap v[4:5], v1, s[16:19], 0 offen offset:4 glc ; e0c45004 80040401
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i32_e32 vcc, -1, v4                                ; 7d0408c1
	s_not_b64 s[16:17], vcc                                     ; be90086a
	s_and_saveexec_b64 s[16:17], s[16:17]                       ; be902410
	s_cbranch_execz BB8                                         ; bf880006
BB6:
	v_lshlrev_b32_e32 v1, 3, v4                                 ; 34020883
	buffer_load_dwordx2 v[4:5], v1, s[8:11], 0 offen            ; e0341000 80020401
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i64_e64 s[18:19], v[4:5], v[2:3]                   ; d4a20012 00020504
BB8:
	s_andn2_b64 exec, s[16:17], exec                            ; 8afe7e10
BB9:
	s_andn2_b64 s[18:19], s[18:19], exec                        ; 8a927e12
	s_and_b64 s[20:21], vcc, exec                               ; 87947e6a
	s_or_b64 s[18:19], s[18:19], s[20:21]                       ; 88921412
BB11:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_and_saveexec_b64 s[16:17], s[18:19]                       ; be902412
BB12:
	s_or_b64 s[12:13], s[12:13], exec                           ; 888c7e0c
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
	s_cbranch_scc0 BB20                                         ; bf840003
BB19:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_add_u32 s14, s14, 1                                       ; 800e810e
	s_branch BB2                                                ; bf82ffc7
BB20:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_and_saveexec_b64 s[4:5], s[12:13]                         ; be84240c
BB23:
	s_andn2_b64 exec, s[4:5], exec                              ; 8afe7e04
	s_cbranch_execz BB30                                        ; bf88000b
BB24:
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_bcnt1_i32_b64 s2, exec                                    ; be82107e
	s_ff1_i32_b64 s3, exec                                      ; be83147e
	s_lshl_b64 s[6:7], 1, s3                                    ; 8f860381
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB30                                        ; bf880004
BB25:
	v_mov_b32_e32 v0, s2                                        ; 7e000202
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v0, off, s[8:11], 0                       ; e0c80000 80020080
BB30:
BB32:
BB37:
	s_endpgm                                                    ; bf810000
