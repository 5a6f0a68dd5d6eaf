BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880068
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_mov_b32 s18, s12                                          ; be92030c
	s_movk_i32 s19, 0x8000                                      ; b0138000
	s_load_dwordx4 s[20:23], s[18:19], null                     ; f4080509 fa000000
	v_add_nc_u32_e32 v6, s10, v8                                ; 4a0c100a
	v_mul_lo_u32 v6, 20, v6                                     ; d5690006 00020c94
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v6, s[20:23], 0 offen         ; e0381000 80050c06
	buffer_load_dword v6, v6, s[20:23], 0 offen offset:16       ; e0301010 80050606
	v_add_nc_u32_e32 v7, s9, v5                                 ; 4a0e0a09
	buffer_load_dwordx3 v[2:4], v7, s[4:7], 0 idxen             ; e03c2000 80010207
	s_mov_b32 s4, s11                                           ; be84030b
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x5                                                ; bfa10005
	s_buffer_load_dwordx4 s[20:23], s[4:7], 0x40                ; f4280502 fa000040
	s_buffer_load_dword s11, s[4:7], 0x50                       ; f42002c2 fa000050
	s_buffer_load_dwordx4 s[24:27], s[4:7], 0x20                ; f4280602 fa000020
	s_buffer_load_dwordx4 s[28:31], s[4:7], 0x30                ; f4280702 fa000030
	s_buffer_load_dwordx4 s[32:35], s[4:7], 0x10                ; f4280802 fa000010
	s_buffer_load_dwordx4 s[4:7], s[4:7], null                  ; f4280102 fa000000
	s_mov_b32 s18, 0x3ecccccd                                   ; be9203ff 3ecccccd
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v7, 0.15915494, v15                           ; 100e1ef8
	v_cos_f32_e32 v9, v7                                        ; 7e126d07
	v_sin_f32_e32 v7, v7                                        ; 7e0e6b07
	v_mul_f32_e32 v10, 0x3e2e147b, v14                          ; 10141cff 3e2e147b
	v_fmamk_f32 v10, v12, 0x3e9eb852, v10                       ; 5814150c 3e9eb852
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v11, s23, 0.15915494                          ; d508000b 0001f017
	v_mul_f32_e64 v15, s22, s22                                 ; d508000f 00002c16
	v_fma_f32 v15, s21, s21, v15                                ; d54b000f 043c2a15
	v_fma_f32 v15, s20, s20, v15                                ; d54b000f 043c2814
	v_mul_f32_e32 v11, s11, v11                                 ; 1016160b
	v_sin_f32_e32 v11, v11                                      ; 7e166b0b
	v_fmaak_f32 v11, s18, v11, 0x3f19999a                       ; 5a161612 3f19999a
	v_sqrt_f32_e32 v16, v15                                     ; 7e20670f
	v_rsq_f32_e32 v15, v15                                      ; 7e1e5d0f
	v_mul_f32_e32 v17, s20, v15                                 ; 10221e14
	v_mul_f32_e32 v18, s21, v15                                 ; 10241e15
	v_mul_f32_e32 v15, s22, v15                                 ; 101e1e16
	v_fmac_f32_e32 v10, s23, v16                                ; 56142017
	v_mul_f32_e32 v10, 0.15915494, v10                          ; 101414f8
	v_sin_f32_e32 v10, v10                                      ; 7e146b0a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_max_f32_e32 v16, 0, v3                                    ; 20200680
	v_log_f32_e32 v16, v16                                      ; 7e204f10
	v_mul_f32_e32 v16, 0x3fc00000, v16                          ; 102020ff 3fc00000
	v_exp_f32_e32 v16, v16                                      ; 7e204b10
	v_mul_f32_e32 v19, v7, v4                                   ; 10260907
	v_mul_f32_e32 v4, v9, v4                                    ; 10080909
	v_fmac_f32_e32 v19, v9, v2                                  ; 56260509
	v_fma_f32 v2, -v7, v2, v4                                   ; d54b0002 24120507
	v_fmac_f32_e32 v12, v19, v6                                 ; 56180d13
	v_fmac_f32_e32 v13, v3, v6                                  ; 561a0d03
	v_fmac_f32_e32 v14, v2, v6                                  ; 561c0d02
	v_mul_f32_e32 v9, v16, v11                                  ; 10121710
	v_mul_f32_e32 v16, v9, v10                                  ; 10201509
	v_fmac_f32_e32 v12, v17, v16                                ; 56182111
	v_fmac_f32_e32 v13, v18, v16                                ; 561a2112
	v_fmac_f32_e32 v14, v15, v16                                ; 561c210f
	v_fma_f32 v6, s24, v14, s28                                 ; d54b0006 00721c18
	v_fma_f32 v7, s25, v14, s29                                 ; d54b0007 00761c19
	v_fma_f32 v4, s26, v14, s30                                 ; d54b0004 007a1c1a
	v_fma_f32 v2, s27, v14, s31                                 ; d54b0002 007e1c1b
	v_fmac_f32_e32 v6, s32, v13                                 ; 560c1a20
	v_fmac_f32_e32 v7, s33, v13                                 ; 560e1a21
	v_fmac_f32_e32 v4, s34, v13                                 ; 56081a22
	v_fmac_f32_e32 v2, s35, v13                                 ; 56041a23
	v_fmac_f32_e32 v6, s4, v12                                  ; 560c1804
	v_fmac_f32_e32 v7, s5, v12                                  ; 560e1805
	v_fmac_f32_e32 v4, s6, v12                                  ; 56081806
	v_fmac_f32_e32 v2, s7, v12                                  ; 56041807
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s18, s3, 8                                       ; 90128803
	s_bfm_b64 s[4:5], s18, 0                                    ; 92848012
	s_bitcmp1_b32 s18, 6                                        ; bf0d8612
	s_cselect_b64 s[4:5], -1, s[4:5]                            ; 858404c1
	s_and_b32 s6, s13, 11                                       ; 87068b0d
	s_cbranch_scc0 BB68                                         ; bf8400f2
BB7:
	v_mbcnt_lo_u32_b32 v3, -1, 0                                ; d7650003 000100c1
	v_mbcnt_hi_u32_b32 v3, -1, v3                               ; d7660003 000206c1
	s_bfe_u32 s6, s3, 0x40018                                   ; 9386ff03 00040018
	v_lshl_add_u32 v9, s6, 6, v3                                ; d7460009 040d0c06
	v_mul_u32_u24_e32 v10, 28, v9                               ; 1614129c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	ds_write_b32 v10, v2 offset:12                              ; d834000c 0000020a
	v_rcp_f32_e32 v11, v2                                       ; 7e165502
	v_mul_f32_e32 v12, v6, v11                                  ; 10181706
	v_mul_f32_e32 v11, v7, v11                                  ; 10161707
	ds_write2_b32 v10, v12, v11 offset1:1                       ; d8380100 000b0c0a
	v_mov_b32_e32 v11, 0                                        ; 7e160280
	ds_write_b8 v10, v11 offset:16                              ; d8780010 00000b0a
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB31                                        ; bf880072
BB14:
	v_mul_u32_u24_sdwa v11, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 161600f9 0486069c
	ds_read_b32 v12, v11 offset:12                              ; d8d8000c 0c00000b
	v_mul_u32_u24_sdwa v0, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 160000f9 0586069c
	ds_read_b32 v13, v0 offset:12                               ; d8d8000c 0d000000
	v_mul_u32_u24_sdwa v1, 28, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160202f9 0486069c
	ds_read_b32 v14, v1 offset:12                               ; d8d8000c 0e000001
	ds_read2_b32 v[16:17], v11 offset1:1                        ; d8dc0100 1000000b
	ds_read2_b32 v[18:19], v0 offset1:1                         ; d8dc0100 12000000
	ds_read2_b32 v[20:21], v1 offset1:1                         ; d8dc0100 14000001
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e32 vcc, 0, v13                                ; 7c081a80
	v_cmp_gt_f32_e64 s[18:19], 0, v12                           ; d4040012 00021880
	s_xor_b64 s[24:25], vcc, s[18:19]                           ; 8998126a
	s_or_b64 s[26:27], vcc, s[18:19]                            ; 889a126a
	s_and_b64 s[18:19], vcc, s[18:19]                           ; 8792126a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v14                                ; 7c081c80
	s_xor_b64 s[24:25], vcc, s[24:25]                           ; 8998186a
	s_or_b64 s[26:27], vcc, s[26:27]                            ; 889a1a6a
	s_and_b64 s[18:19], vcc, s[18:19]                           ; 8792126a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v12, v20, v16                                 ; 08182114
	v_sub_f32_e32 v13, v19, v17                                 ; 081a2313
	v_sub_f32_e32 v14, v16, v18                                 ; 081c2510
	v_sub_f32_e32 v15, v17, v21                                 ; 081e2b11
	v_mul_f32_e32 v12, v12, v13                                 ; 10181b0c
	v_fma_f32 v12, v14, -v15, v12                               ; d54b000c 44321f0e
	v_cndmask_b32_e64 v12, v12, -v12, s[24:25]                  ; d501000c 4062190c
	s_and_b32 s7, s13, 4                                        ; 8707840d
	v_cmp_gt_f32_e32 vcc, 0, v12                                ; 7c081880
	v_cmp_lt_f32_e64 s[24:25], 0, v12                           ; d4010018 00021880
	s_cselect_b64 s[24:25], s[24:25], vcc                       ; 85986a18
	s_and_b32 s28, s13, 2                                       ; 871c820d
	s_cselect_b64 s[28:29], -1, 0                               ; 859c80c1
	s_and_b32 s7, s13, 1                                        ; 8707810d
	s_cselect_b64 s[30:31], -1, 0                               ; 859e80c1
	s_and_b64 s[30:31], s[24:25], s[30:31]                      ; 879e1e18
	s_andn2_b64 s[24:25], s[28:29], s[24:25]                    ; 8a98181c
	s_or_b64 s[24:25], s[30:31], s[24:25]                       ; 8898181e
	v_cmp_gt_f32_e64 s[28:29], 0x7f800000, |v12|                ; d404021c 000218ff 7f800000
	s_and_b64 s[24:25], s[24:25], s[28:29]                      ; 87981c18
	s_nor_b64 s[18:19], s[18:19], s[24:25]                      ; 8d921812
	s_and_saveexec_b64 s[18:19], s[18:19]                       ; be922412
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v12, v16, v18, v20                               ; d551000c 04522510
	v_max3_f32 v18, v16, v18, v20                               ; d5540012 04522510
	v_min3_f32 v20, v17, v19, v21                               ; d5510014 04562711
	v_max3_f32 v19, v17, v19, v21                               ; d5540013 04562711
	v_min_f32_e32 v13, v18, v19                                 ; 1e1a2712
	v_max_f32_e32 v14, v12, v20                                 ; 201c290c
	v_cmp_lt_f32_e32 vcc, 1.0, v14                              ; 7c021cf2
	v_cmp_gt_f32_e64 s[24:25], -1.0, v13                        ; d4040018 00021af3
	s_or_b64 s[24:25], vcc, s[24:25]                            ; 8898186a
	s_and_b32 s7, s13, 8                                        ; 8707880d
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s7, s13, 24                                      ; 9107980d
	v_ldexp_f32 v13, 1.0, s7                                    ; d762000d 00000ef2
	v_fma_f32 v12, v12, s14, s16                                ; d54b000c 00401d0c
	v_fma_f32 v18, v18, s14, s16                                ; d54b0012 00401d12
	v_sub_f32_e32 v12, v12, v13                                 ; 08181b0c
	v_add_f32_e32 v18, v18, v13                                 ; 06241b12
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v18, v18                                    ; 7e244712
	v_cmp_eq_f32_e32 vcc, v12, v18                              ; 7c04250c
	s_or_b64 s[24:25], s[24:25], vcc                            ; 88986a18
	v_fma_f32 v12, v20, s15, s17                                ; d54b000c 00441f14
	v_fma_f32 v14, v19, s15, s17                                ; d54b000e 00441f13
	v_sub_f32_e32 v12, v12, v13                                 ; 08181b0c
	v_add_f32_e32 v13, v14, v13                                 ; 061a1b0e
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_rndne_f32_e32 v13, v13                                    ; 7e1a470d
	v_cmp_eq_f32_e32 vcc, v12, v13                              ; 7c041b0c
	s_or_b64 s[24:25], s[24:25], vcc                            ; 88986a18
BB18:
	s_orn2_b64 s[14:15], s[26:27], s[24:25]                     ; 8b8e181a
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
BB19:
	v_mov_b32_e32 v12, 1                                        ; 7e180281
	ds_write_b8 v11, v12 offset:16                              ; d8780010 00000c0b
	ds_write_b8 v0, v12 offset:16                               ; d8780010 00000c00
	ds_write_b8 v1, v12 offset:16                               ; d8780010 00000c01
	s_mov_b64 s[16:17], -1                                      ; be9004c1
BB21:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
BB22:
	s_orn2_b64 s[16:17], 0, exec                                ; 8b907e80
BB24:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
BB26:
	s_andn2_b64 exec, s[18:19], exec                            ; 8afe7e12
BB27:
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
BB29:
	s_mov_b64 exec, s[18:19]                                    ; befe0412
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v12, v10 offset:16                           ; da880010 0c00000a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v12                                ; 7d1a1880
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s7, vcc                                     ; be87106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v12, s6                                       ; 7e180206
	v_mov_b32_e32 v13, s7                                       ; 7e1a0207
	ds_write_b8 v12, v13 offset:3584                            ; d8780e00 00000d0c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v12, 0                                        ; 7e180280
	ds_read_b32 v12, v12 offset:3584                            ; d8d80e00 0c00000c
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v3, v3, -4, 16                                ; d5420003 02418903
	v_lshrrev_b32_e64 v13, v3, 0x1010101                        ; d516000d 0001ff03 01010101
	v_lshrrev_b32_e32 v3, v3, v13                               ; 2c061b03
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v12, v12, 0, 0                             ; d777000c 0201010c
	v_dot4_u32_u8 v3, v12, v3, 0                                ; cc174003 1a02070c
	v_readlane_b32 s7, v3, s6                                   ; d7600007 00000d03
	v_readlane_b32 s3, v3, s3                                   ; d7600003 00000703
	s_mov_b64 s[0:1], vcc                                       ; be80046a
	v_mbcnt_lo_u32_b32 v3, s0, s7                               ; d7650003 00000e00
	v_mbcnt_hi_u32_b32 v3, s1, v3                               ; d7660003 00020601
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
	s_cbranch_execz BB55                                        ; bf88000c
BB50:
	v_mul_lo_u32 v12, 28, v3                                    ; d569000c 0002069c
	ds_write_b8 v10, v3 offset:17                               ; d8780011 0000030a
	ds_write2_b32 v12, v6, v7 offset1:1                         ; d8380100 0007060c
	ds_write2_b32 v12, v4, v2 offset0:2 offset1:3               ; d8380302 0002040c
	ds_write_b32 v12, v5 offset:20                              ; d8340014 0000050c
	ds_write_b32 v12, v8 offset:24                              ; d8340018 0000080c
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v9                                    ; 7d281203
	s_mov_b64 vcc, exec                                         ; beea047e
	s_cbranch_execz BB61                                        ; bf88000a
BB56:
	ds_read2_b32 v[6:7], v10 offset1:1                          ; d8dc0100 0600000a
	ds_read2_b32 v[4:5], v10 offset0:2 offset1:3                ; d8dc0302 0400000a
	ds_read_b32 v2, v10 offset:20                               ; d8d80014 0200000a
	ds_read_b32 v8, v10 offset:24                               ; d8d80018 0800000a
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_swap_b32 v2, v5                                           ; 7e04cb05
BB61:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v3, v11 offset:17                                ; d8e80011 0300000b
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v3                                ; d76f0000 040d1500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v3, v1, 20, v0                                ; d76f0003 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v3, 1                                       ; 7e067081
BB67:
	s_andn2_b64 s[4:5], s[4:5], s[0:1]                          ; 8a840004
	s_mov_b64 s[0:1], vcc                                       ; be80046a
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
	v_lshlrev_b32_sdwa v3, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340600f9 0586068a
	v_or_b32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380006f9 06040600
	v_lshl_or_b32 v3, v1, 20, v0                                ; d76f0003 04012901
BB72:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v3, off, off, off done                             ; f8000941 80808003
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf88005d
BB79:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[4:7], s[8:9], null                         ; f4080104 fa000000
	s_movk_i32 s13, 0x8000                                      ; b00d8000
	s_load_dwordx4 s[12:15], s[12:13], null                     ; f4080306 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v3, s10, v8                                ; 4a06100a
	v_mul_lo_u32 v3, 20, v3                                     ; d5690003 00020694
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[8:11], v3, s[12:15], 0 offen          ; e0381000 80030803
	buffer_load_dword v3, v3, s[12:15], 0 offen offset:16       ; e0301010 80030303
	v_add_nc_u32_e32 v5, s0, v5                                 ; 4a0a0a00
	s_clause 0x2                                                ; bfa10002
	buffer_load_dwordx3 v[12:14], v5, s[4:7], 0 idxen           ; e03c2000 80010c05
	buffer_load_dwordx3 v[15:17], v5, s[4:7], 0 idxen offset:12 ; e03c200c 80010f05
	buffer_load_dwordx2 v[0:1], v5, s[4:7], 0 idxen offset:24   ; e0342018 80010005
	exp pos0 v6, v7, v4, v2 done                                ; f80008cf 02040706
	v_mul_f32_e64 v5, s23, 0.15915494                           ; d5080005 0001f017
	v_mul_f32_e32 v5, s11, v5                                   ; 100a0a0b
	v_sin_f32_e32 v5, v5                                        ; 7e0a6b05
	s_mov_b32 s0, 0x3ecccccd                                    ; be8003ff 3ecccccd
	v_fmaak_f32 v5, s0, v5, 0x3f19999a                          ; 5a0a0a00 3f19999a
	v_mul_f32_e64 v18, s22, s22                                 ; d5080012 00002c16
	v_fma_f32 v18, s21, s21, v18                                ; d54b0012 04482a15
	v_fma_f32 v18, s20, s20, v18                                ; d54b0012 04482814
	v_sqrt_f32_e32 v19, v18                                     ; 7e266712
	v_rsq_f32_e32 v18, v18                                      ; 7e245d12
	v_mul_f32_e32 v20, s20, v18                                 ; 10282414
	v_mul_f32_e32 v21, s21, v18                                 ; 102a2415
	v_mul_f32_e32 v18, s22, v18                                 ; 10242416
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_mul_f32_e32 v11, 0.15915494, v11                          ; 101616f8
	v_cos_f32_e32 v22, v11                                      ; 7e2c6d0b
	v_sin_f32_e32 v11, v11                                      ; 7e166b0b
	v_mul_f32_e32 v23, 0x3e2e147b, v10                          ; 102e14ff 3e2e147b
	v_fmamk_f32 v23, v8, 0x3e9eb852, v23                        ; 582e2f08 3e9eb852
	v_fmac_f32_e32 v23, s23, v19                                ; 562e2617
	v_mul_f32_e32 v19, 0.15915494, v23                          ; 10262ef8
	v_sin_f32_e32 v19, v19                                      ; 7e266b13
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_max_f32_e32 v23, 0, v13                                   ; 202e1a80
	v_log_f32_e32 v23, v23                                      ; 7e2e4f17
	v_mul_f32_e32 v23, 0x3fc00000, v23                          ; 102e2eff 3fc00000
	v_exp_f32_e32 v23, v23                                      ; 7e2e4b17
	v_mul_f32_e32 v5, v23, v5                                   ; 100a0b17
	v_mul_f32_e32 v5, v5, v19                                   ; 100a2705
	v_mul_f32_e32 v19, v11, v14                                 ; 10261d0b
	v_mul_f32_e32 v14, v22, v14                                 ; 101c1d16
	v_fmac_f32_e32 v19, v22, v12                                ; 56261916
	v_fma_f32 v12, -v11, v12, v14                               ; d54b000c 243a190b
	v_fmac_f32_e32 v8, v19, v3                                  ; 56100713
	v_fmac_f32_e32 v9, v13, v3                                  ; 5612070d
	v_fmac_f32_e32 v10, v12, v3                                 ; 5614070c
	v_fmac_f32_e32 v8, v20, v5                                  ; 56100b14
	v_fmac_f32_e32 v9, v21, v5                                  ; 56120b15
	v_fmac_f32_e32 v10, v18, v5                                 ; 56140b12
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v3, v11, v17                                  ; 1006230b
	v_mul_f32_e32 v5, v22, v17                                  ; 100a2316
	v_fmac_f32_e32 v3, v22, v15                                 ; 56061f16
	v_fma_f32 v5, -v11, v15, v5                                 ; d54b0005 24161f0b
	v_mul_f32_e32 v11, v5, v5                                   ; 10160b05
	v_fmac_f32_e32 v11, v16, v16                                ; 56162110
	v_fmac_f32_e32 v11, v3, v3                                  ; 56160703
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v3, v3, v11                                   ; 10061703
	v_mul_f32_e32 v12, v16, v11                                 ; 10181710
	v_mul_f32_e32 v5, v5, v11                                   ; 100a1705
	exp param0 v8, v9, v10, v3                                  ; f800020f 030a0908
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	exp param1 v12, v5, v0, v1                                  ; f800021f 0100050c
BB84:
	s_endpgm                                                    ; bf810000
