BB0:
	v_lshl_add_u32 v0, s10, 6, v0                               ; d7460000 04010c0a
	v_cmpx_gt_u32_e32 s9, v0                                    ; 7da80009
	s_cbranch_execz BB24                                        ; bf88006b
BB1:
	s_mov_b32 s0, s3                                            ; be800303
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
	s_bcnt1_i32_b64 s1, exec                                    ; be81107e
	s_ff1_i32_b64 s9, exec                                      ; be89147e
	s_lshl_b64 s[20:21], 1, s9                                  ; 8f940981
	s_and_saveexec_b64 s[20:21], s[20:21]                       ; be942414
	s_cbranch_execz BB8                                         ; bf880004
BB3:
	v_mov_b32_e32 v1, s1                                        ; 7e020201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v1, off, s[16:19], 0 glc                  ; e0c84000 80040180
BB8:
	s_mov_b64 exec, s[20:21]                                    ; befe0414
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s1, v1                                  ; 7e020501
	v_mbcnt_lo_u32_b32 v1, exec_lo, 0                           ; d7650001 0001007e
	v_mbcnt_hi_u32_b32 v1, exec_hi, v1                          ; d7660001 0002027f
	v_add_lshl_u32 v1, s1, v1, 2                                ; d7470001 020a0201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v0, v1, s[16:19], 0 offen offset:4       ; e0701004 80040001
BB10:
	s_andn2_b64 exec, s[10:11], exec                            ; 8afe7e0a
	s_cbranch_execz BB24                                        ; bf880042
BB11:
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx8 s[16:23], s[2:3], 0x40                       ; f40c0401 fa000040
	s_load_dwordx4 s[24:27], s[2:3], 0x90                       ; f4080601 fa000090
	s_load_dwordx4 s[28:31], s[2:3], 0x10                       ; f4080701 fa000010
	v_rcp_f32_e32 v2, s8                                        ; 7e045408
	v_mul_f32_e32 v12, v4, v2                                   ; 10180504
	v_mul_f32_e32 v13, v5, v2                                   ; 101a0505
	v_mul_f32_e32 v14, v6, v2                                   ; 101c0506
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[16:18], v[12:14], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_3D ; f09c0710 00c4100c
	v_sub_f32_e32 v19, s0, v4                                   ; 08260800
	v_sub_f32_e32 v20, s4, v5                                   ; 08280a04
	v_sub_f32_e32 v21, s5, v6                                   ; 082a0c05
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_rcp_f32_e32 v11, v11                                      ; 7e16550b
	v_log_f32_e32 v23, s7                                       ; 7e2e4e07
	s_bcnt1_i32_b64 s0, exec                                    ; be80107e
	s_ff1_i32_b64 s1, exec                                      ; be81147e
	v_mul_f32_e32 v22, v21, v21                                 ; 102c2b15
	s_lshl_b64 s[2:3], 1, s1                                    ; 8f820181
	v_fmac_f32_e32 v22, v20, v20                                ; 562c2914
	v_mul_legacy_f32_e32 v23, s6, v23                           ; 0e2e2e06
	v_fmac_f32_e32 v22, v19, v19                                ; 562c2713
	v_exp_f32_e32 v23, v23                                      ; 7e2e4b17
	v_rsq_f32_e32 v22, v22                                      ; 7e2c5d16
	v_mov_b32_e32 v7, v15                                       ; 7e0e030f
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v16, v19, v22                                ; 56202d13
	v_fmac_f32_e32 v17, v20, v22                                ; 56222d14
	v_fmac_f32_e32 v18, v21, v22                                ; 56242d15
	v_mul_f32_e32 v16, v16, v11                                 ; 10201710
	v_mul_f32_e32 v17, v17, v11                                 ; 10221711
	v_mul_f32_e32 v18, v18, v11                                 ; 10241712
	v_fmac_f32_e32 v8, s6, v16                                  ; 56102006
	v_fmac_f32_e32 v9, s6, v17                                  ; 56122206
	v_fmac_f32_e32 v10, s6, v18                                 ; 56142406
	v_mul_f32_e32 v24, v8, v23                                  ; 10302f08
	v_mul_f32_e32 v25, v9, v23                                  ; 10322f09
	v_mul_f32_e32 v26, v10, v23                                 ; 10342f0a
	v_fmac_f32_e32 v4, s6, v24                                  ; 56083006
	v_fmac_f32_e32 v5, s6, v25                                  ; 560a3206
	v_fmac_f32_e32 v6, s6, v26                                  ; 560c3406
	buffer_store_dwordx4 v[4:7], v1, s[12:15], 0 offen          ; e0781000 80030401
	buffer_store_dwordx3 v[24:26], v1, s[12:15], 0 offen offset:16 ; e07c1010 80031801
	s_and_saveexec_b64 s[2:3], s[2:3]                           ; be822402
	s_cbranch_execz BB17                                        ; bf880003
BB12:
	v_mov_b32_e32 v1, s0                                        ; 7e020200
	buffer_atomic_add v1, off, s[28:31], 0 glc                  ; e0c84000 80070180
BB17:
	s_mov_b64 exec, s[2:3]                                      ; befe0402
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s0, v1                                  ; 7e000501
	v_mbcnt_lo_u32_b32 v1, exec_lo, 0                           ; d7650001 0001007e
	v_mbcnt_hi_u32_b32 v1, exec_hi, v1                          ; d7660001 0002027f
	v_add_lshl_u32 v1, s0, v1, 2                                ; d7470001 020a0200
	buffer_store_dword v0, v1, s[28:31], 0 offen offset:4       ; e0701004 80070001
BB24:
	s_endpgm                                                    ; bf810000
