BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
BB1:
	v_add_nc_u32_e32 v5, s8, v5                                 ; 4a0a0a08
	v_cmp_eq_i32_e32 vcc, 2, v5                                 ; 7d040a82
	v_cndmask_b32_e64 v2, -1.0, 0x40400000, vcc                 ; d5010002 01a9fef3 40400000
	v_cmp_eq_i32_e32 vcc, 1, v5                                 ; 7d040a81
	v_cndmask_b32_e64 v3, -1.0, 0x40400000, vcc                 ; d5010003 01a9fef3 40400000
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s4, s2, 0x7c000000                                ; 8704ff02 7c000000
	s_cselect_b32 s5, 11, 0                                     ; 8505808b
	s_and_b32 s5, s10, s5                                       ; 8705050a
	s_cbranch_scc0 BB68                                         ; bf8400f3
BB7:
	s_bfe_u32 s4, s3, 0x40018                                   ; 9384ff03 00040018
	s_lshl_b32 s5, s4, 6                                        ; 8f058604
	v_mbcnt_lo_u32_b32 v4, -1, s5                               ; d7650004 00000ac1
	v_mbcnt_hi_u32_b32 v4, -1, v4                               ; d7660004 000208c1
	v_mul_u32_u24_e32 v5, 28, v4                                ; 160a089c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v6, 1.0                                       ; 7e0c02f2
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	ds_write_b32 v5, v6 offset:12                               ; d834000c 00000605
	ds_write2_b32 v5, v3, v2 offset1:1                          ; d8380100 00020305
	ds_write_b8 v5, v7 offset:16                                ; d8780010 00000705
BB13:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s5, s3, 8                                        ; 8f058803
	v_mad_u32_u16 v6, 28, v0, 0                                 ; d7730006 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s5                                      ; 94fe05c1
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_cbranch_execz BB34                                        ; bf880070
BB14:
	ds_read_b32 v7, v6 offset:12                                ; d8d8000c 07000006
	ds_read_b32 v8, v0 offset:12                                ; d8d8000c 08000000
	ds_read_b32 v9, v1 offset:12                                ; d8d8000c 09000001
	ds_read2_b32 v[10:11], v6 offset1:1                         ; d8dc0100 0a000006
	ds_read2_b32 v[12:13], v0 offset1:1                         ; d8dc0100 0c000000
	ds_read2_b32 v[14:15], v1 offset1:1                         ; d8dc0100 0e000001
	s_bitcmp1_b32 s10, 0                                        ; bf0d800a
	s_cselect_b64 s[16:17], -1, 0                               ; 859080c1
	s_bitcmp1_b32 s10, 1                                        ; bf0d810a
	s_cselect_b64 s[18:19], -1, 0                               ; 859280c1
	s_bitcmp1_b32 s10, 2                                        ; bf0d820a
	s_cselect_b64 s[20:21], -1, 0                               ; 859480c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v7                                 ; 7c080e80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[22:23], 0, v8                            ; d4040016 00021080
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v8, v8, v9, v7                                   ; d5540008 041e1308
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v16, v13, v11                                 ; 0820170d
	v_sub_f32_e32 v17, v10, v12                                 ; 0822190a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v18, v14, v10                                 ; 0824150e
	v_sub_f32_e32 v19, v11, v15                                 ; 08261f0b
	s_xor_b64 s[24:25], s[22:23], vcc                           ; 89986a16
	s_or_b64 s[22:23], s[22:23], vcc                            ; 88966a16
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	v_mul_f32_e32 v18, v18, v16                                 ; 10242112
	s_xor_b64 s[24:25], vcc, s[24:25]                           ; 8998186a
	s_or_b64 s[22:23], vcc, s[22:23]                            ; 8896166a
	v_cmp_nlt_f32_e32 vcc, 0, v8                                ; 7c1c1080
	v_fma_f32 v17, v17, -v19, v18                               ; d54b0011 444a2711
	v_cndmask_b32_e64 v17, v17, -v17, s[24:25]                  ; d5010011 40622311
	v_cmp_lt_f32_e64 s[24:25], 0, v17                           ; d4010018 00022280
	s_xnor_b64 s[20:21], s[24:25], s[20:21]                     ; 8e941418
	s_and_b64 s[16:17], s[20:21], s[16:17]                      ; 87901014
	s_andn2_b64 s[18:19], s[18:19], s[20:21]                    ; 8a921412
	s_or_b64 s[16:17], s[16:17], s[18:19]                       ; 88901210
	v_cmp_eq_f32_e64 s[18:19], 0, v17                           ; d4020012 00022280
	s_or_b64 s[16:17], s[16:17], s[18:19]                       ; 88901210
	v_cmp_gt_f32_e64 s[18:19], 0x7f800000, |v17|                ; d4040212 000222ff 7f800000
	s_and_b64 s[16:17], s[16:17], s[18:19]                      ; 87901210
	s_nor_b64 s[16:17], vcc, s[16:17]                           ; 8d90106a
	s_and_saveexec_b64 s[16:17], s[16:17]                       ; be902410
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v7, v12, v14, v10                                ; d5510007 042a1d0c
	v_max3_f32 v12, v12, v14, v10                               ; d554000c 042a1d0c
	v_min3_f32 v8, v13, v15, v11                                ; d5510008 042e1f0d
	v_max3_f32 v13, v13, v15, v11                               ; d554000d 042e1f0d
	v_max_f32_e32 v10, v7, v8                                   ; 20141107
	v_min_f32_e32 v9, v12, v13                                  ; 1e121b0c
	v_cmp_lt_f32_e64 s[18:19], 1.0, v10                         ; d4010012 000214f2
	v_cmp_gt_f32_e32 vcc, -1.0, v9                              ; 7c0812f3
	s_or_b64 s[18:19], s[18:19], vcc                            ; 88926a12
	s_bitcmp1_b32 s10, 3                                        ; bf0d830a
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v7, v7, s11, s13                                  ; d54b0007 00341707
	v_fma_f32 v12, v12, s11, s13                                ; d54b000c 0034170c
	s_ashr_i32 s10, s10, 24                                     ; 910a980a
	v_fma_f32 v8, v8, s12, s14                                  ; d54b0008 00381908
	v_fma_f32 v13, v13, s12, s14                                ; d54b000d 0038190d
	v_ldexp_f32 v9, 1.0, s10                                    ; d7620009 000014f2
	v_sub_f32_e32 v7, v7, v9                                    ; 080e1307
	v_add_f32_e32 v12, v12, v9                                  ; 0618130c
	v_sub_f32_e32 v8, v8, v9                                    ; 08101308
	v_add_f32_e32 v13, v13, v9                                  ; 061a130d
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v8, v8                                      ; 7e104708
	v_rndne_f32_e32 v13, v13                                    ; 7e1a470d
	v_cmp_eq_f32_e32 vcc, v7, v12                               ; 7c041907
	v_cmp_eq_f32_e64 s[10:11], v8, v13                          ; d402000a 00021b08
	s_or_b64 s[10:11], vcc, s[10:11]                            ; 888a0a6a
	s_or_b64 s[18:19], s[18:19], s[10:11]                       ; 88920a12
BB18:
	s_orn2_b64 s[10:11], s[22:23], s[18:19]                     ; 8b8a1216
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
BB19:
	v_mov_b32_e32 v7, 1                                         ; 7e0e0281
	ds_write_b8 v6, v7 offset:16                                ; d8780010 00000706
	ds_write_b8 v0, v7 offset:16                                ; d8780010 00000700
	ds_write_b8 v1, v7 offset:16                                ; d8780010 00000701
	s_mov_b64 s[12:13], exec                                    ; be8c047e
BB24:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
BB29:
	s_and_b64 s[10:11], s[12:13], exec                          ; 878a7e0c
	s_mov_b64 exec, s[16:17]                                    ; befe0410
BB34:
	s_and_b64 s[10:11], s[10:11], exec                          ; 878a7e0a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8 v7, v5 offset:16                                 ; d8e80010 07000005
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i32_e32 vcc, 0, v7                                 ; 7d0a0e80
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
BB40:
	s_mov_b64 exec, 1                                           ; befe0481
	s_bcnt1_i32_b64 s5, s[0:1]                                  ; be851000
BB41:
	v_mov_b32_e32 v7, s4                                        ; 7e0e0204
	v_mov_b32_e32 v8, s5                                        ; 7e100205
	ds_write_b8 v7, v8 offset:3584                              ; d8780e00 00000807
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_read_b32 v9, v9 offset:3584                              ; d8d80e00 09000009
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v7, -1, 0                                ; d7650007 000100c1
	v_mbcnt_hi_u32_b32 v7, -1, v7                               ; d7660007 00020ec1
	v_mad_i32_i24 v7, v7, -8, 24                                ; d5420007 02619107
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v9, v9, 0, 0                               ; d7770009 02010109
	v_lshrrev_b32_e64 v7, v7, 0x1010101                         ; d5160007 0001ff07 01010101
	v_dot4_u32_u8 v9, v9, v7, 0                                 ; cc174009 1a020f09
	v_readlane_b32 s8, v9, s4                                   ; d7600008 00000909
	s_sub_i32 s8, s8, s5                                        ; 81880508
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v8, s0, s8                               ; d7650008 00001000
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v9, s3                                   ; d7600003 00000709
	v_mbcnt_hi_u32_b32 v8, s1, v8                               ; d7660008 00021001
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[12:13], -1, 0                               ; 858c80c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[12:13]                        ; 8a860c06
	s_cmp_eq_i32 s4, 0                                          ; bf008004
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB55                                        ; bf88000c
BB50:
	v_mov_b32_sdwa v7, v8 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; 7e0e02f9 00001008
	v_mul_lo_u32 v8, 28, v8                                     ; d5690008 0002109c
	v_mov_b32_e32 v9, 1.0                                       ; 7e1202f2
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	ds_write_b8 v5, v7 offset:17                                ; d8780011 00000705
	ds_write2_b32 v8, v3, v2 offset1:1                          ; d8380100 00020308
	ds_write2_b32 v8, v10, v9 offset0:2 offset1:3               ; d8380302 00090a08
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v4                                    ; 7d280803
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880006
BB56:
	ds_read2_b32 v[3:4], v5 offset1:1                           ; d8dc0100 03000005
	ds_read2_b32 v[8:9], v5 offset0:2 offset1:3                 ; d8dc0302 08000005
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v2, v4                                        ; 7e040304
BB61:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v6, v6 offset:17                                 ; d8e80011 06000006
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v6                                ; d76f0000 04191500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	s_cbranch_execz BB72                                        ; bf880016
BB65:
	v_bfrev_b32_e32 v1, 1                                       ; 7e027081
	s_branch BB72                                               ; bf820014
BB68:
	s_and_b32 s4, s3, 0xf000000                                 ; 8704ff03 0f000000
	s_cbranch_scc1 BB71                                         ; bf850007
BB69:
	s_bfe_u32 s4, s2, 0x90016                                   ; 9384ff02 00090016
	s_lshl_b32 s4, s4, 12                                       ; 8f048c04
	s_bfe_u32 s2, s2, 0x9000c                                   ; 9382ff02 0009000c
	s_or_b32 m0, s4, s2                                         ; 887c0204
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB71:
	v_lshlrev_b32_sdwa v4, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340800f9 0586068a
	s_lshl_b32 s3, s3, 8                                        ; 8f038803
	v_mov_b32_e32 v8, 0                                         ; 7e100280
	v_mov_b32_e32 v9, 1.0                                       ; 7e1202f2
	s_bfe_u64 s[6:7], -1, s3                                    ; 948603c1
	v_or_b32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380008f9 06040600
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB72:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880038
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[0:3], s[0:1], null                         ; f4080000 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx8 s[8:15], s[0:3], 0x40                 ; f42c0200 fa000040
	s_buffer_load_dwordx16 s[16:31], s[0:3], null               ; f4300400 fa000000
	v_fma_f32 v0, 0.5, v3, 0.5                                  ; d54b0000 03c206f0
	v_fma_f32 v1, 0.5, v2, 0.5                                  ; d54b0001 03c204f0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e64 v4, s24, s28                                  ; d5030004 00003818
	v_add_f32_e64 v5, s25, s29                                  ; d5030005 00003a19
	v_add_f32_e64 v6, s26, s30                                  ; d5030006 00003c1a
	v_add_f32_e64 v7, s27, s31                                  ; d5030007 00003e1b
	v_fmac_f32_e32 v4, s20, v2                                  ; 56080414
	v_fmac_f32_e32 v5, s21, v2                                  ; 560a0415
	v_fmac_f32_e32 v6, s22, v2                                  ; 560c0416
	v_fmac_f32_e32 v7, s23, v2                                  ; 560e0417
	v_fmac_f32_e32 v4, s16, v3                                  ; 56080610
	v_fmac_f32_e32 v5, s17, v3                                  ; 560a0611
	v_mul_f32_e32 v1, s15, v1                                   ; 1002020f
	v_rcp_f32_e64 v10, s12 div:2                                ; d5aa000a 1800000c
	v_mul_f32_e32 v0, s14, v0                                   ; 1000000e
	v_rcp_f32_e64 v12, s13 div:2                                ; d5aa000c 1800000d
	v_fmac_f32_e32 v6, s18, v3                                  ; 560c0612
	v_fmac_f32_e32 v7, s19, v3                                  ; 560e0613
	v_sub_f32_e32 v11, v0, v10                                  ; 08161500
	v_add_f32_e32 v10, v0, v10                                  ; 06141500
	v_rcp_f32_e32 v7, v7                                        ; 7e0e5507
	v_sub_f32_e32 v13, v1, v12                                  ; 081a1901
	v_add_f32_e32 v12, v1, v12                                  ; 06181901
	v_fma_f32 v4, v4, v7, -s8                                   ; d54b0004 80220f04
	v_fma_f32 v5, v5, v7, -s9                                   ; d54b0005 80260f05
	v_fma_f32 v6, v6, v7, -s10                                  ; d54b0006 802a0f06
	exp pos0 v3, v2, v8, v9 done                                ; f80008cf 09080203
	exp param0 v0, v1, v4, v5                                   ; f800020f 05040100
	exp param1 v6, v11, v13, v10                                ; f800021f 0a0d0b06
	exp param2 v12, off, off, off                               ; f8000221 8080800c
BB84:
	s_endpgm                                                    ; bf810000
