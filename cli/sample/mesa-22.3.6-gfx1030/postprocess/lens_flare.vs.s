BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf88003c
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	v_add_nc_u32_e32 v4, s9, v5                                 ; 4a080a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx2 v[2:3], v4, s[4:7], 0 idxen offset:8    ; e0342008 80010204
	buffer_load_dwordx2 v[6:7], v4, s[4:7], 0 idxen             ; e0342000 80010604
	s_mov_b32 s4, s10                                           ; be84030a
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x4                                                ; bfa10004
	s_buffer_load_dwordx4 s[16:19], s[4:7], 0x40                ; f4280402 fa000040
	s_buffer_load_dwordx4 s[20:23], s[4:7], 0x20                ; f4280502 fa000020
	s_buffer_load_dwordx4 s[24:27], s[4:7], 0x10                ; f4280602 fa000010
	s_buffer_load_dwordx4 s[28:31], s[4:7], null                ; f4280702 fa000000
	s_buffer_load_dwordx2 s[4:5], s[4:7], 0x4c                  ; f4240102 fa00004c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v4, s18, s18                                  ; d5080004 00002412
	v_fma_f32 v4, s17, s17, v4                                  ; d54b0004 04102211
	v_fma_f32 v4, s16, s16, v4                                  ; d54b0004 04102010
	v_rsq_f32_e32 v4, v4                                        ; 7e085d04
	v_mul_f32_e32 v8, s16, v4                                   ; 10100810
	v_mul_f32_e32 v9, s17, v4                                   ; 10120811
	v_mul_f32_e32 v4, s18, v4                                   ; 10080812
	v_mul_f32_e32 v10, s20, v4                                  ; 10140814
	v_mul_f32_e32 v11, s21, v4                                  ; 10160815
	v_mul_f32_e32 v4, s23, v4                                   ; 10080817
	v_fmac_f32_e32 v10, s24, v9                                 ; 56141218
	v_fmac_f32_e32 v11, s25, v9                                 ; 56161219
	v_fmac_f32_e32 v4, s27, v9                                  ; 5608121b
	v_fmac_f32_e32 v10, s28, v8                                 ; 5614101c
	v_fmac_f32_e32 v11, s29, v8                                 ; 5616101d
	v_fmac_f32_e32 v4, s31, v8                                  ; 5608101f
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v10, v10, v4                                  ; 1014090a
	v_mul_f32_e32 v4, v11, v4                                   ; 1008090b
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v8, v10, v2                                   ; 1010050a
	v_mul_f32_e32 v2, v4, v2                                    ; 10040504
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v4, v6, v3                                    ; 10080706
	v_fmac_f32_e32 v2, v7, v3                                   ; 56040707
	v_rcp_f32_e32 v3, s4                                        ; 7e065404
	v_fmac_f32_e32 v8, v4, v3                                   ; 56100704
	s_mov_b32 s4, 1.0                                           ; be8403f2
	s_mov_b32 s19, 0                                            ; be930380
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s22, s3, 8                                       ; 90168803
	s_bfm_b64 s[6:7], s22, 0                                    ; 92868016
	s_bitcmp1_b32 s22, 6                                        ; bf0d8616
	s_cselect_b64 s[6:7], -1, s[6:7]                            ; 858606c1
	s_and_b32 s22, s11, 11                                      ; 87168b0b
	s_cbranch_scc0 BB68                                         ; bf8400ef
BB7:
	v_mbcnt_lo_u32_b32 v3, -1, 0                                ; d7650003 000100c1
	v_mbcnt_hi_u32_b32 v3, -1, v3                               ; d7660003 000206c1
	s_bfe_u32 s22, s3, 0x40018                                  ; 9396ff03 00040018
	v_lshl_add_u32 v4, s22, 6, v3                               ; d7460004 040d0c16
	v_mul_u32_u24_e32 v6, 28, v4                                ; 160c089c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v7, s4                                        ; 7e0e0204
	ds_write_b32 v6, v7 offset:12                               ; d834000c 00000706
	v_rcp_f32_e32 v7, s4                                        ; 7e0e5404
	v_mul_f32_e32 v9, v8, v7                                    ; 10120f08
	v_mul_f32_e32 v7, v2, v7                                    ; 100e0f02
	ds_write2_b32 v6, v9, v7 offset1:1                          ; d8380100 00070906
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	ds_write_b8 v6, v7 offset:16                                ; d8780010 00000706
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB31                                        ; bf880072
BB14:
	v_mul_u32_u24_sdwa v7, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160e00f9 0486069c
	ds_read_b32 v9, v7 offset:12                                ; d8d8000c 09000007
	v_mul_u32_u24_sdwa v0, 28, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 160000f9 0586069c
	ds_read_b32 v10, v0 offset:12                               ; d8d8000c 0a000000
	v_mul_u32_u24_sdwa v1, 28, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0 ; 160202f9 0486069c
	ds_read_b32 v11, v1 offset:12                               ; d8d8000c 0b000001
	ds_read2_b32 v[12:13], v7 offset1:1                         ; d8dc0100 0c000007
	ds_read2_b32 v[14:15], v0 offset1:1                         ; d8dc0100 0e000000
	ds_read2_b32 v[16:17], v1 offset1:1                         ; d8dc0100 10000001
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e32 vcc, 0, v10                                ; 7c081480
	v_cmp_gt_f32_e64 s[32:33], 0, v9                            ; d4040020 00021280
	s_xor_b64 s[34:35], vcc, s[32:33]                           ; 89a2206a
	s_or_b64 s[36:37], vcc, s[32:33]                            ; 88a4206a
	s_and_b64 s[32:33], vcc, s[32:33]                           ; 87a0206a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	s_xor_b64 s[34:35], vcc, s[34:35]                           ; 89a2226a
	s_or_b64 s[36:37], vcc, s[36:37]                            ; 88a4246a
	s_and_b64 s[32:33], vcc, s[32:33]                           ; 87a0206a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v9, v16, v12                                  ; 08121910
	v_sub_f32_e32 v10, v15, v13                                 ; 08141b0f
	v_sub_f32_e32 v11, v12, v14                                 ; 08161d0c
	v_sub_f32_e32 v18, v13, v17                                 ; 0824230d
	v_mul_f32_e32 v9, v9, v10                                   ; 10121509
	v_fma_f32 v9, v11, -v18, v9                                 ; d54b0009 4426250b
	v_cndmask_b32_e64 v9, v9, -v9, s[34:35]                     ; d5010009 408a1309
	s_and_b32 s26, s11, 4                                       ; 871a840b
	v_cmp_gt_f32_e32 vcc, 0, v9                                 ; 7c081280
	v_cmp_lt_f32_e64 s[34:35], 0, v9                            ; d4010022 00021280
	s_cselect_b64 s[34:35], s[34:35], vcc                       ; 85a26a22
	s_and_b32 s30, s11, 2                                       ; 871e820b
	s_cselect_b64 s[38:39], -1, 0                               ; 85a680c1
	s_and_b32 s26, s11, 1                                       ; 871a810b
	s_cselect_b64 s[40:41], -1, 0                               ; 85a880c1
	s_and_b64 s[40:41], s[34:35], s[40:41]                      ; 87a82822
	s_andn2_b64 s[34:35], s[38:39], s[34:35]                    ; 8aa22226
	s_or_b64 s[34:35], s[40:41], s[34:35]                       ; 88a22228
	v_cmp_gt_f32_e64 s[38:39], 0x7f800000, |v9|                 ; d4040226 000212ff 7f800000
	s_and_b64 s[34:35], s[34:35], s[38:39]                      ; 87a22622
	s_nor_b64 s[32:33], s[32:33], s[34:35]                      ; 8da02220
	s_and_saveexec_b64 s[32:33], s[32:33]                       ; bea02420
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v9, v12, v14, v16                                ; d5510009 04421d0c
	v_max3_f32 v14, v12, v14, v16                               ; d554000e 04421d0c
	v_min3_f32 v16, v13, v15, v17                               ; d5510010 04461f0d
	v_max3_f32 v15, v13, v15, v17                               ; d554000f 04461f0d
	v_min_f32_e32 v10, v14, v15                                 ; 1e141f0e
	v_max_f32_e32 v11, v9, v16                                  ; 20162109
	v_cmp_lt_f32_e32 vcc, 1.0, v11                              ; 7c0216f2
	v_cmp_gt_f32_e64 s[34:35], -1.0, v10                        ; d4040022 000214f3
	s_or_b64 s[34:35], vcc, s[34:35]                            ; 88a2226a
	s_and_b32 s26, s11, 8                                       ; 871a880b
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s11, s11, 24                                     ; 910b980b
	v_ldexp_f32 v10, 1.0, s11                                   ; d762000a 000016f2
	v_fma_f32 v9, v9, s12, s14                                  ; d54b0009 00381909
	v_fma_f32 v11, v14, s12, s14                                ; d54b000b 0038190e
	v_sub_f32_e32 v9, v9, v10                                   ; 08121509
	v_add_f32_e32 v11, v11, v10                                 ; 0616150b
	v_rndne_f32_e32 v9, v9                                      ; 7e124709
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_cmp_eq_f32_e32 vcc, v9, v11                               ; 7c041709
	s_or_b64 s[34:35], s[34:35], vcc                            ; 88a26a22
	v_fma_f32 v9, v16, s13, s15                                 ; d54b0009 003c1b10
	v_fma_f32 v11, v15, s13, s15                                ; d54b000b 003c1b0f
	v_sub_f32_e32 v9, v9, v10                                   ; 08121509
	v_add_f32_e32 v10, v11, v10                                 ; 0614150b
	v_rndne_f32_e32 v9, v9                                      ; 7e124709
	v_rndne_f32_e32 v10, v10                                    ; 7e14470a
	v_cmp_eq_f32_e32 vcc, v9, v10                               ; 7c041509
	s_or_b64 s[34:35], s[34:35], vcc                            ; 88a26a22
BB18:
	s_orn2_b64 s[12:13], s[36:37], s[34:35]                     ; 8b8c2224
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
BB19:
	v_mov_b32_e32 v9, 1                                         ; 7e120281
	ds_write_b8 v7, v9 offset:16                                ; d8780010 00000907
	ds_write_b8 v0, v9 offset:16                                ; d8780010 00000900
	ds_write_b8 v1, v9 offset:16                                ; d8780010 00000901
	s_mov_b64 s[14:15], -1                                      ; be8e04c1
BB21:
	s_andn2_b64 exec, s[12:13], exec                            ; 8afe7e0c
BB22:
	s_orn2_b64 s[14:15], 0, exec                                ; 8b8e7e80
BB24:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
BB26:
	s_andn2_b64 exec, s[32:33], exec                            ; 8afe7e20
BB27:
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
BB29:
	s_mov_b64 exec, s[32:33]                                    ; befe0420
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v9, v6 offset:16                             ; da880010 09000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v9                                 ; 7d1a1280
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s26, vcc                                    ; be9a106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v9, s22                                       ; 7e120216
	v_mov_b32_e32 v10, s26                                      ; 7e14021a
	ds_write_b8 v9, v10 offset:3584                             ; d8780e00 00000a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_read_b32 v9, v9 offset:3584                              ; d8d80e00 09000009
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v3, v3, -4, 16                                ; d5420003 02418903
	v_lshrrev_b32_e64 v10, v3, 0x1010101                        ; d516000a 0001ff03 01010101
	v_lshrrev_b32_e32 v3, v3, v10                               ; 2c061503
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v9, v9, 0, 0                               ; d7770009 02010109
	v_dot4_u32_u8 v3, v9, v3, 0                                 ; cc174003 1a020709
	v_readlane_b32 s26, v3, s22                                 ; d760001a 00002d03
	v_readlane_b32 s3, v3, s3                                   ; d7600003 00000703
	s_mov_b64 s[0:1], vcc                                       ; be80046a
	v_mbcnt_lo_u32_b32 v3, s0, s26                              ; d7650003 00003400
	v_mbcnt_hi_u32_b32 v3, s1, v3                               ; d7660003 00020601
	s_bfe_u32 s26, s2, 0x90016                                  ; 939aff02 00090016
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[0:1], -1, 0                                 ; 858080c1
	s_cselect_b32 s2, 0, s26                                    ; 85021a80
	s_cmp_eq_i32 s22, 0                                         ; bf008016
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s2, s2, 12                                       ; 8f028c02
	s_or_b32 m0, s2, s3                                         ; 887c0302
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB55                                        ; bf88000c
BB50:
	v_mul_lo_u32 v9, 28, v3                                     ; d5690009 0002069c
	ds_write_b8 v6, v3 offset:17                                ; d8780011 00000306
	v_mov_b32_e32 v3, s19                                       ; 7e060213
	v_mov_b32_e32 v10, s4                                       ; 7e140204
	ds_write2_b32 v9, v8, v2 offset1:1                          ; d8380100 00020809
	ds_write2_b32 v9, v3, v10 offset0:2 offset1:3               ; d8380302 000a0309
	ds_write_b32 v9, v5 offset:20                               ; d8340014 00000509
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v4                                    ; 7d280803
	s_mov_b64 vcc, exec                                         ; beea047e
	s_cbranch_execz BB61                                        ; bf880006
BB56:
	ds_read2_b32 v[8:9], v6 offset1:1                           ; d8dc0100 08000006
	ds_read2_b32 v[2:3], v6 offset0:2 offset1:3                 ; d8dc0302 02000006
	ds_read_b32 v5, v6 offset:20                                ; d8d80014 05000006
BB61:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v4, v7 offset:17                                 ; d8e80011 04000007
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v4                                ; d76f0000 04111500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v4, v1, 20, v0                                ; d76f0004 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v4, 1                                       ; 7e087081
BB67:
	s_andn2_b64 s[6:7], s[6:7], s[0:1]                          ; 8a860006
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
	v_lshlrev_b32_sdwa v3, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340600f9 0586068a
	v_or_b32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380006f9 06040600
	v_lshl_or_b32 v4, v1, 20, v0                                ; d76f0004 04012901
	v_mov_b32_e32 v3, s4                                        ; 7e060204
	v_mov_b32_e32 v9, v2                                        ; 7e120302
	v_mov_b32_e32 v2, s19                                       ; 7e040213
BB72:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB81                                        ; bf8800d4
BB73:
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[0:3], s[10:11], null                       ; f4080005 fa000000
	s_load_dwordx8 s[32:39], s[10:11], 0x20                     ; f40c0805 fa000020
	s_load_dwordx4 s[12:15], s[10:11], 0x70                     ; f4080305 fa000070
	v_mul_f32_e64 v0, s18, s18                                  ; d5080000 00002412
	v_fma_f32 v0, s17, s17, v0                                  ; d54b0000 04002211
	v_fma_f32 v0, s16, s16, v0                                  ; d54b0000 04002010
	v_rsq_f32_e32 v0, v0                                        ; 7e005d00
	v_mul_f32_e32 v1, s16, v0                                   ; 10020010
	v_mul_f32_e32 v6, s17, v0                                   ; 100c0011
	v_mul_f32_e32 v0, s18, v0                                   ; 10000012
	v_mul_f32_e32 v7, s20, v0                                   ; 100e0014
	v_mul_f32_e32 v10, s21, v0                                  ; 10140015
	v_mul_f32_e32 v0, s23, v0                                   ; 10000017
	v_fmac_f32_e32 v7, s24, v6                                  ; 560e0c18
	v_fmac_f32_e32 v10, s25, v6                                 ; 56140c19
	v_fmac_f32_e32 v0, s27, v6                                  ; 56000c1b
	v_fmac_f32_e32 v7, s28, v1                                  ; 560e021c
	v_fmac_f32_e32 v10, s29, v1                                 ; 5614021d
	v_fmac_f32_e32 v0, s31, v1                                  ; 5600021f
	v_rcp_f32_e32 v1, v0                                        ; 7e025500
	v_mul_f32_e32 v6, v7, v1                                    ; 100c0307
	v_mul_f32_e32 v1, v10, v1                                   ; 1002030a
	v_fma_f32 v10, 0.5, v6, 0.5                                 ; d54b000a 03c20cf0
	v_fma_f32 v11, 0.5, v1, 0.5                                 ; d54b000b 03c202f0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dword s10, s[0:3], 0x54                       ; f4200280 fa000054
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mov_b32_e32 v7, s10                                       ; 7e0e020a
	v_fmamk_f32 v12, v7, 0xbe857a5f, v10                        ; 58181507 be857a5f
	v_fmamk_f32 v13, v7, 0x3e748dbb, v11                        ; 581a1707 3e748dbb
	v_fmamk_f32 v14, v7, 0x3d330c2a, v10                        ; 581c1507 3d330c2a
	v_fmamk_f32 v15, v7, 0xbeff0511, v11                        ; 581e1707 beff0511
	v_fmamk_f32 v16, v7, 0x3ebec44e, v10                        ; 58201507 3ebec44e
	v_fmamk_f32 v17, v7, 0x3ef8d23f, v11                        ; 58221707 3ef8d23f
	v_fmamk_f32 v18, v7, 0xbf324090, v10                        ; 58241507 bf324090
	v_fmamk_f32 v19, v7, 0xbdfc3dec, v11                        ; 58261707 bdfc3dec
	v_fmamk_f32 v20, v7, 0x3f2ac398, v10                        ; 58281507 3f2ac398
	v_fmamk_f32 v21, v7, 0xbed94097, v11                        ; 582a1707 bed94097
	v_fmamk_f32 v22, v7, 0xbe663805, v10                        ; 582c1507 be663805
	v_fmamk_f32 v23, v7, 0x3f5619fc, v11                        ; 582e1707 3f5619fc
	image_sample_lz v24, v[10:11], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 0068180a
	v_fmamk_f32 v26, v7, 0xbedcbe5a, v10                        ; 58341507 bedcbe5a
	v_fmamk_f32 v27, v7, 0xbf548382, v11                        ; 58361707 bf548382
	s_clause 0x6                                                ; bfa10006
	image_sample_lz v7, v[12:13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 0068070c
	image_sample_lz v25, v[14:15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 0068190e
	image_sample_lz v28, v[16:17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681c10
	image_sample_lz v29, v[18:19], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681d12
	image_sample_lz v30, v[20:21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681e14
	image_sample_lz v31, v[22:23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681f16
	image_sample_lz v26, v[26:27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681a1a
	v_cmp_lt_f32_e32 vcc, 0, v0                                 ; 7c020080
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	s_mov_b32 s4, src_scc                                       ; be8403fd
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v0, 1.0, s0                                   ; d5040000 000000f2
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_cmp_gt_f32_e32 vcc, 1.0, v7                               ; 7c080ef2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_cmp_gt_f32_e32 vcc, 1.0, v29                              ; 7c083af2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s0, 1.0, src_scc                                  ; 9300fdf2
	v_sub_f32_e64 v7, 1.0, s0                                   ; d5040007 000000f2
	v_add_f32_e32 v0, v0, v7                                    ; 06000f00
	s_cmp_lg_i32 s4, 0                                          ; bf018004
	s_cbranch_scc0 BB75                                         ; bf84000e
BB74:
	v_mul_f32_e32 v0, 0x3e000000, v0                            ; 100000ff 3e000000
	v_mul_f32_e32 v1, v1, v1                                    ; 10020301
	v_fmac_f32_e32 v1, v6, v6                                   ; 56020d06
	v_sqrt_f32_e32 v1, v1                                       ; 7e026701
	v_fma_f32 v1, 0x3f333333, -v1, 1.0 clamp                    ; d54b8001 43ca02ff 3f333333
	v_log_f32_e32 v1, v1                                        ; 7e024f01
	v_mul_f32_e32 v1, 0x3fc00000, v1                            ; 100202ff 3fc00000
	v_exp_f32_e32 v1, v1                                        ; 7e024b01
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	s_branch BB76                                               ; bf820001
BB75:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
BB76:
	s_mov_b32 s4, s9                                            ; be840309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[0:3], s[8:9], null                         ; f4080004 fa000000
	v_add_nc_u32_e32 v1, s4, v5                                 ; 4a020a04
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dword v5, v1, s[0:3], 0 idxen offset:16         ; e0302010 80000501
	buffer_load_dwordx2 v[6:7], v1, s[0:3], 0 idxen             ; e0342000 80000601
	v_cvt_f32_u32_e32 v1, s5                                    ; 7e020c05
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e32 v10, 0x4f7ffffe, v1                           ; 101402ff 4f7ffffe
	v_cvt_u32_f32_e32 v10, v10                                  ; 7e140f0a
	v_readfirstlane_b32 s4, v10                                 ; 7e08050a
	s_mul_i32 s0, s5, s4                                        ; 93000405
	s_sub_i32 s0, 0, s0                                         ; 81800080
	s_mul_hi_u32 s0, s4, s0                                     ; 9a800004
	s_add_u32 s4, s4, s0                                        ; 80040004
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_hi_u32 v10, v5, s4                                    ; d56a000a 00000905
	v_mul_lo_u32 v11, v10, s5                                   ; d569000b 00000b0a
	v_sub_nc_u32_e32 v5, v5, v11                                ; 4c0a1705
	v_subrev_nc_u32_e32 v11, s5, v5                             ; 4e160a05
	v_cmp_le_u32_e32 vcc, s5, v5                                ; 7d860a05
	v_cndmask_b32_e32 v5, v5, v11, vcc                          ; 020a1705
	v_subrev_nc_u32_e32 v11, s5, v5                             ; 4e160a05
	v_cmp_le_u32_e64 s[0:1], s5, v5                             ; d4c30000 00020a05
	v_cndmask_b32_e64 v5, v5, v11, s[0:1]                       ; d5010005 00021705
	v_cvt_f32_u32_e32 v5, v5                                    ; 7e0a0d05
	v_add_nc_u32_e32 v11, 1, v10                                ; 4a161481
	v_cndmask_b32_e32 v10, v10, v11, vcc                        ; 0214170a
	v_add_nc_u32_e32 v11, 1, v10                                ; 4a161481
	v_cndmask_b32_e64 v10, v10, v11, s[0:1]                     ; d501000a 0002170a
	v_cvt_f32_u32_e32 v10, v10                                  ; 7e140d0a
	v_add_f32_e32 v5, 0.5, v5                                   ; 060a0af0
	v_add_f32_e32 v10, 0.5, v10                                 ; 061414f0
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v5, 0.5, v6                                  ; 560a0cf0
	v_fmac_f32_e32 v10, 0.5, v7                                 ; 56140ef0
	v_mul_f32_e32 v5, v5, v1                                    ; 100a0305
	v_mul_f32_e32 v1, v10, v1                                   ; 1002030a
	exp pos0 v8, v9, v2, v3 done                                ; f80008cf 03020908
	exp param0 v5, v1, v0, off                                  ; f8000207 80000105
BB81:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB87                                        ; bf880002
BB82:
	exp prim v4, off, off, off done                             ; f8000941 80808004
BB87:
	s_endpgm                                                    ; bf810000
