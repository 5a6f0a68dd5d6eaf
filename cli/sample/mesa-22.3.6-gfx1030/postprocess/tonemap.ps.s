BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x5                                                ; bfa10005
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x50                       ; f4080301 fa000050
	s_load_dwordx8 s[24:31], s[2:3], 0x60                       ; f40c0601 fa000060
	s_load_dwordx4 s[32:35], s[2:3], 0xb0                       ; f4080801 fa0000b0
	s_load_dwordx8 s[40:47], s[2:3], 0xc0                       ; f40c0a01 fa0000c0
	s_load_dwordx4 s[36:39], s[2:3], 0x110                      ; f4080901 fa000110
	s_mov_b32 m0, s9                                            ; befc0309
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[6:8], v[4:5], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00640604
	image_sample v[3:5], v[4:5], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 01060304
	v_add_f32_e32 v0, -0.5, v0                                  ; 060000f1
	v_add_f32_e32 v1, -0.5, v2                                  ; 060204f1
	v_mul_f32_e32 v1, v1, v1                                    ; 10020301
	v_fmac_f32_e32 v1, v0, v0                                   ; 56020100
	v_sub_f32_e32 v2, 1.0, v1                                   ; 080402f2
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_fma_f32 v2, s8, v2, s0                                    ; d54b0002 00020408
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	v_mul_f32_e64 v0, s5, s5                                    ; d5080000 00000a05
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	v_rcp_f32_e32 v1, s6                                        ; 7e025406
	v_add_f32_e64 v9, s7, -1.0                                  ; d5030009 0001e607
	v_rcp_f32_e32 v10, s7                                       ; 7e145407
	v_mul_f32_e32 v9, v9, v10                                   ; 10121509
	v_mul_f32_e32 v10, 0.5, v10                                 ; 101414f0
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v3, v3, v6                                    ; 08060d03
	v_fmac_f32_e32 v6, s4, v3                                   ; 560c0604
	v_sub_f32_e32 v3, v4, v7                                    ; 08060f04
	v_fmac_f32_e32 v7, s4, v3                                   ; 560e0604
	v_sub_f32_e32 v3, v5, v8                                    ; 08061105
	v_fmac_f32_e32 v8, s4, v3                                   ; 56100604
	v_mul_f32_e32 v3, v6, v2                                    ; 10060506
	v_mul_f32_e32 v4, v7, v2                                    ; 10080507
	v_mul_f32_e32 v2, v8, v2                                    ; 10040508
	v_fma_f32 v8, v3, v0, 1.0                                   ; d54b0008 03ca0103
	v_fma_f32 v5, v4, v0, 1.0                                   ; d54b0005 03ca0104
	v_fma_f32 v0, v2, v0, 1.0                                   ; d54b0000 03ca0102
	v_mul_f32_e32 v8, v3, v8                                    ; 10101103
	v_mul_f32_e32 v5, v4, v5                                    ; 100a0b04
	v_mul_f32_e32 v0, v2, v0                                    ; 10000102
	v_add_f32_e32 v3, 1.0, v3                                   ; 060606f2
	v_add_f32_e32 v4, 1.0, v4                                   ; 060808f2
	v_add_f32_e32 v2, 1.0, v2                                   ; 060404f2
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_mul_f32_e64 v3, v8, v3 clamp                              ; d5088003 00020708
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e64 v8, v5, v4 clamp                              ; d5088008 00020905
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e64 v0, v0, v2 clamp                              ; d5088000 00020500
	v_log_f32_e32 v2, v3                                        ; 7e044f03
	v_mul_f32_e32 v2, v2, v1                                    ; 10040302
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	v_log_f32_e32 v8, v8                                        ; 7e104f08
	v_mul_f32_e32 v8, v8, v1                                    ; 10100308
	v_exp_f32_e32 v8, v8                                        ; 7e104b08
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_fma_f32 v1, v2, v9, v10                                   ; d54b0001 042a1302
	v_fma_f32 v8, v8, v9, v10                                   ; d54b0008 042a1308
	v_fmac_f32_e32 v10, v0, v9                                  ; 56141300
	image_sample v[0:2], [v1, v8, v10], s[40:47], s[36:39] dmask:0x7 dim:SQ_RSRC_IMG_3D ; f0800712 012a0001 00000a08
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v1                          ; 5e000300
	v_cvt_pkrtz_f16_f32_e64 v1, v2, 1.0                         ; d52f0001 0001e502
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
