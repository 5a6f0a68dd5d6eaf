BB0:
	v_lshl_add_u32 v0, s11, 6, v0                               ; d7460000 04010c0b
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s6, v0                                    ; 7da80006
	s_cbranch_execz BB11                                        ; bf880063
BB1:
	s_mov_b32 s6, s3                                            ; be860303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	s_load_dwordx4 s[16:19], s[2:3], null                       ; f4080401 fa000000
	v_mul_u32_u24_e32 v1, 12, v0                                ; 1602008c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[1:3], v1, s[12:15], 0 offen           ; e03c1000 80030101
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_lo_u32 v1, 12, v1                                     ; d5690001 0002028c
	v_mul_lo_u32 v2, 12, v2                                     ; d5690002 0002048c
	v_mul_lo_u32 v3, 12, v3                                     ; d5690003 0002068c
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx3 v[4:6], v1, s[16:19], 0 offen           ; e03c1000 80040401
	buffer_load_dwordx3 v[7:9], v2, s[16:19], 0 offen           ; e03c1000 80040702
	buffer_load_dwordx3 v[1:3], v3, s[16:19], 0 offen           ; e03c1000 80040103
	v_cvt_f32_u32_e32 v10, s10                                  ; 7e140c0a
	v_exp_f32_e32 v10, v10                                      ; 7e144b0a
	v_add_f32_e32 v10, -1.0, v10                                ; 061414f3
	s_mov_b64 s[12:13], 0                                       ; be8c0480
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_add_f32_e32 v4, v4, v7                                    ; 06080f04
	v_add_f32_e32 v5, v5, v8                                    ; 060a1105
	v_add_f32_e32 v6, v6, v9                                    ; 060c1306
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v1, v4, v1                                    ; 06020304
	v_add_f32_e32 v2, v5, v2                                    ; 06040505
	v_add_f32_e32 v3, v6, v3                                    ; 06060706
	v_fma_f32 v1, 0x3eaaaaab, v1, -s6                           ; d54b0001 801a02ff 3eaaaaab
	v_fma_f32 v2, 0x3eaaaaab, v2, -s4                           ; d54b0002 801204ff 3eaaaaab
	v_fma_f32 v3, 0x3eaaaaab, v3, -s5                           ; d54b0003 801606ff 3eaaaaab
	v_sub_f32_e64 v4, s7, s6                                    ; d5040004 00000c07
	v_sub_f32_e64 v5, s8, s4                                    ; d5040005 00000808
	v_sub_f32_e64 v6, s9, s5                                    ; d5040006 00000a09
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e64 v1, v1, v4 clamp                              ; d5088001 00020901
	v_rcp_f32_e32 v4, v5                                        ; 7e085505
	v_mul_f32_e64 v2, v2, v4 clamp                              ; d5088002 00020902
	v_rcp_f32_e32 v4, v6                                        ; 7e085506
	v_mul_f32_e64 v3, v3, v4 clamp                              ; d5088003 00020903
	v_mul_f32_e32 v1, v1, v10                                   ; 10021501
	v_mul_f32_e32 v2, v2, v10                                   ; 10041502
	v_mul_f32_e32 v3, v3, v10                                   ; 10061503
	v_cvt_u32_f32_e32 v1, v1                                    ; 7e020f01
	v_cvt_u32_f32_e32 v2, v2                                    ; 7e040f02
	v_cvt_u32_f32_e32 v3, v3                                    ; 7e060f03
	v_lshrrev_b64 v[4:5], 0, s[12:13]                           ; d7000004 00001880
	s_mov_b32 s4, 0                                             ; be840380
BB2:
	s_cmp_ge_u32 s4, s10                                        ; bf090a04
	s_cbranch_scc1 BB6                                          ; bf850015
BB5:
	v_lshrrev_b32_e32 v6, s4, v1                                ; 2c0c0204
	v_lshrrev_b32_e32 v7, s4, v2                                ; 2c0e0404
	v_lshrrev_b32_e32 v8, s4, v3                                ; 2c100604
	v_and_b32_e32 v7, 1, v7                                     ; 360e0e81
	v_and_b32_e32 v8, 1, v8                                     ; 36101081
	v_lshlrev_b32_e32 v7, 1, v7                                 ; 340e0e81
	v_and_or_b32 v6, 1, v6, v7                                  ; d7710006 041e0c81
	v_lshl_or_b32 v6, v8, 2, v6                                 ; d76f0006 04190508
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	s_mul_i32 s5, 3, s4                                         ; 93050483
	v_lshlrev_b64 v[6:7], s5, v[6:7]                            ; d6ff0006 00020c05
	v_add_co_u32 v8, vcc, v4, v6                                ; d70f6a08 00020d04
	v_add_co_ci_u32_e32 v9, vcc, v5, v7, vcc                    ; 50120f05
	s_add_u32 s4, s4, 1                                         ; 80048104
	v_lshrrev_b64 v[4:5], 0, v[8:9]                             ; d7000004 00021080
	s_branch BB2                                                ; bf82ffe9
BB6:
	s_load_dwordx4 s[4:7], s[2:3], 0x20                         ; f4080101 fa000020
	v_lshlrev_b32_e32 v0, 3, v0                                 ; 34000083
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dwordx2 v[4:5], v0, s[4:7], 0 offen glc        ; e0745000 80010400
BB11:
	s_endpgm                                                    ; bf810000
