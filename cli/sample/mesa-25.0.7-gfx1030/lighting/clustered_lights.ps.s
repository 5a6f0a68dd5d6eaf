BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_mov_b32 m0, s4                                            ; befc0304
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x7                                                ; bfa10007
	s_load_dwordx8 s[8:15], s[0:1], 0xc0                        ; f40c0200 fa0000c0
	s_load_dwordx4 s[16:19], s[0:1], 0x110                      ; f4080400 fa000110
	s_load_dwordx8 s[24:31], s[0:1], 0x60                       ; f40c0600 fa000060
	s_load_dwordx4 s[20:23], s[0:1], 0xb0                       ; f4080500 fa0000b0
	s_load_dwordx8 s[32:39], s[0:1], null                       ; f40c0800 fa000000
	s_load_dwordx4 s[40:43], s[0:1], 0x50                       ; f4080a00 fa000050
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx4 s[44:47], s[2:3], 0x20                       ; f4080b01 fa000020
	s_wqm_b64 exec, exec                                        ; befe0a7e
	v_interp_p1_f32_e32 v3, v0, attr0.x                         ; c80c0000
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v3, v1, attr0.x                         ; c80d0001
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v4, [v3, v0], s[8:15], s[16:19] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00820403 00000000
	image_sample v[8:11], [v3, v0], s[24:31], s[20:23] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00a60803 00000000
	image_sample v[12:14], [v3, v0], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480c03 00000000
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx16 s[16:31], s[4:7], null               ; f4300402 fa000000
	s_buffer_load_dwordx8 s[8:15], s[4:7], 0x40                 ; f42c0202 fa000040
	v_bfe_u32 v15, v2, 0, 16                                    ; d548000f 02410102
	v_lshrrev_b32_e32 v2, 16, v2                                ; 2c040490
	v_fma_f32 v6, 2.0, v3, -1.0                                 ; d54b0006 03ce06f4
	v_fma_f32 v5, 2.0, v0, -1.0                                 ; d54b0005 03ce00f4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cvt_f32_u32_e32 v19, s15                                  ; 7e260c0f
	v_rcp_f32_e32 v19, v19                                      ; 7e265513
	v_mul_f32_e32 v19, 0x4f7ffffe, v19                          ; 102626ff 4f7ffffe
	v_cvt_u32_f32_e32 v19, v19                                  ; 7e260f13
	v_readfirstlane_b32 s0, v19                                 ; 7e000513
	s_mul_i32 s1, s15, s0                                       ; 9301000f
	s_sub_i32 s1, 0, s1                                         ; 81810180
	s_mul_hi_u32 s1, s0, s1                                     ; 9a810100
	s_add_u32 s0, s0, s1                                        ; 80000100
	v_mul_hi_u32 v20, v15, s0                                   ; d56a0014 0000010f
	v_mul_lo_u32 v21, v20, s15                                  ; d5690015 00001f14
	v_add_nc_u32_e32 v22, 1, v20                                ; 4a2c2881
	v_sub_nc_u32_e32 v15, v15, v21                              ; 4c1e2b0f
	v_cmp_le_u32_e32 vcc, s15, v15                              ; 7d861e0f
	v_subrev_nc_u32_e32 v23, s15, v15                           ; 4e2e1e0f
	v_cndmask_b32_e32 v20, v20, v22, vcc                        ; 02282d14
	v_cndmask_b32_e32 v15, v15, v23, vcc                        ; 021e2f0f
	v_add_nc_u32_e32 v24, 1, v20                                ; 4a302881
	v_cmp_le_u32_e32 vcc, s15, v15                              ; 7d861e0f
	v_mul_hi_u32 v25, v2, s0                                    ; d56a0019 00000102
	v_cndmask_b32_e32 v20, v20, v24, vcc                        ; 02283114
	v_add_nc_u32_e32 v27, 1, v25                                ; 4a363281
	v_mul_lo_u32 v26, v25, s15                                  ; d569001a 00001f19
	v_sub_nc_u32_e32 v2, v2, v26                                ; 4c043502
	v_cmp_le_u32_e32 vcc, s15, v2                               ; 7d86040f
	v_subrev_nc_u32_e32 v28, s15, v2                            ; 4e38040f
	v_cndmask_b32_e32 v25, v25, v27, vcc                        ; 02323719
	v_cndmask_b32_e32 v2, v2, v28, vcc                          ; 02043902
	v_add_nc_u32_e32 v29, 1, v25                                ; 4a3a3281
	v_cmp_le_u32_e32 vcc, s15, v2                               ; 7d86040f
	s_add_u32 s14, s14, -1                                      ; 800ec10e
	v_cndmask_b32_e32 v25, v25, v29, vcc                        ; 02323b19
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fma_f32 v18, s26, v4, s30                                 ; d54b0012 007a081a
	v_fma_f32 v16, s24, v4, s28                                 ; d54b0010 00720818
	v_fma_f32 v17, s25, v4, s29                                 ; d54b0011 00760819
	v_fma_f32 v4, s27, v4, s31                                  ; d54b0004 007e081b
	v_fmac_f32_e32 v18, s22, v5                                 ; 56240a16
	v_fmac_f32_e32 v16, s20, v5                                 ; 56200a14
	v_fmac_f32_e32 v17, s21, v5                                 ; 56220a15
	v_fmac_f32_e32 v4, s23, v5                                  ; 56080a17
	v_fmac_f32_e32 v18, s18, v6                                 ; 56240c12
	v_fmac_f32_e32 v16, s16, v6                                 ; 56200c10
	v_fmac_f32_e32 v17, s17, v6                                 ; 56220c11
	v_fmac_f32_e32 v4, s19, v6                                  ; 56080c13
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_fma_f32 v32, v18, -v4, s10                                ; d54b0020 402a0912
	v_fma_f32 v30, v16, -v4, s8                                 ; d54b001e 40220910
	v_fma_f32 v31, v17, -v4, s9                                 ; d54b001f 40260911
	v_mul_f32_e32 v33, v32, v32                                 ; 10424120
	v_fmac_f32_e32 v33, v31, v31                                ; 56423f1f
	v_fmac_f32_e32 v33, v30, v30                                ; 56423d1e
	v_rsq_f32_e32 v34, v33                                      ; 7e445d21
	v_sqrt_f32_e32 v33, v33                                     ; 7e426721
	v_add_f32_e32 v33, 1.0, v33                                 ; 064242f2
	v_log_f32_e32 v33, v33                                      ; 7e424f21
	v_mul_f32_e32 v33, s11, v33                                 ; 1042420b
	v_cvt_u32_f32_e32 v33, v33                                  ; 7e420f21
	v_min_u32_e32 v33, s14, v33                                 ; 2642420e
	v_mul_lo_u32 v33, v33, s13                                  ; d5690021 00001b21
	v_add_nc_u32_e32 v33, v33, v25                              ; 4a423321
	v_mul_lo_u32 v33, v33, s12                                  ; d5690021 00001921
	v_add_lshl_u32 v33, v33, v20, 3                             ; d7470021 020e2921
	buffer_load_dwordx2 v[0:1], v33, s[44:47], 0 offen          ; e0341000 800b0021
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fma_f32 v10, 2.0, v10, -1.0                               ; d54b000a 03ce14f4
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	v_fma_f32 v8, 2.0, v8, -1.0                                 ; d54b0008 03ce10f4
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_lshrrev_b64 v[2:3], 0, 0                                  ; d7000002 00010080
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
	s_mov_b32 s4, 0                                             ; be840380
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_mul_f32_e32 v35, v10, v10                                 ; 1046150a
	v_fmac_f32_e32 v35, v9, v9                                  ; 56461309
	v_fmac_f32_e32 v35, v8, v8                                  ; 56461108
	v_rsq_f32_e32 v35, v35                                      ; 7e465d23
	v_mul_f32_e32 v9, v9, v35                                   ; 10124709
	v_mul_f32_e32 v10, v10, v35                                 ; 1014470a
	v_mul_f32_e32 v8, v8, v35                                   ; 10104708
BB1:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_u32_e32 s4, v1                                    ; 7dac0204
BB2:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB26                                         ; bf84007f
BB9:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[8:11], s[2:3], 0x30                        ; f4080201 fa000030
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_add_lshl_u32 v6, s4, v0, 2                                ; d7470006 020a0004
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v6, v6, s[8:11], 0 offen                  ; e0301000 80020606
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v6, 5, v6                                 ; 340c0c85
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[20:23], v6, s[12:15], 0 offen         ; e0381000 80031406
	buffer_load_dwordx4 v[24:27], v6, s[12:15], 0 offen offset:16 ; e0381010 80031806
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_rcp_f32_e32 v23, v23                                      ; 7e2e5517
	v_fma_f32 v20, v16, -v4, v20                                ; d54b0014 44520910
	v_fma_f32 v21, v17, -v4, v21                                ; d54b0015 44560911
	v_fma_f32 v22, v18, -v4, v22                                ; d54b0016 445a0912
	v_mul_f32_e32 v7, v22, v22                                  ; 100e2d16
	v_fmac_f32_e32 v7, v21, v21                                 ; 560e2b15
	v_fmac_f32_e32 v7, v20, v20                                 ; 560e2914
	v_rsq_f32_e32 v15, v7                                       ; 7e1e5d07
	v_sqrt_f32_e32 v7, v7                                       ; 7e0e6707
	v_mul_f32_e32 v21, v21, v15                                 ; 102a1f15
	v_mul_f32_e32 v22, v22, v15                                 ; 102c1f16
	v_mul_f32_e32 v20, v20, v15                                 ; 10281f14
	v_mul_f32_e32 v7, v7, v23                                   ; 100e2f07
	v_mul_f32_e32 v19, v10, v22                                 ; 10262d0a
	v_fma_f32 v23, v7, -v7, 1.0 clamp                           ; d54b8017 43ca0f07
	v_fmac_f32_e32 v19, v9, v21                                 ; 56262b09
	v_fmac_f32_e32 v19, v8, v20                                 ; 56262908
	v_max_f32_e32 v19, 0, v19                                   ; 20262680
	v_mul_f32_e32 v23, v23, v19                                 ; 102e2717
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_le_i32_e32 0, v27                                    ; 7d263680
	s_cbranch_execz BB25                                        ; bf880031
BB10:
	v_cubema_f32 v6, -v20, -v21, -v22                           ; d5470006 e45a2b14
	v_cubesc_f32 v15, -v20, -v21, -v22                          ; d545000f e45a2b14
	v_cubetc_f32 v19, -v20, -v21, -v22                          ; d5460013 e45a2b14
	v_cubeid_f32 v37, -v20, -v21, -v22                          ; d5440025 e45a2b14
	s_mov_b64 s[8:9], exec                                      ; be88047e
	s_mov_b64 s[10:11], exec                                    ; be8a047e
	v_rcp_f32_e64 v6, |v6|                                      ; d5aa0106 00000106
	v_fmaak_f32 v35, v15, v6, 0x3fc00000                        ; 5a460d0f 3fc00000
	v_fmaak_f32 v36, v19, v6, 0x3fc00000                        ; 5a480d13 3fc00000
	s_nop 0                                                     ; bf800000
	(then repeated 9 times)
BB11:
	v_readfirstlane_b32 s5, v27                                 ; 7e0a051b
	v_cmpx_eq_i32_e32 s5, v27                                   ; 7d243605
	s_cbranch_execz BB19                                        ; bf880009
BB12:
	s_mulk_i32 s5, 0x60                                         ; b8050060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s5 offset:0x40             ; f40c0401 0a000040
	s_load_dwordx4 s[12:15], s[2:3], s5 offset:0x90             ; f4080301 0a000090
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v35, v[35:37], s[16:23], s[12:15] dmask:0x1 dim:SQ_RSRC_IMG_CUBE ; f09c0118 00642323
BB19:
	s_andn2_wrexec_b64 s[10:11], s[10:11]                       ; be8a3a0a
	s_cbranch_scc1 BB11                                         ; bf85fff2
BB20:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	v_add_f32_e32 v7, 0xbba3d70a, v7                            ; 060e0eff bba3d70a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v35, v7                               ; 7c020f23
	v_cndmask_b32_e64 v6, 0, 1.0, vcc                           ; d5010006 01a9e480
	v_sub_f32_e32 v6, 1.0, v6                                   ; 080c0cf2
	v_mul_f32_e32 v23, v23, v6                                  ; 102e0d17
BB25:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_fma_mix_f32 v7, 0x4880, -v11, 0x4880 op_sel:[0,0,1] op_sel_hi:[1,0,1] ; cc206007 4bfe16ff 49004880
	v_fmac_f32_e32 v20, v30, v34                                ; 5628451e
	v_fmac_f32_e32 v21, v31, v34                                ; 562a451f
	v_fmac_f32_e32 v22, v32, v34                                ; 562c4520
	v_exp_f32_e32 v7, v7                                        ; 7e0e4b07
	v_mul_f32_e32 v6, v22, v22                                  ; 100c2d16
	v_fmac_f32_e32 v6, v21, v21                                 ; 560c2b15
	v_fmac_f32_e32 v6, v20, v20                                 ; 560c2914
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v20, v20, v6                                  ; 10280d14
	v_mul_f32_e32 v21, v21, v6                                  ; 102a0d15
	v_mul_f32_e32 v22, v22, v6                                  ; 102c0d16
	v_mul_f32_e32 v22, v10, v22                                 ; 102c2d0a
	s_add_u32 s4, s4, 1                                         ; 80048104
	v_fmac_f32_e32 v22, v9, v21                                 ; 562c2b09
	v_fmac_f32_e32 v22, v8, v20                                 ; 562c2908
	v_max_f32_e32 v22, 0, v22                                   ; 202c2c80
	v_log_f32_e32 v22, v22                                      ; 7e2c4f16
	v_mul_legacy_f32_e32 v22, v22, v7                           ; 0e2c0f16
	v_exp_f32_e32 v22, v22                                      ; 7e2c4b16
	v_add_f32_e32 v19, v13, v22                                 ; 06262d0d
	v_add_f32_e32 v15, v12, v22                                 ; 061e2d0c
	v_add_f32_e32 v22, v14, v22                                 ; 062c2d0e
	v_mul_f32_e32 v19, v19, v25                                 ; 10263313
	v_mul_f32_e32 v15, v15, v24                                 ; 101e310f
	v_mul_f32_e32 v22, v22, v26                                 ; 102c3516
	v_fmac_f32_e32 v3, v19, v23                                 ; 56062f13
	v_fmac_f32_e32 v5, v15, v23                                 ; 560a2f0f
	v_fmac_f32_e32 v2, v22, v23                                 ; 56042f16
	s_branch BB1                                                ; bf82ff7d
BB26:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_cvt_pkrtz_f16_f32_e32 v5, v5, v3                          ; 5e0a0705
	v_cvt_pkrtz_f16_f32_e64 v2, v2, 1.0                         ; d52f0002 0001e502
	exp mrt0 v5, v5, v2, v2 done compr vm                       ; f8001c0f 80800205
	s_endpgm                                                    ; bf810000
