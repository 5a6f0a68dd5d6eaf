BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 m0, s6                                            ; befc0306
	v_interp_p1_f32_e32 v2, v0, attr1.x                         ; c8080400
	v_interp_p2_f32_e32 v2, v1, attr1.x                         ; c8090401
	v_mul_f32_e32 v3, v2, v2                                    ; 10060502
	v_interp_p1_f32_e32 v4, v0, attr0.w                         ; c8100300
	v_interp_p2_f32_e32 v4, v1, attr0.w                         ; c8110301
	v_fmac_f32_e32 v3, v4, v4                                   ; 56060904
	v_interp_p1_f32_e32 v5, v0, attr0.z                         ; c8140200
	v_interp_p2_f32_e32 v5, v1, attr0.z                         ; c8150201
	v_fmac_f32_e32 v3, v5, v5                                   ; 56060b05
	v_rsq_f32_e32 v3, v3                                        ; 7e065d03
	v_mul_f32_e32 v5, v5, v3                                    ; 100a0705
	v_mul_f32_e32 v4, v4, v3                                    ; 10080704
	v_mul_f32_e32 v2, v2, v3                                    ; 10040702
	v_interp_p1_f32_e32 v3, v0, attr1.w                         ; c80c0700
	v_interp_p2_f32_e32 v3, v1, attr1.w                         ; c80d0701
	v_mul_f32_e32 v6, v3, v3                                    ; 100c0703
	v_interp_p1_f32_e32 v7, v0, attr1.z                         ; c81c0600
	v_interp_p2_f32_e32 v7, v1, attr1.z                         ; c81d0601
	v_fmac_f32_e32 v6, v7, v7                                   ; 560c0f07
	v_interp_p1_f32_e32 v8, v0, attr1.y                         ; c8200500
	v_interp_p2_f32_e32 v8, v1, attr1.y                         ; c8210501
	v_fmac_f32_e32 v6, v8, v8                                   ; 560c1108
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v8, v8, v6                                    ; 10100d08
	v_mul_f32_e32 v7, v7, v6                                    ; 100e0d07
	v_mul_f32_e32 v3, v3, v6                                    ; 10060d03
	v_interp_p1_f32_e32 v6, v0, attr0.x                         ; c8180000
	v_interp_p2_f32_e32 v6, v1, attr0.x                         ; c8190001
	v_mov_b32_dpp v9, v6 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e1202fa ff0c0006
	v_sub_f32_dpp v10, v6, v9 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 081412fa ff0c5506
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_mov_b32_dpp v1, v0 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e0202fa ff0c0000
	v_sub_f32_dpp v11, v0, v1 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 081602fa ff0c5500
	v_sub_f32_dpp v9, v6, v9 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 081212fa ff0caa06
	v_sub_f32_dpp v1, v0, v1 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 080202fa ff0caa00
	v_cvt_f32_i32_e32 v12, s4                                   ; 7e180a04
	v_rcp_f32_e32 v12, v12                                      ; 7e18550c
	v_max_f32_e32 v13, 0x3dcccccd, v2                           ; 201a04ff 3dcccccd
	v_rcp_f32_e32 v13, v13                                      ; 7e1a550d
	v_mul_f32_e32 v14, v5, v13                                  ; 101c1b05
	v_mul_f32_e32 v13, v4, v13                                  ; 101a1b04
	v_mul_f32_e32 v14, s3, v14                                  ; 101c1c03
	v_mul_f32_e32 v13, s3, v13                                  ; 101a1a03
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b32 s3, 0                                             ; be830380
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
	image_sample_d v15, [v10, v11, v9, v1, v6, v0], s[8:15], s[16:19] dmask:0x8 dim:SQ_RSRC_IMG_2D ; f088080c 00820f0a 0601090b 00000000
	v_cvt_f32_i32_e32 v16, s3                                   ; 7e200a03
	v_fma_f32 v16, v16, -v12, 1.0                               ; d54b0010 43ca1910
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_f32_e32 v15, v16                                  ; 7c2c210f
BB5:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB13                                         ; bf840007
BB12:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_fma_f32 v6, v14, -v12, v6                                 ; d54b0006 441a190e
	v_fma_f32 v0, v13, -v12, v0                                 ; d54b0000 4402190d
	s_add_u32 s3, s3, 1                                         ; 80038103
	s_branch BB1                                                ; bf82ffe3
BB13:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_min_f32_e32 v12, v0, v6                                   ; 1e180d00
	v_max_f32_e32 v13, v0, v6                                   ; 201a0d00
	v_cmp_lt_f32_e32 vcc, 1.0, v13                              ; 7c021af2
	v_cmp_gt_f32_e64 s[0:1], 0, v12                             ; d4040000 00021880
	s_or_b64 s[0:1], s[0:1], vcc                                ; 88806a00
	s_andn2_b64 exec, exec, s[0:1]                              ; 8afe007e
	s_cbranch_scc0 BB14                                         ; bf840045
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[8:15], s[2:3], 0x60                        ; f40c0201 fa000060
	s_load_dwordx4 s[16:19], s[2:3], 0xb0                       ; f4080401 fa0000b0
	s_load_dwordx8 s[24:31], s[2:3], null                       ; f40c0601 fa000000
	s_load_dwordx4 s[0:3], s[2:3], 0x50                         ; f4080001 fa000050
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_d v[12:14], [v10, v11, v9, v1, v6, v0], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f088070c 00820c0a 0601090b 00000000
	image_sample_d v[9:11], [v10, v11, v9, v1, v6, v0], s[24:31], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f088070c 0006090a 0601090b 00000000
	v_add_f32_e32 v0, v8, v5                                    ; 06000b08
	v_add_f32_e32 v1, v7, v4                                    ; 06020907
	v_add_f32_e32 v2, v3, v2                                    ; 06040503
	v_mul_f32_e32 v6, v2, v2                                    ; 100c0502
	v_fmac_f32_e32 v6, v1, v1                                   ; 560c0301
	v_fmac_f32_e32 v6, v0, v0                                   ; 560c0100
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v0, v0, v6                                    ; 10000d00
	v_mul_f32_e32 v1, v1, v6                                    ; 10020d01
	v_mul_f32_e32 v2, v2, v6                                    ; 10040d02
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v12, 2.0, v12, -1.0                               ; d54b000c 03ce18f4
	v_fma_f32 v13, 2.0, v13, -1.0                               ; d54b000d 03ce1af4
	v_fma_f32 v6, 2.0, v14, -1.0                                ; d54b0006 03ce1cf4
	v_mul_f32_e32 v4, v6, v6                                    ; 10080d06
	v_fmac_f32_e32 v4, v13, v13                                 ; 56081b0d
	v_fmac_f32_e32 v4, v12, v12                                 ; 5608190c
	v_rsq_f32_e32 v4, v4                                        ; 7e085d04
	v_mul_f32_e32 v5, v12, v4                                   ; 100a090c
	v_mul_f32_e32 v12, v13, v4                                  ; 1018090d
	v_mul_f32_e32 v4, v6, v4                                    ; 10080906
	v_mul_f32_e32 v2, v4, v2                                    ; 10040504
	v_fmac_f32_e32 v2, v12, v1                                  ; 5604030c
	v_fmac_f32_e32 v2, v5, v0                                   ; 56040105
	v_max_f32_e32 v6, 0, v2                                     ; 200c0480
	v_log_f32_e32 v6, v6                                        ; 7e0c4f06
	v_mul_f32_e32 v6, s5, v6                                    ; 100c0c05
	v_exp_f32_e32 v6, v6                                        ; 7e0c4b06
	v_mul_f32_e32 v4, v4, v3                                    ; 10080704
	v_fmac_f32_e32 v4, v12, v7                                  ; 56080f0c
	v_fmac_f32_e32 v4, v5, v8                                   ; 56081105
	v_max_f32_e32 v7, 0x3d4ccccd, v4                            ; 200e08ff 3d4ccccd
	v_mul_f32_e32 v8, 0x3e99999a, v6                            ; 10100cff 3e99999a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v9, v9, v7, v8                                    ; d54b0009 04220f09
	v_fma_f32 v10, v10, v7, v8                                  ; d54b000a 04220f0a
	v_fmac_f32_e32 v8, v11, v7                                  ; 56100f0b
	v_cvt_pkrtz_f16_f32_e32 v0, v9, v10                         ; 5e001509
	v_cvt_pkrtz_f16_f32_e64 v1, v8, 1.0                         ; d52f0001 0001e508
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
BB14:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
