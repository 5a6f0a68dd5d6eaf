BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880037
BB1:
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_load_dwordx4 s[32:35], s[10:11], null                     ; f4080805 fa000000
	s_mov_b32 s6, s8                                            ; be860308
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_load_dwordx4 s[36:39], s[6:7], null                       ; f4080903 fa000000
	v_add_nc_u32_e32 v4, s9, v5                                 ; 4a080a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[2:4], v4, s[36:39], 0 idxen           ; e03c2000 80090204
	s_clause 0x4                                                ; bfa10004
	s_buffer_load_dwordx4 s[36:39], s[32:35], 0x20              ; f4280910 fa000020
	s_buffer_load_dwordx4 s[40:43], s[32:35], 0x30              ; f4280a10 fa000030
	s_buffer_load_dwordx4 s[44:47], s[32:35], 0x10              ; f4280b10 fa000010
	s_buffer_load_dwordx4 s[48:51], s[32:35], null              ; f4280c10 fa000000
	s_buffer_load_dwordx2 s[6:7], s[32:35], 0x40                ; f4240190 fa000040
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v6, s17, v4, s20                                  ; d54b0006 00520811
	v_fma_f32 v7, s18, v4, s21                                  ; d54b0007 00560812
	v_fma_f32 v4, s19, v4, s22                                  ; d54b0004 005a0813
	v_fmac_f32_e32 v6, s14, v3                                  ; 560c060e
	v_fmac_f32_e32 v7, s15, v3                                  ; 560e060f
	v_fmac_f32_e32 v4, s16, v3                                  ; 56080610
	v_fmac_f32_e32 v6, s4, v2                                   ; 560c0404
	v_fmac_f32_e32 v7, s12, v2                                  ; 560e040c
	v_fmac_f32_e32 v4, s13, v2                                  ; 5608040d
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v2, s36, v4, s40                                  ; d54b0002 00a20824
	v_fma_f32 v3, s37, v4, s41                                  ; d54b0003 00a60825
	v_fma_f32 v8, s38, v4, s42                                  ; d54b0008 00aa0826
	v_fma_f32 v4, s39, v4, s43                                  ; d54b0004 00ae0827
	v_fmac_f32_e32 v2, s44, v7                                  ; 56040e2c
	v_fmac_f32_e32 v3, s45, v7                                  ; 56060e2d
	v_fmac_f32_e32 v8, s46, v7                                  ; 56100e2e
	v_fmac_f32_e32 v4, s47, v7                                  ; 56080e2f
	v_fmac_f32_e32 v2, s48, v6                                  ; 56040c30
	v_fmac_f32_e32 v3, s49, v6                                  ; 56060c31
	v_fmac_f32_e32 v8, s50, v6                                  ; 56100c32
	v_fmac_f32_e32 v4, s51, v6                                  ; 56080c33
	v_fmac_f32_e32 v2, s6, v4                                   ; 56040806
	v_fmac_f32_e32 v3, s7, v4                                   ; 56060807
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s10, s3, 8                                       ; 900a8803
	s_bfm_b64 s[6:7], s10, 0                                    ; 9286800a
	s_bitcmp1_b32 s10, 6                                        ; bf0d860a
	s_cselect_b64 s[6:7], -1, s[6:7]                            ; 858606c1
	s_and_b32 s5, s27, 11                                       ; 87058b1b
	s_cbranch_scc0 BB68                                         ; bf8400f0
BB7:
	v_mbcnt_lo_u32_b32 v6, -1, 0                                ; d7650006 000100c1
	v_mbcnt_hi_u32_b32 v6, -1, v6                               ; d7660006 00020cc1
	s_bfe_u32 s5, s3, 0x40018                                   ; 9385ff03 00040018
	v_lshl_add_u32 v7, s5, 6, v6                                ; d7460007 04190c05
	v_mul_u32_u24_e32 v9, 28, v7                                ; 16120e9c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	ds_write_b32 v9, v4 offset:12                               ; d834000c 00000409
	v_rcp_f32_e32 v10, v4                                       ; 7e145504
	v_mul_f32_e32 v11, v2, v10                                  ; 10161502
	v_mul_f32_e32 v10, v3, v10                                  ; 10141503
	ds_write2_b32 v9, v11, v10 offset1:1                        ; d8380100 000a0b09
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	ds_write_b8 v9, v10 offset:16                               ; d8780010 00000a09
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB31                                        ; bf880072
BB14:
	v_mul_u32_u24_sdwa v10, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 161400f9 0486069c
	ds_read_b32 v11, v10 offset:12                              ; d8d8000c 0b00000a
	v_mul_u32_u24_sdwa v0, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 160000f9 0586069c
	ds_read_b32 v12, v0 offset:12                               ; d8d8000c 0c000000
	v_mul_u32_u24_sdwa v1, 28, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160202f9 0486069c
	ds_read_b32 v13, v1 offset:12                               ; d8d8000c 0d000001
	ds_read2_b32 v[14:15], v10 offset1:1                        ; d8dc0100 0e00000a
	ds_read2_b32 v[16:17], v0 offset1:1                         ; d8dc0100 10000000
	ds_read2_b32 v[18:19], v1 offset1:1                         ; d8dc0100 12000001
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e32 vcc, 0, v12                                ; 7c081880
	v_cmp_gt_f32_e64 s[10:11], 0, v11                           ; d404000a 00021680
	s_xor_b64 s[32:33], vcc, s[10:11]                           ; 89a00a6a
	s_or_b64 s[34:35], vcc, s[10:11]                            ; 88a20a6a
	s_and_b64 s[10:11], vcc, s[10:11]                           ; 878a0a6a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v13                                ; 7c081a80
	s_xor_b64 s[32:33], vcc, s[32:33]                           ; 89a0206a
	s_or_b64 s[34:35], vcc, s[34:35]                            ; 88a2226a
	s_and_b64 s[10:11], vcc, s[10:11]                           ; 878a0a6a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v11, v18, v14                                 ; 08161d12
	v_sub_f32_e32 v12, v17, v15                                 ; 08181f11
	v_sub_f32_e32 v13, v14, v16                                 ; 081a210e
	v_sub_f32_e32 v20, v15, v19                                 ; 0828270f
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	v_fma_f32 v11, v13, -v20, v11                               ; d54b000b 442e290d
	v_cndmask_b32_e64 v11, v11, -v11, s[32:33]                  ; d501000b 4082170b
	s_and_b32 s32, s27, 4                                       ; 8720841b
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	v_cmp_lt_f32_e64 s[32:33], 0, v11                           ; d4010020 00021680
	s_cselect_b64 s[32:33], s[32:33], vcc                       ; 85a06a20
	s_and_b32 s37, s27, 2                                       ; 8725821b
	s_cselect_b64 s[38:39], -1, 0                               ; 85a680c1
	s_and_b32 s36, s27, 1                                       ; 8724811b
	s_cselect_b64 s[36:37], -1, 0                               ; 85a480c1
	s_and_b64 s[36:37], s[32:33], s[36:37]                      ; 87a42420
	s_andn2_b64 s[32:33], s[38:39], s[32:33]                    ; 8aa02026
	s_or_b64 s[32:33], s[36:37], s[32:33]                       ; 88a02024
	v_cmp_gt_f32_e64 s[36:37], 0x7f800000, |v11|                ; d4040224 000216ff 7f800000
	s_and_b64 s[32:33], s[32:33], s[36:37]                      ; 87a02420
	s_nor_b64 s[10:11], s[10:11], s[32:33]                      ; 8d8a200a
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v11, v14, v16, v18                               ; d551000b 044a210e
	v_max3_f32 v16, v14, v16, v18                               ; d5540010 044a210e
	v_min3_f32 v18, v15, v17, v19                               ; d5510012 044e230f
	v_max3_f32 v17, v15, v17, v19                               ; d5540011 044e230f
	v_min_f32_e32 v12, v16, v17                                 ; 1e182310
	v_max_f32_e32 v13, v11, v18                                 ; 201a250b
	v_cmp_lt_f32_e32 vcc, 1.0, v13                              ; 7c021af2
	v_cmp_gt_f32_e64 s[32:33], -1.0, v12                        ; d4040020 000218f3
	s_or_b64 s[32:33], vcc, s[32:33]                            ; 88a0206a
	s_and_b32 s36, s27, 8                                       ; 8724881b
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s27, s27, 24                                     ; 911b981b
	v_ldexp_f32 v12, 1.0, s27                                   ; d762000c 000036f2
	v_fma_f32 v11, v11, s28, s30                                ; d54b000b 0078390b
	v_fma_f32 v16, v16, s28, s30                                ; d54b0010 00783910
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v16, v16, v12                                 ; 06201910
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v16, v16                                    ; 7e204710
	v_cmp_eq_f32_e32 vcc, v11, v16                              ; 7c04210b
	s_or_b64 s[32:33], s[32:33], vcc                            ; 88a06a20
	v_fma_f32 v11, v18, s29, s31                                ; d54b000b 007c3b12
	v_fma_f32 v13, v17, s29, s31                                ; d54b000d 007c3b11
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v12, v13, v12                                 ; 0618190d
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_cmp_eq_f32_e32 vcc, v11, v12                              ; 7c04190b
	s_or_b64 s[32:33], s[32:33], vcc                            ; 88a06a20
BB18:
	s_orn2_b64 s[28:29], s[34:35], s[32:33]                     ; 8b9c2022
	s_and_saveexec_b64 s[28:29], s[28:29]                       ; be9c241c
BB19:
	v_mov_b32_e32 v11, 1                                        ; 7e160281
	ds_write_b8 v10, v11 offset:16                              ; d8780010 00000b0a
	ds_write_b8 v0, v11 offset:16                               ; d8780010 00000b00
	ds_write_b8 v1, v11 offset:16                               ; d8780010 00000b01
	s_mov_b64 s[30:31], -1                                      ; be9e04c1
BB21:
	s_andn2_b64 exec, s[28:29], exec                            ; 8afe7e1c
BB22:
	s_orn2_b64 s[30:31], 0, exec                                ; 8b9e7e80
BB24:
	s_mov_b64 exec, s[28:29]                                    ; befe041c
BB26:
	s_andn2_b64 exec, s[10:11], exec                            ; 8afe7e0a
BB27:
	s_andn2_b64 s[30:31], s[30:31], exec                        ; 8a9e7e1e
BB29:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[30:31], s[30:31], exec                        ; 8a9e7e1e
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v11, v9 offset:16                            ; da880010 0b000009
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v11                                ; 7d1a1680
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s0, vcc                                     ; be80106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v11, s5                                       ; 7e160205
	v_mov_b32_e32 v12, s0                                       ; 7e180200
	ds_write_b8 v11, v12 offset:3584                            ; d8780e00 00000c0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v11, 0                                        ; 7e160280
	ds_read_b32 v11, v11 offset:3584                            ; d8d80e00 0b00000b
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v6, v6, -4, 16                                ; d5420006 02418906
	v_lshrrev_b32_e64 v12, v6, 0x1010101                        ; d516000c 0001ff06 01010101
	v_lshrrev_b32_e32 v6, v6, v12                               ; 2c0c1906
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v11, v11, 0, 0                             ; d777000b 0201010b
	v_dot4_u32_u8 v6, v11, v6, 0                                ; cc174006 1a020d0b
	v_readlane_b32 s0, v6, s5                                   ; d7600000 00000b06
	v_readlane_b32 s1, v6, s3                                   ; d7600001 00000706
	s_mov_b64 s[10:11], vcc                                     ; be8a046a
	v_mbcnt_lo_u32_b32 v6, s10, s0                              ; d7650006 0000000a
	v_mbcnt_hi_u32_b32 v6, s11, v6                              ; d7660006 00020c0b
	s_bfe_u32 s0, s2, 0x90016                                   ; 9380ff02 00090016
	s_cmp_eq_i32 s1, 0                                          ; bf008001
	s_cselect_b64 s[2:3], -1, 0                                 ; 858280c1
	s_cselect_b32 s0, 0, s0                                     ; 85000080
	s_cmp_eq_i32 s5, 0                                          ; bf008005
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s0, s0, 12                                       ; 8f008c00
	s_or_b32 m0, s0, s1                                         ; 887c0100
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB55                                        ; bf88000a
BB50:
	v_mul_lo_u32 v11, 28, v6                                    ; d569000b 00020c9c
	ds_write_b8 v9, v6 offset:17                                ; d8780011 00000609
	ds_write2_b32 v11, v2, v3 offset1:1                         ; d8380100 0003020b
	ds_write2_b32 v11, v8, v4 offset0:2 offset1:3               ; d8380302 0004080b
	ds_write_b32 v11, v5 offset:20                              ; d8340014 0000050b
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s1, v7                                    ; 7d280e01
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf88000b
BB56:
	ds_read2_b32 v[2:3], v9 offset1:1                           ; d8dc0100 02000009
	ds_read2_b32 v[4:5], v9 offset0:2 offset1:3                 ; d8dc0302 04000009
	ds_read_b32 v6, v9 offset:20                                ; d8d80014 06000009
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v8, v4                                        ; 7e100304
	v_mov_b32_e32 v4, v5                                        ; 7e080305
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mov_b32_e32 v5, v6                                        ; 7e0a0306
BB61:
	s_mov_b64 exec, s[30:31]                                    ; befe041e
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v6, v10 offset:17                                ; d8e80011 0600000a
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v6                                ; d76f0000 04191500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v0, v1, 20, v0                                ; d76f0000 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v0, 1                                       ; 7e007081
BB67:
	s_andn2_b64 s[6:7], s[6:7], s[2:3]                          ; 8a860206
	s_branch BB72                                               ; bf820010
BB68:
	s_bfe_u32 s3, s3, 0x40018                                   ; 9383ff03 00040018
	s_cbranch_scc1 BB71                                         ; bf850007
BB69:
	s_bfe_u32 s3, s2, 0x9000c                                   ; 9383ff02 0009000c
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB71:
	v_lshlrev_b32_sdwa v6, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340c00f9 0586068a
	v_or_b32_sdwa v0, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 38000cf9 06040600
	v_lshl_or_b32 v0, v1, 20, v0                                ; d76f0000 04012901
BB72:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v0, off, off, off done                             ; f8000941 80808000
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf88007e
BB79:
	s_mov_b32 s5, s9                                            ; be850309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[0:3], s[8:9], null                         ; f4080004 fa000000
	v_add_nc_u32_e32 v0, s5, v5                                 ; 4a000a05
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx3 v[5:7], v0, s[0:3], 0 idxen             ; e03c2000 80000500
	buffer_load_dwordx3 v[9:11], v0, s[0:3], 0 idxen offset:12  ; e03c200c 80000900
	buffer_load_dwordx4 v[12:15], v0, s[0:3], 0 idxen offset:24 ; e0382018 80000c00
	buffer_load_dwordx2 v[0:1], v0, s[0:3], 0 idxen offset:40   ; e0342028 80000000
	exp pos0 v2, v3, v8, v4 done                                ; f80008cf 04080302
	v_mov_b32_e32 v16, s19                                      ; 7e200213
	v_mul_f32_e32 v17, s15, v16                                 ; 1022200f
	v_mov_b32_e32 v18, s18                                      ; 7e240212
	v_fma_f32 v17, s16, -v18, v17                               ; d54b0011 44462410
	v_mul_f32_e32 v19, s12, v16                                 ; 1026200c
	v_fma_f32 v19, s13, -v18, v19                               ; d54b0013 444e240d
	v_mov_b32_e32 v20, s16                                      ; 7e280210
	v_mul_f32_e32 v21, s12, v20                                 ; 102a280c
	v_mov_b32_e32 v22, s15                                      ; 7e2c020f
	v_fma_f32 v21, s13, -v22, v21                               ; d54b0015 44562c0d
	v_mul_f32_e32 v23, s14, v16                                 ; 102e200e
	v_mov_b32_e32 v24, s17                                      ; 7e300211
	v_fma_f32 v23, s16, -v24, v23                               ; d54b0017 445e3010
	v_mul_f32_e32 v16, s4, v16                                  ; 10202004
	v_fma_f32 v16, s13, -v24, v16                               ; d54b0010 4442300d
	v_mul_f32_e32 v20, s4, v20                                  ; 10282804
	v_mov_b32_e32 v25, s14                                      ; 7e32020e
	v_fma_f32 v20, s13, -v25, v20                               ; d54b0014 4452320d
	v_mul_f32_e32 v26, s14, v18                                 ; 1034240e
	v_fma_f32 v26, s15, -v24, v26                               ; d54b001a 446a300f
	v_mul_f32_e32 v18, s4, v18                                  ; 10242404
	v_fma_f32 v18, s12, -v24, v18                               ; d54b0012 444a300c
	v_mul_f32_e32 v22, s4, v22                                  ; 102c2c04
	v_fma_f32 v22, s12, -v25, v22                               ; d54b0016 445a320c
	v_mul_f32_e32 v24, s4, v17                                  ; 10302204
	v_fma_f32 v24, s12, -v23, v24                               ; d54b0018 44622e0c
	v_fmac_f32_e32 v24, s13, v26                                ; 5630340d
	v_rcp_f32_e32 v24, v24                                      ; 7e305518
	v_mul_f32_e32 v17, v17, v24                                 ; 10223111
	v_mul_f32_e32 v19, v19, v24                                 ; 10263113
	v_mul_f32_e32 v21, v21, v24                                 ; 102a3115
	v_mul_f32_e32 v23, v23, v24                                 ; 102e3117
	v_mul_f32_e32 v16, v16, v24                                 ; 10203110
	v_mul_f32_e32 v20, v20, v24                                 ; 10283114
	v_mul_f32_e32 v25, v26, v24                                 ; 1032311a
	v_mul_f32_e32 v18, v18, v24                                 ; 10243112
	v_mul_f32_e32 v22, v22, v24                                 ; 102c3116
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fma_f32 v24, s17, v7, s20                                 ; d54b0018 00520e11
	v_fma_f32 v26, s18, v7, s21                                 ; d54b001a 00560e12
	v_fma_f32 v7, s19, v7, s22                                  ; d54b0007 005a0e13
	v_fmac_f32_e32 v24, s14, v6                                 ; 56300c0e
	v_fmac_f32_e32 v26, s15, v6                                 ; 56340c0f
	v_fmac_f32_e32 v7, s16, v6                                  ; 560e0c10
	v_fmac_f32_e32 v24, s4, v5                                  ; 56300a04
	v_fmac_f32_e32 v26, s12, v5                                 ; 56340a0c
	v_fmac_f32_e32 v7, s13, v5                                  ; 560e0a0d
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v21, v21, v11                                 ; 102a1715
	v_fma_f32 v19, -v19, v10, v21                               ; d54b0013 24561513
	v_fmac_f32_e32 v19, v17, v9                                 ; 56261311
	v_mul_f32_e32 v17, v20, v11                                 ; 10221714
	v_fma_f32 v5, v16, v10, -v17                                ; d54b0005 84461510
	v_fma_f32 v23, -v23, v9, v5                                 ; d54b0017 24161317
	v_mul_f32_e32 v11, v22, v11                                 ; 10161716
	v_fma_f32 v5, -v18, v10, v11                                ; d54b0005 242e1512
	v_fmac_f32_e32 v5, v25, v9                                  ; 560a1319
	v_mul_f32_e32 v6, v5, v5                                    ; 100c0b05
	v_fmac_f32_e32 v6, v23, v23                                 ; 560c2f17
	v_fmac_f32_e32 v6, v19, v19                                 ; 560c2713
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v25, v19, v6                                  ; 10320d13
	v_mul_f32_e32 v9, v23, v6                                   ; 10120d17
	v_mul_f32_e32 v5, v5, v6                                    ; 100a0d05
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v6, s17, v14                                  ; 100c1c11
	v_mul_f32_e32 v10, s18, v14                                 ; 10141c12
	v_mul_f32_e32 v11, s19, v14                                 ; 10161c13
	v_fmac_f32_e32 v6, s14, v13                                 ; 560c1a0e
	v_fmac_f32_e32 v10, s15, v13                                ; 56141a0f
	v_fmac_f32_e32 v11, s16, v13                                ; 56161a10
	v_fmac_f32_e32 v6, s4, v12                                  ; 560c1804
	v_fmac_f32_e32 v10, s12, v12                                ; 5614180c
	v_fmac_f32_e32 v11, s13, v12                                ; 5616180d
	v_mul_f32_e32 v14, v11, v11                                 ; 101c170b
	v_fmac_f32_e32 v14, v10, v10                                ; 561c150a
	v_fmac_f32_e32 v14, v6, v6                                  ; 561c0d06
	v_rsq_f32_e32 v14, v14                                      ; 7e1c5d0e
	v_mul_f32_e32 v6, v6, v14                                   ; 100c1d06
	v_mul_f32_e32 v10, v10, v14                                 ; 10141d0a
	v_mul_f32_e32 v11, v11, v14                                 ; 10161d0b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v0, s23, v0, s25                                  ; d54b0000 00660017
	v_fma_f32 v1, s24, v1, s26                                  ; d54b0001 006a0218
	exp param0 v24, v26, v7, v25                                ; f800020f 19071a18
	exp param1 v9, v5, v6, v10                                  ; f800021f 0a060509
	exp param2 v11, v15, v0, v1                                 ; f800022f 01000f0b
BB84:
	s_endpgm                                                    ; bf810000
