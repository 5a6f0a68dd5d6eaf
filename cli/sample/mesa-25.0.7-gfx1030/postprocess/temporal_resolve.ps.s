BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_load_dwordx4 s[16:19], s[2:3], 0x50                       ; f4080401 fa000050
	s_load_dwordx8 s[24:31], s[2:3], 0xc0                       ; f40c0601 fa0000c0
	s_load_dwordx4 s[20:23], s[2:3], 0x110                      ; f4080501 fa000110
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[3:5], [v0, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820300 00000002
	image_sample v[6:7], [v0, v2], s[24:31], s[20:23] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f080030a 00a60600 00000002
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v8, v0, v6                                    ; 08100d00
	v_sub_f32_e32 v9, v2, v7                                    ; 08120f02
	v_add_f32_e64 v7, v8, 0 clamp                               ; d5038007 00010108
	v_add_f32_e64 v6, v9, 0 clamp                               ; d5038006 00010109
	v_cmp_neq_f32_e32 vcc, v8, v7                               ; 7c1a0f08
	v_cmp_neq_f32_e64 s[20:21], v9, v6                          ; d40d0014 00020d09
	s_or_b64 s[20:21], s[20:21], vcc                            ; 88946a14
	s_and_saveexec_b64 s[20:21], s[20:21]                       ; be942414
BB1:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
	s_andn2_b64 exec, s[20:21], exec                            ; 8afe7e14
	s_cbranch_execz BB6                                         ; bf880079
BB4:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x60                       ; f40c0601 fa000060
	s_load_dwordx4 s[32:35], s[2:3], 0xb0                       ; f4080801 fa0000b0
	v_rcp_f32_e32 v1, s0                                        ; 7e025400
	v_rcp_f32_e32 v7, s4                                        ; 7e0e5404
	v_sub_f32_e32 v6, v0, v1                                    ; 080c0300
	v_add_f32_e32 v1, v0, v1                                    ; 06020300
	v_sub_f32_e32 v10, v2, v7                                   ; 08140f02
	s_clause 0x5                                                ; bfa10005
	image_sample_lz v[11:13], [v6, v10], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820b06 0000000a
	image_sample_lz v[14:16], [v0, v10], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820e00 0000000a
	image_sample_lz v[17:19], [v1, v10], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821101 0000000a
	image_sample_lz v[20:22], [v6, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821406 00000002
	image_sample_lz v[23:25], [v0, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00821700 00000002
	image_sample_lz v[29:31], v[1:2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00821d01
	v_add_f32_e32 v7, v2, v7                                    ; 060e0f02
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_min3_f32 v26, v3, v11, v14                                ; d551001a 043a1703
	v_min3_f32 v27, v4, v12, v15                                ; d551001b 043e1904
	v_max3_f32 v12, v4, v12, v15                                ; d554000c 043e1904
	v_min3_f32 v28, v5, v13, v16                                ; d551001c 04421b05
	v_max3_f32 v13, v5, v13, v16                                ; d554000d 04421b05
	v_max3_f32 v11, v3, v11, v14                                ; d554000b 043a1703
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_min3_f32 v26, v26, v17, v20                               ; d551001a 0452231a
	v_max3_f32 v11, v11, v17, v20                               ; d554000b 0452230b
	v_mov_b32_e32 v17, v1                                       ; 7e220301
	v_mov_b32_e32 v20, v5                                       ; 7e280305
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v[14:16], v[6:7], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00820e06
	image_sample_lz v[0:2], [v0, v7], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820000 00000007
	image_sample_lz v[5:7], [v17, v7], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c070a 00820511 00000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[8:10], v[8:9], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 01060808
	v_rcp_f32_e32 v17, s6                                       ; 7e225406
	v_min3_f32 v27, v27, v18, v21                               ; d551001b 0456251b
	v_max3_f32 v12, v12, v18, v21                               ; d554000c 0456250c
	v_min3_f32 v28, v28, v19, v22                               ; d551001c 045a271c
	v_max3_f32 v13, v13, v19, v22                               ; d554000d 045a270d
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_min3_f32 v26, v26, v23, v29                               ; d551001a 04762f1a
	v_max3_f32 v11, v11, v23, v29                               ; d554000b 04762f0b
	v_min3_f32 v27, v27, v24, v30                               ; d551001b 047a311b
	v_max3_f32 v12, v12, v24, v30                               ; d554000c 047a310c
	v_min3_f32 v28, v28, v25, v31                               ; d551001c 047e331c
	v_max3_f32 v13, v13, v25, v31                               ; d554000d 047e330d
	v_mul_f32_e32 v17, s5, v17                                  ; 10222205
	v_exp_f32_e64 v17, -v17                                     ; d5a50011 20000111
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_min3_f32 v27, v27, v15, v1                                ; d551001b 04061f1b
	v_max3_f32 v11, v11, v14, v0                                ; d554000b 04021d0b
	v_max3_f32 v13, v13, v16, v2                                ; d554000d 040a210d
	v_max3_f32 v12, v12, v15, v1                                ; d554000c 04061f0c
	v_min3_f32 v26, v26, v14, v0                                ; d551001a 04021d1a
	v_min3_f32 v28, v28, v16, v2                                ; d551001c 040a211c
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_min_f32_e32 v27, v27, v6                                  ; 1e360d1b
	v_max_f32_e32 v11, v11, v5                                  ; 20160b0b
	v_max_f32_e32 v13, v13, v7                                  ; 201a0f0d
	v_max_f32_e32 v12, v12, v6                                  ; 20180d0c
	v_mov_b32_e32 v0, 1.0                                       ; 7e0002f2
	v_min_f32_e32 v26, v26, v5                                  ; 1e340b1a
	v_min_f32_e32 v28, v28, v7                                  ; 1e380f1c
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_max_f32_e32 v9, v9, v27                                   ; 20123709
	v_max_f32_e32 v8, v8, v26                                   ; 20103508
	v_max_f32_e32 v10, v10, v28                                 ; 2014390a
	v_min_f32_e32 v9, v9, v12                                   ; 1e121909
	v_min_f32_e32 v8, v8, v11                                   ; 1e101708
	v_min_f32_e32 v10, v10, v13                                 ; 1e141b0a
	v_sub_f32_e32 v9, v9, v4                                    ; 08120909
	v_sub_f32_e32 v8, v8, v3                                    ; 08100708
	v_sub_f32_e32 v10, v10, v20                                 ; 0814290a
	v_fmac_f32_e32 v4, v17, v9                                  ; 56081311
	v_fmac_f32_e32 v3, v17, v8                                  ; 56061111
	v_fma_f32 v5, v17, v10, v20                                 ; d54b0005 04521511
BB6:
	s_mov_b64 exec, s[20:21]                                    ; befe0414
	v_cvt_pkrtz_f16_f32_e32 v3, v3, v4                          ; 5e060903
	v_cvt_pkrtz_f16_f32_e32 v5, v5, v0                          ; 5e0a0105
	exp mrt0 v3, v3, v5, v5 done compr vm                       ; f8001c0f 80800503
	s_endpgm                                                    ; bf810000
