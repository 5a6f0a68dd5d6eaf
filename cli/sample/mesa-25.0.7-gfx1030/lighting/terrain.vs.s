BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880075
BB1:
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[16:19], s[10:11], null                     ; f4080405 fa000000
	s_load_dwordx8 s[24:31], s[10:11], 0x20                     ; f40c0605 fa000020
	s_load_dwordx4 s[20:23], s[10:11], 0x70                     ; f4080505 fa000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx2 s[6:7], s[16:19], 0x20                ; f4240188 fa000020
	v_add_nc_u32_e32 v2, s8, v5                                 ; 4a040a08
	s_mov_b64 s[32:33], s[24:25]                                ; bea00418
	s_mov_b64 s[34:35], s[26:27]                                ; bea2041a
	s_mov_b64 s[36:37], s[28:29]                                ; bea4041c
	s_mov_b64 s[38:39], s[30:31]                                ; bea6041e
	s_mov_b64 s[40:41], s[20:21]                                ; bea80414
	s_mov_b64 s[42:43], s[22:23]                                ; beaa0416
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cvt_f32_u32_e32 v3, s6                                    ; 7e060c06
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_mul_f32_e32 v4, 0x4f7ffffe, v3                            ; 100806ff 4f7ffffe
	v_cvt_u32_f32_e32 v4, v4                                    ; 7e080f04
	s_mov_b32 s44, s9                                           ; beac0309
	s_movk_i32 s45, 0x8000                                      ; b02d8000
	v_readfirstlane_b32 s5, v4                                  ; 7e0a0504
	s_load_dwordx4 s[44:47], s[44:45], null                     ; f4080b16 fa000000
	s_mul_i32 s10, s6, s5                                       ; 930a0506
	s_sub_i32 s10, 0, s10                                       ; 818a0a80
	s_mul_hi_u32 s10, s5, s10                                   ; 9a8a0a05
	s_add_u32 s5, s5, s10                                       ; 80050a05
	v_mul_hi_u32 v6, v2, s5                                     ; d56a0006 00000b02
	v_mul_lo_u32 v7, v6, s6                                     ; d5690007 00000d06
	v_add_nc_u32_e32 v10, 1, v6                                 ; 4a140c81
	v_sub_nc_u32_e32 v2, v2, v7                                 ; 4c040f02
	v_subrev_nc_u32_e32 v8, s6, v2                              ; 4e100406
	v_cmp_le_u32_e32 vcc, s6, v2                                ; 7d860406
	v_cndmask_b32_e32 v6, v6, v10, vcc                          ; 020c1506
	v_cndmask_b32_e32 v2, v2, v8, vcc                           ; 02041102
	v_add_nc_u32_e32 v11, 1, v6                                 ; 4a160c81
	v_subrev_nc_u32_e32 v9, s6, v2                              ; 4e120406
	v_cmp_le_u32_e64 s[10:11], s6, v2                           ; d4c3000a 00020406
	v_cndmask_b32_e64 v6, v6, v11, s[10:11]                     ; d5010006 002a1706
	v_cndmask_b32_e64 v2, v2, v9, s[10:11]                      ; d5010002 002a1302
	v_cvt_f32_u32_e32 v13, v6                                   ; 7e1a0d06
	v_cvt_f32_u32_e32 v12, v2                                   ; 7e180d02
	v_add_f32_e32 v13, 0.5, v13                                 ; 061a1af0
	v_add_f32_e32 v12, 0.5, v12                                 ; 061818f0
	v_mul_f32_e32 v9, v13, v3                                   ; 1012070d
	v_mul_f32_e32 v8, v12, v3                                   ; 1010070c
	image_sample_lz v8, v[8:9], s[24:31], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00a60808
	s_buffer_load_dwordx8 s[16:23], s[16:19], null              ; f42c0408 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx16 s[48:63], s[44:47], 0x20             ; f4300c16 fa000020
	s_buffer_load_dwordx8 s[24:31], s[44:47], null              ; f42c0616 fa000000
	v_cvt_f64_u32_e32 v[6:7], v6                                ; 7e0c2d06
	v_cvt_f64_u32_e32 v[2:3], v2                                ; 7e042d02
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_mov_b64 s[10:11], s[56:57]                                ; be8a0438
	s_mov_b64 s[46:47], s[60:61]                                ; beae043c
	v_lshrrev_b64 v[12:13], 0, s[58:59]                         ; d700000c 00007480
	s_mov_b64 s[44:45], s[58:59]                                ; beac043a
	v_lshrrev_b64 v[14:15], 0, s[60:61]                         ; d700000e 00007880
	v_lshrrev_b64 v[10:11], 0, s[56:57]                         ; d700000a 00007080
	v_fma_f64 v[6:7], v[6:7], s[22:23], s[20:21]                ; d54c0006 00502d06
	v_fma_f64 v[2:3], v[2:3], s[22:23], s[16:17]                ; d54c0002 00402d02
	v_add_f64 v[6:7], v[6:7], -v[14:15]                         ; d5640006 40021d06
	v_add_f64 v[2:3], v[2:3], -v[10:11]                         ; d5640002 40021502
	v_cvt_f32_f64_e32 v14, v[6:7]                               ; 7e1c1f06
	v_cvt_f32_f64_e32 v18, v[2:3]                               ; 7e241f02
	v_fma_f32 v15, s48, v14, s52                                ; d54b000f 00d21c30
	v_fma_f32 v17, s50, v14, s54                                ; d54b0011 00da1c32
	v_fma_f32 v16, s49, v14, s53                                ; d54b0010 00d61c31
	v_fma_f32 v14, s51, v14, s55                                ; d54b000e 00de1c33
	s_mov_b32 s5, s11                                           ; be85030b
	s_mov_b32 s11, s4                                           ; be8b0304
	s_mov_b32 s4, s10                                           ; be84030a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v8, s7, v8                                    ; 10101007
	v_cvt_f64_f32_e32 v[8:9], v8                                ; 7e102108
	v_add_f64 v[8:9], s[18:19], v[8:9]                          ; d5640008 00021012
	v_add_f64 v[2:3], v[8:9], -v[12:13]                         ; d5640002 40021908
	v_cvt_f32_f64_e32 v19, v[2:3]                               ; 7e261f02
	v_fmac_f32_e32 v17, s30, v19                                ; 5622261e
	v_fmac_f32_e32 v14, s31, v19                                ; 561c261f
	v_fmac_f32_e32 v16, s29, v19                                ; 5620261d
	v_fmac_f32_e32 v15, s28, v19                                ; 561e261c
	v_fmac_f32_e32 v17, s26, v18                                ; 5622241a
	v_fmac_f32_e32 v14, s27, v18                                ; 561c241b
	v_fmac_f32_e32 v16, s25, v18                                ; 56202419
	v_fmac_f32_e32 v15, s24, v18                                ; 561e2418
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s9, s2, 0x7c000000                                ; 8709ff02 7c000000
	s_cselect_b32 s10, 11, 0                                    ; 850a808b
	s_and_b32 s10, s11, s10                                     ; 870a0a0b
	s_cbranch_scc0 BB68                                         ; bf8400f7
BB7:
	s_bfe_u32 s9, s3, 0x40018                                   ; 9389ff03 00040018
	s_lshl_b32 s10, s9, 6                                       ; 8f0a8609
	v_mbcnt_lo_u32_b32 v2, -1, s10                              ; d7650002 000014c1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_mul_u32_u24_e32 v3, 28, v2                                ; 1606049c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_rcp_f32_e32 v4, v14                                       ; 7e08550e
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	v_mul_f32_e32 v6, v15, v4                                   ; 100c090f
	v_mul_f32_e32 v4, v16, v4                                   ; 10080910
	ds_write_b32 v3, v14 offset:12                              ; d834000c 00000e03
	ds_write2_b32 v3, v6, v4 offset1:1                          ; d8380100 00040603
	ds_write_b8 v3, v7 offset:16                                ; d8780010 00000703
BB13:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s10, s3, 8                                       ; 8f0a8803
	v_mad_u32_u16 v4, 28, v0, 0                                 ; d7730004 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s10                                     ; 94fe0ac1
	s_mov_b64 s[24:25], exec                                    ; be98047e
	s_cbranch_execz BB34                                        ; bf880070
BB14:
	ds_read_b32 v6, v4 offset:12                                ; d8d8000c 06000004
	ds_read_b32 v7, v0 offset:12                                ; d8d8000c 07000000
	ds_read_b32 v8, v1 offset:12                                ; d8d8000c 08000001
	ds_read2_b32 v[10:11], v4 offset1:1                         ; d8dc0100 0a000004
	ds_read2_b32 v[12:13], v0 offset1:1                         ; d8dc0100 0c000000
	ds_read2_b32 v[18:19], v1 offset1:1                         ; d8dc0100 12000001
	s_bitcmp1_b32 s11, 0                                        ; bf0d800b
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_bitcmp1_b32 s11, 1                                        ; bf0d810b
	s_cselect_b64 s[28:29], -1, 0                               ; 859c80c1
	s_bitcmp1_b32 s11, 2                                        ; bf0d820b
	s_cselect_b64 s[30:31], -1, 0                               ; 859e80c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v6                                 ; 7c080c80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[48:49], 0, v7                            ; d4040030 00020e80
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v7, v7, v8, v6                                   ; d5540007 041a1107
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v9, v13, v11                                  ; 0812170d
	v_sub_f32_e32 v20, v10, v12                                 ; 0828190a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v21, v18, v10                                 ; 082a1512
	v_sub_f32_e32 v22, v11, v19                                 ; 082c270b
	s_xor_b64 s[50:51], s[48:49], vcc                           ; 89b26a30
	s_or_b64 s[48:49], s[48:49], vcc                            ; 88b06a30
	v_cmp_gt_f32_e32 vcc, 0, v8                                 ; 7c081080
	v_mul_f32_e32 v21, v21, v9                                  ; 102a1315
	s_xor_b64 s[50:51], vcc, s[50:51]                           ; 89b2326a
	s_or_b64 s[48:49], vcc, s[48:49]                            ; 88b0306a
	v_cmp_nlt_f32_e32 vcc, 0, v7                                ; 7c1c0e80
	v_fma_f32 v20, v20, -v22, v21                               ; d54b0014 44562d14
	v_cndmask_b32_e64 v20, v20, -v20, s[50:51]                  ; d5010014 40ca2914
	v_cmp_lt_f32_e64 s[50:51], 0, v20                           ; d4010032 00022880
	s_xnor_b64 s[30:31], s[50:51], s[30:31]                     ; 8e9e1e32
	s_and_b64 s[26:27], s[30:31], s[26:27]                      ; 879a1a1e
	s_andn2_b64 s[28:29], s[28:29], s[30:31]                    ; 8a9c1e1c
	s_or_b64 s[26:27], s[26:27], s[28:29]                       ; 889a1c1a
	v_cmp_eq_f32_e64 s[28:29], 0, v20                           ; d402001c 00022880
	s_or_b64 s[26:27], s[26:27], s[28:29]                       ; 889a1c1a
	v_cmp_gt_f32_e64 s[28:29], 0x7f800000, |v20|                ; d404021c 000228ff 7f800000
	s_and_b64 s[26:27], s[26:27], s[28:29]                      ; 879a1c1a
	s_nor_b64 s[26:27], vcc, s[26:27]                           ; 8d9a1a6a
	s_and_saveexec_b64 s[26:27], s[26:27]                       ; be9a241a
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v6, v12, v18, v10                                ; d5510006 042a250c
	v_max3_f32 v12, v12, v18, v10                               ; d554000c 042a250c
	v_min3_f32 v7, v13, v19, v11                                ; d5510007 042e270d
	v_max3_f32 v13, v13, v19, v11                               ; d554000d 042e270d
	v_max_f32_e32 v9, v6, v7                                    ; 20120f06
	v_min_f32_e32 v8, v12, v13                                  ; 1e101b0c
	v_cmp_lt_f32_e64 s[28:29], 1.0, v9                          ; d401001c 000212f2
	v_cmp_gt_f32_e32 vcc, -1.0, v8                              ; 7c0810f3
	s_or_b64 s[28:29], s[28:29], vcc                            ; 889c6a1c
	s_bitcmp1_b32 s11, 3                                        ; bf0d830b
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v6, v6, s12, s14                                  ; d54b0006 00381906
	v_fma_f32 v12, v12, s12, s14                                ; d54b000c 0038190c
	s_ashr_i32 s11, s11, 24                                     ; 910b980b
	v_fma_f32 v7, v7, s13, s15                                  ; d54b0007 003c1b07
	v_fma_f32 v13, v13, s13, s15                                ; d54b000d 003c1b0d
	v_ldexp_f32 v8, 1.0, s11                                    ; d7620008 000016f2
	v_sub_f32_e32 v6, v6, v8                                    ; 080c1106
	v_add_f32_e32 v12, v12, v8                                  ; 0618110c
	v_sub_f32_e32 v7, v7, v8                                    ; 080e1107
	v_add_f32_e32 v13, v13, v8                                  ; 061a110d
	v_rndne_f32_e32 v6, v6                                      ; 7e0c4706
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v13, v13                                    ; 7e1a470d
	v_cmp_eq_f32_e32 vcc, v6, v12                               ; 7c041906
	v_cmp_eq_f32_e64 s[10:11], v7, v13                          ; d402000a 00021b07
	s_or_b64 s[10:11], vcc, s[10:11]                            ; 888a0a6a
	s_or_b64 s[28:29], s[28:29], s[10:11]                       ; 889c0a1c
BB18:
	s_orn2_b64 s[10:11], s[48:49], s[28:29]                     ; 8b8a1c30
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
BB19:
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	ds_write_b8 v4, v6 offset:16                                ; d8780010 00000604
	ds_write_b8 v0, v6 offset:16                                ; d8780010 00000600
	ds_write_b8 v1, v6 offset:16                                ; d8780010 00000601
	s_mov_b64 s[12:13], exec                                    ; be8c047e
BB24:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
BB29:
	s_and_b64 s[10:11], s[12:13], exec                          ; 878a7e0c
	s_mov_b64 exec, s[26:27]                                    ; befe041a
BB34:
	s_and_b64 s[10:11], s[10:11], exec                          ; 878a7e0a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8 v6, v3 offset:16                                 ; d8e80010 06000003
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i32_e32 vcc, 0, v6                                 ; 7d0a0c80
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
BB40:
	s_mov_b64 exec, 1                                           ; befe0481
	s_bcnt1_i32_b64 s14, s[0:1]                                 ; be8e1000
BB41:
	v_mov_b32_e32 v6, s9                                        ; 7e0c0209
	v_mov_b32_e32 v7, s14                                       ; 7e0e020e
	ds_write_b8 v6, v7 offset:3584                              ; d8780e00 00000706
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v8, 0                                         ; 7e100280
	ds_read_b32 v8, v8 offset:3584                              ; d8d80e00 08000008
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v6, -1, 0                                ; d7650006 000100c1
	v_mbcnt_hi_u32_b32 v6, -1, v6                               ; d7660006 00020cc1
	v_mad_i32_i24 v6, v6, -8, 24                                ; d5420006 02619106
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v8, v8, 0, 0                               ; d7770008 02010108
	v_lshrrev_b32_e64 v6, v6, 0x1010101                         ; d5160006 0001ff06 01010101
	v_dot4_u32_u8 v8, v8, v6, 0                                 ; cc174008 1a020d08
	v_readlane_b32 s12, v8, s9                                  ; d760000c 00001308
	s_sub_i32 s12, s12, s14                                     ; 818c0e0c
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v7, s0, s12                              ; d7650007 00001800
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v8, s3                                   ; d7600003 00000708
	v_mbcnt_hi_u32_b32 v7, s1, v7                               ; d7660007 00020e01
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[12:13], -1, 0                               ; 858c80c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[12:13], s[24:25], s[12:13]                    ; 8a8c0c18
	s_cmp_eq_i32 s9, 0                                          ; bf008009
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB55                                        ; bf88000c
BB50:
	v_mov_b32_sdwa v6, v7 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; 7e0c02f9 00001007
	v_mul_lo_u32 v7, 28, v7                                     ; d5690007 00020e9c
	ds_write_b8 v3, v6 offset:17                                ; d8780011 00000603
	ds_write2_b32 v7, v15, v16 offset1:1                        ; d8380100 00100f07
	ds_write2_b32 v7, v17, v14 offset0:2 offset1:3              ; d8380302 000e1107
	ds_write_b32 v7, v5 offset:20                               ; d8340014 00000507
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v2                                    ; 7d280403
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880008
BB56:
	ds_read2_b32 v[15:16], v3 offset1:1                         ; d8dc0100 0f000003
	ds_read2_b32 v[17:18], v3 offset0:2 offset1:3               ; d8dc0302 11000003
	ds_read_b32 v5, v3 offset:20                                ; d8d80014 05000003
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v14, v18                                      ; 7e1c0312
BB61:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v4, v4 offset:17                                 ; d8e80011 04000004
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v4                                ; d76f0000 04111500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	s_cbranch_execz BB72                                        ; bf880014
BB65:
	v_bfrev_b32_e32 v1, 1                                       ; 7e027081
	s_branch BB72                                               ; bf820012
BB68:
	s_and_b32 s9, s3, 0xf000000                                 ; 8709ff03 0f000000
	s_cbranch_scc1 BB71                                         ; bf850007
BB69:
	s_bfe_u32 s9, s2, 0x90016                                   ; 9389ff02 00090016
	s_lshl_b32 s9, s9, 12                                       ; 8f098c09
	s_bfe_u32 s2, s2, 0x9000c                                   ; 9382ff02 0009000c
	s_or_b32 m0, s9, s2                                         ; 887c0209
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB71:
	v_lshlrev_b32_sdwa v2, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340400f9 0586068a
	s_lshl_b32 s3, s3, 8                                        ; 8f038803
	s_bfe_u64 s[12:13], -1, s3                                  ; 948c03c1
	v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380004f9 06040600
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB72:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880059
BB79:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v5, s8, v5                                 ; 4a0a0a08
	v_cvt_f32_u32_e32 v0, s6                                    ; 7e000c06
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	v_mul_f32_e32 v1, 0x4f7ffffe, v0                            ; 100200ff 4f7ffffe
	v_cvt_u32_f32_e32 v1, v1                                    ; 7e020f01
	v_readfirstlane_b32 s0, v1                                  ; 7e000501
	s_mul_i32 s1, s6, s0                                        ; 93010006
	s_sub_i32 s1, 0, s1                                         ; 81810180
	s_mul_hi_u32 s1, s0, s1                                     ; 9a810100
	s_add_u32 s0, s0, s1                                        ; 80000100
	v_mul_hi_u32 v2, v5, s0                                     ; d56a0002 00000105
	v_add_nc_u32_e32 v7, 1, v2                                  ; 4a0e0481
	v_mul_lo_u32 v3, v2, s6                                     ; d5690003 00000d02
	v_sub_nc_u32_e32 v5, v5, v3                                 ; 4c0a0705
	v_subrev_nc_u32_e32 v4, s6, v5                              ; 4e080a06
	v_cmp_le_u32_e32 vcc, s6, v5                                ; 7d860a06
	v_cndmask_b32_e32 v2, v2, v7, vcc                           ; 02040f02
	v_cndmask_b32_e32 v5, v5, v4, vcc                           ; 020a0905
	v_add_nc_u32_e32 v8, 1, v2                                  ; 4a100481
	v_subrev_nc_u32_e32 v6, s6, v5                              ; 4e0c0a06
	v_cmp_le_u32_e64 s[0:1], s6, v5                             ; d4c30000 00020a06
	v_cndmask_b32_e64 v5, v5, v6, s[0:1]                        ; d5010005 00020d05
	v_cndmask_b32_e64 v2, v2, v8, s[0:1]                        ; d5010002 00021102
	v_cvt_f32_u32_e32 v9, v5                                    ; 7e120d05
	v_cvt_f32_u32_e32 v10, v2                                   ; 7e140d02
	v_add_f32_e32 v9, 0.5, v9                                   ; 061212f0
	v_add_f32_e32 v10, 0.5, v10                                 ; 061414f0
	v_mul_f32_e32 v6, v9, v0                                    ; 100c0109
	v_mul_f32_e32 v7, v10, v0                                   ; 100e010a
	v_add_f32_e32 v11, v6, v0                                   ; 06160106
	v_add_f32_e32 v0, v7, v0                                    ; 06000107
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v12, v[6:7], s[32:39], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 01480c06
	image_sample_lz v11, [v11, v7], s[32:39], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 01480b0b 00000007
	image_sample_lz v0, [v6, v0], s[32:39], s[40:43] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 01480006 00000000
	exp pos0 v15, v16, v17, v14 done                            ; f80008cf 0e11100f
	v_cvt_f32_f64_e32 v13, s[22:23]                             ; 7e1a1e16
	v_cvt_f64_u32_e32 v[4:5], v5                                ; 7e082d05
	v_cvt_f64_u32_e32 v[2:3], v2                                ; 7e042d02
	v_fma_f64 v[4:5], v[4:5], s[22:23], s[16:17]                ; d54c0004 00402d04
	v_fma_f64 v[2:3], v[2:3], s[22:23], s[20:21]                ; d54c0002 00502d02
	v_add_f64 v[4:5], v[4:5], -s[4:5]                           ; d5640004 40000904
	v_add_f64 v[2:3], v[2:3], -s[46:47]                         ; d5640002 40005d02
	v_cvt_f32_f64_e32 v18, v[4:5]                               ; 7e241f04
	v_cvt_f32_f64_e32 v19, v[2:3]                               ; 7e261f02
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v12, s7, v12                                  ; 10181807
	v_cvt_f64_f32_e32 v[2:3], v12                               ; 7e04210c
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v11, s7, v11, -v12                                ; d54b000b 84321607
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v0, s7, v0, -v12                                  ; d54b0000 84320007
	v_mul_f32_e32 v20, v0, v0                                   ; 10280100
	v_fmac_f32_e32 v20, v13, v13                                ; 56281b0d
	v_fmac_f32_e32 v20, v11, v11                                ; 5628170b
	v_add_f64 v[2:3], s[18:19], v[2:3]                          ; d5640002 00020412
	v_rsq_f32_e32 v20, v20                                      ; 7e285d14
	v_mul_f32_e32 v13, v13, v20                                 ; 101a290d
	v_mul_f32_e64 v0, -v0, v20                                  ; d5080000 20022900
	v_mul_f32_e64 v11, -v11, v20                                ; d508000b 2002290b
	v_add_f64 v[2:3], v[2:3], -s[44:45]                         ; d5640002 40005902
	v_cvt_f32_f64_e32 v21, v[2:3]                               ; 7e2a1f02
	exp param0 v18, v21, v19, v11                               ; f800020f 0b131512
	exp param1 v13, v0, v6, v7                                  ; f800021f 0706000d
BB84:
	s_endpgm                                                    ; bf810000
