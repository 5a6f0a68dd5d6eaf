BB0:
	s_setprio 3                                                 ; bf8f0003
	s_bfm_b64 s[0:1], s3, 0                                     ; 92808003
	s_bitcmp1_b32 s3, 6                                         ; bf0d8603
	s_cselect_b64 exec, -1, s[0:1]                              ; 85fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880069
BB1:
	s_mov_b32 s4, s10                                           ; be84030a
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[16:19], s[4:5], null                       ; f4080402 fa000000
	s_load_dwordx8 s[24:31], s[4:5], 0x20                       ; f40c0602 fa000020
	s_load_dwordx4 s[4:7], s[4:5], 0x70                         ; f4080102 fa000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[20:23], s[16:19], 0x18              ; f4280508 fa000018
	v_add_nc_u32_e32 v4, s8, v5                                 ; 4a080a08
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cvt_f32_u32_e32 v2, s22                                   ; 7e040c16
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e32 v3, 0x4f7ffffe, v2                            ; 100604ff 4f7ffffe
	v_cvt_u32_f32_e32 v3, v3                                    ; 7e060f03
	v_readfirstlane_b32 s32, v3                                 ; 7e400503
	s_mul_i32 s33, s22, s32                                     ; 93212016
	s_sub_i32 s33, 0, s33                                       ; 81a12180
	s_mul_hi_u32 s33, s32, s33                                  ; 9aa12120
	s_add_u32 s32, s32, s33                                     ; 80202120
	v_mul_hi_u32 v3, v4, s32                                    ; d56a0003 00004104
	v_mul_lo_u32 v6, v3, s22                                    ; d5690006 00002d03
	v_sub_nc_u32_e32 v4, v4, v6                                 ; 4c080d04
	v_subrev_nc_u32_e32 v6, s22, v4                             ; 4e0c0816
	v_cmp_le_u32_e32 vcc, s22, v4                               ; 7d860816
	v_cndmask_b32_e32 v4, v4, v6, vcc                           ; 02080d04
	v_subrev_nc_u32_e32 v6, s22, v4                             ; 4e0c0816
	v_cmp_le_u32_e64 s[32:33], s22, v4                          ; d4c30020 00020816
	v_cndmask_b32_e64 v4, v4, v6, s[32:33]                      ; d5010004 00820d04
	v_add_nc_u32_e32 v6, 1, v3                                  ; 4a0c0681
	s_mov_b32 s34, s9                                           ; bea20309
	s_movk_i32 s35, 0x8000                                      ; b0238000
	s_load_dwordx4 s[36:39], s[34:35], null                     ; f4080911 fa000000
	v_cndmask_b32_e32 v3, v3, v6, vcc                           ; 02060d03
	v_add_nc_u32_e32 v6, 1, v3                                  ; 4a0c0681
	v_cndmask_b32_e64 v3, v3, v6, s[32:33]                      ; d5010003 00820d03
	v_cvt_f32_u32_e32 v6, v4                                    ; 7e0c0d04
	v_cvt_f32_u32_e32 v7, v3                                    ; 7e0e0d03
	v_add_f32_e32 v6, 0.5, v6                                   ; 060c0cf0
	v_add_f32_e32 v7, 0.5, v7                                   ; 060e0ef0
	v_mul_f32_e32 v8, v6, v2                                    ; 10100506
	v_mul_f32_e32 v9, v7, v2                                    ; 10120507
	image_sample_lz v2, v[8:9], s[24:31], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00260208
	s_buffer_load_dwordx8 s[24:31], s[16:19], null              ; f42c0608 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x4                                                ; bfa10004
	s_buffer_load_dwordx8 s[40:47], s[36:39], 0x40              ; f42c0a12 fa000040
	s_buffer_load_dwordx4 s[4:7], s[36:39], 0x20                ; f4280112 fa000020
	s_buffer_load_dwordx4 s[16:19], s[36:39], 0x30              ; f4280412 fa000030
	s_buffer_load_dwordx4 s[32:35], s[36:39], 0x10              ; f4280812 fa000010
	s_buffer_load_dwordx4 s[36:39], s[36:39], null              ; f4280912 fa000000
	v_cvt_f64_u32_e32 v[6:7], v4                                ; 7e0c2d04
	v_cvt_f64_u32_e32 v[8:9], v3                                ; 7e102d03
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v4, s23, v2                                   ; 10080417
	v_cvt_f64_f32_e32 v[2:3], v4                                ; 7e042104
	v_fma_f64 v[6:7], v[6:7], s[20:21], s[24:25]                ; d54c0006 00602906
	v_fma_f64 v[8:9], v[8:9], s[20:21], s[28:29]                ; d54c0008 00702908
	v_add_f64 v[2:3], s[26:27], v[2:3]                          ; d5640002 0002041a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[6:7], v[6:7], -s[40:41]                         ; d5640006 40005106
	v_add_f64 v[8:9], v[8:9], -s[44:45]                         ; d5640008 40005908
	v_cvt_f32_f64_e32 v4, v[6:7]                                ; 7e081f06
	v_cvt_f32_f64_e32 v6, v[8:9]                                ; 7e0c1f08
	v_add_f64 v[2:3], v[2:3], -s[42:43]                         ; d5640002 40005502
	v_cvt_f32_f64_e32 v2, v[2:3]                                ; 7e041f02
	v_fma_f32 v3, s4, v6, s16                                   ; d54b0003 00420c04
	v_fma_f32 v7, s5, v6, s17                                   ; d54b0007 00460c05
	v_fma_f32 v8, s6, v6, s18                                   ; d54b0008 004a0c06
	v_fma_f32 v6, s7, v6, s19                                   ; d54b0006 004e0c07
	v_fmac_f32_e32 v3, s32, v2                                  ; 56060420
	v_fmac_f32_e32 v7, s33, v2                                  ; 560e0421
	v_fmac_f32_e32 v8, s34, v2                                  ; 56100422
	v_fmac_f32_e32 v6, s35, v2                                  ; 560c0423
	v_fmac_f32_e32 v3, s36, v4                                  ; 56060824
	v_fmac_f32_e32 v7, s37, v4                                  ; 560e0825
	v_fmac_f32_e32 v8, s38, v4                                  ; 56100826
	v_fmac_f32_e32 v6, s39, v4                                  ; 560c0827
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_lshr_b32 s9, s3, 8                                        ; 90098803
	s_bfm_b64 s[4:5], s9, 0                                     ; 92848009
	s_bitcmp1_b32 s9, 6                                         ; bf0d8609
	s_cselect_b64 s[4:5], -1, s[4:5]                            ; 858404c1
	s_and_b32 s9, s11, 11                                       ; 87098b0b
	s_cbranch_scc0 BB68                                         ; bf8400f0
BB7:
	v_mbcnt_lo_u32_b32 v2, -1, 0                                ; d7650002 000100c1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	s_bfe_u32 s9, s3, 0x40018                                   ; 9389ff03 00040018
	v_lshl_add_u32 v4, s9, 6, v2                                ; d7460004 04090c09
	v_mul_u32_u24_e32 v9, 28, v4                                ; 1612089c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	ds_write_b32 v9, v6 offset:12                               ; d834000c 00000609
	v_rcp_f32_e32 v10, v6                                       ; 7e145506
	v_mul_f32_e32 v11, v3, v10                                  ; 10161503
	v_mul_f32_e32 v10, v7, v10                                  ; 10141507
	ds_write2_b32 v9, v11, v10 offset1:1                        ; d8380100 000a0b09
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	ds_write_b8 v9, v10 offset:16                               ; d8780010 00000a09
BB13:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB31                                        ; bf880072
BB14:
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
	s_xor_b64 s[16:17], vcc, s[6:7]                             ; 8990066a
	s_or_b64 s[18:19], vcc, s[6:7]                              ; 8892066a
	s_and_b64 s[6:7], vcc, s[6:7]                               ; 8786066a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_cmp_gt_f32_e32 vcc, 0, v13                                ; 7c081a80
	s_xor_b64 s[16:17], vcc, s[16:17]                           ; 8990106a
	s_or_b64 s[18:19], vcc, s[18:19]                            ; 8892126a
	s_and_b64 s[6:7], vcc, s[6:7]                               ; 8786066a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v11, v18, v14                                 ; 08161d12
	v_sub_f32_e32 v12, v17, v15                                 ; 08181f11
	v_sub_f32_e32 v13, v14, v16                                 ; 081a210e
	v_sub_f32_e32 v20, v15, v19                                 ; 0828270f
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	v_fma_f32 v11, v13, -v20, v11                               ; d54b000b 442e290d
	v_cndmask_b32_e64 v11, v11, -v11, s[16:17]                  ; d501000b 4042170b
	s_and_b32 s16, s11, 4                                       ; 8710840b
	v_cmp_gt_f32_e32 vcc, 0, v11                                ; 7c081680
	v_cmp_lt_f32_e64 s[16:17], 0, v11                           ; d4010010 00021680
	s_cselect_b64 s[16:17], s[16:17], vcc                       ; 85906a10
	s_and_b32 s31, s11, 2                                       ; 871f820b
	s_cselect_b64 s[32:33], -1, 0                               ; 85a080c1
	s_and_b32 s30, s11, 1                                       ; 871e810b
	s_cselect_b64 s[30:31], -1, 0                               ; 859e80c1
	s_and_b64 s[30:31], s[16:17], s[30:31]                      ; 879e1e10
	s_andn2_b64 s[16:17], s[32:33], s[16:17]                    ; 8a901020
	s_or_b64 s[16:17], s[30:31], s[16:17]                       ; 8890101e
	v_cmp_gt_f32_e64 s[30:31], 0x7f800000, |v11|                ; d404021e 000216ff 7f800000
	s_and_b64 s[16:17], s[16:17], s[30:31]                      ; 87901e10
	s_nor_b64 s[6:7], s[6:7], s[16:17]                          ; 8d861006
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB26                                        ; bf880034
BB15:
	v_min3_f32 v11, v14, v16, v18                               ; d551000b 044a210e
	v_max3_f32 v16, v14, v16, v18                               ; d5540010 044a210e
	v_min3_f32 v18, v15, v17, v19                               ; d5510012 044e230f
	v_max3_f32 v17, v15, v17, v19                               ; d5540011 044e230f
	v_min_f32_e32 v12, v16, v17                                 ; 1e182310
	v_max_f32_e32 v13, v11, v18                                 ; 201a250b
	v_cmp_lt_f32_e32 vcc, 1.0, v13                              ; 7c021af2
	v_cmp_gt_f32_e64 s[16:17], -1.0, v12                        ; d4040010 000218f3
	s_or_b64 s[16:17], vcc, s[16:17]                            ; 8890106a
	s_and_b32 s30, s11, 8                                       ; 871e880b
	s_cbranch_scc0 BB18                                         ; bf840017
BB16:
	s_ashr_i32 s11, s11, 24                                     ; 910b980b
	v_ldexp_f32 v12, 1.0, s11                                   ; d762000c 000016f2
	v_fma_f32 v11, v11, s12, s14                                ; d54b000b 0038190b
	v_fma_f32 v16, v16, s12, s14                                ; d54b0010 00381910
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v16, v16, v12                                 ; 06201910
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v16, v16                                    ; 7e204710
	v_cmp_eq_f32_e32 vcc, v11, v16                              ; 7c04210b
	s_or_b64 s[16:17], s[16:17], vcc                            ; 88906a10
	v_fma_f32 v11, v18, s13, s15                                ; d54b000b 003c1b12
	v_fma_f32 v13, v17, s13, s15                                ; d54b000d 003c1b11
	v_sub_f32_e32 v11, v11, v12                                 ; 0816190b
	v_add_f32_e32 v12, v13, v12                                 ; 0618190d
	v_rndne_f32_e32 v11, v11                                    ; 7e16470b
	v_rndne_f32_e32 v12, v12                                    ; 7e18470c
	v_cmp_eq_f32_e32 vcc, v11, v12                              ; 7c04190b
	s_or_b64 s[16:17], s[16:17], vcc                            ; 88906a10
BB18:
	s_orn2_b64 s[12:13], s[18:19], s[16:17]                     ; 8b8c1012
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
BB19:
	v_mov_b32_e32 v11, 1                                        ; 7e160281
	ds_write_b8 v10, v11 offset:16                              ; d8780010 00000b0a
	ds_write_b8 v0, v11 offset:16                               ; d8780010 00000b00
	ds_write_b8 v1, v11 offset:16                               ; d8780010 00000b01
	s_mov_b64 s[14:15], -1                                      ; be8e04c1
BB21:
	s_andn2_b64 exec, s[12:13], exec                            ; 8afe7e0c
BB22:
	s_orn2_b64 s[14:15], 0, exec                                ; 8b8e7e80
BB24:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
BB26:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB27:
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
BB29:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
BB31:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB32:
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
BB34:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB35:
	ds_read_u8_d16 v11, v9 offset:16                            ; da880010 0b000009
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_ne_i16_e32 vcc, 0, v11                                ; 7d1a1680
BB37:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB38:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB40:
	s_bcnt1_i32_b64 s0, vcc                                     ; be80106a
	s_mov_b64 exec, 1                                           ; befe0481
BB41:
	v_mov_b32_e32 v11, s9                                       ; 7e160209
	v_mov_b32_e32 v12, s0                                       ; 7e180200
	ds_write_b8 v11, v12 offset:3584                            ; d8780e00 00000c0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v11, 0                                        ; 7e160280
	ds_read_b32 v11, v11 offset:3584                            ; d8d80e00 0b00000b
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_bfe_u32 s3, s3, 0x4001c                                   ; 9383ff03 0004001c
	v_mad_i32_i24 v2, v2, -4, 16                                ; d5420002 02418902
	v_lshrrev_b32_e64 v12, v2, 0x1010101                        ; d516000c 0001ff02 01010101
	v_lshrrev_b32_e32 v2, v2, v12                               ; 2c041902
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v11, v11, 0, 0                             ; d777000b 0201010b
	v_dot4_u32_u8 v2, v11, v2, 0                                ; cc174002 1a02050b
	v_readlane_b32 s0, v2, s9                                   ; d7600000 00001302
	v_readlane_b32 s1, v2, s3                                   ; d7600001 00000702
	s_mov_b64 s[6:7], vcc                                       ; be86046a
	v_mbcnt_lo_u32_b32 v2, s6, s0                               ; d7650002 00000006
	v_mbcnt_hi_u32_b32 v2, s7, v2                               ; d7660002 00020407
	s_bfe_u32 s0, s2, 0x90016                                   ; 9380ff02 00090016
	s_cmp_eq_i32 s1, 0                                          ; bf008001
	s_cselect_b64 s[2:3], -1, 0                                 ; 858280c1
	s_cselect_b32 s0, 0, s0                                     ; 85000080
	s_cmp_eq_i32 s9, 0                                          ; bf008009
	s_cbranch_scc0 BB49                                         ; bf840003
BB47:
	s_lshl_b32 s0, s0, 12                                       ; 8f008c00
	s_or_b32 m0, s0, s1                                         ; 887c0100
	s_sendmsg sendmsg(MSG_GS_ALLOC_REQ)                         ; bf900009
BB49:
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB55                                        ; bf88000a
BB50:
	v_mul_lo_u32 v11, 28, v2                                    ; d569000b 0002049c
	ds_write_b8 v9, v2 offset:17                                ; d8780011 00000209
	ds_write2_b32 v11, v3, v7 offset1:1                         ; d8380100 0007030b
	ds_write2_b32 v11, v8, v6 offset0:2 offset1:3               ; d8380302 0006080b
	ds_write_b32 v11, v5 offset:20                              ; d8340014 0000050b
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s1, v4                                    ; 7d280801
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf88000b
BB56:
	ds_read2_b32 v[3:4], v9 offset1:1                           ; d8dc0100 03000009
	ds_read2_b32 v[5:6], v9 offset0:2 offset1:3                 ; d8dc0302 05000009
	ds_read_b32 v2, v9 offset:20                                ; d8d80014 02000009
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshrrev_b64 v[7:8], 0, v[4:5]                             ; d7000007 00020880
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
BB61:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_cbranch_execz BB64                                        ; bf88000c
BB62:
	ds_read_u8 v2, v10 offset:17                                ; d8e80011 0200000a
	ds_read_u8 v0, v0 offset:17                                 ; d8e80011 00000000
	ds_read_u8 v1, v1 offset:17                                 ; d8e80011 01000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_lshl_or_b32 v0, v0, 10, v2                                ; d76f0000 04091500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_lshl_or_b32 v4, v1, 20, v0                                ; d76f0004 04012901
BB64:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB65:
	v_bfrev_b32_e32 v4, 1                                       ; 7e087081
BB67:
	s_andn2_b64 s[4:5], s[4:5], s[2:3]                          ; 8a840204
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
	v_lshlrev_b32_sdwa v2, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340400f9 0586068a
	v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380004f9 06040600
	v_lshl_or_b32 v4, v1, 20, v0                                ; d76f0004 04012901
BB72:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_cbranch_execz BB78                                        ; bf880002
BB73:
	exp prim v4, off, off, off done                             ; f8000941 80808004
BB78:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB84                                        ; bf88005f
BB79:
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[0:7], s[10:11], 0x20                       ; f40c0005 fa000020
	s_load_dwordx4 s[12:15], s[10:11], 0x70                     ; f4080305 fa000070
	v_add_nc_u32_e32 v4, s8, v5                                 ; 4a080a08
	v_cvt_f32_u32_e32 v5, s22                                   ; 7e0a0c16
	v_rcp_f32_e32 v5, v5                                        ; 7e0a5505
	v_mul_f32_e32 v2, 0x4f7ffffe, v5                            ; 10040aff 4f7ffffe
	v_cvt_u32_f32_e32 v2, v2                                    ; 7e040f02
	v_readfirstlane_b32 s8, v2                                  ; 7e100502
	s_mul_i32 s9, s22, s8                                       ; 93090816
	s_sub_i32 s9, 0, s9                                         ; 81890980
	s_mul_hi_u32 s9, s8, s9                                     ; 9a890908
	s_add_u32 s8, s8, s9                                        ; 80080908
	v_mul_hi_u32 v2, v4, s8                                     ; d56a0002 00001104
	v_mul_lo_u32 v0, v2, s22                                    ; d5690000 00002d02
	v_sub_nc_u32_e32 v4, v4, v0                                 ; 4c080104
	v_subrev_nc_u32_e32 v0, s22, v4                             ; 4e000816
	v_cmp_le_u32_e32 vcc, s22, v4                               ; 7d860816
	v_cndmask_b32_e32 v4, v4, v0, vcc                           ; 02080104
	v_subrev_nc_u32_e32 v0, s22, v4                             ; 4e000816
	v_cmp_le_u32_e64 s[8:9], s22, v4                            ; d4c30008 00020816
	v_cndmask_b32_e64 v4, v4, v0, s[8:9]                        ; d5010004 00220104
	v_add_nc_u32_e32 v0, 1, v2                                  ; 4a000481
	v_cndmask_b32_e32 v2, v2, v0, vcc                           ; 02040102
	v_add_nc_u32_e32 v0, 1, v2                                  ; 4a000481
	v_cndmask_b32_e64 v2, v2, v0, s[8:9]                        ; d5010002 00220102
	v_cvt_f32_u32_e32 v0, v4                                    ; 7e000d04
	v_cvt_f32_u32_e32 v1, v2                                    ; 7e020d02
	v_add_f32_e32 v0, 0.5, v0                                   ; 060000f0
	v_add_f32_e32 v1, 0.5, v1                                   ; 060202f0
	v_mul_f32_e32 v10, v0, v5                                   ; 10140b00
	v_mul_f32_e32 v11, v1, v5                                   ; 10160b01
	v_add_f32_e32 v9, v10, v5                                   ; 06120b0a
	v_add_f32_e32 v5, v11, v5                                   ; 060a0b0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v0, v[10:11], s[0:7], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 0060000a
	image_sample_lz v1, [v9, v11], s[0:7], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00600109 0000000b
	image_sample_lz v5, [v10, v5], s[0:7], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 0060050a 00000005
	exp pos0 v3, v7, v8, v6 done                                ; f80008cf 06080703
	v_cvt_f32_f64_e32 v9, s[20:21]                              ; 7e121e14
	v_cvt_f64_u32_e32 v[12:13], v4                              ; 7e182d04
	v_cvt_f64_u32_e32 v[14:15], v2                              ; 7e1c2d02
	v_fma_f64 v[12:13], v[12:13], s[20:21], s[24:25]            ; d54c000c 0060290c
	v_fma_f64 v[14:15], v[14:15], s[20:21], s[28:29]            ; d54c000e 0070290e
	v_add_f64 v[12:13], v[12:13], -s[40:41]                     ; d564000c 4000510c
	v_add_f64 v[14:15], v[14:15], -s[44:45]                     ; d564000e 4000590e
	v_cvt_f32_f64_e32 v2, v[12:13]                              ; 7e041f0c
	v_cvt_f32_f64_e32 v4, v[14:15]                              ; 7e081f0e
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v0, s23, v0                                   ; 10000017
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v1, s23, v1, -v0                                  ; d54b0001 84020217
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v5, s23, v5, -v0                                  ; d54b0005 84020a17
	v_mul_f32_e32 v12, v5, v5                                   ; 10180b05
	v_fmac_f32_e32 v12, v9, v9                                  ; 56181309
	v_fmac_f32_e32 v12, v1, v1                                  ; 56180301
	v_rsq_f32_e32 v12, v12                                      ; 7e185d0c
	v_mul_f32_e64 v1, -v1, v12                                  ; d5080001 20021901
	v_mul_f32_e32 v9, v9, v12                                   ; 10121909
	v_mul_f32_e64 v5, -v5, v12                                  ; d5080005 20021905
	v_cvt_f64_f32_e32 v[12:13], v0                              ; 7e182100
	v_add_f64 v[12:13], s[26:27], v[12:13]                      ; d564000c 0002181a
	v_add_f64 v[12:13], v[12:13], -s[42:43]                     ; d564000c 4000550c
	v_cvt_f32_f64_e32 v0, v[12:13]                              ; 7e001f0c
	exp param0 v2, v0, v4, v1                                   ; f800020f 01040002
	exp param1 v9, v5, v10, v11                                 ; f800021f 0b0a0509
BB84:
	s_endpgm                                                    ; bf810000
