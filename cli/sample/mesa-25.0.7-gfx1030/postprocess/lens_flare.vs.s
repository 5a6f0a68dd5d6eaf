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
	s_cbranch_execz BB81                                        ; bf8800d3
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
	v_fmamk_f32 v20, s0, 0x3f2ac398, v2                         ; 58280400 3f2ac398
	v_fmamk_f32 v22, s0, 0xbe663805, v2                         ; 582c0400 be663805
	v_fmamk_f32 v26, s0, 0xbedcbe5a, v2                         ; 58340400 bedcbe5a
	v_fmamk_f32 v12, s0, 0xbe857a5f, v2                         ; 58180400 be857a5f
	v_fmamk_f32 v14, s0, 0x3d330c2a, v2                         ; 581c0400 3d330c2a
	v_fmamk_f32 v16, s0, 0x3ebec44e, v2                         ; 58200400 3ebec44e
	v_fmamk_f32 v18, s0, 0xbf324090, v2                         ; 58240400 bf324090
	v_fmamk_f32 v19, s0, 0xbdfc3dec, v3                         ; 58260600 bdfc3dec
	v_fmamk_f32 v21, s0, 0xbed94097, v3                         ; 582a0600 bed94097
	v_fmamk_f32 v23, s0, 0x3f5619fc, v3                         ; 582e0600 3f5619fc
	v_fmamk_f32 v27, s0, 0xbf548382, v3                         ; 58360600 bf548382
	v_fmamk_f32 v13, s0, 0x3e748dbb, v3                         ; 581a0600 3e748dbb
	v_fmamk_f32 v15, s0, 0xbeff0511, v3                         ; 581e0600 beff0511
	v_fmamk_f32 v17, s0, 0x3ef8d23f, v3                         ; 58220600 3ef8d23f
	s_clause 0x7                                                ; bfa10007
	image_sample_lz v24, v[2:3], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681802
	image_sample_lz v12, v[12:13], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680c0c
	image_sample_lz v14, v[14:15], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00680e0e
	image_sample_lz v16, v[16:17], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681010
	image_sample_lz v18, v[18:19], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681212
	image_sample_lz v20, v[20:21], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681414
	image_sample_lz v22, v[22:23], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681616
	image_sample_lz v26, v[26:27], s[32:39], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00681a1a
	v_cmp_lt_f32_e32 vcc, 0, v0                                 ; 7c020080
	s_and_b64 s[0:1], vcc, exec                                 ; 87807e6a
	s_mov_b32 s1, src_scc                                       ; be8103fd
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_cmp_gt_f32_e32 vcc, 1.0, v24                              ; 7c0830f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_cmp_gt_f32_e32 vcc, 1.0, v12                              ; 7c0818f2
	s_mul_i32 s2, 1.0, src_scc                                  ; 9302fdf2
	v_sub_f32_e64 v25, 1.0, s2                                  ; d5040019 000004f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_cmp_gt_f32_e32 vcc, 1.0, v14                              ; 7c081cf2
	s_mul_i32 s3, 1.0, src_scc                                  ; 9303fdf2
	v_sub_f32_e64 v27, 1.0, s3                                  ; d504001b 000006f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_cmp_gt_f32_e32 vcc, 1.0, v16                              ; 7c0820f2
	s_mul_i32 s4, 1.0, src_scc                                  ; 9304fdf2
	v_add_f32_e32 v25, v25, v27                                 ; 06323719
	v_sub_f32_e64 v28, 1.0, s4                                  ; d504001c 000008f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_cmp_gt_f32_e32 vcc, 1.0, v18                              ; 7c0824f2
	s_mul_i32 s10, 1.0, src_scc                                 ; 930afdf2
	v_add_f32_e32 v25, v25, v28                                 ; 06323919
	v_sub_f32_e64 v29, 1.0, s10                                 ; d504001d 000014f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_cmp_gt_f32_e32 vcc, 1.0, v20                              ; 7c0828f2
	s_mul_i32 s11, 1.0, src_scc                                 ; 930bfdf2
	v_add_f32_e32 v25, v25, v29                                 ; 06323b19
	v_sub_f32_e64 v30, 1.0, s11                                 ; d504001e 000016f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_cmp_gt_f32_e32 vcc, 1.0, v22                              ; 7c082cf2
	s_mul_i32 s12, 1.0, src_scc                                 ; 930cfdf2
	v_add_f32_e32 v25, v25, v30                                 ; 06323d19
	v_sub_f32_e64 v31, 1.0, s12                                 ; d504001f 000018f2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_gt_f32_e32 vcc, 1.0, v26                              ; 7c0834f2
	s_mul_i32 s13, 1.0, src_scc                                 ; 930dfdf2
	v_add_f32_e32 v25, v25, v31                                 ; 06323f19
	v_sub_f32_e64 v31, 1.0, s13                                 ; d504001f 00001af2
	s_and_b64 s[2:3], vcc, exec                                 ; 87827e6a
	s_mul_i32 s14, 1.0, src_scc                                 ; 930efdf2
	s_cmp_lg_i32 s1, 0                                          ; bf018001
	v_add_f32_e32 v25, v25, v31                                 ; 06323f19
	v_sub_f32_e64 v31, 1.0, s14                                 ; d504001f 00001cf2
	v_add_f32_e32 v25, v25, v31                                 ; 06323f19
	s_cbranch_scc0 BB75                                         ; bf84000e
BB74:
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	v_mul_f32_e32 v25, 0x3e000000, v25                          ; 103232ff 3e000000
	v_fmac_f32_e32 v8, v4, v4                                   ; 56100904
	v_sqrt_f32_e32 v8, v8                                       ; 7e106708
	v_fma_f32 v8, 0x3f333333, -v8, 1.0 clamp                    ; d54b8008 43ca10ff 3f333333
	v_log_f32_e32 v8, v8                                        ; 7e104f08
	v_mul_f32_e32 v8, 0x3fc00000, v8                            ; 101010ff 3fc00000
	v_exp_f32_e32 v8, v8                                        ; 7e104b08
	v_mul_f32_e32 v25, v25, v8                                  ; 10321119
	s_branch BB76                                               ; bf820001
BB75:
	v_mov_b32_e32 v25, 0                                        ; 7e320280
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
	exp param0 v0, v8, v25, off                                 ; f8000207 80190800
BB81:
	s_waitcnt expcnt(0)                                         ; bf8cff0f
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_cbranch_execz BB87                                        ; bf880002
BB82:
	exp prim v1, off, off, off done                             ; f8000941 80808001
BB87:
	s_endpgm                                                    ; bf810000
