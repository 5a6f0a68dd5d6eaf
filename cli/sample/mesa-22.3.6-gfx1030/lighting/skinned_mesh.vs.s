BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB11                                        ; bf8800b5
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	v_add_nc_u32_e32 v4, s9, v5                                 ; 4a080a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[6:8], v4, s[4:7], 0 idxen             ; e03c2000 80010604
	s_mov_b32 s19, 0                                            ; be930380
BB2:
	s_cmp_ge_u32 s19, s13                                       ; bf090d13
	s_cbranch_scc1 BB6                                          ; bf850016
BB5:
	s_mov_b32 s20, s11                                          ; be94030b
	s_movk_i32 s21, 0x8000                                      ; b0158000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[24:27], s[20:21], 0x20                     ; f408060a fa000020
	s_load_dwordx4 s[20:23], s[20:21], 0x10                     ; f408050a fa000010
	s_mul_i32 s28, s19, s12                                     ; 931c0c13
	v_add_lshl_u32 v2, s28, v4, 4                               ; d7470002 0212081c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[9:11], v2, s[20:23], 0 offen          ; e03c1000 80050902
	s_lshl_b32 s20, s19, 2                                      ; 8f148213
	s_buffer_load_dword s20, s[24:27], s20                      ; f420050c 28000000
	s_add_u32 s19, s19, 1                                       ; 80138113
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v6, s20, v9                                  ; 560c1214
	v_fmac_f32_e32 v7, s20, v10                                 ; 560e1414
	v_fmac_f32_e32 v8, s20, v11                                 ; 56101614
	s_branch BB2                                                ; bf82ffe8
BB6:
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v4, s[4:7], 0 idxen offset:32 ; e0382020 80010c04
	buffer_load_dwordx4 v[16:19], v4, s[4:7], 0 idxen offset:48 ; e0382030 80011004
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_lo_u32 v4, 48, v12                                    ; d5690004 000218b0
	v_mul_lo_u32 v2, 48, v13                                    ; d5690002 00021ab0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x4                                                ; bfa10004
	buffer_load_dwordx4 v[20:23], v4, s[4:7], 0 offen           ; e0381000 80011404
	buffer_load_dwordx4 v[24:27], v4, s[4:7], 0 offen offset:16 ; e0381010 80011804
	buffer_load_dwordx4 v[28:31], v4, s[4:7], 0 offen offset:32 ; e0381020 80011c04
	buffer_load_dwordx4 v[32:35], v2, s[4:7], 0 offen           ; e0381000 80012002
	buffer_load_dwordx4 v[36:39], v2, s[4:7], 0 offen offset:16 ; e0381010 80012402
	s_mov_b32 s19, s11                                          ; be93030b
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_load_dwordx4 s[20:23], s[10:11], null                     ; f4080505 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	s_buffer_load_dwordx4 s[24:27], s[20:23], 0x20              ; f428060a fa000020
	s_buffer_load_dwordx4 s[28:31], s[20:23], 0x30              ; f428070a fa000030
	s_buffer_load_dwordx4 s[32:35], s[20:23], 0x10              ; f428080a fa000010
	s_buffer_load_dwordx4 s[20:23], s[20:23], null              ; f428050a fa000000
	buffer_load_dwordx4 v[40:43], v2, s[4:7], 0 offen offset:32 ; e0381020 80012802
	v_mul_lo_u32 v4, 48, v14                                    ; d5690004 00021cb0
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[44:47], v4, s[4:7], 0 offen           ; e0381000 80012c04
	buffer_load_dwordx4 v[10:13], v4, s[4:7], 0 offen offset:16 ; e0381010 80010a04
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_mul_f32_e32 v9, v20, v16                                  ; 10122114
	v_mul_f32_e32 v14, v21, v16                                 ; 101c2115
	v_mul_f32_e32 v2, v22, v16                                  ; 10042116
	v_mul_f32_e32 v3, v23, v16                                  ; 10062117
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_mul_f32_e32 v24, v24, v16                                 ; 10302118
	v_mul_f32_e32 v25, v25, v16                                 ; 10322119
	v_mul_f32_e32 v26, v26, v16                                 ; 1034211a
	v_mul_f32_e32 v27, v27, v16                                 ; 1036211b
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_mul_f32_e32 v28, v28, v16                                 ; 1038211c
	v_mul_f32_e32 v29, v29, v16                                 ; 103a211d
	v_mul_f32_e32 v30, v30, v16                                 ; 103c211e
	v_mul_f32_e32 v16, v31, v16                                 ; 1020211f
	buffer_load_dwordx4 v[20:23], v4, s[4:7], 0 offen offset:32 ; e0381020 80011404
	v_mul_lo_u32 v4, 48, v15                                    ; d5690004 00021eb0
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_fmac_f32_e32 v9, v32, v17                                 ; 56122320
	v_fmac_f32_e32 v14, v33, v17                                ; 561c2321
	v_fmac_f32_e32 v2, v34, v17                                 ; 56042322
	v_fmac_f32_e32 v3, v35, v17                                 ; 56062323
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_fmac_f32_e32 v24, v36, v17                                ; 56302324
	v_fmac_f32_e32 v25, v37, v17                                ; 56322325
	v_fmac_f32_e32 v26, v38, v17                                ; 56342326
	v_fmac_f32_e32 v27, v39, v17                                ; 56362327
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v28, v40, v17                                ; 56382328
	v_fmac_f32_e32 v29, v41, v17                                ; 563a2329
	v_fmac_f32_e32 v30, v42, v17                                ; 563c232a
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[32:35], v4, s[4:7], 0 offen           ; e0381000 80012004
	buffer_load_dwordx4 v[36:39], v4, s[4:7], 0 offen offset:16 ; e0381010 80012404
	v_mov_b32_e32 v15, v43                                      ; 7e1e032b
	buffer_load_dwordx4 v[40:43], v4, s[4:7], 0 offen offset:32 ; e0381020 80012804
	v_fmac_f32_e32 v16, v15, v17                                ; 5620230f
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_fmac_f32_e32 v9, v44, v18                                 ; 5612252c
	v_fmac_f32_e32 v14, v45, v18                                ; 561c252d
	v_fmac_f32_e32 v2, v46, v18                                 ; 5604252e
	v_fmac_f32_e32 v3, v47, v18                                 ; 5606252f
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_fmac_f32_e32 v24, v10, v18                                ; 5630250a
	v_fmac_f32_e32 v25, v11, v18                                ; 5632250b
	v_fmac_f32_e32 v26, v12, v18                                ; 5634250c
	v_fmac_f32_e32 v27, v13, v18                                ; 5636250d
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v28, v20, v18                                ; 56382514
	v_fmac_f32_e32 v29, v21, v18                                ; 563a2515
	v_fmac_f32_e32 v30, v22, v18                                ; 563c2516
	v_fmac_f32_e32 v16, v23, v18                                ; 56202517
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v9, v32, v19                                 ; 56122720
	v_fmac_f32_e32 v14, v33, v19                                ; 561c2721
	v_fmac_f32_e32 v2, v34, v19                                 ; 56042722
	v_fmac_f32_e32 v3, v35, v19                                 ; 56062723
	v_fmac_f32_e32 v3, v2, v8                                   ; 56061102
	v_fmac_f32_e32 v3, v14, v7                                  ; 56060f0e
	v_fmac_f32_e32 v3, v9, v6                                   ; 56060d09
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v24, v36, v19                                ; 56302724
	v_fmac_f32_e32 v25, v37, v19                                ; 56322725
	v_fmac_f32_e32 v26, v38, v19                                ; 56342726
	v_fmac_f32_e32 v27, v39, v19                                ; 56362727
	v_fmac_f32_e32 v27, v26, v8                                 ; 5636111a
	v_fmac_f32_e32 v27, v25, v7                                 ; 56360f19
	v_fmac_f32_e32 v27, v24, v6                                 ; 56360d18
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v28, v40, v19                                ; 56382728
	v_fmac_f32_e32 v29, v41, v19                                ; 563a2729
	v_fmac_f32_e32 v30, v42, v19                                ; 563c272a
	v_fmac_f32_e32 v16, v43, v19                                ; 5620272b
	v_fmac_f32_e32 v16, v30, v8                                 ; 5620111e
	v_fmac_f32_e32 v16, v29, v7                                 ; 56200f1d
	v_fmac_f32_e32 v16, v28, v6                                 ; 56200d1c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v2, s24, v16, s28                                 ; d54b0002 00722018
	v_fma_f32 v4, s25, v16, s29                                 ; d54b0004 00762019
	v_fma_f32 v6, s26, v16, s30                                 ; d54b0006 007a201a
	v_fma_f32 v7, s27, v16, s31                                 ; d54b0007 007e201b
	v_fmac_f32_e32 v2, s32, v27                                 ; 56043620
	v_fmac_f32_e32 v4, s33, v27                                 ; 56083621
	v_fmac_f32_e32 v6, s34, v27                                 ; 560c3622
	v_fmac_f32_e32 v7, s35, v27                                 ; 560e3623
	v_fmac_f32_e32 v2, s20, v3                                  ; 56040614
	v_fmac_f32_e32 v4, s21, v3                                  ; 56080615
	v_fmac_f32_e32 v6, s22, v3                                  ; 560c0616
	v_fmac_f32_e32 v7, s23, v3                                  ; 560e0617
	s_mov_b32 s11, s19                                          ; be8b0313
BB11:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s10, s3, 8                                       ; 900a8803
	s_bfm_b64 s[4:5], s10, 0                                    ; 9284800a
	s_bitcmp1_b32 s10, 6                                        ; bf0d860a
	s_cselect_b64 s[4:5], -1, s[4:5]                            ; 858404c1
	s_and_b32 s10, s14, 11                                      ; 870a8b0e
	s_cbranch_scc0 BB73                                         ; bf8400ee
BB12:
	v_mbcnt_lo_u32_b32 v3, -1, 0                                ; d7650003 000100c1
	v_mbcnt_hi_u32_b32 v3, -1, v3                               ; d7660003 000206c1
	s_bfe_u32 s10, s3, 0x40018                                  ; 938aff03 00040018
	v_lshl_add_u32 v8, s10, 6, v3                               ; d7460008 040d0c0a
	v_mul_u32_u24_e32 v9, 28, v8                                ; 1612109c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB13:
	ds_write_b32 v9, v7 offset:12                               ; d834000c 00000709
	v_rcp_f32_e32 v10, v7                                       ; 7e145507
	v_mul_f32_e32 v11, v2, v10                                  ; 10161502
	v_mul_f32_e32 v10, v4, v10                                  ; 10141504
	ds_write2_b32 v9, v11, v10 offset1:1                        ; d8380100 000a0b09
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	ds_write_b8 v9, v10 offset:16                               ; d8780010 00000a09
BB18:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB36                                        ; bf880073
BB19:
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
	v_cmp_gt_f32_e64 s[6:7], 0, v11                             ; d4040006 00021680
	s_xor_b64 s[20:21], vcc, s[6:7]                             ; 8994066a
	s_or_b64 s[22:23], vcc, s[6:7]                              ; 8896066a
	s_and_b64 s[6:7], vcc, s[6:7]                               ; 8786066a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v13                                ; 7c081a80
	s_xor_b64 s[20:21], vcc, s[20:21]                           ; 8994146a
	s_or_b64 s[22:23], vcc, s[22:23]                            ; 8896166a
	s_and_b64 s[6:7], vcc, s[6:7]                               ; 8786066a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v11, v18, v14                                 ; 08161d12
	v_sub_f32_e32 v12, v17, v15                                 ; 08181f11
	v_sub_f32_e32 v13, v14, v16                                 ; 081a210e
	v_sub_f32_e32 v20, v15, v19                                 ; 0828270f
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	v_fma_f32 v11, v13, -v20, v11                               ; d54b000b 442e290d
	v_cndmask_b32_e64 v11, v11, -v11, s[20:21]                  ; d501000b 4052170b
	s_and_b32 s19, s14, 4                                       ; 8713840e
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	v_cmp_lt_f32_e64 s[20:21], 0, v11                           ; d4010014 00021680
	s_cselect_b64 s[20:21], s[20:21], vcc                       ; 85946a14
	s_and_b32 s19, s14, 1                                       ; 8713810e
	s_and_b32 s24, s14, 2                                       ; 8718820e
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_cmp_lg_i32 s19, 0                                         ; bf018013
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_and_b64 s[26:27], s[20:21], s[26:27]                      ; 879a1a14
	s_andn2_b64 s[20:21], s[24:25], s[20:21]                    ; 8a941418
	s_or_b64 s[20:21], s[26:27], s[20:21]                       ; 8894141a
	v_cmp_gt_f32_e64 s[24:25], 0x7f800000, |v11|                ; d4040218 000216ff 7f800000
	s_and_b64 s[20:21], s[20:21], s[24:25]                      ; 87941814
	s_nor_b64 s[6:7], s[6:7], s[20:21]                          ; 8d861406
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB31                                        ; bf880034
BB20:
	v_min3_f32 v11, v14, v16, v18                               ; d551000b 044a210e
	v_max3_f32 v16, v14, v16, v18                               ; d5540010 044a210e
	v_min3_f32 v18, v15, v17, v19                               ; d5510012 044e230f
	v_max3_f32 v17, v15, v17, v19                               ; d5540011 044e230f
	v_min_f32_e32 v12, v16, v17                                 ; 1e182310
	v_max_f32_e32 v13, v11, v18                                 ; 201a250b
	v_cmp_lt_f32_e32 vcc, 1.0, v13                              ; 7c021af2
	v_cmp_gt_f32_e64 s[20:21], -1.0, v12                        ; d4040014 000218f3
	s_or_b64 s[20:21], vcc, s[20:21]                            ; 8894146a
	s_and_b32 s19, s14, 8                                       ; 8713880e
	s_cbranch_scc0 BB23                                         ; bf840017
BB21:
	s_ashr_i32 s14, s14, 24                                     ; 910e980e
	v_ldexp_f32 v12, 1.0, s14                                   ; d762000c 00001cf2
	v_fma_f32 v11, v11, s15, s17                                ; d54b000b 00441f0b
	v_fma_f32 v16, v16, s15, s17                                ; d54b0010 00441f10
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v16, v16, v12                                 ; 06201910
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v16, v16                                    ; 7e204710
	v_cmp_eq_f32_e32 vcc, v11, v16                              ; 7c04210b
	s_or_b64 s[14:15], s[20:21], vcc                            ; 888e6a14
	v_fma_f32 v11, v18, s16, s18                                ; d54b000b 00482112
	v_fma_f32 v13, v17, s16, s18                                ; d54b000d 00482111
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v12, v13, v12                                 ; 0618190d
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_cmp_eq_f32_e32 vcc, v11, v12                              ; 7c04190b
	s_or_b64 s[20:21], s[14:15], vcc                            ; 88946a0e
BB23:
	s_orn2_b64 s[14:15], s[22:23], s[20:21]                     ; 8b8e1416
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
BB24:
	v_mov_b32_e32 v11, 1                                        ; 7e160281
	ds_write_b8 v10, v11 offset:16                              ; d8780010 00000b0a
	ds_write_b8 v0, v11 offset:16                               ; d8780010 00000b00
	ds_write_b8 v1, v11 offset:16                               ; d8780010 00000b01
	s_mov_b64 s[16:17], -1                                      ; be9004c1
BB26:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
BB27:
	s_orn2_b64 s[16:17], 0, exec                                ; 8b907e80
BB29:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
BB31:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB32:
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
BB34:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
BB36:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB37:
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
BB39:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB40:
	ds_read_u8_d16 v11, v9 offset:16                            ; da880010 0b000009
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v11                                ; 7d1a1680
BB42:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB43:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB45:
	s_bcnt1_i32_b64 s0, vcc                                     ; be80106a
	s_mov_b64 exec, 1                                           ; befe0481
BB46:
	v_mov_b32_e32 v11, s10                                      ; 7e16020a
	v_mov_b32_e32 v12, s0                                       ; 7e180200
	ds_write_b8 v11, v12 offset:3584                            ; d8780e00 00000c0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v11, 0                                        ; 7e160280
	ds_read_b32 v11, v11 offset:3584                            ; d8d80e00 0b00000b
BB51:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v3, v3, -4, 16                                ; d5420003 02418903
	v_lshrrev_b32_e64 v12, v3, 0x1010101                        ; d516000c 0001ff03 01010101
	v_lshrrev_b32_e32 v3, v3, v12                               ; 2c061903
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v11, v11, 0, 0                             ; d777000b 0201010b
	v_dot4_u32_u8 v3, v11, v3, 0                                ; cc174003 1a02070b
	v_readlane_b32 s0, v3, s10                                  ; d7600000 00001503
	v_readlane_b32 s1, v3, s3                                   ; d7600001 00000703
	s_mov_b64 s[6:7], vcc                                       ; be86046a
	v_mbcnt_lo_u32_b32 v3, s6, s0                               ; d7650003 00000006
	v_mbcnt_hi_u32_b32 v3, s7, v3                               ; d7660003 00020607
	s_bfe_u32 s0, s2, 0x90016                                   ; 9380ff02 00090016
	s_cmp_eq_i32 s1, 0                                          ; bf008001
	s_cselect_b64 s[2:3], -1, 0                                 ; 858280c1
	s_cselect_b32 s0, 0, s0                                     ; 85000080
	s_cmp_eq_i32 s10, 0                                         ; bf00800a
	s_cbranch_scc0 BB54                                         ; bf840003
BB52:
	s_lshl_b32 s0, s0, 12                                       ; 8f008c00
	s_or_b32 m0, s0, s1                                         ; 887c0100
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB54:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB60                                        ; bf88000a
BB55:
	v_mul_lo_u32 v11, 28, v3                                    ; d569000b 0002069c
	ds_write_b8 v9, v3 offset:17                                ; d8780011 00000309
	ds_write2_b32 v11, v2, v4 offset1:1                         ; d8380100 0004020b
	ds_write2_b32 v11, v6, v7 offset0:2 offset1:3               ; d8380302 0007060b
	ds_write_b32 v11, v5 offset:20                              ; d8340014 0000050b
BB60:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s1, v8                                    ; 7d281001
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB66                                        ; bf880008
BB61:
	ds_read2_b32 v[2:3], v9 offset1:1                           ; d8dc0100 02000009
	ds_read2_b32 v[6:7], v9 offset0:2 offset1:3                 ; d8dc0302 06000009
	ds_read_b32 v5, v9 offset:20                                ; d8d80014 05000009
	s_waitcnt lgkmcnt(2)                                        ; bf8cc27f
	v_mov_b32_e32 v4, v3                                        ; 7e080303
BB66:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_cbranch_execz BB69                                        ; bf88000c
BB67:
	ds_read_u8 v3, v10 offset:17                                ; d8e80011 0300000a
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v3                                ; d76f0000 040d1500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v3, v1, 20, v0                                ; d76f0003 04012901
BB69:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB70:
	v_bfrev_b32_e32 v3, 1                                       ; 7e067081
BB72:
	s_andn2_b64 s[4:5], s[4:5], s[2:3]                          ; 8a840204
	s_branch BB77                                               ; bf820010
BB73:
	s_bfe_u32 s3, s3, 0x40018                                   ; 9383ff03 00040018
	s_cbranch_scc1 BB76                                         ; bf850007
BB74:
	s_bfe_u32 s3, s2, 0x9000c                                   ; 9383ff02 0009000c
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB76:
	v_lshlrev_b32_sdwa v3, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340600f9 0586068a
	v_or_b32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380006f9 06040600
	v_lshl_or_b32 v3, v1, 20, v0                                ; d76f0003 04012901
BB77:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB88                                        ; bf8800b0
BB78:
	s_mov_b32 s6, s9                                            ; be860309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[0:3], s[8:9], null                         ; f4080004 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v5, s6, v5                                 ; 4a0a0a06
	buffer_load_dwordx3 v[8:10], v5, s[0:3], 0 idxen            ; e03c2000 80000805
	s_mov_b32 s10, 0                                            ; be8a0380
BB79:
	s_cmp_ge_u32 s10, s13                                       ; bf090d0a
	s_cbranch_scc1 BB83                                         ; bf850016
BB82:
	s_mov_b32 s6, s11                                           ; be86030b
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[16:19], s[6:7], 0x20                       ; f4080403 fa000020
	s_load_dwordx4 s[20:23], s[6:7], 0x10                       ; f4080503 fa000010
	s_mul_i32 s14, s10, s12                                     ; 930e0c0a
	v_add_lshl_u32 v0, s14, v5, 4                               ; d7470000 02120a0e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[11:13], v0, s[20:23], 0 offen         ; e03c1000 80050b00
	s_lshl_b32 s14, s10, 2                                      ; 8f0e820a
	s_buffer_load_dword s6, s[16:19], s14                       ; f4200188 1c000000
	s_add_u32 s10, s10, 1                                       ; 800a810a
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v8, s6, v11                                  ; 56101606
	v_fmac_f32_e32 v9, s6, v12                                  ; 56121806
	v_fmac_f32_e32 v10, s6, v13                                 ; 56141a06
	s_branch BB79                                               ; bf82ffe8
BB83:
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx4 v[12:15], v5, s[0:3], 0 idxen offset:32 ; e0382020 80000c05
	buffer_load_dwordx4 v[16:19], v5, s[0:3], 0 idxen offset:48 ; e0382030 80001005
	buffer_load_dwordx3 v[20:22], v5, s[0:3], 0 idxen offset:12 ; e03c200c 80001405
	buffer_load_dwordx2 v[0:1], v5, s[0:3], 0 idxen offset:24   ; e0342018 80000005
	s_mov_b32 s0, s11                                           ; be80030b
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[0:3], s[0:1], null                         ; f4080000 fa000000
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_mul_lo_u32 v5, 48, v12                                    ; d5690005 000218b0
	v_mul_lo_u32 v11, 48, v13                                   ; d569000b 00021ab0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x5                                                ; bfa10005
	buffer_load_dwordx4 v[24:27], v5, s[0:3], 0 offen           ; e0381000 80001805
	buffer_load_dwordx4 v[28:31], v5, s[0:3], 0 offen offset:16 ; e0381010 80001c05
	buffer_load_dwordx4 v[32:35], v5, s[0:3], 0 offen offset:32 ; e0381020 80002005
	buffer_load_dwordx4 v[36:39], v11, s[0:3], 0 offen          ; e0381000 8000240b
	buffer_load_dwordx4 v[40:43], v11, s[0:3], 0 offen offset:16 ; e0381010 8000280b
	buffer_load_dwordx4 v[44:47], v11, s[0:3], 0 offen offset:32 ; e0381020 80002c0b
	v_mul_lo_u32 v5, 48, v14                                    ; d5690005 00021cb0
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_mul_f32_e32 v23, v24, v16                                 ; 102e2118
	v_mul_f32_e32 v24, v25, v16                                 ; 10302119
	v_mul_f32_e32 v25, v26, v16                                 ; 1032211a
	v_mul_f32_e32 v26, v27, v16                                 ; 1034211b
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_mul_f32_e32 v27, v28, v16                                 ; 1036211c
	v_mul_f32_e32 v28, v29, v16                                 ; 1038211d
	v_mul_f32_e32 v29, v30, v16                                 ; 103a211e
	v_mul_f32_e32 v30, v31, v16                                 ; 103c211f
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_mul_f32_e32 v31, v32, v16                                 ; 103e2120
	v_mul_f32_e32 v32, v33, v16                                 ; 10402121
	v_mul_f32_e32 v33, v34, v16                                 ; 10422122
	v_mul_f32_e32 v16, v35, v16                                 ; 10202123
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v23, v36, v17                                ; 562e2324
	v_fmac_f32_e32 v24, v37, v17                                ; 56302325
	v_fmac_f32_e32 v25, v38, v17                                ; 56322326
	v_fmac_f32_e32 v26, v39, v17                                ; 56342327
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v27, v40, v17                                ; 56362328
	v_fmac_f32_e32 v28, v41, v17                                ; 56382329
	v_fmac_f32_e32 v29, v42, v17                                ; 563a232a
	buffer_load_dwordx4 v[36:39], v5, s[0:3], 0 offen           ; e0381000 80002405
	v_fmac_f32_e32 v30, v43, v17                                ; 563c232b
	v_mul_lo_u32 v34, 48, v15                                   ; d5690022 00021eb0
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v31, v44, v17                                ; 563e232c
	v_fmac_f32_e32 v32, v45, v17                                ; 5640232d
	v_fmac_f32_e32 v33, v46, v17                                ; 5642232e
	v_fmac_f32_e32 v16, v47, v17                                ; 5620232f
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v23, v36, v18                                ; 562e2524
	v_fmac_f32_e32 v24, v37, v18                                ; 56302525
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx4 v[12:15], v5, s[0:3], 0 offen offset:16 ; e0381010 80000c05
	buffer_load_dwordx4 v[40:43], v5, s[0:3], 0 offen offset:32 ; e0381020 80002805
	buffer_load_dwordx4 v[44:47], v34, s[0:3], 0 offen          ; e0381000 80002c22
	v_mov_b32_e32 v5, v34                                       ; 7e0a0322
	buffer_load_dwordx4 v[34:37], v5, s[0:3], 0 offen offset:16 ; e0381010 80002205
	v_fmac_f32_e32 v25, v38, v18                                ; 56322526
	v_fmac_f32_e32 v26, v39, v18                                ; 56342527
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v27, v12, v18                                ; 5636250c
	v_mov_b32_e32 v17, v9                                       ; 7e220309
	v_mov_b32_e32 v38, v10                                      ; 7e4c030a
	buffer_load_dwordx4 v[9:12], v5, s[0:3], 0 offen offset:32  ; e0381020 80000905
	v_fmac_f32_e32 v28, v13, v18                                ; 5638250d
	v_fmac_f32_e32 v29, v14, v18                                ; 563a250e
	v_fmac_f32_e32 v30, v15, v18                                ; 563c250f
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v31, v40, v18                                ; 563e2528
	v_fmac_f32_e32 v32, v41, v18                                ; 56402529
	v_fmac_f32_e32 v33, v42, v18                                ; 5642252a
	v_fmac_f32_e32 v16, v43, v18                                ; 5620252b
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v23, v44, v19                                ; 562e272c
	v_fmac_f32_e32 v24, v45, v19                                ; 5630272d
	v_fmac_f32_e32 v25, v46, v19                                ; 5632272e
	v_fmac_f32_e32 v26, v47, v19                                ; 5634272f
	v_fmac_f32_e32 v26, v25, v38                                ; 56344d19
	v_fmac_f32_e32 v26, v24, v17                                ; 56342318
	v_fmac_f32_e32 v26, v23, v8                                 ; 56341117
	v_mul_f32_e32 v5, v25, v22                                  ; 100a2d19
	v_fmac_f32_e32 v5, v24, v21                                 ; 560a2b18
	v_fmac_f32_e32 v5, v23, v20                                 ; 560a2917
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v27, v34, v19                                ; 56362722
	v_fmac_f32_e32 v28, v35, v19                                ; 56382723
	v_fmac_f32_e32 v29, v36, v19                                ; 563a2724
	v_fmac_f32_e32 v30, v37, v19                                ; 563c2725
	v_fmac_f32_e32 v30, v29, v38                                ; 563c4d1d
	v_fmac_f32_e32 v30, v28, v17                                ; 563c231c
	v_fmac_f32_e32 v30, v27, v8                                 ; 563c111b
	v_mul_f32_e32 v18, v29, v22                                 ; 10242d1d
	v_fmac_f32_e32 v18, v28, v21                                ; 56242b1c
	v_fmac_f32_e32 v18, v27, v20                                ; 5624291b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v31, v9, v19                                 ; 563e2709
	v_fmac_f32_e32 v32, v10, v19                                ; 5640270a
	v_fmac_f32_e32 v33, v11, v19                                ; 5642270b
	v_fmac_f32_e32 v16, v12, v19                                ; 5620270c
	v_fmac_f32_e32 v16, v33, v38                                ; 56204d21
	v_fmac_f32_e32 v16, v32, v17                                ; 56202320
	v_fmac_f32_e32 v16, v31, v8                                 ; 5620111f
	v_mul_f32_e32 v17, v33, v22                                 ; 10222d21
	v_fmac_f32_e32 v17, v32, v21                                ; 56222b20
	v_fmac_f32_e32 v17, v31, v20                                ; 5622291f
	v_mul_f32_e32 v27, v17, v17                                 ; 10362311
	v_fmac_f32_e32 v27, v18, v18                                ; 56362512
	v_fmac_f32_e32 v27, v5, v5                                  ; 56360b05
	v_rsq_f32_e32 v27, v27                                      ; 7e365d1b
	v_mul_f32_e32 v5, v5, v27                                   ; 100a3705
	v_mul_f32_e32 v28, v18, v27                                 ; 10383712
	v_mul_f32_e32 v27, v17, v27                                 ; 10363711
	exp pos0 v2, v4, v6, v7 done                                ; f80008cf 07060402
	exp param0 v26, v30, v16, v5                                ; f800020f 05101e1a
	exp param1 v28, v27, v0, v1                                 ; f800021f 01001b1c
BB88:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB94                                        ; bf880002
BB89:
	exp prim v3, off, off, off done                             ; f8000941 80808003
BB94:
	s_endpgm                                                    ; bf810000
