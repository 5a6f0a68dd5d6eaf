BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf88002f
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_mov_b32 s24, s11                                          ; be98030b
	s_movk_i32 s25, 0x8000                                      ; b0198000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_load_dwordx4 s[24:27], s[24:25], null                     ; f408060c fa000000
	v_add_nc_u32_e32 v2, s10, v8                                ; 4a04100a
	v_mul_lo_u32 v2, 24, v2                                     ; d5690002 00020498
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[12:15], v2, s[24:27], 0 offen         ; e0381000 80060c02
	v_add_nc_u32_e32 v3, s9, v5                                 ; 4a060a09
	buffer_load_dwordx2 v[2:3], v3, s[4:7], 0 idxen             ; e0342000 80010203
	v_sub_f32_e64 v4, s16, s14                                  ; d5040004 00001c10
	v_mul_f32_e64 v6, s14, 0.5                                  ; d5080006 0001e00e
	v_rcp_f32_e32 v7, s12                                       ; 7e0e540c
	v_rcp_f32_e32 v9, s13                                       ; 7e12540d
	v_mul_f32_e32 v4, s15, v4                                   ; 1008080f
	v_mul_f32_e32 v6, s14, v6                                   ; 100c0c0e
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v6, v6, v4                                    ; 100c0906
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_rcp_f32_e32 v14, v14                                      ; 7e1c550e
	v_fma_f32 v14, s16, -v14, 1.0                               ; d54b000e 43ca1c10
	v_mul_f32_e64 v6, v6, |v14|                                 ; d5080206 00021d06
	v_mul_f32_e32 v6, s17, v6                                   ; 100c0c11
	v_med3_f32 v6, 0x42400000, 1.0, v6                          ; d5570006 0419e4ff 42400000
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v2, v2, v6, v12 mul:2                             ; d54b0002 0c320d02
	v_fma_f32 v3, v3, v6, v13 mul:2                             ; d54b0003 0c360d03
	v_fma_f32 v2, v2, v7, -1.0                                  ; d54b0002 03ce0f02
	v_fma_f32 v3, v3, v9, -1.0                                  ; d54b0003 03ce1303
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s4, s2, 0x7c000000                                ; 8704ff02 7c000000
	s_cselect_b32 s5, 11, 0                                     ; 8505808b
	s_and_b32 s5, s18, s5                                       ; 87050512
	s_cbranch_scc0 BB68                                         ; bf8400f9
BB7:
	s_bfe_u32 s4, s3, 0x40018                                   ; 9384ff03 00040018
	s_lshl_b32 s5, s4, 6                                        ; 8f058604
	v_mbcnt_lo_u32_b32 v4, -1, s5                               ; d7650004 00000ac1
	v_mbcnt_hi_u32_b32 v4, -1, v4                               ; d7660004 000208c1
	v_mul_u32_u24_e32 v6, 28, v4                                ; 160c089c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v7, 1.0                                       ; 7e0e02f2
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_write_b32 v6, v7 offset:12                               ; d834000c 00000706
	ds_write2_b32 v6, v2, v3 offset1:1                          ; d8380100 00030206
	ds_write_b8 v6, v9 offset:16                                ; d8780010 00000906
BB13:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s5, s3, 8                                        ; 8f058803
	v_mad_u32_u16 v7, 28, v0, 0                                 ; d7730007 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s5                                      ; 94fe05c1
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_cbranch_execz BB34                                        ; bf880070
BB14:
	ds_read_b32 v9, v7 offset:12                                ; d8d8000c 09000007
	ds_read_b32 v10, v0 offset:12                               ; d8d8000c 0a000000
	ds_read_b32 v11, v1 offset:12                               ; d8d8000c 0b000001
	ds_read2_b32 v[12:13], v7 offset1:1                         ; d8dc0100 0c000007
	ds_read2_b32 v[14:15], v0 offset1:1                         ; d8dc0100 0e000000
	ds_read2_b32 v[16:17], v1 offset1:1                         ; d8dc0100 10000001
	s_bitcmp1_b32 s18, 0                                        ; bf0d8012
	s_cselect_b64 s[12:13], -1, 0                               ; 858c80c1
	s_bitcmp1_b32 s18, 1                                        ; bf0d8112
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_bitcmp1_b32 s18, 2                                        ; bf0d8212
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[28:29], 0, v10                           ; d404001c 00021480
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v10, v10, v11, v9                                ; d554000a 0426170a
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v18, v15, v13                                 ; 08241b0f
	v_sub_f32_e32 v19, v12, v14                                 ; 08261d0c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v20, v16, v12                                 ; 08281910
	v_sub_f32_e32 v21, v13, v17                                 ; 082a230d
	s_xor_b64 s[30:31], s[28:29], vcc                           ; 899e6a1c
	s_or_b64 s[28:29], s[28:29], vcc                            ; 889c6a1c
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	v_mul_f32_e32 v20, v20, v18                                 ; 10282514
	s_xor_b64 s[30:31], vcc, s[30:31]                           ; 899e1e6a
	s_or_b64 s[28:29], vcc, s[28:29]                            ; 889c1c6a
	v_cmp_nlt_f32_e32 vcc, 0, v10                               ; 7c1c1480
	v_fma_f32 v19, v19, -v21, v20                               ; d54b0013 44522b13
	v_cndmask_b32_e64 v19, v19, -v19, s[30:31]                  ; d5010013 407a2713
	v_cmp_lt_f32_e64 s[30:31], 0, v19                           ; d401001e 00022680
	s_xnor_b64 s[26:27], s[30:31], s[26:27]                     ; 8e9a1a1e
	s_and_b64 s[12:13], s[26:27], s[12:13]                      ; 878c0c1a
	s_andn2_b64 s[24:25], s[24:25], s[26:27]                    ; 8a981a18
	s_or_b64 s[12:13], s[12:13], s[24:25]                       ; 888c180c
	v_cmp_eq_f32_e64 s[24:25], 0, v19                           ; d4020018 00022680
	s_or_b64 s[12:13], s[12:13], s[24:25]                       ; 888c180c
	v_cmp_gt_f32_e64 s[24:25], 0x7f800000, |v19|                ; d4040218 000226ff 7f800000
	s_and_b64 s[12:13], s[12:13], s[24:25]                      ; 878c180c
	s_nor_b64 s[12:13], vcc, s[12:13]                           ; 8d8c0c6a
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v9, v14, v16, v12                                ; d5510009 0432210e
	v_max3_f32 v14, v14, v16, v12                               ; d554000e 0432210e
	v_min3_f32 v10, v15, v17, v13                               ; d551000a 0436230f
	v_max3_f32 v15, v15, v17, v13                               ; d554000f 0436230f
	v_max_f32_e32 v12, v9, v10                                  ; 20181509
	v_min_f32_e32 v11, v14, v15                                 ; 1e161f0e
	v_cmp_lt_f32_e64 s[24:25], 1.0, v12                         ; d4010018 000218f2
	v_cmp_gt_f32_e32 vcc, -1.0, v11                             ; 7c0816f3
	s_or_b64 s[24:25], s[24:25], vcc                            ; 88986a18
	s_bitcmp1_b32 s18, 3                                        ; bf0d8312
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v9, v9, s19, s21                                  ; d54b0009 00542709
	v_fma_f32 v14, v14, s19, s21                                ; d54b000e 0054270e
	s_ashr_i32 s18, s18, 24                                     ; 91129812
	v_fma_f32 v10, v10, s20, s22                                ; d54b000a 0058290a
	v_fma_f32 v15, v15, s20, s22                                ; d54b000f 0058290f
	v_ldexp_f32 v11, 1.0, s18                                   ; d762000b 000024f2
	v_sub_f32_e32 v9, v9, v11                                   ; 08121709
	v_add_f32_e32 v14, v14, v11                                 ; 061c170e
	v_sub_f32_e32 v10, v10, v11                                 ; 0814170a
	v_add_f32_e32 v15, v15, v11                                 ; 061e170f
	v_rndne_f32_e32 v9, v9                                      ; 7e124709
	v_rndne_f32_e32 v14, v14                                    ; 7e1c470e
	v_rndne_f32_e32 v10, v10                                    ; 7e14470a
	v_rndne_f32_e32 v15, v15                                    ; 7e1e470f
	v_cmp_eq_f32_e32 vcc, v9, v14                               ; 7c041d09
	v_cmp_eq_f32_e64 s[18:19], v10, v15                         ; d4020012 00021f0a
	s_or_b64 s[18:19], vcc, s[18:19]                            ; 8892126a
	s_or_b64 s[24:25], s[24:25], s[18:19]                       ; 88981218
BB18:
	s_orn2_b64 s[18:19], s[28:29], s[24:25]                     ; 8b92181c
	s_and_saveexec_b64 s[18:19], s[18:19]                       ; be922412
BB19:
	v_mov_b32_e32 v9, 1                                         ; 7e120281
	ds_write_b8 v7, v9 offset:16                                ; d8780010 00000907
	ds_write_b8 v0, v9 offset:16                                ; d8780010 00000900
	ds_write_b8 v1, v9 offset:16                                ; d8780010 00000901
	s_mov_b64 s[20:21], exec                                    ; be94047e
BB24:
	s_mov_b64 exec, s[18:19]                                    ; befe0412
BB29:
	s_and_b64 s[18:19], s[20:21], exec                          ; 87927e14
	s_mov_b64 exec, s[12:13]                                    ; befe040c
BB34:
	s_and_b64 s[12:13], s[18:19], exec                          ; 878c7e12
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8 v9, v6 offset:16                                 ; d8e80010 09000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i32_e32 vcc, 0, v9                                 ; 7d0a1280
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
BB40:
	s_mov_b64 exec, 1                                           ; befe0481
	s_bcnt1_i32_b64 s5, s[0:1]                                  ; be851000
BB41:
	v_mov_b32_e32 v9, s4                                        ; 7e120204
	v_mov_b32_e32 v10, s5                                       ; 7e140205
	ds_write_b8 v9, v10 offset:3584                             ; d8780e00 00000a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v11, 0                                        ; 7e160280
	ds_read_b32 v11, v11 offset:3584                            ; d8d80e00 0b00000b
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v9, -1, 0                                ; d7650009 000100c1
	v_mbcnt_hi_u32_b32 v9, -1, v9                               ; d7660009 000212c1
	v_mad_i32_i24 v9, v9, -8, 24                                ; d5420009 02619109
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v11, v11, 0, 0                             ; d777000b 0201010b
	v_lshrrev_b32_e64 v9, v9, 0x1010101                         ; d5160009 0001ff09 01010101
	v_dot4_u32_u8 v11, v11, v9, 0                               ; cc17400b 1a02130b
	v_readlane_b32 s18, v11, s4                                 ; d7600012 0000090b
	s_sub_i32 s18, s18, s5                                      ; 81920512
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v10, s0, s18                             ; d765000a 00002400
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v11, s3                                  ; d7600003 0000070b
	v_mbcnt_hi_u32_b32 v10, s1, v10                             ; d766000a 00021401
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[18:19], -1, 0                               ; 859280c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[18:19]                        ; 8a861206
	s_cmp_eq_i32 s4, 0                                          ; bf008004
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB55                                        ; bf880010
BB50:
	v_mov_b32_sdwa v9, v10 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; 7e1202f9 0000100a
	v_mul_lo_u32 v10, 28, v10                                   ; d569000a 0002149c
	v_mov_b32_e32 v11, 1.0                                      ; 7e1602f2
	v_mov_b32_e32 v12, 0                                        ; 7e180280
	ds_write_b8 v6, v9 offset:17                                ; d8780011 00000906
	ds_write2_b32 v10, v2, v3 offset1:1                         ; d8380100 0003020a
	ds_write2_b32 v10, v12, v11 offset0:2 offset1:3             ; d8380302 000b0c0a
	ds_write_b32 v10, v5 offset:20                              ; d8340014 0000050a
	ds_write_b32 v10, v8 offset:24                              ; d8340018 0000080a
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v4                                    ; 7d280803
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880008
BB56:
	ds_read2_b32 v[2:3], v6 offset1:1                           ; d8dc0100 02000006
	ds_read2_b32 v[4:5], v6 offset0:2 offset1:3                 ; d8dc0302 04000006
	ds_read_b32 v8, v6 offset:20                                ; d8d80014 08000006
	ds_read_b32 v6, v6 offset:24                                ; d8d80018 06000006
BB61:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v7, v7 offset:17                                 ; d8e80011 07000007
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v7                                ; d76f0000 041d1500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	s_cbranch_execz BB72                                        ; bf880018
BB65:
	v_bfrev_b32_e32 v1, 1                                       ; 7e027081
	s_branch BB72                                               ; bf820016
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
	v_mov_b32_e32 v6, v8                                        ; 7e0c0308
	v_mov_b32_e32 v8, v5                                        ; 7e100305
	v_mov_b32_e32 v5, 1.0                                       ; 7e0a02f2
	s_bfe_u64 s[6:7], -1, s3                                    ; 948603c1
	v_or_b32_sdwa v0, v0, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380008f9 06040600
	v_mov_b32_e32 v4, 0                                         ; 7e080280
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB72:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880039
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_mov_b32 s2, s11                                           ; be82030b
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[8:9], null                         ; f4080104 fa000000
	s_load_dwordx4 s[20:23], s[2:3], null                       ; f4080501 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v6, s10, v6                                ; 4a0c0c0a
	v_mul_lo_u32 v6, 24, v6                                     ; d5690006 00020c98
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v6, s[20:23], 0 offen         ; e0381000 80050c06
	buffer_load_dwordx2 v[0:1], v6, s[20:23], 0 offen offset:16 ; e0341010 80050006
	v_add_nc_u32_e32 v8, s0, v8                                 ; 4a101000
	buffer_load_dwordx2 v[6:7], v8, s[4:7], 0 idxen             ; e0342000 80010608
	exp pos0 v2, v3, v4, v5 done                                ; f80008cf 05040302
	v_sub_f32_e64 v8, s16, s14                                  ; d5040008 00001c10
	v_mul_f32_e64 v9, s14, 0.5                                  ; d5080009 0001e00e
	v_mul_f32_e32 v8, s15, v8                                   ; 1010100f
	v_mul_f32_e32 v9, s14, v9                                   ; 1012120e
	v_rcp_f32_e32 v8, v8                                        ; 7e105508
	v_mul_f32_e32 v9, v9, v8                                    ; 10121109
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_rcp_f32_e32 v14, v14                                      ; 7e1c550e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v7, 0.5, v7, 0.5                                  ; d54b0007 03c20ef0
	v_fma_f32 v6, 0.5, v6, 0.5                                  ; d54b0006 03c20cf0
	v_fma_f32 v14, s16, -v14, 1.0                               ; d54b000e 43ca1c10
	v_mul_f32_e64 v9, v9, |v14|                                 ; d5080209 00021d09
	v_mul_f32_e32 v9, s17, v9                                   ; 10121211
	v_med3_f32 v9, 0x42400000, 1.0, v9                          ; d5570009 0425e4ff 42400000
	v_mul_f32_e32 v10, 0x40490fdb, v9                           ; 101412ff 40490fdb
	v_mul_f32_e32 v10, v10, v9                                  ; 1014130a
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_mul_f32_e32 v15, v15, v10                                 ; 101e150f
	v_mul_f32_e32 v0, v0, v10                                   ; 10001500
	v_mul_f32_e32 v1, v1, v10                                   ; 10021501
	exp param0 v6, v7, v15, v0                                  ; f800020f 000f0706
	exp param1 v1, off, off, off                                ; f8000211 80808001
BB84:
	s_endpgm                                                    ; bf810000
