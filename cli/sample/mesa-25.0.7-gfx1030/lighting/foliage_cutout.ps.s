BB0:
	s_mov_b32 s5, s3                                            ; be850303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_mov_b32 s6, s5                                            ; be860305
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx8 s[16:23], s[6:7], null                       ; f40c0403 fa000000
	s_load_dwordx4 s[12:15], s[6:7], 0x50                       ; f4080303 fa000050
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v3, v0, attr1.w                         ; c80c0700
	v_interp_p1_f32_e32 v4, v0, attr1.z                         ; c8100600
	v_interp_p2_f32_e32 v3, v1, attr1.w                         ; c80d0701
	v_interp_p2_f32_e32 v4, v1, attr1.z                         ; c8110601
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[8:11], [v4, v3], s[16:23], s[12:15] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00640804 00000003
	s_buffer_load_dwordx8 s[16:23], s[8:11], null               ; f42c0404 fa000000
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_cmp_gt_f32_e32 vcc, s19, v11                              ; 7c081613
	s_andn2_b64 s[0:1], s[0:1], vcc                             ; 8a806a00
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_cbranch_execz BB7                                         ; bf880083
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[12:15], s[2:3], 0x70                       ; f4080301 fa000070
	v_interp_p1_f32_e32 v5, v0, attr0.w                         ; c8140300
	v_interp_p1_f32_e32 v6, v0, attr1.x                         ; c8180400
	v_interp_p1_f32_e32 v7, v0, attr1.y                         ; c81c0500
	v_interp_p2_f32_e32 v5, v1, attr0.w                         ; c8150301
	v_interp_p2_f32_e32 v6, v1, attr1.x                         ; c8190401
	v_interp_p2_f32_e32 v7, v1, attr1.y                         ; c81d0501
	v_mul_f32_e32 v5, v2, v5                                    ; 100a0b02
	v_mul_f32_e32 v6, v2, v6                                    ; 100c0d02
	v_mul_f32_e32 v2, v2, v7                                    ; 10040f02
	v_mul_f32_e32 v11, v2, v2                                   ; 10160502
	v_fmac_f32_e32 v11, v6, v6                                  ; 56160d06
	v_fmac_f32_e32 v11, v5, v5                                  ; 56160b05
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v6, v6, v11                                   ; 100c1706
	v_mul_f32_e32 v5, v5, v11                                   ; 100a1705
	v_mul_f32_e32 v2, v2, v11                                   ; 10041702
	v_cubeid_f32 v17, v5, v6, v2                                ; d5440011 040a0d05
	v_cubema_f32 v12, v5, v6, v2                                ; d547000c 040a0d05
	v_cubesc_f32 v13, v5, v6, v2                                ; d545000d 040a0d05
	v_cubetc_f32 v14, v5, v6, v2                                ; d546000e 040a0d05
	v_rcp_f32_e64 v12, |v12|                                    ; d5aa010c 0000010c
	v_fmaak_f32 v16, v14, v12, 0x3fc00000                       ; 5a20190e 3fc00000
	v_fmaak_f32 v15, v13, v12, 0x3fc00000                       ; 5a1e190d 3fc00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[18:20], v[15:17], s[24:31], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0800718 0066120f
	v_interp_p1_f32_e32 v21, v0, attr0.x                        ; c8540000
	v_interp_p1_f32_e32 v22, v0, attr0.y                        ; c8580100
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v21, v1, attr0.x                        ; c8550001
	v_interp_p2_f32_e32 v22, v1, attr0.y                        ; c8590101
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	v_mul_f32_e32 v24, s22, v2                                  ; 10300416
	v_add_f32_e32 v21, s16, v21                                 ; 062a2a10
	v_add_f32_e32 v22, s17, v22                                 ; 062c2c11
	v_add_f32_e32 v0, s18, v0                                   ; 06000012
	v_fmac_f32_e32 v24, s21, v6                                 ; 56300c15
	v_mul_f32_e32 v23, v0, v0                                   ; 102e0100
	v_fmac_f32_e32 v24, s20, v5                                 ; 56300a14
	v_fmac_f32_e32 v23, v22, v22                                ; 562e2d16
	v_cmp_lt_f32_e32 vcc, 0, v24                                ; 7c023080
	v_fmac_f32_e32 v23, v21, v21                                ; 562e2b15
	v_rsq_f32_e32 v23, v23                                      ; 7e2e5d17
	v_mul_f32_e32 v21, v21, v23                                 ; 102a2f15
	v_mul_f32_e32 v0, v0, v23                                   ; 10002f00
	v_mul_f32_e32 v22, v22, v23                                 ; 102c2f16
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_b64 exec, vcc, exec                                   ; 87fe7e6a
	s_cbranch_execz BB3                                         ; bf88001a
BB1:
	s_buffer_load_dwordx4 s[12:15], s[8:11], 0x20               ; f4280304 fa000020
	v_add_f32_e32 v21, s20, v21                                 ; 062a2a14
	v_add_f32_e32 v22, s21, v22                                 ; 062c2c15
	v_add_f32_e32 v0, s22, v0                                   ; 06000016
	v_mul_f32_e32 v1, v0, v0                                    ; 10020100
	v_fmac_f32_e32 v1, v22, v22                                 ; 56022d16
	v_fmac_f32_e32 v1, v21, v21                                 ; 56022b15
	v_rsq_f32_e32 v1, v1                                        ; 7e025d01
	v_mul_f32_e32 v21, v21, v1                                  ; 102a0315
	v_mul_f32_e32 v22, v22, v1                                  ; 102c0316
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_mul_f32_e32 v2, v2, v0                                    ; 10040102
	v_fmac_f32_e32 v2, v6, v22                                  ; 56042d06
	v_fmac_f32_e32 v2, v5, v21                                  ; 56042b05
	v_max_f32_e32 v2, 0, v2                                     ; 20040480
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_mul_f32_e32 v2, 0x41c00000, v2                            ; 100404ff 41c00000
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	v_fmamk_f32 v2, v2, 0x3e4ccccd, v24                         ; 58043102 3e4ccccd
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v18, s12, v2                                 ; 5624040c
	v_fmac_f32_e32 v19, s13, v2                                 ; 5626040d
	v_fmac_f32_e32 v20, s14, v2                                 ; 5628040e
BB3:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
	s_cbranch_execz BB6                                         ; bf88001f
BB4:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[6:7], 0x60                       ; f40c0603 fa000060
	s_load_dwordx4 s[4:7], s[6:7], 0xb0                         ; f4080103 fa0000b0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v4, [v4, v3], s[24:31], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00260404 00000003
	s_buffer_load_dwordx4 s[4:7], s[8:11], 0x1c                 ; f4280104 fa00001c
	v_mul_f32_e32 v0, s22, v0                                   ; 10000016
	v_fma_f32 v22, -v22, s21, -v0                               ; d54b0016 a4002b16
	v_fma_f32 v21, -v21, s20, v22                               ; d54b0015 24582915
	v_max_f32_e32 v21, 0, v21                                   ; 202a2a80
	v_log_f32_e32 v21, v21                                      ; 7e2a4f15
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_legacy_f32_e32 v21, s4, v21                           ; 0e2a2a04
	v_exp_f32_e32 v21, v21                                      ; 7e2a4b15
	v_mul_f32_e32 v0, s5, v21                                   ; 10002a05
	v_mul_f32_e32 v1, s6, v21                                   ; 10022a06
	v_mul_f32_e32 v21, s7, v21                                  ; 102a2a07
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v4, 0xc0b8aa3b, v4                            ; 100808ff c0b8aa3b
	v_exp_f32_e32 v4, v4                                        ; 7e084b04
	v_fmac_f32_e32 v18, v0, v4                                  ; 56240900
	v_fmac_f32_e32 v19, v1, v4                                  ; 56260901
	v_fmac_f32_e32 v20, v21, v4                                 ; 56280915
BB6:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_fma_mixlo_f16 v0, v8, v18, neg(0) op_sel_hi:[0,0,1]       ; cc214000 82022508
	v_fma_mixhi_f16 v0, v9, v19, neg(0) op_sel_hi:[0,0,1]       ; cc224000 82022709
	v_mul_f32_e32 v10, v10, v20                                 ; 1014290a
	v_cvt_pkrtz_f16_f32_e64 v10, v10, 1.0                       ; d52f000a 0001e50a
	exp mrt0 v0, v0, v10, v10 done compr vm                     ; f8001c0f 80800a00
	s_endpgm                                                    ; bf810000
BB7:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
