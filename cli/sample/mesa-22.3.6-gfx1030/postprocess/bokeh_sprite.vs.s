BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880030
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_mov_b32 s24, s11                                          ; be98030b
	s_movk_i32 s25, 0x8000                                      ; b0198000
	s_load_dwordx4 s[24:27], s[24:25], null                     ; f408060c fa000000
	v_add_nc_u32_e32 v6, s10, v8                                ; 4a0c100a
	v_mul_lo_u32 v6, 24, v6                                     ; d5690006 00020c98
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[12:15], v6, s[24:27], 0 offen         ; e0381000 80060c06
	v_add_nc_u32_e32 v6, s9, v5                                 ; 4a0c0a09
	buffer_load_dwordx2 v[2:3], v6, s[4:7], 0 idxen             ; e0342000 80010206
	v_sub_f32_e64 v4, s16, s14                                  ; d5040004 00001c10
	v_mul_f32_e32 v4, s15, v4                                   ; 1008080f
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e64 v6, s14, 0.5                                  ; d5080006 0001e00e
	v_mul_f32_e32 v6, s14, v6                                   ; 100c0c0e
	v_mul_f32_e32 v4, v6, v4                                    ; 10080906
	v_rcp_f32_e32 v6, s12                                       ; 7e0c540c
	v_rcp_f32_e32 v7, s13                                       ; 7e0e540d
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_rcp_f32_e32 v9, v14                                       ; 7e12550e
	v_fma_f32 v9, s16, -v9, 1.0                                 ; d54b0009 43ca1210
	v_mul_f32_e64 v4, v4, |v9|                                  ; d5080204 00021304
	v_mul_f32_e32 v4, s17, v4                                   ; 10080811
	v_med3_f32 v4, 0x42400000, 1.0, v4                          ; d5570004 0411e4ff 42400000
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v2, v2, v4, v12 mul:2                             ; d54b0002 0c320902
	v_fma_f32 v3, v3, v4, v13 mul:2                             ; d54b0003 0c360903
	v_fma_f32 v2, v2, v6, -1.0                                  ; d54b0002 03ce0d02
	v_fma_f32 v3, v3, v7, -1.0                                  ; d54b0003 03ce0f03
	s_mov_b64 s[12:13], 0x3f800000                              ; be8c04ff 3f800000
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s4, s3, 8                                        ; 90048803
	s_bfm_b64 s[6:7], s4, 0                                     ; 92868004
	s_bitcmp1_b32 s4, 6                                         ; bf0d8604
	s_cselect_b64 s[4:5], -1, s[6:7]                            ; 858406c1
	s_and_b32 s6, s18, 11                                       ; 87068b12
	s_cbranch_scc0 BB68                                         ; bf8400f3
BB7:
	v_mbcnt_lo_u32_b32 v4, -1, 0                                ; d7650004 000100c1
	v_mbcnt_hi_u32_b32 v4, -1, v4                               ; d7660004 000208c1
	s_bfe_u32 s6, s3, 0x40018                                   ; 9386ff03 00040018
	v_lshl_add_u32 v6, s6, 6, v4                                ; d7460006 04110c06
	v_mul_u32_u24_e32 v7, 28, v6                                ; 160e0c9c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v9, s12                                       ; 7e12020c
	ds_write_b32 v7, v9 offset:12                               ; d834000c 00000907
	v_rcp_f32_e32 v9, s12                                       ; 7e12540c
	v_mul_f32_e32 v10, v2, v9                                   ; 10141302
	v_mul_f32_e32 v9, v3, v9                                    ; 10121303
	ds_write2_b32 v7, v10, v9 offset1:1                         ; d8380100 00090a07
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_write_b8 v7, v9 offset:16                                ; d8780010 00000907
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB31                                        ; bf880072
BB14:
	v_mul_u32_u24_sdwa v9, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 161200f9 0486069c
	ds_read_b32 v10, v9 offset:12                               ; d8d8000c 0a000009
	v_mul_u32_u24_sdwa v0, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 160000f9 0586069c
	ds_read_b32 v11, v0 offset:12                               ; d8d8000c 0b000000
	v_mul_u32_u24_sdwa v1, 28, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160202f9 0486069c
	ds_read_b32 v12, v1 offset:12                               ; d8d8000c 0c000001
	ds_read2_b32 v[14:15], v9 offset1:1                         ; d8dc0100 0e000009
	ds_read2_b32 v[16:17], v0 offset1:1                         ; d8dc0100 10000000
	ds_read2_b32 v[18:19], v1 offset1:1                         ; d8dc0100 12000001
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	v_cmp_gt_f32_e64 s[24:25], 0, v10                           ; d4040018 00021480
	s_xor_b64 s[26:27], vcc, s[24:25]                           ; 899a186a
	s_or_b64 s[28:29], vcc, s[24:25]                            ; 889c186a
	s_and_b64 s[24:25], vcc, s[24:25]                           ; 8798186a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v12                                ; 7c081880
	s_xor_b64 s[26:27], vcc, s[26:27]                           ; 899a1a6a
	s_or_b64 s[28:29], vcc, s[28:29]                            ; 889c1c6a
	s_and_b64 s[24:25], vcc, s[24:25]                           ; 8798186a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v10, v18, v14                                 ; 08141d12
	v_sub_f32_e32 v11, v17, v15                                 ; 08161f11
	v_sub_f32_e32 v12, v14, v16                                 ; 0818210e
	v_sub_f32_e32 v13, v15, v19                                 ; 081a270f
	v_mul_f32_e32 v10, v10, v11                                 ; 1014170a
	v_fma_f32 v10, v12, -v13, v10                               ; d54b000a 442a1b0c
	v_cndmask_b32_e64 v10, v10, -v10, s[26:27]                  ; d501000a 406a150a
	s_and_b32 s7, s18, 4                                        ; 87078412
	v_cmp_gt_f32_e32 vcc, 0, v10                                ; 7c081480
	v_cmp_lt_f32_e64 s[26:27], 0, v10                           ; d401001a 00021480
	s_cselect_b64 s[26:27], s[26:27], vcc                       ; 859a6a1a
	s_and_b32 s23, s18, 2                                       ; 87178212
	s_cselect_b64 s[30:31], -1, 0                               ; 859e80c1
	s_and_b32 s7, s18, 1                                        ; 87078112
	s_cselect_b64 s[32:33], -1, 0                               ; 85a080c1
	s_and_b64 s[32:33], s[26:27], s[32:33]                      ; 87a0201a
	s_andn2_b64 s[26:27], s[30:31], s[26:27]                    ; 8a9a1a1e
	s_or_b64 s[26:27], s[32:33], s[26:27]                       ; 889a1a20
	v_cmp_gt_f32_e64 s[30:31], 0x7f800000, |v10|                ; d404021e 000214ff 7f800000
	s_and_b64 s[26:27], s[26:27], s[30:31]                      ; 879a1e1a
	s_nor_b64 s[24:25], s[24:25], s[26:27]                      ; 8d981a18
	s_and_saveexec_b64 s[24:25], s[24:25]                       ; be982418
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v10, v14, v16, v18                               ; d551000a 044a210e
	v_max3_f32 v16, v14, v16, v18                               ; d5540010 044a210e
	v_min3_f32 v18, v15, v17, v19                               ; d5510012 044e230f
	v_max3_f32 v17, v15, v17, v19                               ; d5540011 044e230f
	v_min_f32_e32 v11, v16, v17                                 ; 1e162310
	v_max_f32_e32 v12, v10, v18                                 ; 2018250a
	v_cmp_lt_f32_e32 vcc, 1.0, v12                              ; 7c0218f2
	v_cmp_gt_f32_e64 s[26:27], -1.0, v11                        ; d404001a 000216f3
	s_or_b64 s[26:27], vcc, s[26:27]                            ; 889a1a6a
	s_and_b32 s7, s18, 8                                        ; 87078812
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s7, s18, 24                                      ; 91079812
	v_ldexp_f32 v11, 1.0, s7                                    ; d762000b 00000ef2
	v_fma_f32 v10, v10, s19, s21                                ; d54b000a 0054270a
	v_fma_f32 v16, v16, s19, s21                                ; d54b0010 00542710
	v_sub_f32_e32 v10, v10, v11                                 ; 0814170a
	v_add_f32_e32 v16, v16, v11                                 ; 06201710
	v_rndne_f32_e32 v10, v10                                    ; 7e14470a
	v_rndne_f32_e32 v16, v16                                    ; 7e204710
	v_cmp_eq_f32_e32 vcc, v10, v16                              ; 7c04210a
	s_or_b64 s[18:19], s[26:27], vcc                            ; 88926a1a
	v_fma_f32 v10, v18, s20, s22                                ; d54b000a 00582912
	v_fma_f32 v12, v17, s20, s22                                ; d54b000c 00582911
	v_sub_f32_e32 v10, v10, v11                                 ; 0814170a
	v_add_f32_e32 v11, v12, v11                                 ; 0616170c
	v_rndne_f32_e32 v10, v10                                    ; 7e14470a
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_cmp_eq_f32_e32 vcc, v10, v11                              ; 7c04170a
	s_or_b64 s[26:27], s[18:19], vcc                            ; 889a6a12
BB18:
	s_orn2_b64 s[18:19], s[28:29], s[26:27]                     ; 8b921a1c
	s_and_saveexec_b64 s[18:19], s[18:19]                       ; be922412
BB19:
	v_mov_b32_e32 v10, 1                                        ; 7e140281
	ds_write_b8 v9, v10 offset:16                               ; d8780010 00000a09
	ds_write_b8 v0, v10 offset:16                               ; d8780010 00000a00
	ds_write_b8 v1, v10 offset:16                               ; d8780010 00000a01
	s_mov_b64 s[20:21], -1                                      ; be9404c1
BB21:
	s_andn2_b64 exec, s[18:19], exec                            ; 8afe7e12
BB22:
	s_orn2_b64 s[20:21], 0, exec                                ; 8b947e80
BB24:
	s_mov_b64 exec, s[18:19]                                    ; befe0412
BB26:
	s_andn2_b64 exec, s[24:25], exec                            ; 8afe7e18
BB27:
	s_andn2_b64 s[20:21], s[20:21], exec                        ; 8a947e14
BB29:
	s_mov_b64 exec, s[24:25]                                    ; befe0418
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[20:21], s[20:21], exec                        ; 8a947e14
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v10, v7 offset:16                            ; da880010 0a000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v10                                ; 7d1a1480
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s7, vcc                                     ; be87106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v10, s6                                       ; 7e140206
	v_mov_b32_e32 v11, s7                                       ; 7e160207
	ds_write_b8 v10, v11 offset:3584                            ; d8780e00 00000b0a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	ds_read_b32 v10, v10 offset:3584                            ; d8d80e00 0a00000a
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v4, v4, -4, 16                                ; d5420004 02418904
	v_lshrrev_b32_e64 v11, v4, 0x1010101                        ; d516000b 0001ff04 01010101
	v_lshrrev_b32_e32 v4, v4, v11                               ; 2c081704
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v10, v10, 0, 0                             ; d777000a 0201010a
	v_dot4_u32_u8 v4, v10, v4, 0                                ; cc174004 1a02090a
	v_readlane_b32 s7, v4, s6                                   ; d7600007 00000d04
	v_readlane_b32 s3, v4, s3                                   ; d7600003 00000704
	s_mov_b64 s[0:1], vcc                                       ; be80046a
	v_mbcnt_lo_u32_b32 v4, s0, s7                               ; d7650004 00000e00
	v_mbcnt_hi_u32_b32 v4, s1, v4                               ; d7660004 00020801
	s_bfe_u32 s7, s2, 0x90016                                   ; 9387ff02 00090016
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[0:1], -1, 0                                 ; 858080c1
	s_cselect_b32 s2, 0, s7                                     ; 85020780
	s_cmp_eq_i32 s6, 0                                          ; bf008006
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB55                                        ; bf88000e
BB50:
	v_mul_lo_u32 v10, 28, v4                                    ; d569000a 0002089c
	ds_write_b8 v7, v4 offset:17                                ; d8780011 00000407
	v_mov_b32_e32 v4, s13                                       ; 7e08020d
	v_mov_b32_e32 v11, s12                                      ; 7e16020c
	ds_write2_b32 v10, v2, v3 offset1:1                         ; d8380100 0003020a
	ds_write2_b32 v10, v4, v11 offset0:2 offset1:3              ; d8380302 000b040a
	ds_write_b32 v10, v5 offset:20                              ; d8340014 0000050a
	ds_write_b32 v10, v8 offset:24                              ; d8340018 0000080a
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v6                                    ; 7d280c03
	s_mov_b64 vcc, exec                                         ; beea047e
	s_cbranch_execz BB61                                        ; bf880008
BB56:
	ds_read2_b32 v[2:3], v7 offset1:1                           ; d8dc0100 02000007
	ds_read2_b32 v[4:5], v7 offset0:2 offset1:3                 ; d8dc0302 04000007
	ds_read_b32 v6, v7 offset:20                                ; d8d80014 06000007
	ds_read_b32 v8, v7 offset:24                                ; d8d80018 08000007
BB61:
	s_mov_b64 exec, s[20:21]                                    ; befe0414
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v7, v9 offset:17                                 ; d8e80011 07000009
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v7                                ; d76f0000 041d1500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v7, v1, 20, v0                                ; d76f0007 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v7, 1                                       ; 7e0e7081
BB67:
	s_andn2_b64 s[4:5], s[4:5], s[0:1]                          ; 8a840004
	s_mov_b64 s[0:1], vcc                                       ; be80046a
	s_branch BB72                                               ; bf820013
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
	v_lshl_or_b32 v7, v1, 20, v0                                ; d76f0007 04012901
	v_mov_b32_e32 v4, s13                                       ; 7e08020d
	v_mov_b32_e32 v6, v5                                        ; 7e0c0305
	v_mov_b32_e32 v5, s12                                       ; 7e0a020c
BB72:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v7, off, off, off done                             ; f8000941 80808007
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880039
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[4:7], s[8:9], null                         ; f4080104 fa000000
	s_mov_b32 s2, s11                                           ; be82030b
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[20:23], s[2:3], null                       ; f4080501 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v0, s10, v8                                ; 4a00100a
	v_mul_lo_u32 v0, 24, v0                                     ; d5690000 00020098
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[8:11], v0, s[20:23], 0 offen          ; e0381000 80050800
	buffer_load_dwordx2 v[0:1], v0, s[20:23], 0 offen offset:16 ; e0341010 80050000
	v_add_nc_u32_e32 v6, s0, v6                                 ; 4a0c0c00
	buffer_load_dwordx2 v[6:7], v6, s[4:7], 0 idxen             ; e0342000 80010606
	exp pos0 v2, v3, v4, v5 done                                ; f80008cf 05040302
	v_sub_f32_e64 v12, s16, s14                                 ; d504000c 00001c10
	v_mul_f32_e32 v12, s15, v12                                 ; 1018180f
	v_rcp_f32_e32 v12, v12                                      ; 7e18550c
	v_mul_f32_e64 v13, s14, 0.5                                 ; d508000d 0001e00e
	v_mul_f32_e32 v13, s14, v13                                 ; 101a1a0e
	v_mul_f32_e32 v12, v13, v12                                 ; 1018190d
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_fma_f32 v10, s16, -v10, 1.0                               ; d54b000a 43ca1410
	v_mul_f32_e64 v10, v12, |v10|                               ; d508020a 0002150c
	v_mul_f32_e32 v10, s17, v10                                 ; 10141411
	v_med3_f32 v10, 0x42400000, 1.0, v10                        ; d557000a 0429e4ff 42400000
	v_mul_f32_e32 v8, 0x40490fdb, v10                           ; 101014ff 40490fdb
	v_mul_f32_e32 v10, v8, v10                                  ; 10141508
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_mul_f32_e32 v8, v11, v10                                  ; 1010150b
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v0, v0, v10                                   ; 10001500
	v_mul_f32_e32 v1, v1, v10                                   ; 10021501
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v6, 0.5, v6, 0.5                                  ; d54b0006 03c20cf0
	v_fma_f32 v7, 0.5, v7, 0.5                                  ; d54b0007 03c20ef0
	exp param0 v6, v7, v8, v0                                   ; f800020f 00080706
	exp param1 v1, off, off, off                                ; f8000211 80808001
BB84:
	s_endpgm                                                    ; bf810000
