BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx8 s[8:15], s[0:1], 0xc0                        ; f40c0200 fa0000c0
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x6                                                ; bfa10006
	s_load_dwordx4 s[16:19], s[2:3], null                       ; f4080401 fa000000
	s_load_dwordx4 s[20:23], s[2:3], 0x20                       ; f4080501 fa000020
	s_load_dwordx4 s[24:27], s[0:1], 0x110                      ; f4080600 fa000110
	s_load_dwordx8 s[32:39], s[0:1], 0x60                       ; f40c0800 fa000060
	s_load_dwordx4 s[28:31], s[0:1], 0xb0                       ; f4080700 fa0000b0
	s_load_dwordx8 s[40:47], s[0:1], null                       ; f40c0a00 fa000000
	s_load_dwordx4 s[48:51], s[0:1], 0x50                       ; f4080c00 fa000050
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v4, v0, attr0.x                         ; c8100000
	v_interp_p2_f32_e32 v4, v1, attr0.x                         ; c8110001
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_fma_f32 v1, 2.0, v4, -1.0                                 ; d54b0001 03ce08f4
	v_fma_f32 v5, 2.0, v0, -1.0                                 ; d54b0005 03ce00f4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v6, [v4, v0], s[8:15], s[24:27] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00c20604 00000000
	image_sample v[8:11], [v4, v0], s[32:39], s[28:31] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00e80804 00000000
	image_sample v[12:14], [v4, v0], s[40:47], s[48:51] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 018a0c04 00000000
	s_clause 0x5                                                ; bfa10005
	s_buffer_load_dwordx4 s[4:7], s[16:19], 0x30                ; f4280108 fa000030
	s_buffer_load_dwordx4 s[8:11], s[16:19], 0x20               ; f4280208 fa000020
	s_buffer_load_dwordx4 s[12:15], s[16:19], 0x10              ; f4280308 fa000010
	s_buffer_load_dwordx4 s[24:27], s[16:19], null              ; f4280608 fa000000
	s_buffer_load_dwordx4 s[28:31], s[16:19], 0x40              ; f4280708 fa000040
	s_buffer_load_dwordx4 s[16:19], s[16:19], 0x50              ; f4280408 fa000050
	v_cvt_u32_f32_e32 v0, v2                                    ; 7e000f02
	v_cvt_u32_f32_e32 v7, v3                                    ; 7e0e0f03
	s_waitcnt vmcnt(2) lgkmcnt(0)                               ; bf8c0072
	v_fma_f32 v4, s8, v6, s4                                    ; d54b0004 00120c08
	v_fma_f32 v2, s9, v6, s5                                    ; d54b0002 00160c09
	v_fma_f32 v3, s10, v6, s6                                   ; d54b0003 001a0c0a
	v_fma_f32 v6, s11, v6, s7                                   ; d54b0006 001e0c0b
	v_fmac_f32_e32 v4, s12, v5                                  ; 56080a0c
	v_fmac_f32_e32 v2, s13, v5                                  ; 56040a0d
	v_fmac_f32_e32 v3, s14, v5                                  ; 56060a0e
	v_fmac_f32_e32 v6, s15, v5                                  ; 560c0a0f
	v_fmac_f32_e32 v4, s24, v1                                  ; 56080218
	v_fmac_f32_e32 v2, s25, v1                                  ; 56040219
	v_fmac_f32_e32 v3, s26, v1                                  ; 5606021a
	v_fmac_f32_e32 v6, s27, v1                                  ; 560c021b
	v_rcp_f32_e32 v1, v6                                        ; 7e025506
	v_fma_f32 v5, v4, -v1, s28                                  ; d54b0005 40720304
	v_fma_f32 v6, v2, -v1, s29                                  ; d54b0006 40760302
	v_fma_f32 v15, v3, -v1, s30                                 ; d54b000f 407a0303
	v_mul_f32_e32 v16, v15, v15                                 ; 10201f0f
	v_fmac_f32_e32 v16, v6, v6                                  ; 56200d06
	v_fmac_f32_e32 v16, v5, v5                                  ; 56200b05
	v_sqrt_f32_e32 v17, v16                                     ; 7e226710
	v_add_f32_e32 v17, 1.0, v17                                 ; 062222f2
	v_log_f32_e32 v17, v17                                      ; 7e224f11
	v_mul_f32_e32 v17, s31, v17                                 ; 1022221f
	v_cvt_u32_f32_e32 v17, v17                                  ; 7e220f11
	v_cvt_f32_u32_e32 v18, s19                                  ; 7e240c13
	v_rcp_f32_e32 v18, v18                                      ; 7e245512
	v_mul_f32_e32 v18, 0x4f7ffffe, v18                          ; 102424ff 4f7ffffe
	v_cvt_u32_f32_e32 v18, v18                                  ; 7e240f12
	v_readfirstlane_b32 s0, v18                                 ; 7e000512
	s_mul_i32 s1, s19, s0                                       ; 93010013
	s_sub_i32 s1, 0, s1                                         ; 81810180
	s_mul_hi_u32 s1, s0, s1                                     ; 9a810100
	s_add_u32 s0, s0, s1                                        ; 80000100
	v_mul_hi_u32 v18, v0, s0                                    ; d56a0012 00000100
	v_mul_lo_u32 v19, v18, s19                                  ; d5690013 00002712
	v_sub_nc_u32_e32 v0, v0, v19                                ; 4c002700
	v_add_nc_u32_e32 v19, 1, v18                                ; 4a262481
	v_cmp_le_u32_e32 vcc, s19, v0                               ; 7d860013
	v_cndmask_b32_e32 v18, v18, v19, vcc                        ; 02242712
	v_subrev_nc_u32_e32 v19, s19, v0                            ; 4e260013
	v_cndmask_b32_e32 v0, v0, v19, vcc                          ; 02002700
	v_add_nc_u32_e32 v19, 1, v18                                ; 4a262481
	v_cmp_le_u32_e32 vcc, s19, v0                               ; 7d860013
	v_cndmask_b32_e32 v0, v18, v19, vcc                         ; 02002712
	v_mul_hi_u32 v18, v7, s0                                    ; d56a0012 00000107
	v_mul_lo_u32 v19, v18, s19                                  ; d5690013 00002712
	v_sub_nc_u32_e32 v7, v7, v19                                ; 4c0e2707
	v_add_nc_u32_e32 v19, 1, v18                                ; 4a262481
	v_cmp_le_u32_e32 vcc, s19, v7                               ; 7d860e13
	v_cndmask_b32_e32 v18, v18, v19, vcc                        ; 02242712
	v_subrev_nc_u32_e32 v19, s19, v7                            ; 4e260e13
	v_cndmask_b32_e32 v7, v7, v19, vcc                          ; 020e2707
	v_add_nc_u32_e32 v19, 1, v18                                ; 4a262481
	v_cmp_le_u32_e32 vcc, s19, v7                               ; 7d860e13
	v_cndmask_b32_e32 v7, v18, v19, vcc                         ; 020e2712
	s_add_u32 s0, s18, -1                                       ; 8000c112
	v_min_u32_e32 v17, s0, v17                                  ; 26222200
	v_mul_lo_u32 v17, v17, s17                                  ; d5690011 00002311
	v_add_nc_u32_e32 v7, v17, v7                                ; 4a0e0f11
	v_mul_lo_u32 v7, v7, s16                                    ; d5690007 00002107
	v_add_lshl_u32 v0, v7, v0, 3                                ; d7470000 020e0107
	buffer_load_dwordx2 v[18:19], v0, s[20:23], 0 offen         ; e0341000 80051200
	s_mov_b32 s0, 0x41200000                                    ; be8003ff 41200000
	v_rsq_f32_e32 v0, v16                                       ; 7e005d10
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fma_f32 v7, 2.0, v8, -1.0                                 ; d54b0007 03ce10f4
	v_fma_f32 v8, 2.0, v9, -1.0                                 ; d54b0008 03ce12f4
	v_fma_f32 v9, 2.0, v10, -1.0                                ; d54b0009 03ce14f4
	v_mul_f32_e32 v10, v9, v9                                   ; 10141309
	v_fmac_f32_e32 v10, v8, v8                                  ; 56141108
	v_fmac_f32_e32 v10, v7, v7                                  ; 56140f07
	v_rsq_f32_e32 v10, v10                                      ; 7e145d0a
	v_mul_f32_e32 v7, v7, v10                                   ; 100e1507
	v_mul_f32_e32 v8, v8, v10                                   ; 10101508
	v_mul_f32_e32 v9, v9, v10                                   ; 10121509
	v_mov_b32_e32 v10, 0                                        ; 7e140280
	v_lshrrev_b64 v[16:17], 0, 0                                ; d7000010 00010080
	s_mov_b32 s1, 0                                             ; be810380
	s_mov_b64 s[4:5], exec                                      ; be84047e
BB1:
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_u32_e32 s1, v19                                   ; 7dac2601
BB2:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB26                                         ; bf840079
BB9:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[8:11], s[2:3], 0x30                        ; f4080201 fa000030
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	v_add_lshl_u32 v20, s1, v18, 2                              ; d7470014 020a2401
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v20, v20, s[8:11], 0 offen                ; e0301000 80021414
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v20, 5, v20                               ; 34282885
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[24:27], v20, s[12:15], 0 offen        ; e0381000 80031814
	buffer_load_dwordx4 v[20:23], v20, s[12:15], 0 offen offset:16 ; e0381010 80031414
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v24, v4, -v1, v24                                 ; d54b0018 44620304
	v_fma_f32 v25, v2, -v1, v25                                 ; d54b0019 44660302
	v_fma_f32 v26, v3, -v1, v26                                 ; d54b001a 446a0303
	v_mul_f32_e32 v28, v26, v26                                 ; 1038351a
	v_fmac_f32_e32 v28, v25, v25                                ; 56383319
	v_fmac_f32_e32 v28, v24, v24                                ; 56383118
	v_sqrt_f32_e32 v29, v28                                     ; 7e3a671c
	v_rsq_f32_e32 v28, v28                                      ; 7e385d1c
	v_mul_f32_e32 v24, v24, v28                                 ; 10303918
	v_mul_f32_e32 v25, v25, v28                                 ; 10323919
	v_mul_f32_e32 v26, v26, v28                                 ; 1034391a
	v_rcp_f32_e32 v27, v27                                      ; 7e36551b
	v_mul_f32_e32 v27, v29, v27                                 ; 1036371d
	v_fma_f32 v28, v27, -v27, 1.0 clamp                         ; d54b801c 43ca371b
	v_mul_f32_e32 v29, v9, v26                                  ; 103a3509
	v_fmac_f32_e32 v29, v8, v25                                 ; 563a3308
	v_fmac_f32_e32 v29, v7, v24                                 ; 563a3107
	v_max_f32_e32 v29, 0, v29                                   ; 203a3a80
	v_mul_f32_e32 v28, v28, v29                                 ; 10383b1c
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_le_i32_e32 0, v23                                    ; 7d262e80
	s_cbranch_execz BB25                                        ; bf88002a
BB10:
	v_add_f32_e32 v27, 0xbba3d70a, v27                          ; 063636ff bba3d70a
	s_mov_b64 s[8:9], exec                                      ; be88047e
BB11:
	v_readfirstlane_b32 s10, v23                                ; 7e140517
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_eq_i32_e32 s10, v23                                  ; 7d242e0a
	s_cbranch_execz BB19                                        ; bf88001a
BB12:
	s_mulk_i32 s10, 0x60                                        ; b80a0060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s10 offset:0x40            ; f40c0401 14000040
	s_load_dwordx4 s[24:27], s[2:3], s10 offset:0x90            ; f4080601 14000090
	v_cubema_f32 v23, -v24, -v25, -v26                          ; d5470017 e46a3318
	v_rcp_f32_e64 v23, |v23|                                    ; d5aa0117 00000117
	v_cubesc_f32 v29, -v24, -v25, -v26                          ; d545001d e46a3318
	v_fmaak_f32 v29, v29, v23, 0x3fc00000                       ; 5a3a2f1d 3fc00000
	v_cubetc_f32 v30, -v24, -v25, -v26                          ; d546001e e46a3318
	v_fmaak_f32 v30, v30, v23, 0x3fc00000                       ; 5a3c2f1e 3fc00000
	v_cubeid_f32 v31, -v24, -v25, -v26                          ; d544001f e46a3318
	v_mov_b32_e32 v23, v28                                      ; 7e2e031c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[28:31], v[29:31], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_CUBE ; f09c0f18 00c41c1d
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB20                                         ; bf840002
BB19:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_branch BB11                                               ; bf82ffe0
BB20:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v28, v27                              ; 7c02371c
	v_cndmask_b32_e64 v27, 0, 1.0, vcc                          ; d501001b 01a9e480
	v_sub_f32_e32 v27, 1.0, v27                                 ; 083636f2
	v_mul_f32_e32 v28, v23, v27                                 ; 10383717
BB25:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_fmac_f32_e32 v24, v5, v0                                  ; 56300105
	v_fmac_f32_e32 v25, v6, v0                                  ; 56320106
	v_fmac_f32_e32 v26, v15, v0                                 ; 5634010f
	v_mul_f32_e32 v23, v26, v26                                 ; 102e351a
	v_fmac_f32_e32 v23, v25, v25                                ; 562e3319
	v_fmac_f32_e32 v23, v24, v24                                ; 562e3118
	v_rsq_f32_e32 v23, v23                                      ; 7e2e5d17
	v_mul_f32_e32 v24, v24, v23                                 ; 10302f18
	v_mul_f32_e32 v25, v25, v23                                 ; 10322f19
	v_mul_f32_e32 v23, v26, v23                                 ; 102e2f1a
	v_mul_f32_e32 v23, v9, v23                                  ; 102e2f09
	v_fmac_f32_e32 v23, v8, v25                                 ; 562e3308
	v_fmac_f32_e32 v23, v7, v24                                 ; 562e3107
	v_max_f32_e32 v29, 0, v23                                   ; 203a2e80
	v_fma_f32 v30, 0x41100000, -v11, s0                         ; d54b001e 400216ff 41100000
	v_exp_f32_e32 v30, v30                                      ; 7e3c4b1e
	v_log_f32_e32 v29, v29                                      ; 7e3a4f1d
	v_mul_f32_e32 v29, v29, v30                                 ; 103a3d1d
	v_exp_f32_e32 v29, v29                                      ; 7e3a4b1d
	v_add_f32_e32 v30, v12, v29                                 ; 063c3b0c
	v_add_f32_e32 v31, v13, v29                                 ; 063e3b0d
	v_add_f32_e32 v29, v14, v29                                 ; 063a3b0e
	v_mul_f32_e32 v20, v30, v20                                 ; 1028291e
	v_mul_f32_e32 v21, v31, v21                                 ; 102a2b1f
	v_mul_f32_e32 v29, v29, v22                                 ; 103a2d1d
	v_fmac_f32_e32 v10, v20, v28                                ; 56143914
	v_fmac_f32_e32 v16, v21, v28                                ; 56203915
	v_fmac_f32_e32 v17, v29, v28                                ; 5622391d
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_branch BB1                                                ; bf82ff82
BB26:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	v_cvt_pkrtz_f16_f32_e32 v18, v10, v16                       ; 5e24210a
	v_cvt_pkrtz_f16_f32_e64 v19, v17, 1.0                       ; d52f0013 0001e511
	exp mrt0 v18, v18, v19, v19 done compr vm                   ; f8001c0f 80801312
	s_endpgm                                                    ; bf810000
