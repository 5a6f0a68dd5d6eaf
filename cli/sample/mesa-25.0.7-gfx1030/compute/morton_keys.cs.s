BB0:
	v_lshl_add_u32 v0, s11, 6, v0                               ; d7460000 04010c0b
	v_cmpx_gt_u32_e32 s6, v0                                    ; 7da80006
	s_cbranch_execz BB11                                        ; bf88006a
BB1:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	s_load_dwordx4 s[16:19], s[2:3], null                       ; f4080401 fa000000
	v_mul_lo_u32 v1, 12, v0                                     ; d5690001 0002008c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[2:4], v1, s[12:15], 0 offen           ; e03c1000 80030201
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_lo_u32 v2, 12, v2                                     ; d5690002 0002048c
	v_mul_lo_u32 v3, 12, v3                                     ; d5690003 0002068c
	v_mul_lo_u32 v4, 12, v4                                     ; d5690004 0002088c
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx3 v[5:7], v2, s[16:19], 0 offen           ; e03c1000 80040502
	buffer_load_dwordx3 v[8:10], v3, s[16:19], 0 offen          ; e03c1000 80040803
	buffer_load_dwordx3 v[11:13], v4, s[16:19], 0 offen         ; e03c1000 80040b04
	v_cvt_f32_u32_e32 v14, s10                                  ; 7e1c0c0a
	s_mov_b64 s[12:13], 0                                       ; be8c0480
	v_sub_f32_e64 v15, s7, s0                                   ; d504000f 00000007
	v_sub_f32_e64 v16, s8, s4                                   ; d5040010 00000808
	v_sub_f32_e64 v17, s9, s5                                   ; d5040011 00000a09
	v_exp_f32_e32 v14, v14                                      ; 7e1c4b0e
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	v_rcp_f32_e32 v16, v16                                      ; 7e205510
	v_rcp_f32_e32 v17, v17                                      ; 7e225511
	v_add_f32_e32 v14, -1.0, v14                                ; 061c1cf3
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_add_f32_e32 v5, v5, v8                                    ; 060a1105
	v_add_f32_e32 v6, v6, v9                                    ; 060c1306
	v_add_f32_e32 v7, v7, v10                                   ; 060e1507
	v_lshrrev_b64 v[2:3], 0, s[12:13]                           ; d7000002 00001880
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v5, v5, v11                                   ; 060a1705
	v_add_f32_e32 v6, v6, v12                                   ; 060c1906
	v_add_f32_e32 v7, v7, v13                                   ; 060e1b07
	v_fma_f32 v5, 0x3eaaaaab, v5, -s0                           ; d54b0005 80020aff 3eaaaaab
	s_mov_b32 s0, 0                                             ; be800380
	v_fma_f32 v6, 0x3eaaaaab, v6, -s4                           ; d54b0006 80120cff 3eaaaaab
	v_fma_f32 v7, 0x3eaaaaab, v7, -s5                           ; d54b0007 80160eff 3eaaaaab
	v_mul_f32_e64 v5, v5, v15 clamp                             ; d5088005 00021f05
	v_mul_f32_e64 v6, v6, v16 clamp                             ; d5088006 00022106
	v_mul_f32_e64 v7, v7, v17 clamp                             ; d5088007 00022307
	v_mul_f32_e32 v5, v5, v14                                   ; 100a1d05
	v_mul_f32_e32 v6, v6, v14                                   ; 100c1d06
	v_mul_f32_e32 v7, v7, v14                                   ; 100e1d07
	v_cvt_u32_f32_e32 v5, v5                                    ; 7e0a0f05
	v_cvt_u32_f32_e32 v6, v6                                    ; 7e0c0f06
	v_cvt_u32_f32_e32 v7, v7                                    ; 7e0e0f07
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 3 times)
BB2:
	s_cmp_ge_u32 s0, s10                                        ; bf090a00
	s_cbranch_scc1 BB6                                          ; bf850015
BB5:
	v_bfe_u32 v1, v5, s0, 1                                     ; d5480001 02040105
	v_bfe_u32 v4, v6, s0, 1                                     ; d5480004 02040106
	s_mul_i32 s1, 3, s0                                         ; 93010083
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	v_bfe_u32 v8, v7, s0, 1                                     ; d5480008 02040107
	s_add_u32 s0, s0, 1                                         ; 80008100
	v_lshl_or_b32 v4, v4, 1, v1                                 ; d76f0004 04050304
	v_lshl_or_b32 v8, v8, 2, v4                                 ; d76f0008 04110508
	v_lshlrev_b64 v[8:9], s1, v[8:9]                            ; d6ff0008 00021001
	v_add_co_u32 v10, vcc, v2, v8                               ; d70f6a0a 00021102
	v_add_co_ci_u32_e32 v11, vcc, v3, v9, vcc                   ; 50161303
	v_lshrrev_b64 v[2:3], 0, v[10:11]                           ; d7000002 00021480
	s_branch BB2                                                ; bf82ffe9
BB6:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_load_dwordx4 s[0:3], s[2:3], 0x20                         ; f4080001 fa000020
	v_lshlrev_b32_e32 v0, 3, v0                                 ; 34000083
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dwordx2 v[2:3], v0, s[0:3], 0 offen            ; e0741000 80000200
BB11:
	s_endpgm                                                    ; bf810000
