BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
BB1:
	v_add_nc_u32_e32 v2, s8, v5                                 ; 4a040a08
	v_cmp_eq_i32_e32 vcc, 1, v2                                 ; 7d040481
	v_cndmask_b32_e64 v3, -1.0, 0x40400000, vcc                 ; d5010003 01a9fef3 40400000
	v_cmp_eq_i32_e32 vcc, 2, v2                                 ; 7d040482
	v_cndmask_b32_e64 v2, -1.0, 0x40400000, vcc                 ; d5010002 01a9fef3 40400000
	s_mov_b32 s4, 0                                             ; be840380
	s_mov_b32 s8, 1.0                                           ; be8803f2
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s5, s3, 8                                        ; 90058803
	s_bfm_b64 s[6:7], s5, 0                                     ; 92868005
	s_bitcmp1_b32 s5, 6                                         ; bf0d8605
	s_cselect_b64 s[6:7], -1, s[6:7]                            ; 858606c1
	s_and_b32 s5, s10, 11                                       ; 87058b0a
	s_cbranch_scc0 BB68                                         ; bf8400ec
BB7:
	v_mbcnt_lo_u32_b32 v4, -1, 0                                ; d7650004 000100c1
	v_mbcnt_hi_u32_b32 v4, -1, v4                               ; d7660004 000208c1
	s_bfe_u32 s5, s3, 0x40018                                   ; 9385ff03 00040018
	v_lshl_add_u32 v5, s5, 6, v4                                ; d7460005 04110c05
	v_mul_u32_u24_e32 v6, 28, v5                                ; 160c0a9c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v7, s8                                        ; 7e0e0208
	ds_write_b32 v6, v7 offset:12                               ; d834000c 00000706
	v_rcp_f32_e32 v7, s8                                        ; 7e0e5408
	v_mul_f32_e32 v8, v3, v7                                    ; 10100f03
	v_mul_f32_e32 v7, v2, v7                                    ; 100e0f02
	ds_write2_b32 v6, v8, v7 offset1:1                          ; d8380100 00070806
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	ds_write_b8 v6, v7 offset:16                                ; d8780010 00000706
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB31                                        ; bf880072
BB14:
	v_mul_u32_u24_sdwa v7, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160e00f9 0486069c
	ds_read_b32 v8, v7 offset:12                                ; d8d8000c 08000007
	v_mul_u32_u24_sdwa v0, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 160000f9 0586069c
	ds_read_b32 v9, v0 offset:12                                ; d8d8000c 09000000
	v_mul_u32_u24_sdwa v1, 28, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160202f9 0486069c
	ds_read_b32 v10, v1 offset:12                               ; d8d8000c 0a000001
	ds_read2_b32 v[12:13], v7 offset1:1                         ; d8dc0100 0c000007
	ds_read2_b32 v[14:15], v0 offset1:1                         ; d8dc0100 0e000000
	ds_read2_b32 v[16:17], v1 offset1:1                         ; d8dc0100 10000001
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	v_cmp_gt_f32_e64 s[16:17], 0, v8                            ; d4040010 00021080
	s_xor_b64 s[18:19], vcc, s[16:17]                           ; 8992106a
	s_or_b64 s[20:21], vcc, s[16:17]                            ; 8894106a
	s_and_b64 s[16:17], vcc, s[16:17]                           ; 8790106a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v10                                ; 7c081480
	s_xor_b64 s[18:19], vcc, s[18:19]                           ; 8992126a
	s_or_b64 s[20:21], vcc, s[20:21]                            ; 8894146a
	s_and_b64 s[16:17], vcc, s[16:17]                           ; 8790106a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v8, v16, v12                                  ; 08101910
	v_sub_f32_e32 v9, v15, v13                                  ; 08121b0f
	v_sub_f32_e32 v10, v12, v14                                 ; 08141d0c
	v_sub_f32_e32 v11, v13, v17                                 ; 0816230d
	v_mul_f32_e32 v8, v8, v9                                    ; 10101308
	v_fma_f32 v8, v10, -v11, v8                                 ; d54b0008 4422170a
	v_cndmask_b32_e64 v8, v8, -v8, s[18:19]                     ; d5010008 404a1108
	s_and_b32 s15, s10, 4                                       ; 870f840a
	v_cmp_gt_f32_e32 vcc, 0, v8                                 ; 7c081080
	v_cmp_lt_f32_e64 s[18:19], 0, v8                            ; d4010012 00021080
	s_cselect_b64 s[18:19], s[18:19], vcc                       ; 85926a12
	s_and_b32 s22, s10, 2                                       ; 8716820a
	s_cselect_b64 s[22:23], -1, 0                               ; 859680c1
	s_and_b32 s15, s10, 1                                       ; 870f810a
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_and_b64 s[24:25], s[18:19], s[24:25]                      ; 87981812
	s_andn2_b64 s[18:19], s[22:23], s[18:19]                    ; 8a921216
	s_or_b64 s[18:19], s[24:25], s[18:19]                       ; 88921218
	v_cmp_gt_f32_e64 s[22:23], 0x7f800000, |v8|                 ; d4040216 000210ff 7f800000
	s_and_b64 s[18:19], s[18:19], s[22:23]                      ; 87921612
	s_nor_b64 s[16:17], s[16:17], s[18:19]                      ; 8d901210
	s_and_saveexec_b64 s[16:17], s[16:17]                       ; be902410
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v8, v12, v14, v16                                ; d5510008 04421d0c
	v_max3_f32 v14, v12, v14, v16                               ; d554000e 04421d0c
	v_min3_f32 v16, v13, v15, v17                               ; d5510010 04461f0d
	v_max3_f32 v15, v13, v15, v17                               ; d554000f 04461f0d
	v_min_f32_e32 v9, v14, v15                                  ; 1e121f0e
	v_max_f32_e32 v10, v8, v16                                  ; 20142108
	v_cmp_lt_f32_e32 vcc, 1.0, v10                              ; 7c0214f2
	v_cmp_gt_f32_e64 s[18:19], -1.0, v9                         ; d4040012 000212f3
	s_or_b64 s[18:19], vcc, s[18:19]                            ; 8892126a
	s_and_b32 s15, s10, 8                                       ; 870f880a
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s10, s10, 24                                     ; 910a980a
	v_ldexp_f32 v9, 1.0, s10                                    ; d7620009 000014f2
	v_fma_f32 v8, v8, s11, s13                                  ; d54b0008 00341708
	v_fma_f32 v14, v14, s11, s13                                ; d54b000e 0034170e
	v_sub_f32_e32 v8, v8, v9                                    ; 08101308
	v_add_f32_e32 v14, v14, v9                                  ; 061c130e
	v_rndne_f32_e32 v8, v8                                      ; 7e104708
	v_rndne_f32_e32 v14, v14                                    ; 7e1c470e
	v_cmp_eq_f32_e32 vcc, v8, v14                               ; 7c041d08
	s_or_b64 s[10:11], s[18:19], vcc                            ; 888a6a12
	v_fma_f32 v8, v16, s12, s14                                 ; d54b0008 00381910
	v_fma_f32 v10, v15, s12, s14                                ; d54b000a 0038190f
	v_sub_f32_e32 v8, v8, v9                                    ; 08101308
	v_add_f32_e32 v9, v10, v9                                   ; 0612130a
	v_rndne_f32_e32 v8, v8                                      ; 7e104708
	v_rndne_f32_e32 v9, v9                                      ; 7e124709
	v_cmp_eq_f32_e32 vcc, v8, v9                                ; 7c041308
	s_or_b64 s[18:19], s[10:11], vcc                            ; 88926a0a
BB18:
	s_orn2_b64 s[10:11], s[20:21], s[18:19]                     ; 8b8a1214
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
BB19:
	v_mov_b32_e32 v8, 1                                         ; 7e100281
	ds_write_b8 v7, v8 offset:16                                ; d8780010 00000807
	ds_write_b8 v0, v8 offset:16                                ; d8780010 00000800
	ds_write_b8 v1, v8 offset:16                                ; d8780010 00000801
	s_mov_b64 s[12:13], -1                                      ; be8c04c1
BB21:
	s_andn2_b64 exec, s[10:11], exec                            ; 8afe7e0a
BB22:
	s_orn2_b64 s[12:13], 0, exec                                ; 8b8c7e80
BB24:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
BB26:
	s_andn2_b64 exec, s[16:17], exec                            ; 8afe7e10
BB27:
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
BB29:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v8, v6 offset:16                             ; da880010 08000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v8                                 ; 7d1a1080
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s0, vcc                                     ; be80106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v8, s5                                        ; 7e100205
	v_mov_b32_e32 v9, s0                                        ; 7e120200
	ds_write_b8 v8, v9 offset:3584                              ; d8780e00 00000908
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v8, 0                                         ; 7e100280
	ds_read_b32 v8, v8 offset:3584                              ; d8d80e00 08000008
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v4, v4, -4, 16                                ; d5420004 02418904
	v_lshrrev_b32_e64 v9, v4, 0x1010101                         ; d5160009 0001ff04 01010101
	v_lshrrev_b32_e32 v4, v4, v9                                ; 2c081304
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v8, v8, 0, 0                               ; d7770008 02010108
	v_dot4_u32_u8 v4, v8, v4, 0                                 ; cc174004 1a020908
	v_readlane_b32 s0, v4, s5                                   ; d7600000 00000b04
	v_readlane_b32 s1, v4, s3                                   ; d7600001 00000704
	s_mov_b64 s[10:11], vcc                                     ; be8a046a
	v_mbcnt_lo_u32_b32 v4, s10, s0                              ; d7650004 0000000a
	v_mbcnt_hi_u32_b32 v4, s11, v4                              ; d7660004 0002080b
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
	v_mul_lo_u32 v8, 28, v4                                     ; d5690008 0002089c
	ds_write_b8 v6, v4 offset:17                                ; d8780011 00000406
	v_mov_b32_e32 v4, s4                                        ; 7e080204
	v_mov_b32_e32 v9, s8                                        ; 7e120208
	ds_write2_b32 v8, v3, v2 offset1:1                          ; d8380100 00020308
	ds_write2_b32 v8, v4, v9 offset0:2 offset1:3                ; d8380302 00090408
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s1, v5                                    ; 7d280a01
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880006
BB56:
	ds_read2_b32 v[3:4], v6 offset1:1                           ; d8dc0100 03000006
	ds_read2_b32 v[8:9], v6 offset0:2 offset1:3                 ; d8dc0302 08000006
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v2, v4                                        ; 7e040304
BB61:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v4, v7 offset:17                                 ; d8e80011 04000007
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v4                                ; d76f0000 04111500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v0, v1, 20, v0                                ; d76f0000 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v0, 1                                       ; 7e007081
BB67:
	s_andn2_b64 s[6:7], s[6:7], s[2:3]                          ; 8a860206
	s_branch BB72                                               ; bf820012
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
	v_lshlrev_b32_sdwa v4, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340800f9 0586068a
	v_or_b32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380008f9 06040600
	v_lshl_or_b32 v0, v1, 20, v0                                ; d76f0000 04012901
	v_mov_b32_e32 v8, s4                                        ; 7e100204
	v_mov_b32_e32 v9, s8                                        ; 7e120208
BB72:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v0, off, off, off done                             ; f8000941 80808000
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880040
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[0:3], s[0:1], null                         ; f4080000 fa000000
	v_fma_f32 v0, 0.5, v3, 0.5                                  ; d54b0000 03c206f0
	v_fma_f32 v1, 0.5, v2, 0.5                                  ; d54b0001 03c204f0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x5                                                ; bfa10005
	s_buffer_load_dwordx4 s[4:7], s[0:3], 0x50                  ; f4280100 fa000050
	s_buffer_load_dwordx4 s[8:11], s[0:3], 0x20                 ; f4280200 fa000020
	s_buffer_load_dwordx4 s[12:15], s[0:3], 0x30                ; f4280300 fa000030
	s_buffer_load_dwordx4 s[16:19], s[0:3], 0x10                ; f4280400 fa000010
	s_buffer_load_dwordx4 s[20:23], s[0:3], null                ; f4280500 fa000000
	s_buffer_load_dwordx4 s[0:3], s[0:3], 0x40                  ; f4280000 fa000040
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e64 v4, s8, s12                                   ; d5030004 00001808
	v_add_f32_e64 v5, s9, s13                                   ; d5030005 00001a09
	v_add_f32_e64 v6, s10, s14                                  ; d5030006 00001c0a
	v_add_f32_e64 v7, s11, s15                                  ; d5030007 00001e0b
	v_fmac_f32_e32 v4, s16, v2                                  ; 56080410
	v_fmac_f32_e32 v5, s17, v2                                  ; 560a0411
	v_fmac_f32_e32 v6, s18, v2                                  ; 560c0412
	v_fmac_f32_e32 v7, s19, v2                                  ; 560e0413
	v_fmac_f32_e32 v4, s20, v3                                  ; 56080614
	v_fmac_f32_e32 v5, s21, v3                                  ; 560a0615
	v_fmac_f32_e32 v6, s22, v3                                  ; 560c0616
	v_fmac_f32_e32 v7, s23, v3                                  ; 560e0617
	exp pos0 v3, v2, v8, v9 done                                ; f80008cf 09080203
	v_mul_f32_e32 v0, s6, v0                                    ; 10000006
	v_mul_f32_e32 v1, s7, v1                                    ; 10020207
	v_rcp_f32_e64 v10, s4 div:2                                 ; d5aa000a 18000004
	v_rcp_f32_e64 v11, s5 div:2                                 ; d5aa000b 18000005
	v_sub_f32_e32 v12, v0, v10                                  ; 08181500
	v_sub_f32_e32 v13, v1, v11                                  ; 081a1701
	v_add_f32_e32 v10, v0, v10                                  ; 06141500
	v_add_f32_e32 v11, v1, v11                                  ; 06161701
	v_rcp_f32_e32 v7, v7                                        ; 7e0e5507
	v_fma_f32 v4, v4, v7, -s0                                   ; d54b0004 80020f04
	v_fma_f32 v5, v5, v7, -s1                                   ; d54b0005 80060f05
	v_fma_f32 v6, v6, v7, -s2                                   ; d54b0006 800a0f06
	exp param0 v0, v1, v4, v5                                   ; f800020f 05040100
	exp param1 v6, v12, v13, v10                                ; f800021f 0a0d0c06
	exp param2 v11, off, off, off                               ; f8000221 8080800b
BB84:
	s_endpgm                                                    ; bf810000
