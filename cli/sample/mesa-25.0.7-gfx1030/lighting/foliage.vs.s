BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880063
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_mov_b32 s18, s12                                          ; be92030c
	s_movk_i32 s19, 0x8000                                      ; b0138000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_load_dwordx4 s[20:23], s[18:19], null                     ; f4080509 fa000000
	v_add_nc_u32_e32 v2, s10, v8                                ; 4a04100a
	v_mul_lo_u32 v2, 20, v2                                     ; d5690002 00020494
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v2, s[20:23], 0 offen         ; e0381000 80050c02
	buffer_load_dword v2, v2, s[20:23], 0 offen offset:16       ; e0301010 80050202
	v_add_nc_u32_e32 v3, s9, v5                                 ; 4a060a09
	buffer_load_dwordx3 v[9:11], v3, s[4:7], 0 idxen            ; e03c2000 80010903
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x2                                                ; bfa10002
	s_buffer_load_dword s11, s[4:7], 0x50                       ; f42002c2 fa000050
	s_buffer_load_dwordx4 s[20:23], s[4:7], 0x40                ; f4280502 fa000040
	s_buffer_load_dwordx16 s[32:47], s[4:7], null               ; f4300802 fa000000
	s_mov_b32 s18, 0x3ecccccd                                   ; be9203ff 3ecccccd
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v18, s23, 0.15915494                          ; d5080012 0001f017
	v_mul_f32_e64 v19, s22, s22                                 ; d5080013 00002c16
	v_mul_f32_e32 v18, s11, v18                                 ; 1024240b
	v_fma_f32 v19, s21, s21, v19                                ; d54b0013 044c2a15
	v_sin_f32_e32 v18, v18                                      ; 7e246b12
	v_fma_f32 v19, s20, s20, v19                                ; d54b0013 044c2814
	v_sqrt_f32_e32 v20, v19                                     ; 7e286713
	v_rsq_f32_e32 v19, v19                                      ; 7e265d13
	v_fmaak_f32 v18, s18, v18, 0x3f19999a                       ; 5a242412 3f19999a
	v_mul_f32_e32 v21, s20, v19                                 ; 102a2614
	v_mul_f32_e32 v22, s21, v19                                 ; 102c2615
	v_mul_f32_e32 v19, s22, v19                                 ; 10262616
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v16, 0x3e2e147b, v14                          ; 10201cff 3e2e147b
	v_mul_f32_e32 v15, 0.15915494, v15                          ; 101e1ef8
	v_fmamk_f32 v16, v12, 0x3e9eb852, v16                       ; 5820210c 3e9eb852
	v_sin_f32_e32 v17, v15                                      ; 7e226b0f
	v_cos_f32_e32 v15, v15                                      ; 7e1e6d0f
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v13, v10, v2                                 ; 561a050a
	v_max_f32_e32 v23, 0, v10                                   ; 202e1480
	v_fmac_f32_e32 v16, s23, v20                                ; 56202817
	v_mul_f32_e32 v24, v17, v11                                 ; 10301711
	v_log_f32_e32 v23, v23                                      ; 7e2e4f17
	v_mul_f32_e32 v16, 0.15915494, v16                          ; 102020f8
	v_mul_f32_e32 v11, v15, v11                                 ; 1016170f
	v_fmac_f32_e32 v24, v15, v9                                 ; 5630130f
	v_sin_f32_e32 v16, v16                                      ; 7e206b10
	v_fma_f32 v17, -v17, v9, v11                                ; d54b0011 242e1311
	v_fmac_f32_e32 v12, v24, v2                                 ; 56180518
	v_mul_f32_e32 v23, 0x3fc00000, v23                          ; 102e2eff 3fc00000
	v_fmac_f32_e32 v14, v17, v2                                 ; 561c0511
	v_exp_f32_e32 v23, v23                                      ; 7e2e4b17
	v_mul_f32_e32 v23, v23, v18                                 ; 102e2517
	v_mul_f32_e32 v23, v23, v16                                 ; 102e2117
	v_fmac_f32_e32 v14, v19, v23                                ; 561c2f13
	v_fmac_f32_e32 v12, v21, v23                                ; 56182f15
	v_fmac_f32_e32 v13, v22, v23                                ; 561a2f16
	v_fma_f32 v27, s42, v14, s46                                ; d54b001b 00ba1c2a
	v_fma_f32 v25, s40, v14, s44                                ; d54b0019 00b21c28
	v_fma_f32 v26, s41, v14, s45                                ; d54b001a 00b61c29
	v_fma_f32 v14, s43, v14, s47                                ; d54b000e 00be1c2b
	v_fmac_f32_e32 v27, s38, v13                                ; 56361a26
	v_fmac_f32_e32 v25, s36, v13                                ; 56321a24
	v_fmac_f32_e32 v26, s37, v13                                ; 56341a25
	v_fmac_f32_e32 v14, s39, v13                                ; 561c1a27
	v_fmac_f32_e32 v27, s34, v12                                ; 56361822
	v_fmac_f32_e32 v25, s32, v12                                ; 56321820
	v_fmac_f32_e32 v26, s33, v12                                ; 56341821
	v_fmac_f32_e32 v14, s35, v12                                ; 561c1823
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s4, s2, 0x7c000000                                ; 8704ff02 7c000000
	s_cselect_b32 s5, 11, 0                                     ; 8505808b
	s_and_b32 s5, s13, s5                                       ; 8705050d
	s_cbranch_scc0 BB68                                         ; bf8400fb
BB7:
	s_bfe_u32 s4, s3, 0x40018                                   ; 9384ff03 00040018
	s_lshl_b32 s5, s4, 6                                        ; 8f058604
	v_mbcnt_lo_u32_b32 v2, -1, s5                               ; d7650002 00000ac1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_mul_u32_u24_e32 v3, 28, v2                                ; 1606049c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_rcp_f32_e32 v4, v14                                       ; 7e08550e
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	v_mul_f32_e32 v6, v25, v4                                   ; 100c0919
	v_mul_f32_e32 v4, v26, v4                                   ; 1008091a
	ds_write_b32 v3, v14 offset:12                              ; d834000c 00000e03
	ds_write2_b32 v3, v6, v4 offset1:1                          ; d8380100 00040603
	ds_write_b8 v3, v7 offset:16                                ; d8780010 00000703
BB13:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshl_b32 s5, s3, 8                                        ; 8f058803
	v_mad_u32_u16 v4, 28, v0, 0                                 ; d7730004 0202009c
	v_mad_u32_u16 v1, 28, v1, 0                                 ; d7730001 0202029c
	v_mad_u32_u16 v0, 28, v0, 0 op_sel:[0,1,0,0]                ; d7731000 0202009c
	s_bfe_u64 exec, -1, s5                                      ; 94fe05c1
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_cbranch_execz BB34                                        ; bf880070
BB14:
	ds_read_b32 v6, v4 offset:12                                ; d8d8000c 06000004
	ds_read_b32 v7, v0 offset:12                                ; d8d8000c 07000000
	ds_read_b32 v9, v1 offset:12                                ; d8d8000c 09000001
	ds_read2_b32 v[10:11], v4 offset1:1                         ; d8dc0100 0a000004
	ds_read2_b32 v[12:13], v0 offset1:1                         ; d8dc0100 0c000000
	ds_read2_b32 v[16:17], v1 offset1:1                         ; d8dc0100 10000001
	s_bitcmp1_b32 s13, 0                                        ; bf0d800d
	s_cselect_b64 s[18:19], -1, 0                               ; 859280c1
	s_bitcmp1_b32 s13, 1                                        ; bf0d810d
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_bitcmp1_b32 s13, 2                                        ; bf0d820d
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v6                                 ; 7c080c80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[28:29], 0, v7                            ; d404001c 00020e80
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v7, v7, v9, v6                                   ; d5540007 041a1307
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v15, v13, v11                                 ; 081e170d
	v_sub_f32_e32 v18, v10, v12                                 ; 0824190a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v19, v16, v10                                 ; 08261510
	v_sub_f32_e32 v20, v11, v17                                 ; 0828230b
	s_xor_b64 s[30:31], s[28:29], vcc                           ; 899e6a1c
	s_or_b64 s[28:29], s[28:29], vcc                            ; 889c6a1c
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	v_mul_f32_e32 v19, v19, v15                                 ; 10261f13
	s_xor_b64 s[30:31], vcc, s[30:31]                           ; 899e1e6a
	s_or_b64 s[28:29], vcc, s[28:29]                            ; 889c1c6a
	v_cmp_nlt_f32_e32 vcc, 0, v7                                ; 7c1c0e80
	v_fma_f32 v18, v18, -v20, v19                               ; d54b0012 444e2912
	v_cndmask_b32_e64 v18, v18, -v18, s[30:31]                  ; d5010012 407a2512
	v_cmp_lt_f32_e64 s[30:31], 0, v18                           ; d401001e 00022480
	s_xnor_b64 s[26:27], s[30:31], s[26:27]                     ; 8e9a1a1e
	s_and_b64 s[18:19], s[26:27], s[18:19]                      ; 8792121a
	s_andn2_b64 s[24:25], s[24:25], s[26:27]                    ; 8a981a18
	s_or_b64 s[18:19], s[18:19], s[24:25]                       ; 88921812
	v_cmp_eq_f32_e64 s[24:25], 0, v18                           ; d4020018 00022480
	s_or_b64 s[18:19], s[18:19], s[24:25]                       ; 88921812
	v_cmp_gt_f32_e64 s[24:25], 0x7f800000, |v18|                ; d4040218 000224ff 7f800000
	s_and_b64 s[18:19], s[18:19], s[24:25]                      ; 87921812
	s_nor_b64 s[18:19], vcc, s[18:19]                           ; 8d92126a
	s_and_saveexec_b64 s[18:19], s[18:19]                       ; be922412
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v6, v12, v16, v10                                ; d5510006 042a210c
	v_max3_f32 v12, v12, v16, v10                               ; d554000c 042a210c
	v_min3_f32 v7, v13, v17, v11                                ; d5510007 042e230d
	v_max3_f32 v13, v13, v17, v11                               ; d554000d 042e230d
	v_max_f32_e32 v10, v6, v7                                   ; 20140f06
	v_min_f32_e32 v9, v12, v13                                  ; 1e121b0c
	v_cmp_lt_f32_e64 s[24:25], 1.0, v10                         ; d4010018 000214f2
	v_cmp_gt_f32_e32 vcc, -1.0, v9                              ; 7c0812f3
	s_or_b64 s[24:25], s[24:25], vcc                            ; 88986a18
	s_bitcmp1_b32 s13, 3                                        ; bf0d830d
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v6, v6, s14, s16                                  ; d54b0006 00401d06
	v_fma_f32 v12, v12, s14, s16                                ; d54b000c 00401d0c
	s_ashr_i32 s13, s13, 24                                     ; 910d980d
	v_fma_f32 v7, v7, s15, s17                                  ; d54b0007 00441f07
	v_fma_f32 v13, v13, s15, s17                                ; d54b000d 00441f0d
	v_ldexp_f32 v9, 1.0, s13                                    ; d7620009 00001af2
	v_sub_f32_e32 v6, v6, v9                                    ; 080c1306
	v_add_f32_e32 v12, v12, v9                                  ; 0618130c
	v_sub_f32_e32 v7, v7, v9                                    ; 080e1307
	v_add_f32_e32 v13, v13, v9                                  ; 061a130d
	v_rndne_f32_e32 v6, v6                                      ; 7e0c4706
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v13, v13                                    ; 7e1a470d
	v_cmp_eq_f32_e32 vcc, v6, v12                               ; 7c041906
	v_cmp_eq_f32_e64 s[14:15], v7, v13                          ; d402000e 00021b07
	s_or_b64 s[14:15], vcc, s[14:15]                            ; 888e0e6a
	s_or_b64 s[24:25], s[24:25], s[14:15]                       ; 88980e18
BB18:
	s_orn2_b64 s[14:15], s[28:29], s[24:25]                     ; 8b8e181c
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
BB19:
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	ds_write_b8 v4, v6 offset:16                                ; d8780010 00000604
	ds_write_b8 v0, v6 offset:16                                ; d8780010 00000600
	ds_write_b8 v1, v6 offset:16                                ; d8780010 00000601
	s_mov_b64 s[16:17], exec                                    ; be90047e
BB24:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
BB29:
	s_and_b64 s[14:15], s[16:17], exec                          ; 878e7e10
	s_mov_b64 exec, s[18:19]                                    ; befe0412
BB34:
	s_and_b64 s[14:15], s[14:15], exec                          ; 878e7e0e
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
	s_bcnt1_i32_b64 s5, s[0:1]                                  ; be851000
BB41:
	v_mov_b32_e32 v6, s4                                        ; 7e0c0204
	v_mov_b32_e32 v7, s5                                        ; 7e0e0205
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
	v_readlane_b32 s13, v9, s4                                  ; d760000d 00000909
	s_sub_i32 s13, s13, s5                                      ; 818d050d
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v7, s0, s13                              ; d7650007 00001a00
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v9, s3                                   ; d7600003 00000709
	v_mbcnt_hi_u32_b32 v7, s1, v7                               ; d7660007 00020e01
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[16:17], -1, 0                               ; 859080c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[16:17]                        ; 8a861006
	s_cmp_eq_i32 s4, 0                                          ; bf008004
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB55                                        ; bf88000e
BB50:
	v_mov_b32_sdwa v6, v7 dst_sel:BYTE_0 dst_unused:UNUSED_PRESERVE src0_sel:BYTE_0 ; 7e0c02f9 00001007
	v_mul_lo_u32 v7, 28, v7                                     ; d5690007 00020e9c
	ds_write_b8 v3, v6 offset:17                                ; d8780011 00000603
	ds_write2_b32 v7, v25, v26 offset1:1                        ; d8380100 001a1907
	ds_write2_b32 v7, v27, v14 offset0:2 offset1:3              ; d8380302 000e1b07
	ds_write_b32 v7, v5 offset:20                               ; d8340014 00000507
	ds_write_b32 v7, v8 offset:24                               ; d8340018 00000807
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v2                                    ; 7d280403
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf88000a
BB56:
	ds_read2_b32 v[25:26], v3 offset1:1                         ; d8dc0100 19000003
	ds_read2_b32 v[27:28], v3 offset0:2 offset1:3               ; d8dc0302 1b000003
	ds_read_b32 v5, v3 offset:20                                ; d8d80014 05000003
	ds_read_b32 v8, v3 offset:24                                ; d8d80018 08000003
	s_waitcnt lgkmcnt(2)                                        ; bf8cc27f
	v_mov_b32_e32 v14, v28                                      ; 7e1c031c
BB61:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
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
	s_and_b32 s4, s3, 0xf000000                                 ; 8704ff03 0f000000
	s_cbranch_scc1 BB71                                         ; bf850007
BB69:
	s_bfe_u32 s4, s2, 0x90016                                   ; 9384ff02 00090016
	s_lshl_b32 s4, s4, 12                                       ; 8f048c04
	s_bfe_u32 s2, s2, 0x9000c                                   ; 9382ff02 0009000c
	s_or_b32 m0, s4, s2                                         ; 887c0204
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
	s_cbranch_execz BB84                                        ; bf88005e
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_movk_i32 s13, 0x8000                                      ; b00d8000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[8:9], null                         ; f4080104 fa000000
	s_load_dwordx4 s[12:15], s[12:13], null                     ; f4080306 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v8, s10, v8                                ; 4a10100a
	v_mul_lo_u32 v8, 20, v8                                     ; d5690008 00021094
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[0:3], v8, s[12:15], 0 offen           ; e0381000 80030008
	buffer_load_dword v8, v8, s[12:15], 0 offen offset:16       ; e0301010 80030808
	v_add_nc_u32_e32 v5, s0, v5                                 ; 4a0a0a00
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx3 v[9:11], v5, s[4:7], 0 idxen            ; e03c2000 80010905
	buffer_load_dwordx3 v[15:17], v5, s[4:7], 0 idxen offset:12 ; e03c200c 80010f05
	buffer_load_dwordx2 v[4:5], v5, s[4:7], 0 idxen offset:24   ; e0342018 80010405
	exp pos0 v25, v26, v27, v14 done                            ; f80008cf 0e1b1a19
	v_mul_f32_e64 v18, s23, 0.15915494                          ; d5080012 0001f017
	v_mul_f32_e64 v19, s22, s22                                 ; d5080013 00002c16
	s_mov_b32 s1, 0x3ecccccd                                    ; be8103ff 3ecccccd
	v_mul_f32_e32 v18, s11, v18                                 ; 1024240b
	v_fma_f32 v19, s21, s21, v19                                ; d54b0013 044c2a15
	v_sin_f32_e32 v18, v18                                      ; 7e246b12
	v_fma_f32 v19, s20, s20, v19                                ; d54b0013 044c2814
	v_sqrt_f32_e32 v20, v19                                     ; 7e286713
	v_rsq_f32_e32 v19, v19                                      ; 7e265d13
	v_fmaak_f32 v18, s1, v18, 0x3f19999a                        ; 5a242401 3f19999a
	v_mul_f32_e32 v21, s20, v19                                 ; 102a2614
	v_mul_f32_e32 v22, s21, v19                                 ; 102c2615
	v_mul_f32_e32 v19, s22, v19                                 ; 10262616
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_mul_f32_e32 v3, 0.15915494, v3                            ; 100606f8
	v_mul_f32_e32 v23, 0x3e2e147b, v2                           ; 102e04ff 3e2e147b
	v_sin_f32_e32 v24, v3                                       ; 7e306b03
	v_cos_f32_e32 v3, v3                                        ; 7e066d03
	v_fmamk_f32 v23, v0, 0x3e9eb852, v23                        ; 582e2f00 3e9eb852
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_max_f32_e32 v28, 0, v10                                   ; 20381480
	v_fmac_f32_e32 v1, v10, v8                                  ; 5602110a
	v_mul_f32_e32 v29, v24, v11                                 ; 103a1718
	v_fmac_f32_e32 v23, s23, v20                                ; 562e2817
	v_log_f32_e32 v28, v28                                      ; 7e384f1c
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v30, v24, v17                                 ; 103c2318
	v_mul_f32_e32 v11, v3, v11                                  ; 10161703
	v_mul_f32_e32 v17, v3, v17                                  ; 10222303
	v_fmac_f32_e32 v29, v3, v9                                  ; 563a1303
	v_mul_f32_e32 v23, 0.15915494, v23                          ; 102e2ef8
	v_fmac_f32_e32 v30, v3, v15                                 ; 563c1f03
	v_fma_f32 v9, -v24, v9, v11                                 ; d54b0009 242e1318
	v_fma_f32 v24, -v24, v15, v17                               ; d54b0018 24461f18
	v_fmac_f32_e32 v0, v29, v8                                  ; 5600111d
	v_sin_f32_e32 v23, v23                                      ; 7e2e6b17
	v_mul_f32_e32 v28, 0x3fc00000, v28                          ; 103838ff 3fc00000
	v_fmac_f32_e32 v2, v9, v8                                   ; 56041109
	v_mul_f32_e32 v31, v24, v24                                 ; 103e3118
	v_exp_f32_e32 v28, v28                                      ; 7e384b1c
	v_fmac_f32_e32 v31, v16, v16                                ; 563e2110
	v_fmac_f32_e32 v31, v30, v30                                ; 563e3d1e
	v_mul_f32_e32 v28, v28, v18                                 ; 1038251c
	v_rsq_f32_e32 v31, v31                                      ; 7e3e5d1f
	v_mul_f32_e32 v28, v28, v23                                 ; 10382f1c
	v_fmac_f32_e32 v1, v22, v28                                 ; 56023916
	v_fmac_f32_e32 v0, v21, v28                                 ; 56003915
	v_fmac_f32_e32 v2, v19, v28                                 ; 56043913
	v_mul_f32_e32 v16, v16, v31                                 ; 10203f10
	v_mul_f32_e32 v30, v30, v31                                 ; 103c3f1e
	v_mul_f32_e32 v24, v24, v31                                 ; 10303f18
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	exp param0 v0, v1, v2, v30                                  ; f800020f 1e020100
	exp param1 v16, v24, v4, v5                                 ; f800021f 05041810
BB84:
	s_endpgm                                                    ; bf810000
