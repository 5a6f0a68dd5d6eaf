BB0:
	s_load_dwordx2 s[0:1], s[0:1], null                         ; f4040000 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s0, s0, s8                                        ; 80000800
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_min_i32 s6, s6, 64                                        ; 8306c006
	s_mov_b32 s0, 0                                             ; be800380
	s_nop 0                                                     ; bf800000
	(then repeated 5 times)
BB1:
	s_cmp_ge_i32 s0, s6                                         ; bf030600
	s_cbranch_scc1 BB5                                          ; bf850009
BB4:
	s_lshl_b32 s1, s0, 4                                        ; 8f018400
	v_lshrrev_b64 v[4:5], 0, 0                                  ; d7000004 00010080
	v_lshrrev_b64 v[6:7], 0, 0                                  ; d7000006 00010080
	scratch_store_dwordx4 off, v[4:7], s1                       ; dc784000 00010480
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_branch BB1                                                ; bf82fff5
BB5:
	s_mov_b32 m0, s7                                            ; befc0307
	s_mul_i32 s0, s5, s5                                        ; 93000505
	v_lshrrev_b64 v[3:4], 0, 0                                  ; d7000003 00010080
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
	s_mov_b32 s1, 0                                             ; be810380
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v1, 0                                         ; 7e020280
BB6:
	s_cmp_ge_i32 s1, s0                                         ; bf030001
	s_cbranch_scc1 BB10                                         ; bf850067
BB9:
	s_abs_i32 s7, s5                                            ; be873405
	v_cvt_f32_u32_e32 v6, s7                                    ; 7e0c0c07
	v_rcp_f32_e32 v6, v6                                        ; 7e0c5506
	v_mul_f32_e32 v6, 0x4f7ffffe, v6                            ; 100c0cff 4f7ffffe
	v_cvt_u32_f32_e32 v6, v6                                    ; 7e0c0f06
	v_readfirstlane_b32 s8, v6                                  ; 7e100506
	s_mul_i32 s9, s7, s8                                        ; 93090807
	s_sub_i32 s9, 0, s9                                         ; 81890980
	s_mul_hi_u32 s9, s8, s9                                     ; 9a890908
	s_add_u32 s8, s8, s9                                        ; 80080908
	s_abs_i32 s10, s1                                           ; be8a3401
	s_mul_hi_u32 s8, s10, s8                                    ; 9a88080a
	s_mul_i32 s11, s8, s7                                       ; 930b0708
	s_sub_i32 s10, s10, s11                                     ; 818a0b0a
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_sub_i32 s12, s10, s7                                      ; 818c070a
	s_cmp_ge_u32 s10, s7                                        ; bf09070a
	s_cselect_b32 s12, s12, s10                                 ; 850c0a0c
	s_mov_b32 s10, s2                                           ; be8a0302
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[10:11], null                     ; f40c0405 fa000000
	s_load_dwordx4 s[24:27], s[10:11], 0x50                     ; f4080605 fa000050
	s_mov_b32 s13, src_scc                                      ; be8d03fd
	s_sub_i32 s14, s12, s7                                      ; 818e070c
	s_cmp_ge_u32 s12, s7                                        ; bf09070c
	s_cselect_b32 s14, s14, s12                                 ; 850e0c0e
	s_sub_i32 s28, 0, s14                                       ; 819c0e80
	s_cmp_lt_i32 s1, 0                                          ; bf048001
	s_cselect_b64 s[10:11], -1, 0                               ; 858a80c1
	s_cselect_b32 s28, s28, s14                                 ; 851c0e1c
	s_cmp_eq_i32 s28, 0                                         ; bf00801c
	s_cselect_b64 s[30:31], -1, 0                               ; 859e80c1
	s_cmp_lt_i32 s5, 0                                          ; bf048005
	s_cselect_b64 s[32:33], -1, 0                               ; 85a080c1
	s_xnor_b64 s[10:11], s[10:11], s[32:33]                     ; 8e8a200a
	s_or_b64 vcc, s[10:11], s[30:31]                            ; 88ea1e0a
	s_add_u32 s29, s28, s5                                      ; 801d051c
	s_and_b64 s[10:11], vcc, exec                               ; 878a7e6a
	s_cselect_b32 s28, s28, s29                                 ; 851c1d1c
	s_xor_b32 s30, s1, s5                                       ; 891e0501
	s_add_u32 s31, s8, 1                                        ; 801f8108
	s_cmp_lg_i32 s13, 0                                         ; bf01800d
	v_rcp_f32_e32 v7, s3                                        ; 7e0e5403
	v_rcp_f32_e32 v9, s4                                        ; 7e125404
	s_cselect_b32 s31, s31, s8                                  ; 851f081f
	s_add_u32 s32, s31, 1                                       ; 8020811f
	s_cmp_ge_u32 s12, s7                                        ; bf09070c
	s_cselect_b32 s32, s32, s31                                 ; 85201f20
	s_sub_i32 s33, 0, s32                                       ; 81a12080
	s_cmp_lt_i32 s30, 0                                         ; bf04801e
	s_cselect_b32 s33, s33, s32                                 ; 85212021
	s_lshr_b32 s7, s7, 1                                        ; 90078107
	s_max_i32 s34, s5, -1                                       ; 8422c105
	s_min_i32 s34, s34, 1                                       ; 83228122
	s_mul_i32 s34, s34, s7                                      ; 93220722
	s_sub_i32 s28, s28, s34                                     ; 819c221c
	s_sub_i32 s33, s33, s34                                     ; 81a12221
	v_cvt_f32_i32_e32 v8, s28                                   ; 7e100a1c
	v_cvt_f32_i32_e32 v10, s33                                  ; 7e140a21
	v_fma_f32 v6, v8, v7, v0                                    ; d54b0006 04020f08
	v_fma_f32 v7, v10, v9, v2                                   ; d54b0007 040a130a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[11:13], v[6:7], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00c40b06
	v_cvt_f32_i32_e32 v14, s6                                   ; 7e1c0a06
	s_add_u32 s35, s6, -1                                       ; 8023c106
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v15, 0x3d93dd98, v13                          ; 101e1aff 3d93dd98
	v_fmamk_f32 v15, v12, 0x3f371759, v15                       ; 581e1f0c 3f371759
	v_fmamk_f32 v15, v11, 0x3e59b3d0, v15                       ; 581e1f0b 3e59b3d0
	v_mul_f32_e32 v15, v15, v14                                 ; 101e1d0f
	v_cvt_i32_f32_e32 v15, v15                                  ; 7e1e110f
	v_max_i32_e32 v15, 0, v15                                   ; 241e1e80
	v_min_i32_e32 v15, s35, v15                                 ; 221e1e23
	v_lshlrev_b32_e32 v15, 4, v15                               ; 341e1e84
	scratch_load_dwordx4 v[16:19], v15, off                     ; dc384000 107d000f
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v16, v16, v11                                 ; 06201710
	v_add_f32_e32 v17, v17, v12                                 ; 06221911
	v_add_f32_e32 v18, v18, v13                                 ; 06241b12
	v_add_f32_e32 v19, 1.0, v19                                 ; 062626f2
	v_lshrrev_b64 v[8:9], 0, v[16:17]                           ; d7000008 00022080
	v_lshrrev_b64 v[10:11], 0, v[18:19]                         ; d700000a 00022480
	scratch_store_dwordx4 v15, v[8:11], off                     ; dc784000 007d080f
	v_cmp_lt_f32_e32 vcc, v1, v19                               ; 7c022701
	v_cndmask_b32_e32 v3, v3, v18, vcc                          ; 02062503
	v_cndmask_b32_e32 v1, v1, v19, vcc                          ; 02022701
	v_cndmask_b32_e32 v5, v5, v16, vcc                          ; 020a2105
	v_cndmask_b32_e32 v4, v4, v17, vcc                          ; 02082304
	s_branch BB6                                                ; bf82ff97
BB10:
	v_rcp_f32_e32 v0, v1                                        ; 7e005501
	v_fma_mixlo_f16 v2, v5, v0, neg(0) op_sel_hi:[0,0,1]        ; cc214002 82020105
	v_fma_mixhi_f16 v2, v4, v0, neg(0) op_sel_hi:[0,0,1]        ; cc224002 82020104
	v_fma_mixlo_f16 v3, v3, v0, neg(0) op_sel_hi:[0,0,1]        ; cc214003 82020103
	v_fma_mixhi_f16 v3, v1, v0, neg(0) op_sel_hi:[0,0,1]        ; cc224003 82020101
	exp mrt0 v2, v2, v3, v3 done compr vm                       ; f8001c0f 80800302
	s_endpgm                                                    ; bf810000
