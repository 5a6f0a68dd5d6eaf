BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880032
BB1:
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_mov_b32 s6, s8                                            ; be860308
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[32:35], s[10:11], null                     ; f4080805 fa000000
	s_load_dwordx4 s[36:39], s[6:7], null                       ; f4080903 fa000000
	v_add_nc_u32_e32 v2, s9, v5                                 ; 4a040a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[6:8], v2, s[36:39], 0 idxen           ; e03c2000 80090602
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx16 s[48:63], s[32:35], null             ; f4300c10 fa000000
	s_buffer_load_dwordx2 s[6:7], s[32:35], 0x40                ; f4240190 fa000040
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v9, s17, v8, s20                                  ; d54b0009 00521011
	v_fma_f32 v10, s18, v8, s21                                 ; d54b000a 00561012
	v_fma_f32 v8, s19, v8, s22                                  ; d54b0008 005a1013
	v_fmac_f32_e32 v9, s14, v7                                  ; 56120e0e
	v_fmac_f32_e32 v10, s15, v7                                 ; 56140e0f
	v_fmac_f32_e32 v8, s16, v7                                  ; 56100e10
	v_fmac_f32_e32 v9, s4, v6                                   ; 56120c04
	v_fmac_f32_e32 v10, s12, v6                                 ; 56140c0c
	v_fmac_f32_e32 v8, s13, v6                                  ; 56100c0d
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v12, s57, v8, s61                                 ; d54b000c 00f61039
	v_fma_f32 v11, s56, v8, s60                                 ; d54b000b 00f21038
	v_fma_f32 v13, s58, v8, s62                                 ; d54b000d 00fa103a
	v_fma_f32 v8, s59, v8, s63                                  ; d54b0008 00fe103b
	v_fmac_f32_e32 v12, s53, v10                                ; 56181435
	v_fmac_f32_e32 v11, s52, v10                                ; 56161434
	v_fmac_f32_e32 v13, s54, v10                                ; 561a1436
	v_fmac_f32_e32 v8, s55, v10                                 ; 56101437
	v_fmac_f32_e32 v12, s49, v9                                 ; 56181231
	v_fmac_f32_e32 v11, s48, v9                                 ; 56161230
	v_fmac_f32_e32 v13, s50, v9                                 ; 561a1232
	v_fmac_f32_e32 v8, s51, v9                                  ; 56101233
	v_fmac_f32_e32 v12, s7, v8                                  ; 56181007
	v_fmac_f32_e32 v11, s6, v8                                  ; 56161006
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s5, s2, 0x7c000000                                ; 8705ff02 7c000000
	s_cselect_b32 s6, 11, 0                                     ; 8506808b
	s_and_b32 s6, s27, s6                                       ; 8706061b
	s_cbranch_scc0 BB68                                         ; bf8400f7
BB7:
	s_bfe_u32 s5, s3, 0x40018                                   ; 9385ff03 00040018
	s_lshl_b32 s6, s5, 6                                        ; 8f068605
	v_mbcnt_lo_u32_b32 v2, -1, s6                               ; d7650002 00000cc1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_mul_u32_u24_e32 v3, 28, v2                                ; 1606049c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_rcp_f32_e32 v4, v8                                        ; 7e085508
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	v_mul_f32_e32 v6, v11, v4                                   ; 100c090b
	v_mul_f32_e32 v4, v12, v4                                   ; 1008090c
	ds_write_b32 v3, v8 offset:12                               ; d834000c 00000803
	ds_write2_b32 v3, v6, v4 offset1:1                          ; d8380100 00040603
	ds_write_b8 v3, v7 offset:16                                ; d8780010 00000703
BB13:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s6, s3, 8                                        ; 8f068803
	v_mad_u32_u16 v4, 28, v0, 0                                 ; d7730004 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s6                                      ; 94fe06c1
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_cbranch_execz BB34                                        ; bf880070
BB14:
	ds_read_b32 v6, v4 offset:12                                ; d8d8000c 06000004
	ds_read_b32 v7, v0 offset:12                                ; d8d8000c 07000000
	ds_read_b32 v9, v1 offset:12                                ; d8d8000c 09000001
	ds_read2_b32 v[14:15], v4 offset1:1                         ; d8dc0100 0e000004
	ds_read2_b32 v[16:17], v0 offset1:1                         ; d8dc0100 10000000
	ds_read2_b32 v[18:19], v1 offset1:1                         ; d8dc0100 12000001
	s_bitcmp1_b32 s27, 0                                        ; bf0d801b
	s_cselect_b64 s[10:11], -1, 0                               ; 858a80c1
	s_bitcmp1_b32 s27, 1                                        ; bf0d811b
	s_cselect_b64 s[32:33], -1, 0                               ; 85a080c1
	s_bitcmp1_b32 s27, 2                                        ; bf0d821b
	s_cselect_b64 s[34:35], -1, 0                               ; 85a280c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v6                                 ; 7c080c80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[36:37], 0, v7                            ; d4040024 00020e80
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v7, v7, v9, v6                                   ; d5540007 041a1307
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v10, v17, v15                                 ; 08141f11
	v_sub_f32_e32 v20, v14, v16                                 ; 0828210e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v21, v18, v14                                 ; 082a1d12
	v_sub_f32_e32 v22, v15, v19                                 ; 082c270f
	s_xor_b64 s[38:39], s[36:37], vcc                           ; 89a66a24
	s_or_b64 s[36:37], s[36:37], vcc                            ; 88a46a24
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	v_mul_f32_e32 v21, v21, v10                                 ; 102a1515
	s_xor_b64 s[38:39], vcc, s[38:39]                           ; 89a6266a
	s_or_b64 s[36:37], vcc, s[36:37]                            ; 88a4246a
	v_cmp_nlt_f32_e32 vcc, 0, v7                                ; 7c1c0e80
	v_fma_f32 v20, v20, -v22, v21                               ; d54b0014 44562d14
	v_cndmask_b32_e64 v20, v20, -v20, s[38:39]                  ; d5010014 409a2914
	v_cmp_lt_f32_e64 s[38:39], 0, v20                           ; d4010026 00022880
	s_xnor_b64 s[34:35], s[38:39], s[34:35]                     ; 8ea22226
	s_and_b64 s[10:11], s[34:35], s[10:11]                      ; 878a0a22
	s_andn2_b64 s[32:33], s[32:33], s[34:35]                    ; 8aa02220
	s_or_b64 s[10:11], s[10:11], s[32:33]                       ; 888a200a
	v_cmp_eq_f32_e64 s[32:33], 0, v20                           ; d4020020 00022880
	s_or_b64 s[10:11], s[10:11], s[32:33]                       ; 888a200a
	v_cmp_gt_f32_e64 s[32:33], 0x7f800000, |v20|                ; d4040220 000228ff 7f800000
	s_and_b64 s[10:11], s[10:11], s[32:33]                      ; 878a200a
	s_nor_b64 s[10:11], vcc, s[10:11]                           ; 8d8a0a6a
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v6, v16, v18, v14                                ; d5510006 043a2510
	v_max3_f32 v16, v16, v18, v14                               ; d5540010 043a2510
	v_min3_f32 v7, v17, v19, v15                                ; d5510007 043e2711
	v_max3_f32 v17, v17, v19, v15                               ; d5540011 043e2711
	v_max_f32_e32 v10, v6, v7                                   ; 20140f06
	v_min_f32_e32 v9, v16, v17                                  ; 1e122310
	v_cmp_lt_f32_e64 s[32:33], 1.0, v10                         ; d4010020 000214f2
	v_cmp_gt_f32_e32 vcc, -1.0, v9                              ; 7c0812f3
	s_or_b64 s[32:33], s[32:33], vcc                            ; 88a06a20
	s_bitcmp1_b32 s27, 3                                        ; bf0d831b
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v6, v6, s28, s30                                  ; d54b0006 00783906
	v_fma_f32 v16, v16, s28, s30                                ; d54b0010 00783910
	s_ashr_i32 s27, s27, 24                                     ; 911b981b
	v_fma_f32 v7, v7, s29, s31                                  ; d54b0007 007c3b07
	v_fma_f32 v17, v17, s29, s31                                ; d54b0011 007c3b11
	v_ldexp_f32 v9, 1.0, s27                                    ; d7620009 000036f2
	v_sub_f32_e32 v6, v6, v9                                    ; 080c1306
	v_add_f32_e32 v16, v16, v9                                  ; 06201310
	v_sub_f32_e32 v7, v7, v9                                    ; 080e1307
	v_add_f32_e32 v17, v17, v9                                  ; 06221311
	v_rndne_f32_e32 v6, v6                                      ; 7e0c4706
	v_rndne_f32_e32 v16, v16                                    ; 7e204710
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v17, v17                                    ; 7e224711
	v_cmp_eq_f32_e32 vcc, v6, v16                               ; 7c042106
	v_cmp_eq_f32_e64 s[28:29], v7, v17                          ; d402001c 00022307
	s_or_b64 s[28:29], vcc, s[28:29]                            ; 889c1c6a
	s_or_b64 s[32:33], s[32:33], s[28:29]                       ; 88a01c20
BB18:
	s_orn2_b64 s[28:29], s[36:37], s[32:33]                     ; 8b9c2024
	s_and_saveexec_b64 s[28:29], s[28:29]                       ; be9c241c
BB19:
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	ds_write_b8 v4, v6 offset:16                                ; d8780010 00000604
	ds_write_b8 v0, v6 offset:16                                ; d8780010 00000600
	ds_write_b8 v1, v6 offset:16                                ; d8780010 00000601
	s_mov_b64 s[30:31], exec                                    ; be9e047e
BB24:
	s_mov_b64 exec, s[28:29]                                    ; befe041c
BB29:
	s_and_b64 s[28:29], s[30:31], exec                          ; 879c7e1e
	s_mov_b64 exec, s[10:11]                                    ; befe040a
BB34:
	s_and_b64 s[10:11], s[28:29], exec                          ; 878a7e1c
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
	s_bcnt1_i32_b64 s27, s[0:1]                                 ; be9b1000
BB41:
	v_mov_b32_e32 v6, s5                                        ; 7e0c0205
	v_mov_b32_e32 v7, s27                                       ; 7e0e021b
	ds_write_b8 v6, v7 offset:3584                              ; d8780e00 00000706
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_read_b32 v9, v9 offset:3584                              ; d8d80e00 09000009
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v6, -1, 0                                ; d7650006 000100c1
	v_mbcnt_hi_u32_b32 v6, -1, v6                               ; d7660006 00020cc1
	v_mad_i32_i24 v6, v6, -8, 24                                ; d5420006 02619106
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v9, v9, 0, 0                               ; d7770009 02010109
	v_lshrrev_b32_e64 v6, v6, 0x1010101                         ; d5160006 0001ff06 01010101
	v_dot4_u32_u8 v9, v9, v6, 0                                 ; cc174009 1a020d09
	v_readlane_b32 s28, v9, s5                                  ; d760001c 00000b09
	s_sub_i32 s28, s28, s27                                     ; 819c1b1c
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v7, s0, s28                              ; d7650007 00003800
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v9, s3                                   ; d7600003 00000709
	v_mbcnt_hi_u32_b32 v7, s1, v7                               ; d7660007 00020e01
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[28:29], -1, 0                               ; 859c80c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[28:29]                        ; 8a861c06
	s_cmp_eq_i32 s5, 0                                          ; bf008005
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
	ds_write2_b32 v7, v11, v12 offset1:1                        ; d8380100 000c0b07
	ds_write2_b32 v7, v13, v8 offset0:2 offset1:3               ; d8380302 00080d07
	ds_write_b32 v7, v5 offset:20                               ; d8340014 00000507
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v2                                    ; 7d280403
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880008
BB56:
	ds_read2_b32 v[11:12], v3 offset1:1                         ; d8dc0100 0b000003
	ds_read2_b32 v[13:14], v3 offset0:2 offset1:3               ; d8dc0302 0d000003
	ds_read_b32 v5, v3 offset:20                                ; d8d80014 05000003
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_mov_b32_e32 v8, v14                                       ; 7e10030e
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
	s_and_b32 s5, s3, 0xf000000                                 ; 8705ff03 0f000000
	s_cbranch_scc1 BB71                                         ; bf850007
BB69:
	s_bfe_u32 s5, s2, 0x90016                                   ; 9385ff02 00090016
	s_lshl_b32 s5, s5, 12                                       ; 8f058c05
	s_bfe_u32 s2, s2, 0x9000c                                   ; 9382ff02 0009000c
	s_or_b32 m0, s5, s2                                         ; 887c0205
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB71:
	v_lshlrev_b32_sdwa v2, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340400f9 0586068a
	s_lshl_b32 s3, s3, 8                                        ; 8f038803
	s_bfe_u64 s[6:7], -1, s3                                    ; 948603c1
	v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380004f9 06040600
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB72:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf880081
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], null                        ; f4080204 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v5, s0, v5                                 ; 4a0a0a00
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx3 v[0:2], v5, s[8:11], 0 idxen            ; e03c2000 80020005
	buffer_load_dwordx3 v[14:16], v5, s[8:11], 0 idxen offset:12 ; e03c200c 80020e05
	buffer_load_dwordx4 v[20:23], v5, s[8:11], 0 idxen offset:24 ; e0382018 80021405
	buffer_load_dwordx2 v[4:5], v5, s[8:11], 0 idxen offset:40  ; e0342028 80020405
	exp pos0 v11, v12, v13, v8 done                             ; f80008cf 080d0c0b
	v_mul_f32_e64 v17, s15, s19                                 ; d5080011 0000260f
	v_mul_f32_e64 v18, s12, s19                                 ; d5080012 0000260c
	v_mul_f32_e64 v19, s12, s16                                 ; d5080013 0000200c
	v_mul_f32_e64 v24, s14, s19                                 ; d5080018 0000260e
	v_mul_f32_e64 v25, s4, s19                                  ; d5080019 00002604
	v_mul_f32_e64 v26, s4, s16                                  ; d508001a 00002004
	v_mul_f32_e64 v27, s14, s18                                 ; d508001b 0000240e
	v_mul_f32_e64 v28, s4, s18                                  ; d508001c 00002404
	v_mul_f32_e64 v29, s4, s15                                  ; d508001d 00001e04
	v_fma_f32 v17, s16, -s18, v17                               ; d54b0011 44442410
	v_fma_f32 v18, s13, -s18, v18                               ; d54b0012 4448240d
	v_fma_f32 v19, s13, -s15, v19                               ; d54b0013 444c1e0d
	v_fma_f32 v24, s16, -s17, v24                               ; d54b0018 44602210
	v_fma_f32 v25, s13, -s17, v25                               ; d54b0019 4464220d
	v_fma_f32 v26, s13, -s14, v26                               ; d54b001a 44681c0d
	v_fma_f32 v27, s15, -s17, v27                               ; d54b001b 446c220f
	v_fma_f32 v28, s12, -s17, v28                               ; d54b001c 4470220c
	v_fma_f32 v29, s12, -s14, v29                               ; d54b001d 44741c0c
	v_mul_f32_e32 v30, s4, v17                                  ; 103c2204
	v_fma_f32 v30, s12, -v24, v30                               ; d54b001e 447a300c
	v_fmac_f32_e32 v30, s13, v27                                ; 563c360d
	v_rcp_f32_e32 v30, v30                                      ; 7e3c551e
	v_mul_f32_e32 v27, v27, v30                                 ; 10363d1b
	v_mul_f32_e32 v28, v28, v30                                 ; 10383d1c
	v_mul_f32_e32 v29, v29, v30                                 ; 103a3d1d
	v_mul_f32_e32 v17, v17, v30                                 ; 10223d11
	v_mul_f32_e32 v18, v18, v30                                 ; 10243d12
	v_mul_f32_e32 v19, v19, v30                                 ; 10263d13
	v_mul_f32_e32 v24, v24, v30                                 ; 10303d18
	v_mul_f32_e32 v25, v25, v30                                 ; 10323d19
	v_mul_f32_e32 v26, v26, v30                                 ; 10343d1a
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fma_f32 v31, s17, v2, s20                                 ; d54b001f 00520411
	v_fma_f32 v3, s18, v2, s21                                  ; d54b0003 00560412
	v_fma_f32 v2, s19, v2, s22                                  ; d54b0002 005a0413
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v19, v19, v16                                 ; 10262113
	v_mul_f32_e32 v26, v26, v16                                 ; 1034211a
	v_mul_f32_e32 v29, v29, v16                                 ; 103a211d
	v_fmac_f32_e32 v31, s14, v1                                 ; 563e020e
	v_fmac_f32_e32 v3, s15, v1                                  ; 5606020f
	v_fmac_f32_e32 v2, s16, v1                                  ; 56040210
	v_fma_f32 v18, -v18, v15, v19                               ; d54b0012 244e1f12
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v7, s17, v22                                  ; 100e2c11
	v_fma_f32 v25, v25, v15, -v26                               ; d54b0019 846a1f19
	v_mul_f32_e32 v9, s18, v22                                  ; 10122c12
	v_fma_f32 v28, -v28, v15, v29                               ; d54b001c 24761f1c
	v_fmac_f32_e32 v31, s4, v0                                  ; 563e0004
	v_mul_f32_e32 v22, s19, v22                                 ; 102c2c13
	v_fmac_f32_e32 v3, s12, v0                                  ; 5606000c
	v_fmac_f32_e32 v2, s13, v0                                  ; 5604000d
	v_fmac_f32_e32 v18, v17, v14                                ; 56241d11
	v_fmac_f32_e32 v7, s14, v21                                 ; 560e2a0e
	v_fma_f32 v24, -v24, v14, v25                               ; d54b0018 24661d18
	v_fmac_f32_e32 v9, s15, v21                                 ; 56122a0f
	v_fmac_f32_e32 v28, v27, v14                                ; 56381d1b
	v_fmac_f32_e32 v22, s16, v21                                ; 562c2a10
	v_fmac_f32_e32 v7, s4, v20                                  ; 560e2804
	v_fmac_f32_e32 v9, s12, v20                                 ; 5612280c
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v4, s23, v4, s25                                  ; d54b0004 00660817
	v_mul_f32_e32 v6, v28, v28                                  ; 100c391c
	v_fma_f32 v5, s24, v5, s26                                  ; d54b0005 006a0a18
	v_fmac_f32_e32 v22, s13, v20                                ; 562c280d
	v_fmac_f32_e32 v6, v24, v24                                 ; 560c3118
	v_mul_f32_e32 v10, v22, v22                                 ; 10142d16
	v_fmac_f32_e32 v6, v18, v18                                 ; 560c2512
	v_fmac_f32_e32 v10, v9, v9                                  ; 56141309
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_fmac_f32_e32 v10, v7, v7                                  ; 56140f07
	v_rsq_f32_e32 v10, v10                                      ; 7e145d0a
	v_mul_f32_e32 v28, v28, v6                                  ; 10380d1c
	v_mul_f32_e32 v18, v18, v6                                  ; 10240d12
	v_mul_f32_e32 v24, v24, v6                                  ; 10300d18
	v_mul_f32_e32 v9, v9, v10                                   ; 10121509
	v_mul_f32_e32 v7, v7, v10                                   ; 100e1507
	v_mul_f32_e32 v22, v22, v10                                 ; 102c1516
	exp param0 v31, v3, v2, v18                                 ; f800020f 1202031f
	exp param1 v24, v28, v7, v9                                 ; f800021f 09071c18
	exp param2 v22, v23, v4, v5                                 ; f800022f 05041716
BB84:
	s_endpgm                                                    ; bf810000
