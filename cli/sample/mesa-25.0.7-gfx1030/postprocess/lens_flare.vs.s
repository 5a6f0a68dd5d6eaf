BB0:
	s_setprio 3                                                 ; bf8f0003
	s_pack_ll_b32_b16 s0, 0, s3                                 ; 99000380
	s_bfe_u64 exec, -1, s0                                      ; 94fe00c1
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB6                                         ; bf880037
BB1:
	s_mov_b32 s4, s8                                            ; be840308
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	v_add_nc_u32_e32 v2, s9, v5                                 ; 4a040a09
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx2 v[6:7], v2, s[4:7], 0 idxen             ; e0342000 80010602
	buffer_load_dwordx2 v[2:3], v2, s[4:7], 0 idxen offset:8    ; e0342008 80010202
	s_mov_b32 s4, s10                                           ; be84030a
	s_movk_i32 s5, 0x8000                                       ; b0058000
	s_load_dwordx4 s[4:7], s[4:5], null                         ; f4080102 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	s_buffer_load_dwordx4 s[16:19], s[4:7], 0x40                ; f4280402 fa000040
	s_buffer_load_dwordx4 s[20:23], s[4:7], 0x20                ; f4280502 fa000020
	s_buffer_load_dwordx8 s[24:31], s[4:7], null                ; f42c0602 fa000000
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
	v_rcp_f32_e32 v12, s4                                       ; 7e185404
	v_fmac_f32_e32 v10, s28, v9                                 ; 5614121c
	v_fmac_f32_e32 v11, s29, v9                                 ; 5616121d
	v_fmac_f32_e32 v4, s31, v9                                  ; 5608121f
	v_fmac_f32_e32 v10, s24, v8                                 ; 56141018
	v_fmac_f32_e32 v11, s25, v8                                 ; 56161019
	v_fmac_f32_e32 v4, s27, v8                                  ; 5608101b
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v10, v10, v4                                  ; 1014090a
	v_mul_f32_e32 v11, v11, v4                                  ; 1016090b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v6, v6, v3                                    ; 100c0706
	v_mul_f32_e32 v10, v10, v2                                  ; 1014050a
	v_mul_f32_e32 v11, v11, v2                                  ; 1016050b
	v_fmac_f32_e32 v10, v6, v12                                 ; 56141906
	v_fmac_f32_e32 v11, v7, v3                                  ; 56160707
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b32 s4, s2, 0x7c000000                                ; 8704ff02 7c000000
	s_cselect_b32 s6, 11, 0                                     ; 8506808b
	s_and_b32 s6, s11, s6                                       ; 8706060b
	s_cbranch_scc0 BB68                                         ; bf8400f5
BB7:
	s_bfe_u32 s4, s3, 0x40018                                   ; 9384ff03 00040018
	s_lshl_b32 s6, s4, 6                                        ; 8f068604
	v_mbcnt_lo_u32_b32 v2, -1, s6                               ; d7650002 00000cc1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_mul_u32_u24_e32 v3, 28, v2                                ; 1606049c
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB8:
	v_mov_b32_e32 v4, 1.0                                       ; 7e0802f2
	v_mov_b32_e32 v6, 0                                         ; 7e0c0280
	ds_write_b32 v3, v4 offset:12                               ; d834000c 00000403
	ds_write2_b32 v3, v10, v11 offset1:1                        ; d8380100 000b0a03
	ds_write_b8 v3, v6 offset:16                                ; d8780010 00000603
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
	ds_read_b32 v8, v1 offset:12                                ; d8d8000c 08000001
	ds_read2_b32 v[12:13], v4 offset1:1                         ; d8dc0100 0c000004
	ds_read2_b32 v[14:15], v0 offset1:1                         ; d8dc0100 0e000000
	ds_read2_b32 v[16:17], v1 offset1:1                         ; d8dc0100 10000001
	s_bitcmp1_b32 s11, 0                                        ; bf0d800b
	s_cselect_b64 s[32:33], -1, 0                               ; 85a080c1
	s_bitcmp1_b32 s11, 1                                        ; bf0d810b
	s_cselect_b64 s[34:35], -1, 0                               ; 85a280c1
	s_bitcmp1_b32 s11, 2                                        ; bf0d820b
	s_cselect_b64 s[36:37], -1, 0                               ; 85a480c1
	s_waitcnt lgkmcnt(5)                                        ; bf8cc57f
	v_cmp_gt_f32_e32 vcc, 0, v6                                 ; 7c080c80
	s_waitcnt lgkmcnt(4)                                        ; bf8cc47f
	v_cmp_gt_f32_e64 s[38:39], 0, v7                            ; d4040026 00020e80
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_max3_f32 v7, v7, v8, v6                                   ; d5540007 041a1107
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v9, v15, v13                                  ; 08121b0f
	v_sub_f32_e32 v18, v12, v14                                 ; 08241d0c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v19, v16, v12                                 ; 08261910
	v_sub_f32_e32 v20, v13, v17                                 ; 0828230d
	s_xor_b64 s[40:41], s[38:39], vcc                           ; 89a86a26
	s_or_b64 s[38:39], s[38:39], vcc                            ; 88a66a26
	v_cmp_gt_f32_e32 vcc, 0, v8                                 ; 7c081080
	v_mul_f32_e32 v19, v19, v9                                  ; 10261313
	s_xor_b64 s[40:41], vcc, s[40:41]                           ; 89a8286a
	s_or_b64 s[38:39], vcc, s[38:39]                            ; 88a6266a
	v_cmp_nlt_f32_e32 vcc, 0, v7                                ; 7c1c0e80
	v_fma_f32 v18, v18, -v20, v19                               ; d54b0012 444e2912
	v_cndmask_b32_e64 v18, v18, -v18, s[40:41]                  ; d5010012 40a22512
	v_cmp_lt_f32_e64 s[40:41], 0, v18                           ; d4010028 00022480
	s_xnor_b64 s[36:37], s[40:41], s[36:37]                     ; 8ea42428
	s_and_b64 s[32:33], s[36:37], s[32:33]                      ; 87a02024
	s_andn2_b64 s[34:35], s[34:35], s[36:37]                    ; 8aa22422
	s_or_b64 s[32:33], s[32:33], s[34:35]                       ; 88a02220
	v_cmp_eq_f32_e64 s[34:35], 0, v18                           ; d4020022 00022480
	s_or_b64 s[32:33], s[32:33], s[34:35]                       ; 88a02220
	v_cmp_gt_f32_e64 s[34:35], 0x7f800000, |v18|                ; d4040222 000224ff 7f800000
	s_and_b64 s[32:33], s[32:33], s[34:35]                      ; 87a02220
	s_nor_b64 s[32:33], vcc, s[32:33]                           ; 8da0206a
	s_and_saveexec_b64 s[32:33], s[32:33]                       ; bea02420
	s_cbranch_execz BB29                                        ; bf880033
BB15:
	v_min3_f32 v6, v14, v16, v12                                ; d5510006 0432210e
	v_max3_f32 v14, v14, v16, v12                               ; d554000e 0432210e
	v_min3_f32 v7, v15, v17, v13                                ; d5510007 0436230f
	v_max3_f32 v15, v15, v17, v13                               ; d554000f 0436230f
	v_max_f32_e32 v9, v6, v7                                    ; 20120f06
	v_min_f32_e32 v8, v14, v15                                  ; 1e101f0e
	v_cmp_lt_f32_e64 s[34:35], 1.0, v9                          ; d4010022 000212f2
	v_cmp_gt_f32_e32 vcc, -1.0, v8                              ; 7c0810f3
	s_or_b64 s[34:35], s[34:35], vcc                            ; 88a26a22
	s_bitcmp1_b32 s11, 3                                        ; bf0d830b
	s_cbranch_scc0 BB18                                         ; bf840018
BB16:
	v_fma_f32 v6, v6, s12, s14                                  ; d54b0006 00381906
	v_fma_f32 v14, v14, s12, s14                                ; d54b000e 0038190e
	s_ashr_i32 s11, s11, 24                                     ; 910b980b
	v_fma_f32 v7, v7, s13, s15                                  ; d54b0007 003c1b07
	v_fma_f32 v15, v15, s13, s15                                ; d54b000f 003c1b0f
	v_ldexp_f32 v8, 1.0, s11                                    ; d7620008 000016f2
	v_sub_f32_e32 v6, v6, v8                                    ; 080c1106
	v_add_f32_e32 v14, v14, v8                                  ; 061c110e
	v_sub_f32_e32 v7, v7, v8                                    ; 080e1107
	v_add_f32_e32 v15, v15, v8                                  ; 061e110f
	v_rndne_f32_e32 v6, v6                                      ; 7e0c4706
	v_rndne_f32_e32 v14, v14                                    ; 7e1c470e
	v_rndne_f32_e32 v7, v7                                      ; 7e0e4707
	v_rndne_f32_e32 v15, v15                                    ; 7e1e470f
	v_cmp_eq_f32_e32 vcc, v6, v14                               ; 7c041d06
	v_cmp_eq_f32_e64 s[12:13], v7, v15                          ; d402000c 00021f07
	s_or_b64 s[12:13], vcc, s[12:13]                            ; 888c0c6a
	s_or_b64 s[34:35], s[34:35], s[12:13]                       ; 88a20c22
BB18:
	s_orn2_b64 s[12:13], s[38:39], s[34:35]                     ; 8b8c2226
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
BB19:
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	ds_write_b8 v4, v6 offset:16                                ; d8780010 00000604
	ds_write_b8 v0, v6 offset:16                                ; d8780010 00000600
	ds_write_b8 v1, v6 offset:16                                ; d8780010 00000601
	s_mov_b64 s[14:15], exec                                    ; be8e047e
BB24:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
BB29:
	s_and_b64 s[12:13], s[14:15], exec                          ; 878c7e0e
	s_mov_b64 exec, s[32:33]                                    ; befe0420
BB34:
	s_and_b64 s[12:13], s[12:13], exec                          ; 878c7e0c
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
	s_bcnt1_i32_b64 s11, s[0:1]                                 ; be8b1000
BB41:
	v_mov_b32_e32 v6, s4                                        ; 7e0c0204
	v_mov_b32_e32 v7, s11                                       ; 7e0e020b
	ds_write_b8 v6, v7 offset:3584                              ; d8780e00 00000706
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_mov_b32_e32 v8, 0                                         ; 7e100280
	ds_read_b32 v8, v8 offset:3584                              ; d8d80e00 08000008
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mbcnt_lo_u32_b32 v6, -1, 0                                ; d7650006 000100c1
	v_mbcnt_hi_u32_b32 v6, -1, v6                               ; d7660006 00020cc1
	v_mad_i32_i24 v6, v6, -8, 24                                ; d5420006 02619106
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_permlane16_b32 v8, v8, 0, 0                               ; d7770008 02010108
	v_lshrrev_b32_e64 v6, v6, 0x1010101                         ; d5160006 0001ff06 01010101
	v_dot4_u32_u8 v8, v8, v6, 0                                 ; cc174008 1a020d08
	v_readlane_b32 s14, v8, s4                                  ; d760000e 00000908
	s_sub_i32 s14, s14, s11                                     ; 818e0b0e
	s_lshr_b32 s3, s3, 28                                       ; 90039c03
	v_mbcnt_lo_u32_b32 v7, s0, s14                              ; d7650007 00001c00
	s_add_u32 s3, s3, -1                                        ; 8003c103
	s_bfe_u32 s2, s2, 0x90016                                   ; 9382ff02 00090016
	v_readlane_b32 s3, v8, s3                                   ; d7600003 00000708
	v_mbcnt_hi_u32_b32 v7, s1, v7                               ; d7660007 00020e01
	s_cmp_eq_i32 s3, 0                                          ; bf008003
	s_cselect_b64 s[14:15], -1, 0                               ; 858e80c1
	s_cselect_b32 s2, 0, s2                                     ; 85020280
	s_andn2_b64 s[6:7], s[6:7], s[14:15]                        ; 8a860e06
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
	v_mov_b32_e32 v8, 1.0                                       ; 7e1002f2
	v_mov_b32_e32 v9, 0                                         ; 7e120280
	ds_write_b8 v3, v6 offset:17                                ; d8780011 00000603
	ds_write2_b32 v7, v10, v11 offset1:1                        ; d8380100 000b0a07
	ds_write2_b32 v7, v9, v8 offset0:2 offset1:3                ; d8380302 00080907
	ds_write_b32 v7, v5 offset:20                               ; d8340014 00000507
BB55:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_i32_e32 s3, v2                                    ; 7d280403
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_cbranch_execz BB61                                        ; bf880006
BB56:
	ds_read2_b32 v[10:11], v3 offset1:1                         ; d8dc0100 0a000003
	ds_read2_b32 v[6:7], v3 offset0:2 offset1:3                 ; d8dc0302 06000003
	ds_read_b32 v5, v3 offset:20                                ; d8d80014 05000003
BB61:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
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
	v_lshlrev_b32_sdwa v2, 10, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1 ; 340400f9 0586068a
	s_lshl_b32 s3, s3, 8                                        ; 8f038803
	v_mov_b32_e32 v6, 0                                         ; 7e0c0280
	v_mov_b32_e32 v7, 1.0                                       ; 7e0e02f2
	s_bfe_u64 s[6:7], -1, s3                                    ; 948603c1
	v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD ; 380004f9 06040600
	v_lshl_or_b32 v1, v1, 20, v0                                ; d76f0001 04012901
BB72:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB81                                        ; bf8805ba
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
	v_mul_f32_e32 v2, s16, v0                                   ; 10040010
	v_mul_f32_e32 v3, s17, v0                                   ; 10060011
	v_mul_f32_e32 v0, s18, v0                                   ; 10000012
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dword s0, s[0:3], 0x54                        ; f4200000 fa000054
	v_mul_f32_e32 v4, s20, v0                                   ; 10080014
	v_mul_f32_e32 v8, s21, v0                                   ; 10100015
	v_mul_f32_e32 v0, s23, v0                                   ; 10000017
	v_fmac_f32_e32 v4, s28, v3                                  ; 5608061c
	v_fmac_f32_e32 v8, s29, v3                                  ; 5610061d
	v_fmac_f32_e32 v0, s31, v3                                  ; 5600061f
	v_fmac_f32_e32 v4, s24, v2                                  ; 56080418
	v_fmac_f32_e32 v8, s25, v2                                  ; 56100419
	v_fmac_f32_e32 v0, s27, v2                                  ; 5600041b
	v_rcp_f32_e32 v9, v0                                        ; 7e125500
	v_mul_f32_e32 v4, v4, v9                                    ; 10081304
	v_mul_f32_e32 v8, v8, v9                                    ; 10101308
	v_fma_f32 v2, 0.5, v4, 0.5                                  ; d54b0002 03c208f0
	v_fma_f32 v3, 0.5, v8, 0.5                                  ; d54b0003 03c210f0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmamk_f32 v20, s0, 0x3e452e6c, v2                         ; 58280400 3e452e6c
	v_fmamk_f32 v22, s0, 0xbd84eaba, v2                         ; 582c0400 bd84eaba
	v_fmamk_f32 v24, s0, 0xbdfee48a, v2                         ; 58300400 bdfee48a
	v_fmamk_f32 v26, s0, 0x3e8ad552, v2                         ; 58340400 3e8ad552
	v_fmamk_f32 v12, s0, 0xbd9a208c, v2                         ; 58180400 bd9a208c
	v_fmamk_f32 v14, s0, 0x3c4ebf0b, v2                         ; 581c0400 3c4ebf0b
	v_fmamk_f32 v13, s0, 0x3d8d3170, v3                         ; 581a0600 3d8d3170
	v_fmamk_f32 v15, s0, 0xbe133c5a, v3                         ; 581e0600 be133c5a
	v_fmamk_f32 v16, s0, 0x3ddc474e, v2                         ; 58200400 3ddc474e
	v_fmamk_f32 v18, s0, 0xbe4dd3f2, v2                         ; 58240400 be4dd3f2
	v_fmamk_f32 v19, s0, 0xbd11a1c6, v3                         ; 58260600 bd11a1c6
	v_fmamk_f32 v17, s0, 0x3e0fa833, v3                         ; 58220600 3e0fa833
	v_fmamk_f32 v28, s0, 0xbe90e83c, v2                         ; 58380400 be90e83c
	v_fmamk_f32 v21, s0, 0xbdfadc82, v3                         ; 582a0600 bdfadc82
	v_fmamk_f32 v23, s0, 0x3e77391f, v3                         ; 582e0600 3e77391f
	s_clause 0x6                                                ; bfa10006
	image_sample_lz v30, v[2:3], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681e02
	image_sample_lz v12, v[12:13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680c0c
	image_sample_lz v14, v[14:15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680e0e
	image_sample_lz v16, v[16:17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681010
	image_sample_lz v18, v[18:19], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681212
	image_sample_lz v20, v[20:21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681414
	image_sample_lz v22, v[22:23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681616
	v_fmamk_f32 v25, s0, 0xbe7563c3, v3                         ; 58320600 be7563c3
	v_fmamk_f32 v27, s0, 0x3dcace6c, v3                         ; 58360600 3dcace6c
	v_fmamk_f32 v29, s0, 0x3def433f, v3                         ; 583a0600 3def433f
	v_fmamk_f32 v31, s0, 0x3e0c1425, v2                         ; 583e0400 3e0c1425
	v_fmamk_f32 v9, s0, 0xbe95ab90, v3                          ; 58120600 be95ab90
	v_fmamk_f32 v13, s0, 0x3dcf7af9, v2                         ; 581a0400 3dcf7af9
	v_fmamk_f32 v15, s0, 0x3ea55e67, v3                         ; 581e0600 3ea55e67
	v_fmamk_f32 v17, s0, 0xbe9c9ec1, v2                         ; 58220400 be9c9ec1
	v_fmamk_f32 v19, s0, 0xbe35873f, v3                         ; 58260600 be35873f
	v_fmamk_f32 v21, s0, 0x3eb80431, v2                         ; 582a0400 3eb80431
	v_fmamk_f32 v23, s0, 0xbda1d268, v3                         ; 582e0600 bda1d268
	s_clause 0x6                                                ; bfa10006
	image_sample_lz v24, v[24:25], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681818
	image_sample_lz v26, v[26:27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681a1a
	image_sample_lz v28, v[28:29], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681c1c
	image_sample_lz v31, [v31, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681f1f 00000009
	image_sample_lz v13, [v13, v15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680d0d 0000000f
	image_sample_lz v17, [v17, v19], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681111 00000013
	image_sample_lz v21, [v21, v23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681515 00000017
	v_fmamk_f32 v25, s0, 0xbe60e6db, v2                         ; 58320400 be60e6db
	v_fmamk_f32 v27, s0, 0x3e9ff34e, v3                         ; 58360600 3e9ff34e
	v_fmamk_f32 v29, s0, 0xbd501289, v2                         ; 583a0400 bd501289
	v_fmamk_f32 v9, s0, 0xbec8b524, v3                          ; 58120600 bec8b524
	v_fmamk_f32 v15, s0, 0x3e9fd45c, v2                         ; 581e0400 3e9fd45c
	v_fmamk_f32 v19, s0, 0x3e86b440, v3                         ; 58260600 3e86b440
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v25, [v25, v27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681919 0000001b
	image_sample_lz v29, [v29, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681d1d 00000009
	image_sample_lz v15, [v15, v19], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680f0f 00000013
	v_fmamk_f32 v23, s0, 0xbed745a9, v2                         ; 582e0400 bed745a9
	v_fmamk_f32 v27, s0, 0x3c8e7073, v3                         ; 58360600 3c8e7073
	v_fmamk_f32 v9, s0, 0x3e9d262a, v2                          ; 58120400 3e9d262a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	v_fmamk_f32 v30, s0, 0xbe9c627a, v3                         ; 583c0600 be9c627a
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v23, [v23, v27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681717 0000001b
	image_sample_lz v9, [v9, v30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680909 0000001e
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	v_fmamk_f32 v12, s0, 0xbca856a9, v2                         ; 58180400 bca856a9
	s_mul_i32 s1, 1.0, src_scc                                  ; 9301fdf2
	v_sub_f32_e64 v19, 1.0, s1                                  ; d5040013 000002f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s2, 1.0, src_scc                                  ; 9302fdf2
	v_sub_f32_e64 v27, 1.0, s2                                  ; d504001b 000004f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	v_fmamk_f32 v30, s0, 0xbe95bb0b, v2                         ; 583c0400 be95bb0b
	v_add_f32_e32 v19, v19, v27                                 ; 06263713
	v_fmamk_f32 v27, s0, 0x3ee388d9, v3                         ; 58360600 3ee388d9
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	v_fmamk_f32 v16, s0, 0xbeb36d54, v3                         ; 58200600 beb36d54
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v12, [v12, v27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680c0c 0000001b
	image_sample_lz v30, [v30, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681e1e 00000010
	v_fmamk_f32 v27, s0, 0x3eed53d9, v2                         ; 58360400 3eed53d9
	v_fmamk_f32 v16, s0, 0x3d7f7493, v3                         ; 58200600 3d7f7493
	image_sample_lz v27, [v27, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681b1b 00000010
	s_mul_i32 s3, 1.0, src_scc                                  ; 9303fdf2
	v_sub_f32_e64 v14, 1.0, s3                                  ; d504000e 000006f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	v_fmamk_f32 v18, s0, 0xbec93160, v2                         ; 58240400 bec93160
	s_mul_i32 s4, 1.0, src_scc                                  ; 9304fdf2
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_sub_f32_e64 v14, 1.0, s4                                  ; d504000e 000008f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s10, 1.0, src_scc                                 ; 930afdf2
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_sub_f32_e64 v14, 1.0, s10                                 ; d504000e 000014f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	v_fmamk_f32 v16, s0, 0x3ddc0437, v2                         ; 58200400 3ddc0437
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_fmamk_f32 v14, s0, 0x3e8bfc6e, v3                         ; 581c0600 3e8bfc6e
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	v_fmamk_f32 v22, s0, 0xbef47fce, v3                         ; 582c0600 bef47fce
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v18, [v18, v14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681212 0000000e
	image_sample_lz v16, [v16, v22], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681010 00000016
	v_fmamk_f32 v14, s0, 0x3e7e8ef4, v2                         ; 581c0400 3e7e8ef4
	v_fmamk_f32 v22, s0, 0x3ede1dfa, v3                         ; 582c0600 3ede1dfa
	image_sample_lz v14, [v14, v22], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680e0e 00000016
	s_mul_i32 s11, 1.0, src_scc                                 ; 930bfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	v_fmamk_f32 v24, s0, 0xbef8eb3a, v2                         ; 58300400 bef8eb3a
	v_sub_f32_e64 v20, 1.0, s11                                 ; d5040014 000016f2
	s_mul_i32 s16, 1.0, src_scc                                 ; 9310fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_add_f32_e32 v19, v19, v20                                 ; 06262913
	v_sub_f32_e64 v20, 1.0, s16                                 ; d5040014 000020f2
	s_mul_i32 s17, 1.0, src_scc                                 ; 9311fdf2
	v_add_f32_e32 v19, v19, v20                                 ; 06262913
	v_sub_f32_e64 v20, 1.0, s17                                 ; d5040014 000022f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	v_fmamk_f32 v22, s0, 0x3ef1e247, v2                         ; 582c0400 3ef1e247
	v_add_f32_e32 v19, v19, v20                                 ; 06262913
	v_fmamk_f32 v20, s0, 0xbe1ed259, v3                         ; 58280600 be1ed259
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	v_fmamk_f32 v28, s0, 0xbe5f8351, v3                         ; 58380600 be5f8351
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v24, [v24, v20], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681818 00000014
	image_sample_lz v22, [v22, v28], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681616 0000001c
	v_fmamk_f32 v20, s0, 0xbe51a6d9, v2                         ; 58280400 be51a6d9
	v_fmamk_f32 v28, s0, 0x3efa7a86, v3                         ; 58380600 3efa7a86
	image_sample_lz v20, [v20, v28], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681414 0000001c
	s_mul_i32 s18, 1.0, src_scc                                 ; 9312fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	v_fmamk_f32 v31, s0, 0xbe3b2c7d, v2                         ; 583e0400 be3b2c7d
	v_sub_f32_e64 v26, 1.0, s18                                 ; d504001a 000024f2
	s_mul_i32 s19, 1.0, src_scc                                 ; 9313fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_sub_f32_e64 v26, 1.0, s19                                 ; d504001a 000026f2
	s_mul_i32 s20, 1.0, src_scc                                 ; 9314fdf2
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_sub_f32_e64 v26, 1.0, s20                                 ; d504001a 000028f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v13                              ; 7c081af2
	v_fmamk_f32 v28, s0, 0x3ef9191a, v2                         ; 58380400 3ef9191a
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_fmamk_f32 v26, s0, 0xbf0218a6, v3                         ; 58340600 bf0218a6
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v17                              ; 7c0822f2
	v_fmamk_f32 v17, s0, 0x3e82eafc, v3                         ; 58220600 3e82eafc
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v31, [v31, v26], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681f1f 0000001a
	image_sample_lz v28, [v28, v17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681c1c 00000011
	v_fmamk_f32 v26, s0, 0xbf0a61a1, v2                         ; 58340400 bf0a61a1
	v_fmamk_f32 v17, s0, 0x3e11e8cf, v3                         ; 58220600 3e11e8cf
	image_sample_lz v26, [v26, v17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681a1a 00000011
	s_mul_i32 s21, 1.0, src_scc                                 ; 9315fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v21                              ; 7c082af2
	v_fmamk_f32 v21, s0, 0x3e9d5ad8, v2                         ; 582a0400 3e9d5ad8
	v_sub_f32_e64 v13, 1.0, s21                                 ; d504000d 00002af2
	s_mul_i32 s22, 1.0, src_scc                                 ; 9316fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_sub_f32_e64 v13, 1.0, s22                                 ; d504000d 00002cf2
	s_mul_i32 s23, 1.0, src_scc                                 ; 9317fdf2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_sub_f32_e64 v13, 1.0, s23                                 ; d504000d 00002ef2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	v_fmamk_f32 v17, s0, 0x3dc846a6, v2                         ; 58220400 3dc846a6
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_fmamk_f32 v13, s0, 0xbef4b97e, v3                         ; 581a0600 bef4b97e
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v29                              ; 7c083af2
	v_fmamk_f32 v29, s0, 0x3f11aa84, v3                         ; 583a0600 3f11aa84
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v21, [v21, v13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681515 0000000d
	image_sample_lz v17, [v17, v29], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681111 0000001d
	v_fmamk_f32 v13, s0, 0xbeed55c3, v2                         ; 581a0400 beed55c3
	s_mul_i32 s24, 1.0, src_scc                                 ; 9318fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_sub_f32_e64 v25, 1.0, s24                                 ; d5040019 000030f2
	s_mul_i32 s25, 1.0, src_scc                                 ; 9319fdf2
	v_add_f32_e32 v19, v19, v25                                 ; 06263313
	v_sub_f32_e64 v25, 1.0, s25                                 ; d5040019 000032f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v15                              ; 7c081ef2
	v_fmamk_f32 v29, s0, 0x3f17d48d, v2                         ; 583a0400 3f17d48d
	v_add_f32_e32 v19, v19, v25                                 ; 06263313
	v_fmamk_f32 v25, s0, 0xbeb7cdf5, v3                         ; 58320600 beb7cdf5
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v23                              ; 7c082ef2
	v_fmamk_f32 v23, s0, 0xbd49447a, v3                         ; 582e0600 bd49447a
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v13, [v13, v25], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680d0d 00000019
	image_sample_lz v29, [v29, v23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681d1d 00000017
	v_fmamk_f32 v25, s0, 0xbed1efb9, v2                         ; 58320400 bed1efb9
	s_mul_i32 s26, 1.0, src_scc                                 ; 931afdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_sub_f32_e64 v15, 1.0, s26                                 ; d504000f 000034f2
	s_mul_i32 s27, 1.0, src_scc                                 ; 931bfdf2
	v_add_f32_e32 v19, v19, v15                                 ; 06261f13
	v_sub_f32_e64 v15, 1.0, s27                                 ; d504000f 000036f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v9                               ; 7c0812f2
	v_fmamk_f32 v23, s0, 0x3b43afbf, v2                         ; 582e0400 3b43afbf
	v_add_f32_e32 v19, v19, v15                                 ; 06261f13
	v_fmamk_f32 v15, s0, 0x3ee2efab, v3                         ; 581e0600 3ee2efab
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	v_fmamk_f32 v12, s0, 0xbf1cc3f7, v3                         ; 58180600 bf1cc3f7
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v25, [v25, v15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681919 0000000f
	image_sample_lz v23, [v23, v12], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681717 0000000c
	v_fmamk_f32 v15, s0, 0x3ed590cb, v2                         ; 581e0400 3ed590cb
	s_mul_i32 s28, 1.0, src_scc                                 ; 931cfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_sub_f32_e64 v9, 1.0, s28                                  ; d5040009 000038f2
	s_mul_i32 s29, 1.0, src_scc                                 ; 931dfdf2
	v_add_f32_e32 v19, v19, v9                                  ; 06261313
	v_sub_f32_e64 v9, 1.0, s29                                  ; d5040009 00003af2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	v_fmamk_f32 v12, s0, 0xbf206039, v2                         ; 58180400 bf206039
	v_add_f32_e32 v19, v19, v9                                  ; 06261313
	v_fmamk_f32 v9, s0, 0x3eeb6c85, v3                          ; 58120600 3eeb6c85
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s30, 1.0, src_scc                                 ; 931efdf2
	v_sub_f32_e64 v30, 1.0, s30                                 ; d504001e 00003cf2
	v_add_f32_e32 v19, v19, v30                                 ; 06263d13
	v_fmamk_f32 v30, s0, 0xbd6dd001, v3                         ; 583c0600 bd6dd001
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v15, [v15, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680f0f 00000009
	image_sample_lz v12, [v12, v30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680c0c 0000001e
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v27                              ; 7c0836f2
	v_fmamk_f32 v9, s0, 0x3f01f92c, v2                          ; 58120400 3f01f92c
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s31, 1.0, src_scc                                 ; 931ffdf2
	v_sub_f32_e64 v27, 1.0, s31                                 ; d504001b 00003ef2
	v_fmamk_f32 v30, s0, 0xbdec9c3a, v2                         ; 583c0400 bdec9c3a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	v_add_f32_e32 v19, v19, v27                                 ; 06263713
	v_fmamk_f32 v27, s0, 0xbec54a7f, v3                         ; 58360600 bec54a7f
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s40, 1.0, src_scc                                 ; 9328fdf2
	v_sub_f32_e64 v18, 1.0, s40                                 ; d5040012 000050f2
	v_add_f32_e32 v19, v19, v18                                 ; 06262513
	v_fmamk_f32 v18, s0, 0x3f229436, v3                         ; 58240600 3f229436
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v9, [v9, v27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680909 0000001b
	image_sample_lz v30, [v30, v18], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681e1e 00000012
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	v_fmamk_f32 v27, s0, 0xbeb2366a, v2                         ; 58360400 beb2366a
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s41, 1.0, src_scc                                 ; 9329fdf2
	v_sub_f32_e64 v16, 1.0, s41                                 ; d5040010 000052f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	v_fmamk_f32 v18, s0, 0x3f234e6d, v2                         ; 58240400 3f234e6d
	v_add_f32_e32 v19, v19, v16                                 ; 06262113
	v_fmamk_f32 v16, s0, 0xbf0d988e, v3                         ; 58200600 bf0d988e
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s42, 1.0, src_scc                                 ; 932afdf2
	v_sub_f32_e64 v14, 1.0, s42                                 ; d504000e 000054f2
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_fmamk_f32 v14, s0, 0x3e330563, v3                         ; 581c0600 3e330563
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v27, [v27, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681b1b 00000010
	image_sample_lz v18, [v18, v14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681212 0000000e
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	v_fmamk_f32 v16, s0, 0xbf186e5c, v2                         ; 58200400 bf186e5c
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s43, 1.0, src_scc                                 ; 932bfdf2
	v_sub_f32_e64 v24, 1.0, s43                                 ; d5040018 000056f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	v_fmamk_f32 v14, s0, 0x3e70faeb, v2                         ; 581c0400 3e70faeb
	v_add_f32_e32 v19, v19, v24                                 ; 06263113
	v_fmamk_f32 v24, s0, 0x3e9c7422, v3                         ; 58300600 3e9c7422
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s44, 1.0, src_scc                                 ; 932cfdf2
	v_sub_f32_e64 v22, 1.0, s44                                 ; d5040016 000058f2
	v_add_f32_e32 v19, v19, v22                                 ; 06262d13
	v_fmamk_f32 v22, s0, 0xbf228147, v3                         ; 582c0600 bf228147
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v16, [v16, v24], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681010 00000018
	image_sample_lz v14, [v14, v22], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680e0e 00000016
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	v_fmamk_f32 v24, s0, 0x3e842c17, v2                         ; 58300400 3e842c17
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	s_mul_i32 s45, 1.0, src_scc                                 ; 932dfdf2
	v_sub_f32_e64 v20, 1.0, s45                                 ; d5040014 00005af2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s46, 1.0, src_scc                                 ; 932efdf2
	v_add_f32_e32 v19, v19, v20                                 ; 06262913
	v_sub_f32_e64 v31, 1.0, s46                                 ; d504001f 00005cf2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	v_fmamk_f32 v31, s0, 0x3f2255be, v3                         ; 583e0600 3f2255be
	image_sample_lz v24, [v24, v31], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681818 0000001f
	v_fmamk_f32 v31, s0, 0xbf202295, v2                         ; 583e0400 bf202295
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	v_fmamk_f32 v20, s0, 0xbe97c81e, v3                         ; 58280600 be97c81e
	v_fmamk_f32 v22, s0, 0x3f2b2c47, v2                         ; 582c0400 3f2b2c47
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s47, 1.0, src_scc                                 ; 932ffdf2
	v_sub_f32_e64 v28, 1.0, s47                                 ; d504001c 00005ef2
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_fmamk_f32 v28, s0, 0xbe531927, v3                         ; 58380600 be531927
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v31, [v31, v20], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681f1f 00000014
	image_sample_lz v22, [v22, v28], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681616 0000001c
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	v_fmamk_f32 v20, s0, 0xbeb70d64, v2                         ; 58280400 beb70d64
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v21                              ; 7c082af2
	s_mul_i32 s48, 1.0, src_scc                                 ; 9330fdf2
	v_sub_f32_e64 v26, 1.0, s48                                 ; d504001a 000060f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v17                              ; 7c0822f2
	v_fmamk_f32 v17, s0, 0xbf32d189, v3                         ; 58220600 bf32d189
	s_mul_i32 s49, 1.0, src_scc                                 ; 9331fdf2
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_fmamk_f32 v26, s0, 0xbe199a54, v2                         ; 58340400 be199a54
	v_sub_f32_e64 v21, 1.0, s49                                 ; d5040015 000062f2
	v_add_f32_e32 v19, v19, v21                                 ; 06262b13
	v_fmamk_f32 v21, s0, 0x3f1c2d12, v3                         ; 582a0600 3f1c2d12
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v20, v[20:21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681414
	image_sample_lz v26, [v26, v17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681a1a 00000011
	v_fmamk_f32 v21, s0, 0x3f169e93, v2                         ; 582a0400 3f169e93
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v13                              ; 7c081af2
	v_fmamk_f32 v13, s0, 0x3ed5fb82, v3                         ; 581a0600 3ed5fb82
	v_fmamk_f32 v17, s0, 0xbf392875, v2                         ; 58220400 bf392875
	s_mul_i32 s50, 1.0, src_scc                                 ; 9332fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v29                              ; 7c083af2
	v_fmamk_f32 v29, s0, 0x3db89b6e, v3                         ; 583a0600 3db89b6e
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v21, [v21, v13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681515 0000000d
	image_sample_lz v17, [v17, v29], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681111 0000001d
	v_sub_f32_e64 v28, 1.0, s50                                 ; d504001c 000064f2
	s_mul_i32 s51, 1.0, src_scc                                 ; 9333fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_fmamk_f32 v29, s0, 0xbf0f7962, v3                         ; 583a0600 bf0f7962
	s_mul_i32 s52, 1.0, src_scc                                 ; 9334fdf2
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_sub_f32_e64 v28, 1.0, s51                                 ; d504001c 000066f2
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_sub_f32_e64 v28, 1.0, s52                                 ; d504001c 000068f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	v_fmamk_f32 v25, s0, 0x3cddde77, v2                         ; 58320400 3cddde77
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_fmamk_f32 v28, s0, 0x3ef43e93, v2                         ; 58380400 3ef43e93
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s53, 1.0, src_scc                                 ; 9335fdf2
	v_sub_f32_e64 v13, 1.0, s53                                 ; d504000d 00006af2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_fmamk_f32 v13, s0, 0x3f3e1668, v3                         ; 581a0600 3f3e1668
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v28, v[28:29], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681c1c
	image_sample_lz v25, [v25, v13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681919 0000000d
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v23                              ; 7c082ef2
	v_fmamk_f32 v23, s0, 0xbf06c4b7, v2                         ; 582e0400 bf06c4b7
	v_fmamk_f32 v13, s0, 0xbf08c0db, v3                         ; 581a0600 bf08c0db
	image_sample_lz v23, [v23, v13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681717 0000000d
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s54, 1.0, src_scc                                 ; 9336fdf2
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v15                              ; 7c081ef2
	v_fmamk_f32 v15, s0, 0x3f418453, v2                         ; 581e0400 3f418453
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	v_fmamk_f32 v12, s0, 0x3d1e4ae0, v3                         ; 58180600 3d1e4ae0
	image_sample_lz v15, [v15, v12], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680f0f 0000000c
	v_fmamk_f32 v12, s0, 0xbf16ba60, v2                         ; 58180400 bf16ba60
	v_sub_f32_e64 v29, 1.0, s54                                 ; d504001d 00006cf2
	s_mul_i32 s55, 1.0, src_scc                                 ; 9337fdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s56, 1.0, src_scc                                 ; 9338fdf2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_sub_f32_e64 v29, 1.0, s55                                 ; d504001d 00006ef2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_sub_f32_e64 v29, 1.0, s56                                 ; d504001d 000070f2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_fmamk_f32 v29, s0, 0x3dda0cd2, v2                         ; 583a0400 3dda0cd2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v9                               ; 7c0812f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	s_mul_i32 s57, 1.0, src_scc                                 ; 9339fdf2
	v_sub_f32_e64 v13, 1.0, s57                                 ; d504000d 000072f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_fmamk_f32 v9, s0, 0x3ee1b2b9, v2                          ; 58120400 3ee1b2b9
	s_mul_i32 s58, 1.0, src_scc                                 ; 933afdf2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_fmamk_f32 v13, s0, 0x3ef914de, v3                         ; 581a0600 3ef914de
	v_sub_f32_e64 v30, 1.0, s58                                 ; d504001e 000074f2
	v_add_f32_e32 v19, v19, v30                                 ; 06263d13
	v_fmamk_f32 v30, s0, 0xbf435e7f, v3                         ; 583c0600 bf435e7f
	s_waitcnt vmcnt(14)                                         ; bf8c3f7e
	v_cmp_gt_f32_e32 vcc, 1.0, v27                              ; 7c0836f2
	v_fmamk_f32 v27, s0, 0x3f23e3b4, v3                         ; 58360600 3f23e3b4
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v12, v[12:13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680c0c
	image_sample_lz v29, v[29:30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681d1d
	image_sample_lz v9, [v9, v27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680909 0000001b
	v_fmamk_f32 v30, s0, 0xbf4394e9, v2                         ; 583c0400 bf4394e9
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	v_fmamk_f32 v18, s0, 0xbe340199, v3                         ; 58240600 be340199
	v_fmamk_f32 v27, s0, 0x3f301669, v2                         ; 58360400 3f301669
	s_mul_i32 s59, 1.0, src_scc                                 ; 933bfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	v_fmamk_f32 v16, s0, 0xbec78800, v3                         ; 58200600 bec78800
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v30, [v30, v18], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681e1e 00000012
	image_sample_lz v27, [v27, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681b1b 00000010
	v_fmamk_f32 v18, s0, 0xbe7be051, v2                         ; 58240400 be7be051
	v_sub_f32_e64 v13, 1.0, s59                                 ; d504000d 000076f2
	s_mul_i32 s60, 1.0, src_scc                                 ; 933cfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	v_fmamk_f32 v14, s0, 0x3f421b6b, v3                         ; 581c0600 3f421b6b
	image_sample_lz v18, [v18, v14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681212 0000000e
	s_mul_i32 s61, 1.0, src_scc                                 ; 933dfdf2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_sub_f32_e64 v13, 1.0, s60                                 ; d504000d 000078f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_fmamk_f32 v14, s0, 0xbf3b2ddf, v3                         ; 581c0600 bf3b2ddf
	s_mul_i32 s62, 1.0, src_scc                                 ; 933efdf2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_sub_f32_e64 v13, 1.0, s61                                 ; d504000d 00007af2
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_sub_f32_e64 v13, 1.0, s62                                 ; d504000d 00007cf2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	v_fmamk_f32 v24, s0, 0x3f3ee9de, v2                         ; 58300400 3f3ee9de
	v_add_f32_e32 v19, v19, v13                                 ; 06261b13
	v_fmamk_f32 v13, s0, 0xbeaac132, v2                         ; 581a0400 beaac132
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s63, 1.0, src_scc                                 ; 933ffdf2
	v_sub_f32_e64 v16, 1.0, s63                                 ; d5040010 00007ef2
	v_add_f32_e32 v19, v19, v16                                 ; 06262113
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s64, 1.0, src_scc                                 ; 9340fdf2
	v_sub_f32_e64 v31, 1.0, s64                                 ; d504001f 000080f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	v_fmamk_f32 v31, s0, 0x3ea1fce7, v3                         ; 583e0600 3ea1fce7
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v13, v[13:14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680d0d
	image_sample_lz v24, [v24, v31], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681818 0000001f
	v_fmamk_f32 v31, s0, 0xbf45079b, v2                         ; 583e0400 bf45079b
	v_fmamk_f32 v16, s0, 0x3e8b91fe, v3                         ; 58200600 3e8b91fe
	image_sample_lz v31, [v31, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681f1f 00000010
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	v_fmamk_f32 v22, s0, 0x3ec5d0fe, v2                         ; 582c0400 3ec5d0fe
	v_fmamk_f32 v16, s0, 0xbf39fc38, v3                         ; 58200600 bf39fc38
	image_sample_lz v22, [v22, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681616 00000010
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	v_fmamk_f32 v20, s0, 0x3e5469ac, v2                         ; 58280400 3e5469ac
	s_mul_i32 s65, 1.0, src_scc                                 ; 9341fdf2
	v_sub_f32_e64 v14, 1.0, s65                                 ; d504000e 000082f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s66, 1.0, src_scc                                 ; 9342fdf2
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_sub_f32_e64 v14, 1.0, s66                                 ; d504000e 000084f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	v_fmamk_f32 v16, s0, 0xbf33529a, v2                         ; 58200400 bf33529a
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_fmamk_f32 v14, s0, 0x3f4d839d, v3                         ; 581c0600 3f4d839d
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s67, 1.0, src_scc                                 ; 9343fdf2
	v_sub_f32_e64 v26, 1.0, s67                                 ; d504001a 000086f2
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_fmamk_f32 v26, s0, 0xbee91585, v3                         ; 58340600 bee91585
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v20, [v20, v14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681414 0000000e
	image_sample_lz v16, [v16, v26], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681010 0000001a
	v_fmamk_f32 v14, s0, 0x3f5484b7, v2                         ; 581c0400 3f5484b7
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v21                              ; 7c082af2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s68, 1.0, src_scc                                 ; 9344fdf2
	v_sub_f32_e64 v21, 1.0, s68                                 ; d5040015 000088f2
	v_fmamk_f32 v26, s0, 0xbf05b9bf, v2                         ; 58340400 bf05b9bf
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v17                              ; 7c0822f2
	v_add_f32_e32 v19, v19, v21                                 ; 06262b13
	v_fmamk_f32 v21, s0, 0xbe0dd4e8, v3                         ; 582a0600 be0dd4e8
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s69, 1.0, src_scc                                 ; 9345fdf2
	v_sub_f32_e64 v17, 1.0, s69                                 ; d5040011 00008af2
	v_add_f32_e32 v19, v19, v17                                 ; 06262313
	v_fmamk_f32 v17, s0, 0x3f2af162, v3                         ; 58220600 3f2af162
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v14, [v14, v21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680e0e 00000015
	image_sample_lz v26, [v26, v17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681a1a 00000011
	v_fmamk_f32 v21, s0, 0xbd87e540, v2                         ; 582a0400 bd87e540
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s70, 1.0, src_scc                                 ; 9346fdf2
	v_sub_f32_e64 v28, 1.0, s70                                 ; d504001c 00008cf2
	v_fmamk_f32 v17, s0, 0x3f20e11e, v2                         ; 58220400 3f20e11e
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_fmamk_f32 v28, s0, 0xbf59f0cc, v3                         ; 58380600 bf59f0cc
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s71, 1.0, src_scc                                 ; 9347fdf2
	v_sub_f32_e64 v25, 1.0, s71                                 ; d5040019 00008ef2
	v_add_f32_e32 v19, v19, v25                                 ; 06263313
	v_fmamk_f32 v25, s0, 0x3f164a50, v3                         ; 58320600 3f164a50
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v21, [v21, v28], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681515 0000001c
	image_sample_lz v17, [v17, v25], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681111 00000019
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v23                              ; 7c082ef2
	v_fmamk_f32 v28, s0, 0xbf5db124, v2                         ; 58380400 bf5db124
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s72, 1.0, src_scc                                 ; 9348fdf2
	v_sub_f32_e64 v23, 1.0, s72                                 ; d5040017 000090f2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v15                              ; 7c081ef2
	v_fmamk_f32 v25, s0, 0x3f261212, v2                         ; 58320400 3f261212
	v_add_f32_e32 v19, v19, v23                                 ; 06262f13
	v_fmamk_f32 v23, s0, 0xbc0a5e9f, v3                         ; 582e0600 bc0a5e9f
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s73, 1.0, src_scc                                 ; 9349fdf2
	v_sub_f32_e64 v15, 1.0, s73                                 ; d504000f 000092f2
	v_add_f32_e32 v19, v19, v15                                 ; 06261f13
	v_fmamk_f32 v15, s0, 0xbf152e8e, v3                         ; 581e0600 bf152e8e
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v28, [v28, v23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681c1c 00000017
	image_sample_lz v25, [v25, v15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681919 0000000f
	v_fmamk_f32 v23, s0, 0xbdaea8da, v2                         ; 582e0400 bdaea8da
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s74, 1.0, src_scc                                 ; 934afdf2
	v_sub_f32_e64 v12, 1.0, s74                                 ; d504000c 000094f2
	v_fmamk_f32 v15, s0, 0xbf07ea8d, v2                         ; 581e0400 bf07ea8d
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v29                              ; 7c083af2
	v_add_f32_e32 v19, v19, v12                                 ; 06261913
	v_fmamk_f32 v12, s0, 0x3f5fb2a0, v3                         ; 58180600 3f5fb2a0
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v9                               ; 7c0812f2
	v_fmamk_f32 v9, s0, 0xbf34e7cc, v3                          ; 58120600 bf34e7cc
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v23, [v23, v12], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681717 0000000c
	image_sample_lz v15, [v15, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680f0f 00000009
	v_fmamk_f32 v12, s0, 0x3f5fe5ee, v2                         ; 58180400 3f5fe5ee
	s_mul_i32 s75, 1.0, src_scc                                 ; 934bfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	v_fmamk_f32 v30, s0, 0x3e2770f9, v3                         ; 583c0600 3e2770f9
	image_sample_lz v12, [v12, v30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680c0c 0000001e
	v_sub_f32_e64 v29, 1.0, s75                                 ; d504001d 000096f2
	s_mul_i32 s76, 1.0, src_scc                                 ; 934cfdf2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_fmamk_f32 v30, s0, 0x3ef2556a, v3                         ; 583c0600 3ef2556a
	s_mul_i32 s77, 1.0, src_scc                                 ; 934dfdf2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_sub_f32_e64 v29, 1.0, s76                                 ; d504001d 000098f2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_sub_f32_e64 v29, 1.0, s77                                 ; d504001d 00009af2
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v27                              ; 7c0836f2
	v_fmamk_f32 v27, s0, 0x3e784d62, v2                         ; 58360400 3e784d62
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	v_fmamk_f32 v29, s0, 0xbf42a352, v2                         ; 583a0400 bf42a352
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s78, 1.0, src_scc                                 ; 934efdf2
	v_sub_f32_e64 v9, 1.0, s78                                  ; d5040009 00009cf2
	v_add_f32_e32 v19, v19, v9                                  ; 06261313
	v_fmamk_f32 v9, s0, 0xbf5e3fbf, v3                          ; 58120600 bf5e3fbf
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v29, v[29:30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681d1d
	image_sample_lz v27, [v27, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681b1b 00000009
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	v_fmamk_f32 v18, s0, 0x3ed20adf, v2                         ; 58240400 3ed20adf
	v_fmamk_f32 v9, s0, 0x3f4f2046, v3                          ; 58120600 3f4f2046
	image_sample_lz v18, [v18, v9], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681212 00000009
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s79, 1.0, src_scc                                 ; 934ffdf2
	v_sub_f32_e64 v30, 1.0, s79                                 ; d504001e 00009ef2
	v_add_f32_e32 v19, v19, v30                                 ; 06263d13
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v13                              ; 7c081af2
	v_fmamk_f32 v13, s0, 0xbf5ab8eb, v2                         ; 581a0400 bf5ab8eb
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s80, 1.0, src_scc                                 ; 9350fdf2
	v_sub_f32_e64 v30, 1.0, s80                                 ; d504001e 0000a0f2
	v_add_f32_e32 v19, v19, v30                                 ; 06263d13
	v_fmamk_f32 v30, s0, 0xbea49b69, v3                         ; 583c0600 bea49b69
	image_sample_lz v13, [v13, v30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680d0d 0000001e
	v_fmamk_f32 v9, s0, 0x3f5a3966, v2                          ; 58120400 3f5a3966
	v_fmamk_f32 v30, s0, 0xbeaf3476, v3                         ; 583c0600 beaf3476
	image_sample_lz v9, [v9, v30], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680909 0000001e
	s_waitcnt vmcnt(18)                                         ; bf8c7f72
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	v_fmamk_f32 v30, s0, 0xbeccb9fb, v2                         ; 583c0400 beccb9fb
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	s_mul_i32 s81, 1.0, src_scc                                 ; 9351fdf2
	v_sub_f32_e64 v24, 1.0, s81                                 ; d5040018 0000a2f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	s_mul_i32 s82, 1.0, src_scc                                 ; 9352fdf2
	v_add_f32_e32 v19, v19, v24                                 ; 06263113
	v_sub_f32_e64 v24, 1.0, s82                                 ; d5040018 0000a4f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s83, 1.0, src_scc                                 ; 9353fdf2
	v_add_f32_e32 v19, v19, v24                                 ; 06263113
	v_sub_f32_e64 v31, 1.0, s83                                 ; d504001f 0000a6f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	v_fmamk_f32 v31, s0, 0x3f554eed, v3                         ; 583e0600 3f554eed
	image_sample_lz v30, v[30:31], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681e1e
	v_fmamk_f32 v31, s0, 0xbe8a0b27, v2                         ; 583e0400 be8a0b27
	v_fmamk_f32 v22, s0, 0xbf63cf53, v3                         ; 582c0600 bf63cf53
	v_fmamk_f32 v24, s0, 0x3f4e01fc, v2                         ; 58300400 3f4e01fc
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s84, 1.0, src_scc                                 ; 9354fdf2
	v_sub_f32_e64 v20, 1.0, s84                                 ; d5040014 0000a8f2
	v_add_f32_e32 v19, v19, v20                                 ; 06262913
	v_fmamk_f32 v20, s0, 0x3ef42ba6, v3                         ; 58280600 3ef42ba6
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v31, [v31, v22], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681f1f 00000016
	image_sample_lz v24, [v24, v20], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681818 00000014
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	v_fmamk_f32 v22, s0, 0xbf6bc316, v2                         ; 582c0400 bf6bc316
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s85, 1.0, src_scc                                 ; 9355fdf2
	v_sub_f32_e64 v16, 1.0, s85                                 ; d5040010 0000aaf2
	v_fmamk_f32 v20, s0, 0x3f0d4717, v2                         ; 58280400 3f0d4717
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	v_add_f32_e32 v19, v19, v16                                 ; 06262113
	v_fmamk_f32 v16, s0, 0x3e45b428, v3                         ; 58200600 3e45b428
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s86, 1.0, src_scc                                 ; 9356fdf2
	v_sub_f32_e64 v14, 1.0, s86                                 ; d504000e 0000acf2
	v_add_f32_e32 v19, v19, v14                                 ; 06261d13
	v_fmamk_f32 v14, s0, 0xbf44d99e, v3                         ; 581c0600 bf44d99e
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v22, [v22, v16], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681616 00000010
	image_sample_lz v20, [v20, v14], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681414 0000000e
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	v_fmamk_f32 v16, s0, 0x3de7b521, v2                         ; 58200400 3de7b521
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s87, 1.0, src_scc                                 ; 9357fdf2
	v_sub_f32_e64 v26, 1.0, s87                                 ; d504001a 0000aef2
	v_fmamk_f32 v14, s0, 0xbf39de89, v2                         ; 581c0400 bf39de89
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v21                              ; 7c082af2
	v_add_f32_e32 v19, v19, v26                                 ; 06263513
	v_fmamk_f32 v26, s0, 0x3f71fa3f, v3                         ; 58340600 3f71fa3f
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s88, 1.0, src_scc                                 ; 9358fdf2
	v_sub_f32_e64 v21, 1.0, s88                                 ; d5040015 0000b0f2
	v_add_f32_e32 v19, v19, v21                                 ; 06262b13
	v_fmamk_f32 v21, s0, 0xbf1fc5c9, v3                         ; 582a0600 bf1fc5c9
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v16, [v16, v26], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681010 0000001a
	image_sample_lz v14, [v14, v21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00680e0e 00000015
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v17                              ; 7c0822f2
	v_fmamk_f32 v26, s0, 0x3f765df7, v2                         ; 58340400 3f765df7
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s89, 1.0, src_scc                                 ; 9359fdf2
	v_sub_f32_e64 v17, 1.0, s89                                 ; d5040011 0000b2f2
	v_fmamk_f32 v21, s0, 0xbf31648b, v2                         ; 582a0400 bf31648b
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	v_add_f32_e32 v19, v19, v17                                 ; 06262313
	v_fmamk_f32 v17, s0, 0xbcf921de, v3                         ; 58220600 bcf921de
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s90, 1.0, src_scc                                 ; 935afdf2
	v_sub_f32_e64 v28, 1.0, s90                                 ; d504001c 0000b4f2
	v_add_f32_e32 v19, v19, v28                                 ; 06263913
	v_fmamk_f32 v28, s0, 0x3f2d1fab, v3                         ; 58380600 3f2d1fab
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v26, [v26, v17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681a1a 00000011
	image_sample_lz v21, [v21, v28], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681515 0000001c
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	v_fmamk_f32 v17, s0, 0x3d5f0ed6, v2                         ; 58220400 3d5f0ed6
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s91, 1.0, src_scc                                 ; 935bfdf2
	v_sub_f32_e64 v25, 1.0, s91                                 ; d5040019 0000b6f2
	v_fmamk_f32 v28, s0, 0x3f1eaef7, v2                         ; 58380400 3f1eaef7
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v23                              ; 7c082ef2
	v_add_f32_e32 v19, v19, v25                                 ; 06263313
	v_fmamk_f32 v25, s0, 0xbf78da9f, v3                         ; 58320600 bf78da9f
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s92, 1.0, src_scc                                 ; 935cfdf2
	v_sub_f32_e64 v23, 1.0, s92                                 ; d5040017 0000b8f2
	v_add_f32_e32 v19, v19, v23                                 ; 06262f13
	v_fmamk_f32 v23, s0, 0x3f41f8ac, v3                         ; 582e0600 3f41f8ac
	s_clause 0x1                                                ; bfa10001
	image_sample_lz v17, [v17, v25], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681111 00000019
	image_sample_lz v28, [v28, v23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681c1c 00000017
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v15                              ; 7c081ef2
	v_fmamk_f32 v25, s0, 0xbf7960de, v2                         ; 58320400 bf7960de
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s93, 1.0, src_scc                                 ; 935dfdf2
	v_sub_f32_e64 v15, 1.0, s93                                 ; d504000f 0000baf2
	v_add_f32_e32 v19, v19, v15                                 ; 06261f13
	v_fmamk_f32 v15, s0, 0xbe10226d, v3                         ; 581e0600 be10226d
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	v_fmamk_f32 v23, s0, 0x3f51573b, v2                         ; 582e0400 3f51573b
	v_fmamk_f32 v2, s0, 0xbe694279, v2                          ; 58040400 be694279
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s94, 1.0, src_scc                                 ; 935efdf2
	v_sub_f32_e64 v12, 1.0, s94                                 ; d504000c 0000bcf2
	v_add_f32_e32 v19, v19, v12                                 ; 06261913
	v_fmamk_f32 v12, s0, 0xbf0ea4b3, v3                         ; 58180600 bf0ea4b3
	v_fmamk_f32 v3, s0, 0x3f77e585, v3                          ; 58060600 3f77e585
	s_clause 0x2                                                ; bfa10002
	image_sample_lz v25, [v25, v15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681919 0000000f
	image_sample_lz v23, [v23, v12], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00681717 0000000c
	image_sample_lz v2, v[2:3], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680202
	s_waitcnt vmcnt(18)                                         ; bf8c7f72
	v_cmp_gt_f32_e32 vcc, 1.0, v29                              ; 7c083af2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	v_cmp_lt_f32_e32 vcc, 0, v0                                 ; 7c020080
	s_mul_i32 s95, 1.0, src_scc                                 ; 935ffdf2
	v_sub_f32_e64 v29, 1.0, s95                                 ; d504001d 0000bef2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(17)                                         ; bf8c7f71
	v_cmp_gt_f32_e32 vcc, 1.0, v27                              ; 7c0836f2
	s_mov_b32 s96, src_scc                                      ; bee003fd
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(16)                                         ; bf8c7f70
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	s_mul_i32 s97, 1.0, src_scc                                 ; 9361fdf2
	v_sub_f32_e64 v15, 1.0, s97                                 ; d504000f 0000c2f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s98, 1.0, src_scc                                 ; 9362fdf2
	v_add_f32_e32 v19, v19, v15                                 ; 06261f13
	v_sub_f32_e64 v18, 1.0, s98                                 ; d5040012 0000c4f2
	s_waitcnt vmcnt(15)                                         ; bf8c3f7f
	v_cmp_gt_f32_e32 vcc, 1.0, v13                              ; 7c081af2
	v_add_f32_e32 v19, v19, v18                                 ; 06262513
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(14)                                         ; bf8c3f7e
	v_cmp_gt_f32_e32 vcc, 1.0, v9                               ; 7c0812f2
	s_mul_i32 s99, 1.0, src_scc                                 ; 9363fdf2
	v_sub_f32_e64 v27, 1.0, s99                                 ; d504001b 0000c6f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s100, 1.0, src_scc                                ; 9364fdf2
	v_add_f32_e32 v19, v19, v27                                 ; 06263713
	v_sub_f32_e64 v29, 1.0, s100                                ; d504001d 0000c8f2
	v_add_f32_e32 v19, v19, v29                                 ; 06263b13
	s_waitcnt vmcnt(13)                                         ; bf8c3f7d
	v_cmp_gt_f32_e32 vcc, 1.0, v30                              ; 7c083cf2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s101, 1.0, src_scc                                ; 9365fdf2
	v_sub_f32_e64 v30, 1.0, s101                                ; d504001e 0000caf2
	v_add_f32_e32 v19, v19, v30                                 ; 06263d13
	s_waitcnt vmcnt(12)                                         ; bf8c3f7c
	v_cmp_gt_f32_e32 vcc, 1.0, v31                              ; 7c083ef2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(11)                                         ; bf8c3f7b
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	s_mul_i32 s102, 1.0, src_scc                                ; 9366fdf2
	v_sub_f32_e64 v31, 1.0, s102                                ; d504001f 0000ccf2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s103, 1.0, src_scc                                ; 9367fdf2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	v_sub_f32_e64 v31, 1.0, s103                                ; d504001f 0000cef2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_waitcnt vmcnt(10)                                         ; bf8c3f7a
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_waitcnt vmcnt(9)                                          ; bf8c3f79
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	s_mul_i32 s104, 1.0, src_scc                                ; 9368fdf2
	v_sub_f32_e64 v31, 1.0, s104                                ; d504001f 0000d0f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 s105, 1.0, src_scc                                ; 9369fdf2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	v_sub_f32_e64 v31, 1.0, s105                                ; d504001f 0000d2f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_waitcnt vmcnt(8)                                          ; bf8c3f78
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_lo, 1.0, src_scc                              ; 936afdf2
	v_sub_f32_e64 v31, 1.0, vcc_lo                              ; d504001f 0000d4f2
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_cmp_gt_f32_e32 vcc, 1.0, v21                              ; 7c082af2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_cmp_gt_f32_e32 vcc, 1.0, v17                              ; 7c0822f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_cmp_gt_f32_e32 vcc, 1.0, v28                              ; 7c0838f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_cmp_gt_f32_e32 vcc, 1.0, v25                              ; 7c0832f2
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_cmp_gt_f32_e32 vcc, 1.0, v23                              ; 7c082ef2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_gt_f32_e32 vcc, 1.0, v2                               ; 7c0804f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mul_i32 vcc_hi, 1.0, src_scc                              ; 936bfdf2
	s_cmp_lg_i32 s96, 0                                         ; bf018060
	v_sub_f32_e64 v31, 1.0, vcc_hi                              ; d504001f 0000d6f2
	v_add_f32_e32 v19, v19, v31                                 ; 06263f13
	s_cbranch_scc0 BB75                                         ; bf84000e
BB74:
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	v_mul_f32_e32 v19, 0x3c2aaaab, v19                          ; 102626ff 3c2aaaab
	v_fmac_f32_e32 v8, v4, v4                                   ; 56100904
	v_sqrt_f32_e32 v8, v8                                       ; 7e106708
	v_fma_f32 v8, 0x3f333333, -v8, 1.0 clamp                    ; d54b8008 43ca10ff 3f333333
	v_log_f32_e32 v8, v8                                        ; 7e104f08
	v_mul_f32_e32 v8, 0x3fc00000, v8                            ; 101010ff 3fc00000
	v_exp_f32_e32 v8, v8                                        ; 7e104b08
	v_mul_f32_e32 v19, v19, v8                                  ; 10261113
	s_branch BB76                                               ; bf820001
BB75:
	v_mov_b32_e32 v19, 0                                        ; 7e260280
BB76:
	s_mov_b32 s0, s9                                            ; be800309
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], null                        ; f4080204 fa000000
	v_add_nc_u32_e32 v5, s0, v5                                 ; 4a0a0a00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dword v0, v5, s[8:11], 0 idxen offset:16        ; e0302010 80020005
	buffer_load_dwordx2 v[2:3], v5, s[8:11], 0 idxen            ; e0342000 80020205
	v_cvt_f32_u32_e32 v4, s5                                    ; 7e080c05
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_mul_f32_e32 v5, 0x4f7ffffe, v4                            ; 100a08ff 4f7ffffe
	v_cvt_u32_f32_e32 v5, v5                                    ; 7e0a0f05
	v_readfirstlane_b32 s1, v5                                  ; 7e020505
	s_mul_i32 s2, s5, s1                                        ; 93020105
	s_sub_i32 s2, 0, s2                                         ; 81820280
	s_mul_hi_u32 s2, s1, s2                                     ; 9a820201
	s_add_u32 s1, s1, s2                                        ; 80010201
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_hi_u32 v8, v0, s1                                     ; d56a0008 00000300
	v_mul_lo_u32 v9, v8, s5                                     ; d5690009 00000b08
	v_add_nc_u32_e32 v14, 1, v8                                 ; 4a1c1081
	v_sub_nc_u32_e32 v0, v0, v9                                 ; 4c001300
	v_subrev_nc_u32_e32 v12, s5, v0                             ; 4e180005
	v_cmp_le_u32_e32 vcc, s5, v0                                ; 7d860005
	v_cndmask_b32_e32 v0, v0, v12, vcc                          ; 02001900
	v_cndmask_b32_e32 v8, v8, v14, vcc                          ; 02101d08
	v_subrev_nc_u32_e32 v13, s5, v0                             ; 4e1a0005
	v_cmp_le_u32_e64 s[0:1], s5, v0                             ; d4c30000 00020005
	v_add_nc_u32_e32 v15, 1, v8                                 ; 4a1e1081
	v_cndmask_b32_e64 v0, v0, v13, s[0:1]                       ; d5010000 00021b00
	v_cndmask_b32_e64 v8, v8, v15, s[0:1]                       ; d5010008 00021f08
	v_cvt_f32_u32_e32 v0, v0                                    ; 7e000d00
	v_cvt_f32_u32_e32 v8, v8                                    ; 7e100d08
	v_add_f32_e32 v0, 0.5, v0                                   ; 060000f0
	v_add_f32_e32 v8, 0.5, v8                                   ; 061010f0
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v0, 0.5, v2                                  ; 560004f0
	v_fmac_f32_e32 v8, 0.5, v3                                  ; 561006f0
	v_mul_f32_e32 v0, v0, v4                                    ; 10000900
	v_mul_f32_e32 v8, v8, v4                                    ; 10100908
	exp pos0 v10, v11, v6, v7 done                              ; f80008cf 07060b0a
	exp param0 v0, v8, v19, off                                 ; f8000207 80130800
BB81:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB87                                        ; bf880002
BB82:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB87:
	s_endpgm                                                    ; bf810000
