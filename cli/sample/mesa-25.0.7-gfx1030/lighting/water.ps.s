BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x4                                                ; bfa10004
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx8 s[16:23], s[0:1], null                       ; f40c0400 fa000000
	s_load_dwordx4 s[12:15], s[0:1], 0x50                       ; f4080300 fa000050
	s_load_dwordx8 s[24:31], s[0:1], 0x60                       ; f40c0600 fa000060
	s_load_dwordx4 s[32:35], s[0:1], 0xb0                       ; f4080800 fa0000b0
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v4, v0, attr1.x                         ; c8100400
	v_interp_p1_f32_e32 v5, v0, attr0.w                         ; c8140300
	v_interp_p2_f32_e32 v4, v1, attr1.x                         ; c8110401
	v_interp_p2_f32_e32 v5, v1, attr0.w                         ; c8150301
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[6:8], [v5, v4], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00640605 00000004
	s_buffer_load_dwordx8 s[16:23], s[8:11], null               ; f42c0404 fa000000
	v_mul_f32_e32 v4, 0x41000000, v4                            ; 100808ff 41000000
	v_mul_f32_e32 v5, 0x41000000, v5                            ; 100a0aff 41000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v9, s19, s23                                  ; d5080009 00002e13
	v_fract_f32_e32 v9, v9                                      ; 7e124109
	v_add_f32_e32 v12, 0.5, v9                                  ; 061812f0
	v_fract_f32_e32 v12, v12                                    ; 7e18410c
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v7, 2.0, v7, -1.0                                 ; d54b0007 03ce0ef4
	v_fma_f32 v6, 2.0, v6, -1.0                                 ; d54b0006 03ce0cf4
	v_fma_f32 v11, v7, -v9, v4                                  ; d54b000b 44121307
	v_fma_f32 v15, v7, -v12, v4                                 ; d54b000f 44121907
	v_fma_f32 v10, v6, -v9, v5                                  ; d54b000a 44161306
	v_fma_f32 v14, v6, -v12, v5                                 ; d54b000e 44161906
	s_clause 0x1                                                ; bfa10001
	image_sample v[4:5], v[10:11], s[24:31], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 0106040a
	image_sample v[6:7], v[14:15], s[24:31], s[32:35] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 0106060e
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x80                       ; f40c0601 fa000080
	s_load_dwordx4 s[4:7], s[2:3], 0xd0                         ; f4080101 fa0000d0
	s_buffer_load_dwordx4 s[8:11], s[8:11], 0x20                ; f4280204 fa000020
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_rcp_f32_e32 v13, s8                                       ; 7e1a5408
	v_rcp_f32_e32 v14, s9                                       ; 7e1c5409
	v_mul_f32_e32 v2, v2, v13                                   ; 10041b02
	v_mul_f32_e32 v3, v3, v14                                   ; 10061d03
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v6, v6, v4                                    ; 080c0906
	v_sub_f32_e32 v7, v7, v5                                    ; 080e0b07
	v_fma_f32 v6, |v9|, v6, v4 mul:2                            ; d54b0106 0c120d09
	v_fma_f32 v9, |v9|, v7, v5 mul:2                            ; d54b0109 0c160f09
	v_add_f32_e32 v6, -1.0, v6                                  ; 060c0cf3
	v_add_f32_e32 v9, -1.0, v9                                  ; 061212f3
	v_fma_f32 v15, v9, v9, 4.0                                  ; d54b000f 03da1309
	v_fmac_f32_e32 v15, v6, v6                                  ; 561e0d06
	v_rsq_f32_e32 v15, v15                                      ; 7e1e5d0f
	v_mul_f32_e32 v9, v9, v15                                   ; 10121f09
	v_mul_f32_e32 v6, v6, v15                                   ; 100c1f06
	v_fmamk_f32 v5, v9, 0x3cf5c28f, v3                          ; 580a0709 3cf5c28f
	v_fmamk_f32 v4, v6, 0x3cf5c28f, v2                          ; 58080506 3cf5c28f
	image_sample v[16:18], v[4:5], s[24:31], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00261004
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[0:3], s[2:3], 0x70                         ; f4080001 fa000070
	v_interp_p1_f32_e32 v19, v0, attr0.x                        ; c84c0000
	v_interp_p1_f32_e32 v20, v0, attr0.y                        ; c8500100
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v19, v1, attr0.x                        ; c84d0001
	v_interp_p2_f32_e32 v20, v1, attr0.y                        ; c8510101
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	v_mul_f32_e32 v15, 2.0, v15                                 ; 101e1ef4
	v_add_f32_e32 v19, s16, v19                                 ; 06262610
	v_add_f32_e32 v20, s17, v20                                 ; 06282811
	v_add_f32_e32 v0, s18, v0                                   ; 06000012
	v_mul_f32_e32 v21, v0, v0                                   ; 102a0100
	v_fmac_f32_e32 v21, v20, v20                                ; 562a2914
	v_fmac_f32_e32 v21, v19, v19                                ; 562a2713
	v_rsq_f32_e32 v21, v21                                      ; 7e2a5d15
	v_mul_f32_e32 v0, v0, v21                                   ; 10002b00
	v_mul_f32_e32 v20, v20, v21                                 ; 10282b14
	v_mul_f32_e32 v19, v19, v21                                 ; 10262b13
	v_mul_f32_e32 v22, v9, v0                                   ; 102c0109
	v_fma_f32 v23, v15, v20, v22                                ; d54b0017 045a290f
	v_fma_f32 v22, -v20, v15, -v22                              ; d54b0016 a45a1f14
	v_fmac_f32_e32 v23, v6, v19                                 ; 562e2706
	v_fma_f32 v22, -v19, v6, v22 mul:2                          ; d54b0016 2c5a0d13
	v_fma_f32 v6, -v6, v22, -v19                                ; d54b0006 a44e2d06
	v_fma_f32 v15, -v15, v22, -v20                              ; d54b000f a4522d0f
	v_fma_f32 v9, -v9, v22, -v0                                 ; d54b0009 a4022d09
	v_cubeid_f32 v29, v6, v15, v9                               ; d544001d 04261f06
	v_cubesc_f32 v25, v6, v15, v9                               ; d5450019 04261f06
	v_cubema_f32 v24, v6, v15, v9                               ; d5470018 04261f06
	v_cubetc_f32 v26, v6, v15, v9                               ; d546001a 04261f06
	v_rcp_f32_e64 v24, |v24|                                    ; d5aa0118 00000118
	v_fmaak_f32 v27, v25, v24, 0x3fc00000                       ; 5a363119 3fc00000
	v_fmaak_f32 v28, v26, v24, 0x3fc00000                       ; 5a38311a 3fc00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[0:2], v[27:29], s[24:31], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0800718 0006001b
	v_mul_f32_e64 v3, s20, 0x3fb8aa3b                           ; d5080003 0001fe14 3fb8aa3b
	v_mul_f32_e64 v4, s21, 0x3fb8aa3b                           ; d5080004 0001fe15 3fb8aa3b
	v_mul_f32_e64 v5, s22, 0x3fb8aa3b                           ; d5080005 0001fe16 3fb8aa3b
	v_add_f32_e64 v6, s10, 1.0                                  ; d5030006 0001e40a
	v_add_f32_e64 v7, s10, -1.0                                 ; d5030007 0001e60a
	v_sub_f32_e64 v23, 1.0, v23 clamp                           ; d5048017 00022ef2
	v_mul_f32_e32 v3, v3, v8                                    ; 10061103
	v_mul_f32_e32 v4, v4, v8                                    ; 10081104
	v_mul_f32_e32 v5, v5, v8                                    ; 100a1105
	v_rcp_f32_e32 v6, v6                                        ; 7e0c5506
	v_mul_f32_e32 v8, v23, v23                                  ; 10102f17
	v_exp_f32_e64 v3, -v3                                       ; d5a50003 20000103
	v_exp_f32_e64 v4, -v4                                       ; d5a50004 20000104
	v_exp_f32_e64 v5, -v5                                       ; d5a50005 20000105
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	v_mul_f32_e32 v7, v7, v6                                    ; 100e0d07
	v_mul_f32_e32 v8, v8, v23                                   ; 10102f08
	v_mul_f32_e32 v7, v7, v7                                    ; 100e0f07
	v_sub_f32_e32 v9, 1.0, v8                                   ; 081210f2
	v_fmac_f32_e32 v8, v7, v9                                   ; 56101307
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v18, v18, v5                                  ; 10240b12
	v_mul_f32_e32 v16, v16, v3                                  ; 10200710
	v_mul_f32_e32 v17, v17, v4                                  ; 10220911
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v0, v0, v16                                   ; 08002100
	v_sub_f32_e32 v1, v1, v17                                   ; 08022301
	v_sub_f32_e32 v2, v2, v18                                   ; 08042502
	v_fma_mixlo_f16 v10, v8, v0, v16                            ; cc21000a 04420108
	v_fma_mixhi_f16 v10, v8, v1, v17                            ; cc22000a 04460308
	v_fmac_f32_e32 v18, v8, v2                                  ; 56240508
	v_cvt_pkrtz_f16_f32_e64 v18, v18, 1.0                       ; d52f0012 0001e512
	exp mrt0 v10, v10, v18, v18 done compr vm                   ; f8001c0f 8080120a
	s_endpgm                                                    ; bf810000
