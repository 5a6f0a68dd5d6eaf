BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s6                                            ; befc0306
	v_interp_p1_f32_e32 v6, v0, attr1.z                         ; c8180600
	v_interp_p1_f32_e32 v7, v0, attr1.w                         ; c81c0700
	v_interp_p1_f32_e32 v2, v0, attr0.w                         ; c8080300
	v_interp_p1_f32_e32 v3, v0, attr1.x                         ; c80c0400
	v_interp_p1_f32_e32 v5, v0, attr0.z                         ; c8140200
	v_interp_p1_f32_e32 v9, v0, attr1.y                         ; c8240500
	v_interp_p2_f32_e32 v6, v1, attr1.z                         ; c8190601
	v_interp_p2_f32_e32 v7, v1, attr1.w                         ; c81d0701
	v_interp_p2_f32_e32 v2, v1, attr0.w                         ; c8090301
	v_interp_p2_f32_e32 v3, v1, attr1.x                         ; c80d0401
	v_interp_p2_f32_e32 v5, v1, attr0.z                         ; c8150201
	v_interp_p2_f32_e32 v9, v1, attr1.y                         ; c8250501
	v_interp_p1_f32_e32 v10, v0, attr0.x                        ; c8280000
	v_interp_p2_f32_e32 v10, v1, attr0.x                        ; c8290001
	v_mul_f32_e32 v8, v7, v7                                    ; 10100f07
	v_mul_f32_e32 v4, v3, v3                                    ; 10080703
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_subrev_f32_dpp v11, v10, v10 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 0a1614fa ff0c000a
	v_fmac_f32_e32 v8, v6, v6                                   ; 56100d06
	v_fmac_f32_e32 v4, v2, v2                                   ; 56080502
	v_subrev_f32_dpp v13, v0, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 0a1a00fa ff0c0000
	v_mov_b32_dpp v12, v11 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e1802fa ff0c550b
	v_mov_b32_dpp v11, v11 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e1602fa ff0caa0b
	v_fmac_f32_e32 v8, v9, v9                                   ; 56101309
	v_fmac_f32_e32 v4, v5, v5                                   ; 56080b05
	v_mov_b32_dpp v14, v13 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e1c02fa ff0c550d
	v_mov_b32_dpp v13, v13 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e1a02fa ff0caa0d
	v_cvt_f32_i32_e32 v17, s4                                   ; 7e220a04
	v_rsq_f32_e32 v8, v8                                        ; 7e105d08
	v_rsq_f32_e32 v4, v4                                        ; 7e085d04
	v_rcp_f32_e32 v17, v17                                      ; 7e225511
	v_mul_f32_e32 v9, v9, v8                                    ; 10121109
	v_mul_f32_e32 v6, v6, v8                                    ; 100c1106
	v_mul_f32_e32 v7, v7, v8                                    ; 100e1107
	v_mul_f32_e32 v5, v5, v4                                    ; 100a0905
	v_mul_f32_e32 v2, v2, v4                                    ; 10040902
	v_mul_f32_e32 v3, v3, v4                                    ; 10060903
	v_max_f32_e32 v15, 0x3dcccccd, v3                           ; 201e06ff 3dcccccd
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	v_mul_f32_e32 v16, v5, v15                                  ; 10201f05
	v_mul_f32_e32 v15, v2, v15                                  ; 101e1f02
	v_mul_f32_e32 v16, s3, v16                                  ; 10202003
	v_mul_f32_e32 v15, s3, v15                                  ; 101e1e03
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b32 s3, 0                                             ; be830380
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 6 times)
BB1:
	s_cmp_ge_i32 s3, s4                                         ; bf030403
	s_cbranch_scc1 BB13                                         ; bf85001b
BB4:
	s_mov_b32 s6, s2                                            ; be860302
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[6:7], 0x60                        ; f40c0203 fa000060
	s_load_dwordx4 s[16:19], s[6:7], 0xb0                       ; f4080403 fa0000b0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_d v1, [v12, v14, v11, v13, v10, v0], s[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D ; f088080c 0082010c 0a0d0b0e 00000000
	v_cvt_f32_i32_e32 v4, s3                                    ; 7e080a03
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_fma_f32 v4, v4, -v17, 1.0                                 ; d54b0004 43ca2304
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_f32_e32 v1, v4                                    ; 7c2c0901
BB5:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB13                                         ; bf840007
BB12:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_add_u32 s3, s3, 1                                         ; 80038103
	v_fma_f32 v10, v16, -v17, v10                               ; d54b000a 442a2310
	v_fma_f32 v0, v15, -v17, v0                                 ; d54b0000 4402230f
	s_branch BB1                                                ; bf82ffe3
BB13:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_min_f32_e32 v1, v0, v10                                   ; 1e021500
	v_max_f32_e32 v4, v0, v10                                   ; 20081500
	v_cmp_gt_f32_e32 vcc, 0, v1                                 ; 7c080280
	v_cmp_lt_f32_e64 s[0:1], 1.0, v4                            ; d4010000 000208f2
	s_or_b64 s[0:1], vcc, s[0:1]                                ; 8880006a
	s_andn2_b64 exec, exec, s[0:1]                              ; 8afe007e
	s_cbranch_execz BB14                                        ; bf880044
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[8:15], s[2:3], 0x60                        ; f40c0201 fa000060
	s_load_dwordx4 s[16:19], s[2:3], 0xb0                       ; f4080401 fa0000b0
	s_load_dwordx8 s[24:31], s[2:3], null                       ; f40c0601 fa000000
	s_load_dwordx4 s[0:3], s[2:3], 0x50                         ; f4080001 fa000050
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_d v[15:17], [v12, v14, v11, v13, v10, v0], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f088070c 00820f0c 0a0d0b0e 00000000
	image_sample_d v[18:20], [v12, v14, v11, v13, v10, v0], s[24:31], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f088070c 0006120c 0a0d0b0e 00000000
	v_add_f32_e32 v2, v6, v2                                    ; 06040506
	v_add_f32_e32 v3, v7, v3                                    ; 06060707
	v_add_f32_e32 v5, v9, v5                                    ; 060a0b09
	v_mul_f32_e32 v21, v3, v3                                   ; 102a0703
	v_fmac_f32_e32 v21, v2, v2                                  ; 562a0502
	v_fmac_f32_e32 v21, v5, v5                                  ; 562a0b05
	v_rsq_f32_e32 v21, v21                                      ; 7e2a5d15
	v_mul_f32_e32 v5, v5, v21                                   ; 100a2b05
	v_mul_f32_e32 v2, v2, v21                                   ; 10042b02
	v_mul_f32_e32 v3, v3, v21                                   ; 10062b03
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v17, 2.0, v17, -1.0                               ; d54b0011 03ce22f4
	v_fma_f32 v16, 2.0, v16, -1.0                               ; d54b0010 03ce20f4
	v_fma_f32 v15, 2.0, v15, -1.0                               ; d54b000f 03ce1ef4
	v_mul_f32_e32 v22, v17, v17                                 ; 102c2311
	v_fmac_f32_e32 v22, v16, v16                                ; 562c2110
	v_fmac_f32_e32 v22, v15, v15                                ; 562c1f0f
	v_rsq_f32_e32 v22, v22                                      ; 7e2c5d16
	v_mul_f32_e32 v15, v15, v22                                 ; 101e2d0f
	v_mul_f32_e32 v17, v17, v22                                 ; 10222d11
	v_mul_f32_e32 v16, v16, v22                                 ; 10202d10
	v_mul_f32_e32 v3, v17, v3                                   ; 10060711
	v_mul_f32_e32 v17, v17, v7                                  ; 10220f11
	v_fmac_f32_e32 v3, v16, v2                                  ; 56060510
	v_fmac_f32_e32 v17, v16, v6                                 ; 56220d10
	v_fmac_f32_e32 v3, v15, v5                                  ; 56060b0f
	v_fmac_f32_e32 v17, v15, v9                                 ; 5622130f
	v_max_f32_e32 v3, 0, v3                                     ; 20060680
	v_max_f32_e32 v17, 0x3d4ccccd, v17                          ; 202222ff 3d4ccccd
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_mul_legacy_f32_e32 v3, s5, v3                             ; 0e060605
	v_exp_f32_e32 v3, v3                                        ; 7e064b03
	v_mul_f32_e32 v3, 0x3e99999a, v3                            ; 100606ff 3e99999a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_mixlo_f16 v23, v18, v17, v3                           ; cc210017 040e2312
	v_fma_mixhi_f16 v23, v19, v17, v3                           ; cc220017 040e2313
	v_fmac_f32_e32 v3, v20, v17                                 ; 56062314
	v_cvt_pkrtz_f16_f32_e64 v3, v3, 1.0                         ; d52f0003 0001e503
	exp mrt0 v23, v23, v3, v3 done compr vm                     ; f8001c0f 80800317
	s_endpgm                                                    ; bf810000
BB14:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
