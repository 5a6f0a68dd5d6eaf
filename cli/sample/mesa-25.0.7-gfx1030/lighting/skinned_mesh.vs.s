BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB11                                        ; bf8800b2
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	v_add_nc_u32_e32 v2, s9, v5                                 ; 4a040a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[6:8], v2, s[4:7], 0 idxen             ; e03c2000 80010602
	s_mov_b32 s19, 0                                            ; be930380
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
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
	v_add_lshl_u32 v3, s28, v2, 4                               ; d7470003 0212041c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[9:11], v3, s[20:23], 0 offen          ; e03c1000 80050903
	s_lshl_b32 s29, s19, 2                                      ; 8f1d8213
	s_buffer_load_dword s29, s[24:27], s29                      ; f420074c 3a000000
	s_add_u32 s19, s19, 1                                       ; 80138113
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v6, s29, v9                                  ; 560c121d
	v_fmac_f32_e32 v7, s29, v10                                 ; 560e141d
	v_fmac_f32_e32 v8, s29, v11                                 ; 5610161d
	s_branch BB2                                                ; bf82ffe8
BB6:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v2, s[4:7], 0 idxen offset:32 ; e0382020 80010c02
	buffer_load_dwordx4 v[16:19], v2, s[4:7], 0 idxen offset:48 ; e0382030 80011002
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_lo_u32 v12, 48, v12                                   ; d569000c 000218b0
	v_mul_lo_u32 v13, 48, v13                                   ; d569000d 00021ab0
	v_mul_lo_u32 v14, 48, v14                                   ; d569000e 00021cb0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x7                                                ; bfa10007
	buffer_load_dwordx4 v[20:23], v12, s[4:7], 0 offen          ; e0381000 8001140c
	buffer_load_dwordx4 v[24:27], v12, s[4:7], 0 offen offset:16 ; e0381010 8001180c
	buffer_load_dwordx4 v[28:31], v12, s[4:7], 0 offen offset:32 ; e0381020 80011c0c
	buffer_load_dwordx4 v[32:35], v13, s[4:7], 0 offen          ; e0381000 8001200d
	buffer_load_dwordx4 v[36:39], v13, s[4:7], 0 offen offset:16 ; e0381010 8001240d
	buffer_load_dwordx4 v[40:43], v13, s[4:7], 0 offen offset:32 ; e0381020 8001280d
	buffer_load_dwordx4 v[44:47], v14, s[4:7], 0 offen          ; e0381000 80012c0e
	buffer_load_dwordx4 v[10:13], v14, s[4:7], 0 offen offset:16 ; e0381010 80010a0e
	s_mov_b32 s19, s11                                          ; be93030b
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_load_dwordx4 s[20:23], s[10:11], null                     ; f4080505 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx16 s[32:47], s[20:23], null             ; f430080a fa000000
	v_mul_lo_u32 v15, 48, v15                                   ; d569000f 00021eb0
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_mul_f32_e32 v20, v20, v16                                 ; 10282114
	v_mul_f32_e32 v21, v21, v16                                 ; 102a2115
	v_mul_f32_e32 v22, v22, v16                                 ; 102c2116
	v_mul_f32_e32 v23, v23, v16                                 ; 102e2117
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_mul_f32_e32 v24, v24, v16                                 ; 10302118
	v_mul_f32_e32 v25, v25, v16                                 ; 10322119
	v_mul_f32_e32 v26, v26, v16                                 ; 1034211a
	v_mul_f32_e32 v27, v27, v16                                 ; 1036211b
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_mul_f32_e32 v28, v28, v16                                 ; 1038211c
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_fmac_f32_e32 v20, v32, v17                                ; 56282320
	v_fmac_f32_e32 v21, v33, v17                                ; 562a2321
	v_mov_b32_e32 v9, v1                                        ; 7e120301
	v_fmac_f32_e32 v22, v34, v17                                ; 562c2322
	v_fmac_f32_e32 v23, v35, v17                                ; 562e2323
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v24, v36, v17                                ; 56302324
	v_fmac_f32_e32 v25, v37, v17                                ; 56322325
	v_fmac_f32_e32 v26, v38, v17                                ; 56342326
	v_fmac_f32_e32 v27, v39, v17                                ; 56362327
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx4 v[32:35], v14, s[4:7], 0 offen offset:32 ; e0381020 8001200e
	buffer_load_dwordx4 v[36:39], v15, s[4:7], 0 offen          ; e0381000 8001240f
	buffer_load_dwordx4 v[1:4], v15, s[4:7], 0 offen offset:16  ; e0381010 8001010f
	v_mul_f32_e32 v29, v29, v16                                 ; 103a211d
	v_mul_f32_e32 v30, v30, v16                                 ; 103c211e
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_mov_b32_e32 v14, v43                                      ; 7e1c032b
	v_fmac_f32_e32 v28, v40, v17                                ; 56382328
	v_fmac_f32_e32 v29, v41, v17                                ; 563a2329
	v_fmac_f32_e32 v30, v42, v17                                ; 563c232a
	buffer_load_dwordx4 v[40:43], v15, s[4:7], 0 offen offset:32 ; e0381020 8001280f
	v_mul_f32_e32 v31, v31, v16                                 ; 103e211f
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_fmac_f32_e32 v20, v44, v18                                ; 5628252c
	v_fmac_f32_e32 v21, v45, v18                                ; 562a252d
	v_fmac_f32_e32 v22, v46, v18                                ; 562c252e
	v_fmac_f32_e32 v23, v47, v18                                ; 562e252f
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_fmac_f32_e32 v24, v10, v18                                ; 5630250a
	v_fmac_f32_e32 v25, v11, v18                                ; 5632250b
	v_fmac_f32_e32 v26, v12, v18                                ; 5634250c
	v_fmac_f32_e32 v27, v13, v18                                ; 5636250d
	v_fmac_f32_e32 v31, v14, v17                                ; 563e230e
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v31, v35, v18                                ; 563e2523
	v_fmac_f32_e32 v29, v33, v18                                ; 563a2521
	v_fmac_f32_e32 v30, v34, v18                                ; 563c2522
	v_fmac_f32_e32 v28, v32, v18                                ; 56382520
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v20, v36, v19                                ; 56282724
	v_fmac_f32_e32 v21, v37, v19                                ; 562a2725
	v_fmac_f32_e32 v23, v39, v19                                ; 562e2727
	v_fmac_f32_e32 v22, v38, v19                                ; 562c2726
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v24, v1, v19                                 ; 56302701
	v_fmac_f32_e32 v25, v2, v19                                 ; 56322702
	v_fmac_f32_e32 v26, v3, v19                                 ; 56342703
	v_fmac_f32_e32 v27, v4, v19                                 ; 56362704
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v30, v42, v19                                ; 563c272a
	v_fmac_f32_e32 v31, v43, v19                                ; 563e272b
	v_fmac_f32_e32 v28, v40, v19                                ; 56382728
	v_fmac_f32_e32 v29, v41, v19                                ; 563a2729
	v_fmac_f32_e32 v23, v22, v8                                 ; 562e1116
	v_fmac_f32_e32 v27, v26, v8                                 ; 5636111a
	v_fmac_f32_e32 v31, v30, v8                                 ; 563e111e
	v_fmac_f32_e32 v23, v21, v7                                 ; 562e0f15
	v_fmac_f32_e32 v27, v25, v7                                 ; 56360f19
	v_fmac_f32_e32 v31, v29, v7                                 ; 563e0f1d
	v_mov_b32_e32 v1, v9                                        ; 7e020309
	s_mov_b32 s11, s19                                          ; be8b0313
	v_fmac_f32_e32 v23, v20, v6                                 ; 562e0d14
	v_fmac_f32_e32 v27, v24, v6                                 ; 56360d18
	v_fmac_f32_e32 v31, v28, v6                                 ; 563e0d1c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v15, s40, v31, s44                                ; d54b000f 00b23e28
	v_fma_f32 v16, s41, v31, s45                                ; d54b0010 00b63e29
	v_fma_f32 v17, s42, v31, s46                                ; d54b0011 00ba3e2a
	v_fma_f32 v31, s43, v31, s47                                ; d54b001f 00be3e2b
	v_fmac_f32_e32 v15, s36, v27                                ; 561e3624
	v_fmac_f32_e32 v16, s37, v27                                ; 56203625
	v_fmac_f32_e32 v17, s38, v27                                ; 56223626
	v_fmac_f32_e32 v31, s39, v27                                ; 563e3627
	v_fmac_f32_e32 v15, s32, v23                                ; 561e2e20
	v_fmac_f32_e32 v16, s33, v23                                ; 56202e21
	v_fmac_f32_e32 v17, s34, v23                                ; 56222e22
	v_fmac_f32_e32 v31, s35, v23                                ; 563e2e23
BB11:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s4, s2, 0x7c000000                                ; 8704ff02 7c000000
	s_cselect_b32 s5, 11, 0                                     ; 8505808b
	s_and_b32 s5, s14, s5                                       ; 8705050e
	s_cbranch_scc0 BB73                                         ; bf8400f7
BB12:
	s_bfe_u32 s4, s3, 0x40018                                   ; 9384ff03 00040018
	s_lshl_b32 s5, s4, 6                                        ; 8f058604
	v_mbcnt_lo_u32_b32 v2, -1, s5                               ; d7650002 00000ac1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_mul_u32_u24_e32 v3, 28, v2                                ; 1606049c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB13:
	v_rcp_f32_e32 v4, v31                                       ; 7e08551f
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	v_mul_f32_e32 v6, v15, v4                                   ; 100c090f
	v_mul_f32_e32 v4, v16, v4                                   ; 10080910
	ds_write_b32 v3, v31 offset:12                              ; d834000c 00001f03
	ds_write2_b32 v3, v6, v4 offset1:1                          ; d8380100 00040603
	ds_write_b8 v3, v7 offset:16                                ; d8780010 00000703
BB18:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s5, s3, 8                                        ; 8f058803
	v_mad_u32_u16 v4, 28, v0, 0                                 ; d7730004 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s5                                      ; 94fe05c1
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_cbranch_execz BB39                                        ; bf880070
BB19:
	ds_read_b32 v6, v4 offset:12                                ; d8d8000c 06000004
	ds_read_b32 v7, v0 offset:12                                ; d8d8000c 07000000
	ds_read_b32 v8, v1 offset:12                                ; d8d8000c 08000001
	ds_read2_b32 v[10:11], v4 offset1:1                         ; d8dc0100 0a000004
	ds_read2_b32 v[12:13], v0 offset1:1                         ; d8dc0100 0c000000
	ds_read2_b32 v[18:19], v1 offset1:1                         ; d8dc0100 12000001
	s_bitcmp1_b32 s14, 0                                        ; bf0d800e
	s_cselect_b64 s[20:21], -1, 0                               ; 859480c1
	s_bitcmp1_b32 s14, 1                                        ; bf0d810e
	s_cselect_b64 s[22:23], -1, 0                               ; 859680c1
	s_bitcmp1_b32 s14, 2                                        ; bf0d820e
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v6                                 ; 7c080c80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[26:27], 0, v7                            ; d404001a 00020e80
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v7, v7, v8, v6                                   ; d5540007 041a1107
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v9, v13, v11                                  ; 0812170d
	v_sub_f32_e32 v14, v10, v12                                 ; 081c190a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v20, v18, v10                                 ; 08281512
	v_sub_f32_e32 v21, v11, v19                                 ; 082a270b
	s_xor_b64 s[28:29], s[26:27], vcc                           ; 899c6a1a
	s_or_b64 s[26:27], s[26:27], vcc                            ; 889a6a1a
	v_cmp_gt_f32_e32 vcc, 0, v8                                 ; 7c081080
	v_mul_f32_e32 v20, v20, v9                                  ; 10281314
	s_xor_b64 s[28:29], vcc, s[28:29]                           ; 899c1c6a
	s_or_b64 s[26:27], vcc, s[26:27]                            ; 889a1a6a
	v_cmp_nlt_f32_e32 vcc, 0, v7                                ; 7c1c0e80
	v_fma_f32 v14, v14, -v21, v20                               ; d54b000e 44522b0e
	v_cndmask_b32_e64 v14, v14, -v14, s[28:29]                  ; d501000e 40721d0e
	v_cmp_lt_f32_e64 s[28:29], 0, v14                           ; d401001c 00021c80
	s_xnor_b64 s[24:25], s[28:29], s[24:25]                     ; 8e98181c
	s_and_b64 s[20:21], s[24:25], s[20:21]                      ; 87941418
	s_andn2_b64 s[22:23], s[22:23], s[24:25]                    ; 8a961816
	s_or_b64 s[20:21], s[20:21], s[22:23]                       ; 88941614
	v_cmp_eq_f32_e64 s[22:23], 0, v14                           ; d4020016 00021c80
	s_or_b64 s[20:21], s[20:21], s[22:23]                       ; 88941614
	v_cmp_gt_f32_e64 s[22:23], 0x7f800000, |v14|                ; d4040216 00021cff 7f800000
	s_and_b64 s[20:21], s[20:21], s[22:23]                      ; 87941614
	s_nor_b64 s[20:21], vcc, s[20:21]                           ; 8d94146a
	s_and_saveexec_b64 s[20:21], s[20:21]                       ; be942414
	s_cbranch_execz BB34                                        ; bf880033
BB20:
	v_min3_f32 v6, v12, v18, v10                                ; d5510006 042a250c
	v_max3_f32 v12, v12, v18, v10                               ; d554000c 042a250c
	v_min3_f32 v7, v13, v19, v11                                ; d5510007 042e270d
	v_max3_f32 v13, v13, v19, v11                               ; d554000d 042e270d
	v_max_f32_e32 v9, v6, v7                                    ; 20120f06
	v_min_f32_e32 v8, v12, v13                                  ; 1e101b0c
	v_cmp_lt_f32_e64 s[22:23], 1.0, v9                          ; d4010016 000212f2
	v_cmp_gt_f32_e32 vcc, -1.0, v8                              ; 7c0810f3
	s_or_b64 s[22:23], s[22:23], vcc                            ; 88966a16
	s_bitcmp1_b32 s14, 3                                        ; bf0d830e
	s_cbranch_scc0 BB23                                         ; bf840018
BB21:
	v_fma_f32 v6, v6, s15, s17                                  ; d54b0006 00441f06
	v_fma_f32 v12, v12, s15, s17                                ; d54b000c 00441f0c
	s_ashr_i32 s14, s14, 24                                     ; 910e980e
	v_fma_f32 v7, v7, s16, s18                                  ; d54b0007 00482107
	v_fma_f32 v13, v13, s16, s18                                ; d54b000d 0048210d
	v_ldexp_f32 v8, 1.0, s14                                    ; d7620008 00001cf2
	v_sub_f32_e32 v6, v6, v8                                    ; 080c1106
	v_add_f32_e32 v12, v12, v8                                  ; 0618110c
	v_sub_f32_e32 v7, v7, v8                                    ; 080e1107
	v_add_f32_e32 v13, v13, v8                                  ; 061a110d
	v_rndne_f32_e32 v6, v6                                      ; 7e0c4706
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v13, v13                                    ; 7e1a470d
	v_cmp_eq_f32_e32 vcc, v6, v12                               ; 7c041906
	v_cmp_eq_f32_e64 s[14:15], v7, v13                          ; d402000e 00021b07
	s_or_b64 s[14:15], vcc, s[14:15]                            ; 888e0e6a
	s_or_b64 s[22:23], s[22:23], s[14:15]                       ; 88960e16
BB23:
	s_orn2_b64 s[14:15], s[26:27], s[22:23]                     ; 8b8e161a
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
BB24:
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	ds_write_b8 v4, v6 offset:16                                ; d8780010 00000604
	ds_write_b8 v0, v6 offset:16                                ; d8780010 00000600
	ds_write_b8 v1, v6 offset:16                                ; d8780010 00000601
	s_mov_b64 s[16:17], exec                                    ; be90047e
BB29:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
BB34:
	s_and_b64 s[14:15], s[16:17], exec                          ; 878e7e10
	s_mov_b64 exec, s[20:21]                                    ; befe0414
BB39:
	s_and_b64 s[14:15], s[14:15], exec                          ; 878e7e0e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB40:
	ds_read_u8 v6, v3 offset:16                                 ; d8e80010 06000003
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i32_e32 vcc, 0, v6                                 ; 7d0a0c80
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
BB45:
	s_mov_b64 exec, 1                                           ; befe0481
	s_bcnt1_i32_b64 s5, s[0:1]                                  ; be851000
BB46:
	v_mov_b32_e32 v6, s4                                        ; 7e0c0204
	v_mov_b32_e32 v7, s5                                        ; 7e0e0205
	ds_write_b8 v6, v7 offset:3584                              ; d8780e00 00000706
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v8, 0                                         ; 7e100280
	ds_read_b32 v8, v8 offset:3584                              ; d8d80e00 08000008
BB51:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v6, -1, 0                                ; d7650006 000100c1
	v_mbcnt_hi_u32_b32 v6, -1, v6                               ; d7660006 00020cc1
	v_mad_i32_i24 v6, v6, -8, 24                                ; d5420006 02619106
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v8, v8, 0, 0                               ; d7770008 02010108
	v_lshrrev_b32_e64 v6, v6, 0x1010101                         ; d5160006 0001ff06 01010101
	v_dot4_u32_u8 v8, v8, v6, 0                                 ; cc174008 1a020d08
	v_readlane_b32 s10, v8, s4                                  ; d760000a 00000908
	s_sub_i32 s10, s10, s5                                      ; 818a050a
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v7, s0, s10                              ; d7650007 00001400
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v8, s3                                   ; d7600003 00000708
	v_mbcnt_hi_u32_b32 v7, s1, v7                               ; d7660007 00020e01
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[16:17], -1, 0                               ; 859080c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[16:17]                        ; 8a861006
	s_cmp_eq_i32 s4, 0                                          ; bf008004
	s_cbranch_scc0 BB54                                         ; bf840003
BB52:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB54:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB60                                        ; bf88000c
BB55:
	v_mov_b32_sdwa v6, v7 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; 7e0c02f9 00001007
	v_mul_lo_u32 v7, 28, v7                                     ; d5690007 00020e9c
	ds_write_b8 v3, v6 offset:17                                ; d8780011 00000603
	ds_write2_b32 v7, v15, v16 offset1:1                        ; d8380100 00100f07
	ds_write2_b32 v7, v17, v31 offset0:2 offset1:3              ; d8380302 001f1107
	ds_write_b32 v7, v5 offset:20                               ; d8340014 00000507
BB60:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v2                                    ; 7d280403
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB66                                        ; bf880008
BB61:
	ds_read2_b32 v[15:16], v3 offset1:1                         ; d8dc0100 0f000003
	ds_read2_b32 v[17:18], v3 offset0:2 offset1:3               ; d8dc0302 11000003
	ds_read_b32 v5, v3 offset:20                                ; d8d80014 05000003
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v31, v18                                      ; 7e3e0312
BB66:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_cbranch_execz BB69                                        ; bf88000c
BB67:
	ds_read_u8 v4, v4 offset:17                                 ; d8e80011 04000004
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v4                                ; d76f0000 04111500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB69:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	s_cbranch_execz BB77                                        ; bf880014
BB70:
	v_bfrev_b32_e32 v1, 1                                       ; 7e027081
	s_branch BB77                                               ; bf820012
BB73:
	s_and_b32 s4, s3, 0xf000000                                 ; 8704ff03 0f000000
	s_cbranch_scc1 BB76                                         ; bf850007
BB74:
	s_bfe_u32 s4, s2, 0x90016                                   ; 9384ff02 00090016
	s_lshl_b32 s4, s4, 12                                       ; 8f048c04
	s_bfe_u32 s2, s2, 0x9000c                                   ; 9382ff02 0009000c
	s_or_b32 m0, s4, s2                                         ; 887c0204
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB76:
	v_lshlrev_b32_sdwa v2, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340400f9 0586068a
	s_lshl_b32 s3, s3, 8                                        ; 8f038803
	s_bfe_u64 s[6:7], -1, s3                                    ; 948603c1
	v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380004f9 06040600
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB77:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB88                                        ; bf8800b1
BB78:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[16:19], s[8:9], null                       ; f4080404 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v5, s0, v5                                 ; 4a0a0a00
	buffer_load_dwordx3 v[2:4], v5, s[16:19], 0 idxen           ; e03c2000 80040205
	s_mov_b32 s0, 0                                             ; be800380
	s_inst_prefetch 0x2                                         ; bfa00002
BB79:
	s_cmp_ge_u32 s0, s13                                        ; bf090d00
	s_cbranch_scc1 BB83                                         ; bf850016
BB82:
	s_mov_b32 s2, s11                                           ; be82030b
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[20:23], s[2:3], 0x20                       ; f4080501 fa000020
	s_load_dwordx4 s[24:27], s[2:3], 0x10                       ; f4080601 fa000010
	s_mul_i32 s1, s0, s12                                       ; 93010c00
	v_add_lshl_u32 v0, s1, v5, 4                                ; d7470000 02120a01
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[6:8], v0, s[24:27], 0 offen           ; e03c1000 80060600
	s_lshl_b32 s2, s0, 2                                        ; 8f028200
	s_buffer_load_dword s2, s[20:23], s2                        ; f420008a 04000000
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v2, s2, v6                                   ; 56040c02
	v_fmac_f32_e32 v3, s2, v7                                   ; 56060e02
	v_fmac_f32_e32 v4, s2, v8                                   ; 56081002
	s_branch BB79                                               ; bf82ffe8
BB83:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx4 v[8:11], v5, s[16:19], 0 idxen offset:32 ; e0382020 80040805
	buffer_load_dwordx4 v[20:23], v5, s[16:19], 0 idxen offset:48 ; e0382030 80041405
	buffer_load_dwordx3 v[12:14], v5, s[16:19], 0 idxen offset:12 ; e03c200c 80040c05
	buffer_load_dwordx2 v[6:7], v5, s[16:19], 0 idxen offset:24 ; e0342018 80040605
	s_mov_b32 s0, s11                                           ; be80030b
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[0:3], s[0:1], null                         ; f4080000 fa000000
	v_mov_b32_e32 v18, v31                                      ; 7e24031f
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_mul_lo_u32 v8, 48, v8                                     ; d5690008 000210b0
	v_mul_lo_u32 v9, 48, v9                                     ; d5690009 000212b0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x5                                                ; bfa10005
	buffer_load_dwordx4 v[24:27], v8, s[0:3], 0 offen           ; e0381000 80001808
	buffer_load_dwordx4 v[32:35], v8, s[0:3], 0 offen offset:16 ; e0381010 80002008
	buffer_load_dwordx4 v[36:39], v8, s[0:3], 0 offen offset:32 ; e0381020 80002408
	buffer_load_dwordx4 v[40:43], v9, s[0:3], 0 offen           ; e0381000 80002809
	buffer_load_dwordx4 v[44:47], v9, s[0:3], 0 offen offset:16 ; e0381010 80002c09
	buffer_load_dwordx4 v[28:31], v9, s[0:3], 0 offen offset:32 ; e0381020 80001c09
	v_mul_lo_u32 v10, 48, v10                                   ; d569000a 000214b0
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_mul_f32_e32 v24, v24, v20                                 ; 10302918
	v_mul_f32_e32 v25, v25, v20                                 ; 10322919
	v_mul_f32_e32 v26, v26, v20                                 ; 1034291a
	v_mul_f32_e32 v27, v27, v20                                 ; 1036291b
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_mul_f32_e32 v32, v32, v20                                 ; 10402920
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v24, v40, v21                                ; 56302b28
	v_fmac_f32_e32 v25, v41, v21                                ; 56322b29
	v_fmac_f32_e32 v26, v42, v21                                ; 56342b2a
	v_fmac_f32_e32 v27, v43, v21                                ; 56362b2b
	buffer_load_dwordx4 v[40:43], v10, s[0:3], 0 offen          ; e0381000 8000280a
	v_mul_f32_e32 v33, v33, v20                                 ; 10422921
	v_mul_f32_e32 v35, v35, v20                                 ; 10462923
	v_mul_f32_e32 v34, v34, v20                                 ; 10442922
	v_mul_f32_e32 v36, v36, v20                                 ; 10482924
	v_mul_f32_e32 v37, v37, v20                                 ; 104a2925
	v_mul_f32_e32 v38, v38, v20                                 ; 104c2926
	v_mul_f32_e32 v39, v39, v20                                 ; 104e2927
	v_mul_lo_u32 v11, 48, v11                                   ; d569000b 000216b0
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v32, v44, v21                                ; 56402b2c
	v_fmac_f32_e32 v33, v45, v21                                ; 56422b2d
	v_fmac_f32_e32 v35, v47, v21                                ; 56462b2f
	v_mov_b32_e32 v5, v18                                       ; 7e0a0312
	v_fmac_f32_e32 v34, v46, v21                                ; 56442b2e
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v36, v28, v21                                ; 56482b1c
	v_fmac_f32_e32 v37, v29, v21                                ; 564a2b1d
	v_fmac_f32_e32 v38, v30, v21                                ; 564c2b1e
	v_fmac_f32_e32 v39, v31, v21                                ; 564e2b1f
	v_mov_b32_e32 v0, v11                                       ; 7e00030b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v26, v42, v22                                ; 56342d2a
	v_fmac_f32_e32 v27, v43, v22                                ; 56362d2b
	v_fmac_f32_e32 v24, v40, v22                                ; 56302d28
	v_fmac_f32_e32 v25, v41, v22                                ; 56322d29
	s_clause 0x4                                                ; bfa10004
	buffer_load_dwordx4 v[28:31], v10, s[0:3], 0 offen offset:16 ; e0381010 80001c0a
	buffer_load_dwordx4 v[44:47], v10, s[0:3], 0 offen offset:32 ; e0381020 80002c0a
	buffer_load_dwordx4 v[8:11], v0, s[0:3], 0 offen            ; e0381000 80000800
	buffer_load_dwordx4 v[18:21], v0, s[0:3], 0 offen offset:16 ; e0381010 80001200
	buffer_load_dwordx4 v[40:43], v0, s[0:3], 0 offen offset:32 ; e0381020 80002800
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_fmac_f32_e32 v33, v29, v22                                ; 56422d1d
	v_fmac_f32_e32 v32, v28, v22                                ; 56402d1c
	v_fmac_f32_e32 v34, v30, v22                                ; 56442d1e
	v_fmac_f32_e32 v35, v31, v22                                ; 56462d1f
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v36, v44, v22                                ; 56482d2c
	v_fmac_f32_e32 v39, v47, v22                                ; 564e2d2f
	v_fmac_f32_e32 v37, v45, v22                                ; 564a2d2d
	v_fmac_f32_e32 v38, v46, v22                                ; 564c2d2e
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v24, v8, v23                                 ; 56302f08
	v_fmac_f32_e32 v25, v9, v23                                 ; 56322f09
	v_fmac_f32_e32 v26, v10, v23                                ; 56342f0a
	v_fmac_f32_e32 v27, v11, v23                                ; 56362f0b
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v33, v19, v23                                ; 56422f13
	v_fmac_f32_e32 v32, v18, v23                                ; 56402f12
	v_fmac_f32_e32 v34, v20, v23                                ; 56442f14
	v_fmac_f32_e32 v35, v21, v23                                ; 56462f15
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v36, v40, v23                                ; 56482f28
	v_fmac_f32_e32 v37, v41, v23                                ; 564a2f29
	v_fmac_f32_e32 v38, v42, v23                                ; 564c2f2a
	v_fmac_f32_e32 v39, v43, v23                                ; 564e2f2b
	v_fmac_f32_e32 v27, v26, v4                                 ; 5636091a
	v_mul_f32_e32 v26, v26, v14                                 ; 10341d1a
	v_fmac_f32_e32 v35, v34, v4                                 ; 56460922
	v_mul_f32_e32 v34, v34, v14                                 ; 10441d22
	v_fmac_f32_e32 v39, v38, v4                                 ; 564e0926
	v_mul_f32_e32 v38, v38, v14                                 ; 104c1d26
	v_fmac_f32_e32 v27, v25, v3                                 ; 56360719
	v_fmac_f32_e32 v26, v25, v13                                ; 56341b19
	v_fmac_f32_e32 v35, v33, v3                                 ; 56460721
	v_fmac_f32_e32 v34, v33, v13                                ; 56441b21
	v_fmac_f32_e32 v39, v37, v3                                 ; 564e0725
	v_fmac_f32_e32 v38, v37, v13                                ; 564c1b25
	v_fmac_f32_e32 v27, v24, v2                                 ; 56360518
	v_fmac_f32_e32 v26, v24, v12                                ; 56341918
	v_fmac_f32_e32 v35, v32, v2                                 ; 56460520
	v_fmac_f32_e32 v34, v32, v12                                ; 56441920
	v_fmac_f32_e32 v39, v36, v2                                 ; 564e0524
	v_fmac_f32_e32 v38, v36, v12                                ; 564c1924
	v_mul_f32_e32 v8, v38, v38                                  ; 10104d26
	v_fmac_f32_e32 v8, v34, v34                                 ; 56104522
	v_fmac_f32_e32 v8, v26, v26                                 ; 5610351a
	v_rsq_f32_e32 v8, v8                                        ; 7e105d08
	v_mul_f32_e32 v34, v34, v8                                  ; 10441122
	v_mul_f32_e32 v38, v38, v8                                  ; 104c1126
	v_mul_f32_e32 v26, v26, v8                                  ; 1034111a
	exp pos0 v15, v16, v17, v5 done                             ; f80008cf 0511100f
	exp param0 v27, v35, v39, v26                               ; f800020f 1a27231b
	exp param1 v34, v38, v6, v7                                 ; f800021f 07062622
BB88:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB94                                        ; bf880002
BB89:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB94:
	s_endpgm                                                    ; bf810000
