BB0:
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[16:19], s[2:3], 0xd0                       ; f4080401 fa0000d0
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:7], [v0, v2], s[8:15], s[16:19] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00820400 00000002
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, 0x3f333333, v7                        ; 7c020eff 3f333333
	s_andn2_b64 s[0:1], s[0:1], vcc                             ; 8a806a00
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_cbranch_execz BB23                                        ; bf8800bf
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_load_dwordx4 s[4:7], s[2:3], 0x70                         ; f4080101 fa000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v3, [v0, v2], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00220300 00000002
	s_load_dwordx4 s[16:19], s[2:3], null                       ; f4080401 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx2 s[20:21], s[16:19], 0x30              ; f4240508 fa000030
	s_buffer_load_dword s22, s[16:19], 0x40                     ; f4200588 fa000040
	v_fma_f32 v8, 2.0, v0, -1.0                                 ; d54b0008 03ce00f4
	v_fma_f32 v9, 2.0, v2, -1.0                                 ; d54b0009 03ce04f4
	v_fma_f32 v6, 2.0, v6, -1.0                                 ; d54b0006 03ce0cf4
	v_fma_f32 v5, 2.0, v5, -1.0                                 ; d54b0005 03ce0af4
	v_fma_f32 v4, 2.0, v4, -1.0                                 ; d54b0004 03ce08f4
	v_mul_f32_e32 v10, v6, v6                                   ; 10140d06
	v_fmac_f32_e32 v10, v5, v5                                  ; 56140b05
	v_fmac_f32_e32 v10, v4, v4                                  ; 56140904
	v_rsq_f32_e32 v10, v10                                      ; 7e145d0a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v8, s20, v8                                   ; 10101014
	v_mul_f32_e32 v9, s21, v9                                   ; 10121215
	v_mul_f32_e32 v5, v5, v10                                   ; 100a1505
	v_mul_f32_e32 v6, v6, v10                                   ; 100c1506
	v_mul_f32_e32 v4, v4, v10                                   ; 10081504
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v8, v8, v3                                    ; 10100708
	v_mul_f32_e32 v11, v3, v3                                   ; 10160703
	v_mul_f32_e32 v9, v9, v3                                    ; 10120709
	s_mov_b32 s23, 0                                            ; be970380
	s_mov_b64 s[24:25], 0                                       ; be980480
	s_mov_b64 s[26:27], 0                                       ; be9a0480
	v_fmac_f32_e32 v11, v9, v9                                  ; 56161309
	v_fmac_f32_e32 v11, v8, v8                                  ; 56161108
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v13, v9, v11                                  ; 101a1709
	v_mul_f32_e32 v12, v8, v11                                  ; 10181708
	v_mul_f32_e32 v11, v3, v11                                  ; 10161703
	v_mul_f32_e32 v14, v11, v6                                  ; 101c0d0b
	v_fma_f32 v15, v13, v5, v14                                 ; d54b000f 043a0b0d
	v_fma_f32 v15, v12, v4, v15 mul:2                           ; d54b000f 0c3e090c
	v_fma_f32 v17, -v5, v15, v13                                ; d54b0011 24361f05
	v_fma_f32 v6, -v6, v15, v11                                 ; d54b0006 242e1f06
	v_fma_f32 v16, -v4, v15, v12                                ; d54b0010 24321f04
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_inst_prefetch 0x1                                         ; bfa00001
	s_nop 0                                                     ; bf800000
	(then repeated 8 times)
BB1:
	s_cmp_lt_i32 s23, s22                                       ; bf041617
	s_cselect_b64 s[28:29], -1, 0                               ; 859c80c1
	s_andn2_b64 s[28:29], s[28:29], s[26:27]                    ; 8a9c1a1c
	s_not_b64 s[28:29], s[28:29]                                ; be9c081c
	s_and_saveexec_b64 s[28:29], s[28:29]                       ; be9c241c
BB2:
	s_and_b64 s[26:27], s[26:27], exec                          ; 879a7e1a
	s_or_b64 s[24:25], s[24:25], s[26:27]                       ; 88981a18
	s_andn2_b64 s[28:29], s[28:29], exec                        ; 8a9c7e1c
	s_cbranch_scc0 BB16                                         ; bf840023
BB9:
	s_buffer_load_dword s26, s[16:19], 0x38                     ; f4200688 fa000038
	s_mov_b64 exec, s[28:29]                                    ; befe041c
	v_cvt_f32_i32_e32 v0, s22                                   ; 7e000a16
	v_rcp_f32_e32 v0, v0                                        ; 7e005500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s26, v0                                   ; 1000001a
	v_fmac_f32_e32 v8, v16, v0                                  ; 56100110
	v_fmac_f32_e32 v9, v17, v0                                  ; 56120111
	v_fmac_f32_e32 v3, v6, v0                                   ; 56060106
	v_mul_f32_e32 v10, 0.5, v8                                  ; 101410f0
	v_mul_f32_e32 v11, 0.5, v9                                  ; 101612f0
	v_mul_f32_e32 v1, s20, v3                                   ; 10020614
	v_mul_f32_e32 v2, s21, v3                                   ; 10040615
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_fma_f32 v0, v10, v1, 0.5                                  ; d54b0000 03c2030a
	v_fma_f32 v2, v11, v2, 0.5                                  ; d54b0002 03c2050b
	image_sample_lz v15, [v0, v2], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00220f00 00000002
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v15, v3, v15                                  ; 081e1f03
	v_cmpx_lt_f32_e32 0, v15                                    ; 7c221e80
	s_cbranch_execz BB15                                        ; bf880004
BB10:
	s_buffer_load_dword s26, s[16:19], 0x3c                     ; f4200688 fa00003c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_gt_f32_e32 vcc, s26, v15                              ; 7c081e1a
BB15:
	s_and_b64 s[26:27], vcc, exec                               ; 879a7e6a
	s_mov_b64 exec, s[28:29]                                    ; befe041c
	s_add_u32 s23, s23, 1                                       ; 80178117
	s_branch BB1                                                ; bf82ffd4
BB16:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_b64 exec, s[24:25], exec                              ; 87fe7e18
	s_cbranch_execz BB19                                        ; bf88000b
BB17:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0xe0                        ; f40c0201 fa0000e0
	s_load_dwordx4 s[4:7], s[2:3], 0x130                        ; f4080101 fa000130
	v_mul_f32_e32 v7, 0x40a00000, v7                            ; 100e0eff 40a00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_l v[0:2], [v0, v2, v7], s[8:15], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f090070a 00220000 00000702
BB19:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
	s_cbranch_execz BB22                                        ; bf880027
BB20:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x140                       ; f40c0201 fa000140
	s_load_dwordx4 s[4:7], s[2:3], 0x190                        ; f4080101 fa000190
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[20:23], s[16:19], 0x20              ; f4280508 fa000020
	s_buffer_load_dwordx8 s[24:31], s[16:19], null              ; f42c0608 fa000000
	v_mul_f32_e32 v3, 0x40e00000, v7                            ; 10060eff 40e00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s20, v6                                   ; 10000c14
	v_mul_f32_e32 v1, s21, v6                                   ; 10020c15
	v_mul_f32_e32 v6, s22, v6                                   ; 100c0c16
	v_fmac_f32_e32 v0, s28, v17                                 ; 5600221c
	v_fmac_f32_e32 v1, s29, v17                                 ; 5602221d
	v_fmac_f32_e32 v6, s30, v17                                 ; 560c221e
	v_fmac_f32_e32 v0, s24, v16                                 ; 56002018
	v_fmac_f32_e32 v1, s25, v16                                 ; 56022019
	v_fmac_f32_e32 v6, s26, v16                                 ; 560c201a
	v_cubetc_f32 v8, v0, v1, v6                                 ; d5460008 041a0300
	v_cubema_f32 v2, v0, v1, v6                                 ; d5470002 041a0300
	v_cubesc_f32 v7, v0, v1, v6                                 ; d5450007 041a0300
	v_cubeid_f32 v0, v0, v1, v6                                 ; d5440000 041a0300
	v_rcp_f32_e64 v2, |v2|                                      ; d5aa0102 00000102
	v_fmaak_f32 v7, v7, v2, 0x3fc00000                          ; 5a0e0507 3fc00000
	v_fmaak_f32 v8, v8, v2, 0x3fc00000                          ; 5a100508 3fc00000
	image_sample_l v[0:2], [v7, v8, v0, v3], s[8:15], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f090071a 00220007 00030008
BB22:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_fma_f32 v5, v5, -v13, -v14                                ; d54b0005 c43a1b05
	v_fma_f32 v4, v4, -v12, v5                                  ; d54b0004 44161904
	v_sub_f32_e64 v4, 1.0, v4 clamp                             ; d5048004 000208f2
	v_mul_f32_e32 v3, v4, v4                                    ; 10060904
	v_mul_f32_e32 v5, 0x3f75c28f, v3                            ; 100a06ff 3f75c28f
	v_mul_f32_e32 v5, v5, v3                                    ; 100a0705
	v_fmaak_f32 v5, v5, v4, 0x3d23d70a                          ; 5a0a0905 3d23d70a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v1                          ; 5e000300
	v_cvt_pkrtz_f16_f32_e32 v2, v2, v5                          ; 5e040b02
	exp mrt0 v0, v0, v2, v2 done compr vm                       ; f8001c0f 80800200
	s_endpgm                                                    ; bf810000
BB23:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
