BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[16:23], s[2:3], 0x60                       ; f40c0401 fa000060
	s_load_dwordx4 s[12:15], s[2:3], 0xb0                       ; f4080301 fa0000b0
	s_load_dwordx8 s[24:31], s[2:3], null                       ; f40c0601 fa000000
	s_load_dwordx4 s[32:35], s[2:3], 0x50                       ; f4080801 fa000050
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s8                                            ; befc0308
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:5], [v0, v2], s[16:23], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f080030a 00640400 00000002
	image_sample v[6:8], [v0, v2], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01060600 00000002
	v_rcp_f32_e32 v9, s6                                        ; 7e125406
	s_mov_b64 s[2:3], exec                                      ; be82047e
	v_mov_b32_e32 v1, 1.0                                       ; 7e0202f2
	s_mov_b32 s1, 0                                             ; be810380
	v_mul_f32_e32 v9, s5, v9                                    ; 10121205
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v4, v4, v9                                    ; 10081304
	v_mul_f32_e32 v5, v5, v9                                    ; 100a1305
	v_mul_f32_e32 v10, s0, v4                                   ; 10140800
	v_mul_f32_e32 v11, s4, v5                                   ; 10160a04
	v_mul_f32_e32 v11, v11, v11                                 ; 1016170b
	v_fmac_f32_e32 v11, v10, v10                                ; 5616150a
	v_sqrt_f32_e32 v11, v11                                     ; 7e16670b
	v_cvt_i32_f32_e32 v11, v11                                  ; 7e16110b
	v_min_i32_e32 v11, s7, v11                                  ; 22161607
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 6 times)
BB1:
	v_cmpx_ge_i32_e32 s1, v11                                   ; 7d2c1601
BB2:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB10                                         ; bf84001d
BB9:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_cvt_f32_i32_e32 v3, v11                                   ; 7e060b0b
	v_cvt_f32_i32_e32 v9, s1                                    ; 7e120a01
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_add_f32_e32 v9, 0.5, v9                                   ; 061212f0
	v_fma_f32 v9, v9, v3, -0.5                                  ; d54b0009 03c60709
	v_fma_f32 v12, v4, v9, v0                                   ; d54b000c 04021304
	v_fma_f32 v13, v5, v9, v2                                   ; d54b000d 040a1305
	image_sample_lz v[14:15], v[12:13], s[16:23], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f09c0308 00640e0c
	image_sample_lz v[16:18], v[12:13], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 0106100c
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v14, s0, v14                                  ; 101c1c00
	v_mul_f32_e32 v15, s4, v15                                  ; 101e1e04
	v_mul_f32_e32 v15, v15, v15                                 ; 101e1f0f
	v_fmac_f32_e32 v15, v14, v14                                ; 561e1d0e
	v_sqrt_f32_e64 v15, v15 clamp                               ; d5b3800f 0000010f
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v6, v16, v15                                 ; 560c1f10
	v_fmac_f32_e32 v7, v17, v15                                 ; 560e1f11
	v_add_f32_e32 v1, v1, v15                                   ; 06021f01
	v_fmac_f32_e32 v8, v18, v15                                 ; 56101f12
	s_branch BB1                                                ; bf82ffe0
BB10:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[2:3]                                      ; befe0402
	v_rcp_f32_e32 v0, v1                                        ; 7e005501
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_mixlo_f16 v2, v6, v0, neg(0) op_sel_hi:[0,0,1]        ; cc214002 82020106
	v_fma_mixhi_f16 v2, v7, v0, neg(0) op_sel_hi:[0,0,1]        ; cc224002 82020107
	v_fma_mixlo_f16 v3, v8, v0, neg(0) op_sel_hi:[0,0,1]        ; cc214003 82020108
	v_fma_mixhi_f16 v3, v1, v0, neg(0) op_sel_hi:[0,0,1]        ; cc224003 82020101
	exp mrt0 v2, v2, v3, v3 done compr vm                       ; f8001c0f 80800302
	s_endpgm                                                    ; bf810000
