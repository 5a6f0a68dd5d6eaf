BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[16:23], s[2:3], 0x60                       ; f40c0401 fa000060
	s_load_dwordx4 s[12:15], s[2:3], 0xb0                       ; f4080301 fa0000b0
	s_load_dwordx8 s[24:31], s[2:3], null                       ; f40c0601 fa000000
	s_load_dwordx4 s[32:35], s[2:3], 0x50                       ; f4080801 fa000050
	s_mov_b32 m0, s8                                            ; befc0308
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[6:7], v[4:5], s[16:23], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 00640604
	image_sample v[3:5], v[4:5], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 01060304
	v_rcp_f32_e32 v1, s6                                        ; 7e025406
	v_mul_f32_e32 v1, s5, v1                                    ; 10020205
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v6, v6, v1                                    ; 100c0306
	v_mul_f32_e32 v1, v7, v1                                    ; 10020307
	v_mul_f32_e32 v7, s0, v6                                    ; 100e0c00
	v_mul_f32_e32 v8, s4, v1                                    ; 10100204
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	v_fmac_f32_e32 v8, v7, v7                                   ; 56100f07
	v_sqrt_f32_e32 v7, v8                                       ; 7e0e6708
	v_cvt_i32_f32_e32 v7, v7                                    ; 7e0e1107
	v_min_i32_e32 v7, s7, v7                                    ; 220e0e07
	v_mov_b32_e32 v8, 1.0                                       ; 7e1002f2
	s_mov_b32 s1, 0                                             ; be810380
	s_mov_b64 s[2:3], exec                                      ; be82047e
BB1:
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_cmpx_ge_i32_e32 s1, v7                                    ; 7d2c0e01
BB2:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB10                                         ; bf84001d
BB9:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_cvt_f32_i32_e32 v9, s1                                    ; 7e120a01
	v_add_f32_e32 v9, 0.5, v9                                   ; 061212f0
	v_cvt_f32_i32_e32 v10, v7                                   ; 7e140b07
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_fma_f32 v9, v9, v10, -0.5                                 ; d54b0009 03c61509
	v_fma_f32 v10, v6, v9, v0                                   ; d54b000a 04021306
	v_fma_f32 v11, v1, v9, v2                                   ; d54b000b 040a1301
	image_sample_lz v[12:13], v[10:11], s[16:23], s[12:15] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f09c0308 00640c0a
	image_sample_lz v[9:11], v[10:11], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 0106090a
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v12, s0, v12                                  ; 10181800
	v_mul_f32_e32 v13, s4, v13                                  ; 101a1a04
	v_mul_f32_e32 v13, v13, v13                                 ; 101a1b0d
	v_fmac_f32_e32 v13, v12, v12                                ; 561a190c
	v_sqrt_f32_e64 v12, v13 clamp                               ; d5b3800c 0000010d
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v3, v9, v12                                  ; 56061909
	v_fmac_f32_e32 v4, v10, v12                                 ; 5608190a
	v_fmac_f32_e32 v5, v11, v12                                 ; 560a190b
	v_add_f32_e32 v8, v8, v12                                   ; 06101908
	s_branch BB1                                                ; bf82ffdf
BB10:
	s_mov_b64 exec, s[2:3]                                      ; befe0402
	v_rcp_f32_e32 v6, v8                                        ; 7e0c5508
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v7, v3, v6                                    ; 100e0d03
	v_mul_f32_e32 v4, v4, v6                                    ; 10080d04
	v_mul_f32_e32 v5, v5, v6                                    ; 100a0d05
	v_mul_f32_e32 v6, v8, v6                                    ; 100c0d08
	v_cvt_pkrtz_f16_f32_e32 v4, v7, v4                          ; 5e080907
	v_cvt_pkrtz_f16_f32_e32 v0, v5, v6                          ; 5e000d05
	exp mrt0 v4, v4, v0, v0 done compr vm                       ; f8001c0f 80800004
	s_endpgm                                                    ; bf810000
