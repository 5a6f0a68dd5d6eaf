BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[16:19], s[2:3], 0xd0                       ; f4080401 fa0000d0
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[20:23], s[2:3], 0x70                       ; f4080501 fa000070
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[8:11], v[4:5], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f08 00820804
	image_sample v1, v[4:5], s[24:31], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f0800108 00a60104
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx2 s[8:9], s[4:7], 0x30                  ; f4240202 fa000030
	v_fma_f32 v3, 2.0, v0, -1.0                                 ; d54b0003 03ce00f4
	v_fma_f32 v4, 2.0, v2, -1.0                                 ; d54b0004 03ce04f4
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_cmp_lt_f32_e32 vcc, 0x3f333333, v11                       ; 7c0216ff 3f333333
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v3, s8, v3                                    ; 10060608
	v_mul_f32_e32 v4, s9, v4                                    ; 10080809
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v3, v3, v1                                    ; 10060303
	v_mul_f32_e32 v4, v4, v1                                    ; 10080304
	s_andn2_b64 exec, s[0:1], vcc                               ; 8afe6a00
	s_cbranch_scc0 BB23                                         ; bf8400a3
	v_fma_f32 v8, 2.0, v8, -1.0                                 ; d54b0008 03ce10f4
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	v_fma_f32 v10, 2.0, v10, -1.0                               ; d54b000a 03ce14f4
	v_mul_f32_e32 v5, v10, v10                                  ; 100a150a
	v_fmac_f32_e32 v5, v9, v9                                   ; 560a1309
	v_fmac_f32_e32 v5, v8, v8                                   ; 560a1108
	v_rsq_f32_e32 v5, v5                                        ; 7e0a5d05
	v_mul_f32_e32 v8, v8, v5                                    ; 10100b08
	v_mul_f32_e32 v9, v9, v5                                    ; 10120b09
	v_mul_f32_e32 v10, v10, v5                                  ; 10140b0a
	v_mul_f32_e32 v5, v1, v1                                    ; 100a0301
	v_fmac_f32_e32 v5, v4, v4                                   ; 560a0904
	v_fmac_f32_e32 v5, v3, v3                                   ; 560a0703
	v_rsq_f32_e32 v5, v5                                        ; 7e0a5d05
	v_mul_f32_e32 v6, v3, v5                                    ; 100c0b03
	v_mul_f32_e32 v7, v4, v5                                    ; 100e0b04
	v_mul_f32_e32 v5, v1, v5                                    ; 100a0b01
	v_mul_f32_e32 v12, v5, v10                                  ; 10181505
	v_fma_f32 v13, v7, v9, v12                                  ; d54b000d 04321307
	v_fma_f32 v13, v6, v8, v13 mul:2                            ; d54b000d 0c361106
	v_fma_f32 v14, -v8, v13, v6                                 ; d54b000e 241a1b08
	v_fma_f32 v15, -v9, v13, v7                                 ; d54b000f 241e1b09
	v_fma_f32 v5, -v10, v13, v5                                 ; d54b0005 24161b0a
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b64 s[10:11], 0                                       ; be8a0480
	s_mov_b32 s12, 0                                            ; be8c0380
	s_mov_b64 s[14:15], 0                                       ; be8e0480
BB1:
	s_buffer_load_dword s13, s[4:7], 0x40                       ; f4200342 fa000040
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_cmp_lt_i32 s12, s13                                       ; bf040d0c
	s_cselect_b64 s[16:17], -1, 0                               ; 859080c1
	s_andn2_b64 s[16:17], s[16:17], s[14:15]                    ; 8a900e10
	s_and_saveexec_b64 s[16:17], s[16:17]                       ; be902410
BB4:
	s_andn2_b64 exec, s[16:17], exec                            ; 8afe7e10
BB5:
	s_and_b64 s[14:15], s[14:15], exec                          ; 878e7e0e
	s_or_b64 s[10:11], s[10:11], s[14:15]                       ; 888a0e0a
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
	s_cbranch_scc0 BB16                                         ; bf840027
BB9:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_buffer_load_dword s14, s[4:7], 0x38                       ; f4200382 fa000038
	v_cvt_f32_i32_e32 v0, s13                                   ; 7e000a0d
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s14, v0                                   ; 1000000e
	v_fmac_f32_e32 v3, v14, v0                                  ; 5606010e
	v_fmac_f32_e32 v4, v15, v0                                  ; 5608010f
	v_fmac_f32_e32 v1, v5, v0                                   ; 56020105
	v_mul_f32_e32 v0, s8, v1                                    ; 10000208
	v_mul_f32_e32 v2, s9, v1                                    ; 10040209
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e32 v10, 0.5, v3                                  ; 101406f0
	v_mul_f32_e32 v13, 0.5, v4                                  ; 101a08f0
	v_fma_f32 v0, v10, v0, 0.5                                  ; d54b0000 03c2010a
	v_fma_f32 v2, v13, v2, 0.5                                  ; d54b0002 03c2050d
	image_sample_lz v10, [v0, v2], s[24:31], s[20:23] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00a60a00 00000002
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v10, v1, v10                                  ; 08141501
	s_mov_b64 s[14:15], exec                                    ; be8e047e
	v_cmpx_lt_f32_e32 0, v10                                    ; 7c221480
	s_cbranch_execz BB12                                        ; bf880004
BB10:
	s_buffer_load_dword s13, s[4:7], 0x3c                       ; f4200342 fa00003c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_gt_f32_e32 vcc, s13, v10                              ; 7c08140d
BB12:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
BB13:
	s_andn2_b64 s[16:17], vcc, exec                             ; 8a907e6a
	s_mov_b64 vcc, s[16:17]                                     ; beea0410
BB15:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_add_u32 s12, s12, 1                                       ; 800c810c
	s_mov_b64 s[14:15], vcc                                     ; be8e046a
	s_branch BB1                                                ; bf82ffcd
BB16:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[10:11]                         ; be80240a
	s_cbranch_execz BB19                                        ; bf88000b
BB17:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0xe0                        ; f40c0201 fa0000e0
	s_load_dwordx4 s[16:19], s[2:3], 0x130                      ; f4080401 fa000130
	v_mul_f32_e32 v1, 0x40a00000, v11                           ; 100216ff 40a00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_l v[0:2], [v0, v2, v1], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f090070a 00820000 00000102
BB19:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
	s_cbranch_execz BB22                                        ; bf880028
BB20:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x140                       ; f40c0201 fa000140
	s_load_dwordx4 s[16:19], s[2:3], 0x190                      ; f4080401 fa000190
	s_clause 0x2                                                ; bfa10002
	s_buffer_load_dwordx4 s[20:23], s[4:7], 0x20                ; f4280502 fa000020
	s_buffer_load_dwordx4 s[24:27], s[4:7], 0x10                ; f4280602 fa000010
	s_buffer_load_dwordx4 s[4:7], s[4:7], null                  ; f4280102 fa000000
	v_mul_f32_e32 v3, 0x40e00000, v11                           ; 100616ff 40e00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v4, s20, v5                                   ; 10080a14
	v_mul_f32_e32 v13, s21, v5                                  ; 101a0a15
	v_mul_f32_e32 v5, s22, v5                                   ; 100a0a16
	v_fmac_f32_e32 v4, s24, v15                                 ; 56081e18
	v_fmac_f32_e32 v13, s25, v15                                ; 561a1e19
	v_fmac_f32_e32 v5, s26, v15                                 ; 560a1e1a
	v_fmac_f32_e32 v4, s4, v14                                  ; 56081c04
	v_fmac_f32_e32 v13, s5, v14                                 ; 561a1c05
	v_fmac_f32_e32 v5, s6, v14                                  ; 560a1c06
	v_cubema_f32 v10, v4, v13, v5                               ; d547000a 04161b04
	v_rcp_f32_e64 v10, |v10|                                    ; d5aa010a 0000010a
	v_cubesc_f32 v11, v4, v13, v5                               ; d545000b 04161b04
	v_fmaak_f32 v0, v11, v10, 0x3fc00000                        ; 5a00150b 3fc00000
	v_cubetc_f32 v11, v4, v13, v5                               ; d546000b 04161b04
	v_fmaak_f32 v1, v11, v10, 0x3fc00000                        ; 5a02150b 3fc00000
	v_cubeid_f32 v2, v4, v13, v5                                ; d5440002 04161b04
	image_sample_l v[0:2], v[0:3], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00820000
BB22:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_fma_f32 v7, v9, -v7, -v12                                 ; d54b0007 c4320f09
	v_fma_f32 v3, v8, -v6, v7                                   ; d54b0003 441e0d08
	v_sub_f32_e64 v3, 1.0, v3 clamp                             ; d5048003 000206f2
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_mul_f32_e32 v3, 0x40a00000, v3                            ; 100606ff 40a00000
	v_exp_f32_e32 v3, v3                                        ; 7e064b03
	s_mov_b32 s0, 0x3f75c28f                                    ; be8003ff 3f75c28f
	v_fmaak_f32 v3, s0, v3, 0x3d23d70a                          ; 5a060600 3d23d70a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v1                          ; 5e000300
	v_cvt_pkrtz_f16_f32_e32 v1, v2, v3                          ; 5e020702
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
BB23:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
