BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x5                                                ; bfa10005
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x50                       ; f4080301 fa000050
	s_load_dwordx8 s[24:31], s[2:3], 0x60                       ; f40c0601 fa000060
	s_load_dwordx4 s[32:35], s[2:3], 0xb0                       ; f4080801 fa0000b0
	s_load_dwordx8 s[40:47], s[2:3], 0xc0                       ; f40c0a01 fa0000c0
	s_load_dwordx4 s[36:39], s[2:3], 0x110                      ; f4080901 fa000110
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s9                                            ; befc0309
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[3:5], [v0, v2], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00640300 00000002
	image_sample v[6:8], [v0, v2], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01060600 00000002
	v_mul_f32_e64 v9, s5, s5                                    ; d5080009 00000a05
	v_rcp_f32_e32 v10, s6                                       ; 7e145406
	v_rcp_f32_e32 v11, s7                                       ; 7e165407
	v_add_f32_e64 v12, s7, -1.0                                 ; d503000c 0001e607
	v_add_f32_e32 v2, -0.5, v2                                  ; 060404f1
	v_add_f32_e32 v0, -0.5, v0                                  ; 060000f1
	v_rcp_f32_e32 v9, v9                                        ; 7e125509
	v_mul_f32_e32 v2, v2, v2                                    ; 10040502
	v_mul_f32_e32 v12, v12, v11                                 ; 1018170c
	v_mul_f32_e32 v11, 0.5, v11                                 ; 101616f0
	v_fmac_f32_e32 v2, v0, v0                                   ; 56040100
	v_sub_f32_e32 v2, 1.0, v2                                   ; 080404f2
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_fma_legacy_f32 v2, s8, v2, s0                             ; d5400002 00020408
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v7, v7, v4                                    ; 080e0907
	v_sub_f32_e32 v8, v8, v5                                    ; 08100b08
	v_sub_f32_e32 v6, v6, v3                                    ; 080c0706
	v_fmac_f32_e32 v4, s4, v7                                   ; 56080e04
	v_fmac_f32_e32 v5, s4, v8                                   ; 560a1004
	v_fmac_f32_e32 v3, s4, v6                                   ; 56060c04
	v_mul_f32_e32 v4, v4, v2                                    ; 10080504
	v_mul_f32_e32 v5, v5, v2                                    ; 100a0505
	v_mul_f32_e32 v3, v3, v2                                    ; 10060503
	v_fma_f32 v14, v4, v9, 1.0                                  ; d54b000e 03ca1304
	v_fma_f32 v13, v3, v9, 1.0                                  ; d54b000d 03ca1303
	v_fma_f32 v9, v5, v9, 1.0                                   ; d54b0009 03ca1305
	v_mul_f32_e32 v14, v4, v14                                  ; 101c1d04
	v_add_f32_e32 v4, 1.0, v4                                   ; 060808f2
	v_mul_f32_e32 v13, v3, v13                                  ; 101a1b03
	v_add_f32_e32 v3, 1.0, v3                                   ; 060606f2
	v_mul_f32_e32 v9, v5, v9                                    ; 10121305
	v_add_f32_e32 v5, 1.0, v5                                   ; 060a0af2
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_rcp_f32_e32 v5, v5                                        ; 7e0a5505
	v_mul_f32_e64 v14, v14, v4 clamp                            ; d508800e 0002090e
	v_mul_f32_e64 v13, v13, v3 clamp                            ; d508800d 0002070d
	v_log_f32_e32 v14, v14                                      ; 7e1c4f0e
	v_mul_f32_e64 v9, v9, v5 clamp                              ; d5088009 00020b09
	v_log_f32_e32 v13, v13                                      ; 7e1a4f0d
	v_log_f32_e32 v9, v9                                        ; 7e124f09
	v_mul_legacy_f32_e32 v14, v14, v10                          ; 0e1c150e
	v_mul_legacy_f32_e32 v13, v13, v10                          ; 0e1a150d
	v_exp_f32_e32 v14, v14                                      ; 7e1c4b0e
	v_mul_legacy_f32_e32 v9, v9, v10                            ; 0e121509
	v_exp_f32_e32 v13, v13                                      ; 7e1a4b0d
	v_exp_f32_e32 v9, v9                                        ; 7e124b09
	v_fma_f32 v16, v14, v12, v11                                ; d54b0010 042e190e
	v_fma_f32 v15, v13, v12, v11                                ; d54b000f 042e190d
	v_fmac_f32_e32 v11, v9, v12                                 ; 56161909
	image_sample v[18:20], [v15, v16, v11], s[40:47], s[36:39] dmask:0x7 dim:SQ_RSRC_IMG_3D ; f0800712 012a120f 00000b10
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v18, v18, v19                       ; 5e242712
	v_cvt_pkrtz_f16_f32_e64 v20, v20, 1.0                       ; d52f0014 0001e514
	exp mrt0 v18, v18, v20, v20 done compr vm                   ; f8001c0f 80801412
	s_endpgm                                                    ; bf810000
