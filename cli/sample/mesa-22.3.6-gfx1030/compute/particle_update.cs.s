BB0:
	v_lshl_add_u32 v0, s10, 6, v0                               ; d7460000 04010c0a
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s9, v0                                    ; 7da80009
	s_cbranch_execz BB19                                        ; bf88006b
BB1:
	s_mov_b32 s9, s3                                            ; be890303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[12:15], s[2:3], null                       ; f4080301 fa000000
	v_lshlrev_b32_e32 v1, 5, v0                                 ; 34020085
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[4:7], v1, s[12:15], 0 offen           ; e0381000 80030401
	buffer_load_dwordx4 v[8:11], v1, s[12:15], 0 offen offset:16 ; e0381010 80030801
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_subrev_f32_e32 v15, s6, v7                                ; 0a1e0e06
	v_cmp_ge_f32_e32 vcc, 0, v15                                ; 7c0c1e80
	s_and_saveexec_b64 s[10:11], vcc                            ; be8a246a
	s_cbranch_execz BB10                                        ; bf880017
BB2:
	s_load_dwordx4 s[16:19], s[2:3], 0x20                       ; f4080401 fa000020
	s_bcnt1_i32_b64 s20, exec                                   ; be94107e
	s_ff1_i32_b64 s21, exec                                     ; be95147e
	s_lshl_b64 s[22:23], 1, s21                                 ; 8f961581
	s_and_saveexec_b64 s[22:23], s[22:23]                       ; be962416
	s_cbranch_execz BB8                                         ; bf880004
BB3:
	v_mov_b32_e32 v1, s20                                       ; 7e020214
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v1, off, s[16:19], 0 glc                  ; e0c84000 80040180
BB8:
	s_mov_b64 exec, s[22:23]                                    ; befe0416
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s20, v1                                 ; 7e280501
	v_mbcnt_lo_u32_b32 v1, exec_lo, 0                           ; d7650001 0001007e
	v_mbcnt_hi_u32_b32 v1, exec_hi, v1                          ; d7660001 0002027f
	v_add_lshl_u32 v1, s20, v1, 2                               ; d7470001 020a0214
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v0, v1, s[16:19], 0 offen offset:4       ; e0701004 80040001
BB10:
	s_andn2_b64 exec, s[10:11], exec                            ; 8afe7e0a
	s_cbranch_execz BB19                                        ; bf880042
BB11:
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx8 s[16:23], s[2:3], 0x40                       ; f40c0401 fa000040
	s_load_dwordx4 s[24:27], s[2:3], 0x90                       ; f4080601 fa000090
	s_load_dwordx4 s[28:31], s[2:3], 0x10                       ; f4080701 fa000010
	v_rcp_f32_e32 v7, s8                                        ; 7e0e5408
	v_mul_f32_e32 v12, v4, v7                                   ; 10180f04
	v_mul_f32_e32 v13, v5, v7                                   ; 101a0f05
	v_mul_f32_e32 v14, v6, v7                                   ; 101c0f06
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[12:14], v[12:14], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_3D ; f09c0710 00c40c0c
	v_sub_f32_e32 v7, s9, v4                                    ; 080e0809
	v_sub_f32_e32 v2, s4, v5                                    ; 08040a04
	v_sub_f32_e32 v3, s5, v6                                    ; 08060c05
	v_mul_f32_e32 v16, v3, v3                                   ; 10200703
	v_fmac_f32_e32 v16, v2, v2                                  ; 56200502
	v_fmac_f32_e32 v16, v7, v7                                  ; 56200f07
	v_rsq_f32_e32 v16, v16                                      ; 7e205d10
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_rcp_f32_e32 v11, v11                                      ; 7e16550b
	v_log_f32_e32 v17, s7                                       ; 7e224e07
	v_mul_f32_e32 v17, s6, v17                                  ; 10222206
	v_exp_f32_e32 v17, v17                                      ; 7e224b11
	s_bcnt1_i32_b64 s7, exec                                    ; be87107e
	s_ff1_i32_b64 s8, exec                                      ; be88147e
	s_lshl_b64 s[2:3], 1, s8                                    ; 8f820881
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v12, v7, v16                                 ; 56182107
	v_fmac_f32_e32 v13, v2, v16                                 ; 561a2102
	v_fmac_f32_e32 v14, v3, v16                                 ; 561c2103
	v_mul_f32_e32 v7, v12, v11                                  ; 100e170c
	v_mul_f32_e32 v16, v13, v11                                 ; 1020170d
	v_mul_f32_e32 v2, v14, v11                                  ; 1004170e
	v_fmac_f32_e32 v8, s6, v7                                   ; 56100e06
	v_fmac_f32_e32 v9, s6, v16                                  ; 56122006
	v_fmac_f32_e32 v10, s6, v2                                  ; 56140406
	v_mul_f32_e32 v11, v8, v17                                  ; 10162308
	v_mul_f32_e32 v12, v9, v17                                  ; 10182309
	v_mul_f32_e32 v13, v10, v17                                 ; 101a230a
	v_fmac_f32_e32 v4, s6, v11                                  ; 56081606
	v_fmac_f32_e32 v5, s6, v12                                  ; 560a1806
	v_fmac_f32_e32 v6, s6, v13                                  ; 560c1a06
	v_mov_b32_e32 v7, v15                                       ; 7e0e030f
	buffer_store_dwordx4 v[4:7], v1, s[12:15], 0 offen          ; e0781000 80030401
	buffer_store_dwordx3 v[11:13], v1, s[12:15], 0 offen offset:16 ; e07c1010 80030b01
	s_and_saveexec_b64 s[2:3], s[2:3]                           ; be822402
	s_cbranch_execz BB17                                        ; bf880003
BB12:
	v_mov_b32_e32 v1, s7                                        ; 7e020207
	buffer_atomic_add v1, off, s[28:31], 0 glc                  ; e0c84000 80070180
BB17:
	s_mov_b64 exec, s[2:3]                                      ; befe0402
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s2, v1                                  ; 7e040501
	v_mbcnt_lo_u32_b32 v1, exec_lo, 0                           ; d7650001 0001007e
	v_mbcnt_hi_u32_b32 v1, exec_hi, v1                          ; d7660001 0002027f
	v_add_lshl_u32 v1, s2, v1, 2                                ; d7470001 020a0202
	buffer_store_dword v0, v1, s[28:31], 0 offen offset:4       ; e0701004 80070001
BB19:
BB24:
	s_endpgm                                                    ; bf810000
