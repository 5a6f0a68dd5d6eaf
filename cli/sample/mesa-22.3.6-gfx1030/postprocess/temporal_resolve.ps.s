BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_load_dwordx4 s[16:19], s[2:3], 0x50                       ; f4080401 fa000050
	s_load_dwordx8 s[24:31], s[2:3], 0xc0                       ; f40c0601 fa0000c0
	s_load_dwordx4 s[20:23], s[2:3], 0x110                      ; f4080501 fa000110
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[6:8], v[4:5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00820604
	image_sample v[4:5], v[4:5], s[24:31], s[20:23] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 00a60404
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v10, v0, v4                                   ; 08140900
	v_sub_f32_e32 v11, v2, v5                                   ; 08160b02
	v_med3_f32 v1, 0, 1.0, v10                                  ; d5570001 0429e480
	v_med3_f32 v9, 0, 1.0, v11                                  ; d5570009 042de480
	v_cmp_neq_f32_e32 vcc, v11, v9                              ; 7c1a130b
	v_cmp_neq_f32_e64 s[20:21], v10, v1                         ; d40d0014 0002030a
	s_or_b64 s[20:21], vcc, s[20:21]                            ; 8894146a
	s_and_saveexec_b64 s[20:21], s[20:21]                       ; be942414
BB1:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
BB3:
	s_andn2_b64 exec, s[20:21], exec                            ; 8afe7e14
	s_cbranch_execz BB6                                         ; bf880077
BB4:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x60                       ; f40c0601 fa000060
	s_load_dwordx4 s[32:35], s[2:3], 0xb0                       ; f4080801 fa0000b0
	v_rcp_f32_e32 v1, s0                                        ; 7e025400
	v_rcp_f32_e32 v9, s4                                        ; 7e125404
	v_sub_f32_e32 v4, v0, v1                                    ; 08080300
	v_sub_f32_e32 v5, v2, v9                                    ; 080a1302
	v_add_f32_e32 v1, v0, v1                                    ; 06020300
	s_clause 0x4                                                ; bfa10004
	image_sample_lz v[12:14], v[4:5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00820c04
	image_sample_lz v[15:17], [v0, v5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820f00 00000005
	image_sample_lz v[18:20], [v1, v5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821201 00000005
	image_sample_lz v[21:23], [v4, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821504 00000002
	image_sample_lz v[24:26], [v0, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821800 00000002
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_min3_f32 v3, v15, v6, v12                                 ; d5510003 04320d0f
	v_min3_f32 v5, v16, v7, v13                                 ; d5510005 04360f10
	v_min3_f32 v27, v17, v8, v14                                ; d551001b 043a1111
	v_max3_f32 v12, v15, v6, v12                                ; d554000c 04320d0f
	image_sample_lz v[28:30], v[1:2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00821c01
	v_max3_f32 v13, v16, v7, v13                                ; d554000d 04360f10
	v_add_f32_e32 v2, v2, v9                                    ; 06041302
	v_max3_f32 v9, v17, v8, v14                                 ; d5540009 043a1111
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_min3_f32 v3, v21, v3, v18                                 ; d5510003 044a0715
	v_min3_f32 v5, v22, v5, v19                                 ; d5510005 044e0b16
	v_min3_f32 v27, v23, v27, v20                               ; d551001b 04523717
	v_max3_f32 v12, v21, v12, v18                               ; d554000c 044a1915
	image_sample_lz v[16:18], [v4, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821004 00000002
	v_mov_b32_e32 v4, v13                                       ; 7e08030d
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v[13:15], [v0, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820d00 00000002
	image_sample_lz v[0:2], v[1:2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00820001
	v_max3_f32 v4, v22, v4, v19                                 ; d5540004 044e0916
	v_mov_b32_e32 v19, v9                                       ; 7e260309
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[9:11], v[10:11], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 0106090a
	v_max3_f32 v31, v23, v19, v20                               ; d554001f 04522717
	v_rcp_f32_e32 v19, s6                                       ; 7e265406
	v_mul_f32_e32 v19, s5, v19                                  ; 10262605
	v_exp_f32_e64 v19, -v19                                     ; d5a50013 20000113
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_min3_f32 v3, v28, v3, v24                                 ; d5510003 0462071c
	v_min3_f32 v5, v29, v5, v25                                 ; d5510005 04660b1d
	v_min3_f32 v27, v30, v27, v26                               ; d551001b 046a371e
	v_max3_f32 v12, v28, v12, v24                               ; d554000c 0462191c
	v_max3_f32 v4, v29, v4, v25                                 ; d5540004 0466091d
	v_max3_f32 v28, v30, v31, v26                               ; d554001c 046a3f1e
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_min3_f32 v3, v13, v3, v16                                 ; d5510003 0442070d
	v_min3_f32 v5, v14, v5, v17                                 ; d5510005 04460b0e
	v_min3_f32 v29, v15, v27, v18                               ; d551001d 044a370f
	v_max3_f32 v16, v13, v12, v16                               ; d5540010 0442190d
	v_max3_f32 v4, v14, v4, v17                                 ; d5540004 0446090e
	v_max3_f32 v17, v15, v28, v18                               ; d5540011 044a390f
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_min_f32_e32 v3, v3, v0                                    ; 1e060103
	v_min_f32_e32 v5, v5, v1                                    ; 1e0a0305
	v_min_f32_e32 v18, v29, v2                                  ; 1e24051d
	v_max_f32_e32 v0, v16, v0                                   ; 20000110
	v_max_f32_e32 v1, v4, v1                                    ; 20020304
	v_max_f32_e32 v2, v17, v2                                   ; 20040511
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_max_f32_e32 v9, v9, v3                                    ; 20120709
	v_max_f32_e32 v10, v10, v5                                  ; 20140b0a
	v_max_f32_e32 v3, v11, v18                                  ; 2006250b
	v_min_f32_e32 v0, v9, v0                                    ; 1e000109
	v_min_f32_e32 v1, v10, v1                                   ; 1e02030a
	v_min_f32_e32 v2, v3, v2                                    ; 1e040503
	v_sub_f32_e32 v0, v0, v6                                    ; 08000d00
	v_fmac_f32_e32 v6, v19, v0                                  ; 560c0113
	v_sub_f32_e32 v0, v1, v7                                    ; 08000f01
	v_fmac_f32_e32 v7, v19, v0                                  ; 560e0113
	v_sub_f32_e32 v0, v2, v8                                    ; 08001102
	v_fmac_f32_e32 v8, v19, v0                                  ; 56100113
	v_mov_b32_e32 v0, 1.0                                       ; 7e0002f2
BB6:
	s_mov_b64 exec, s[20:21]                                    ; befe0414
	v_cvt_pkrtz_f16_f32_e32 v1, v6, v7                          ; 5e020f06
	v_cvt_pkrtz_f16_f32_e32 v0, v8, v0                          ; 5e000108
	exp mrt0 v1, v1, v0, v0 done compr vm                       ; f8001c0f 80800001
	s_endpgm                                                    ; bf810000
