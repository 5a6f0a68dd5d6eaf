BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[12:15], s[2:3], 0x80                       ; f4080301 fa000080
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[24:27], s[2:3], 0x50                       ; f4080601 fa000050
	s_mul_i32 s1, s8, 48                                        ; 9301b008
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[28:31], s[12:15], s1 offset:0x20    ; f4280706 02000020
	s_buffer_load_dwordx8 s[32:39], s[12:15], s1                ; f42c0806 02000000
	v_lshl_add_u32 v2, s6, 3, v0                                ; d7460002 04010606
	v_lshl_add_u32 v3, s7, 3, v1                                ; d7460003 04050607
	v_add_f32_e64 v8, s4, 1.0                                   ; d5030008 0001e404
	v_rcp_f32_e32 v5, s0                                        ; 7e0a5400
	v_cvt_f32_i32_e32 v6, v2                                    ; 7e0c0b02
	v_cvt_f32_i32_e32 v7, v3                                    ; 7e0e0b03
	v_rcp_f32_e32 v8, v8                                        ; 7e105508
	v_add_f32_e64 v6, 0.5, v6 mul:2                             ; d5030006 08020cf0
	v_add_f32_e64 v7, 0.5, v7 mul:2                             ; d5030007 08020ef0
	v_fma_f32 v6, v6, v5, -1.0                                  ; d54b0006 03ce0b06
	v_fma_f32 v7, v7, v5, -1.0                                  ; d54b0007 03ce0b07
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v9, s36, v7, s28                                  ; d54b0009 00720e24
	v_fma_f32 v10, s37, v7, s29                                 ; d54b000a 00760e25
	v_fma_f32 v7, s38, v7, s30                                  ; d54b0007 007a0e26
	v_fmac_f32_e32 v9, s32, v6                                  ; 56120c20
	v_fmac_f32_e32 v10, s33, v6                                 ; 56140c21
	v_fmac_f32_e32 v7, s34, v6                                  ; 560e0c22
	v_mul_f32_e32 v11, v7, v7                                   ; 10160f07
	v_fmac_f32_e32 v11, v10, v10                                ; 5616150a
	v_fmac_f32_e32 v11, v9, v9                                  ; 56161309
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v10, v10, v11                                 ; 1014170a
	v_mul_f32_e32 v7, v7, v11                                   ; 100e1707
	v_mul_f32_e32 v9, v9, v11                                   ; 10121709
	v_cmp_gt_f32_e64 s[0:1], 0x3f7d70a4, |v10|                  ; d4040200 000214ff 3f7d70a4
	s_not_b64 s[6:7], s[0:1]                                    ; be860800
	v_cndmask_b32_e64 v14, 0, 1.0, s[0:1]                       ; d501000e 0001e480
	v_cndmask_b32_e64 v12, 0, 1.0, s[6:7]                       ; d501000c 0019e480
	v_mul_f32_e32 v15, v14, v9                                  ; 101e130e
	v_mul_f32_e32 v14, v14, v7                                  ; 101c0f0e
	v_mul_f32_e32 v13, v12, v7                                  ; 101a0f0c
	v_lshrrev_b64 v[0:1], 0, 0                                  ; d7000000 00010080
	v_lshrrev_b64 v[4:5], 0, 0                                  ; d7000004 00010080
	s_mov_b32 s0, 0                                             ; be800380
	v_fma_f32 v12, v12, v10, -v15                               ; d54b000c 843e150c
	v_mul_f32_e32 v16, v12, v12                                 ; 1020190c
	v_fmac_f32_e32 v16, v13, v13                                ; 56201b0d
	v_fmac_f32_e32 v16, v14, v14                                ; 56201d0e
	v_rsq_f32_e32 v16, v16                                      ; 7e205d10
	v_mul_f32_e32 v13, v13, v16                                 ; 101a210d
	v_mul_f32_e32 v14, v14, v16                                 ; 101c210e
	v_mul_f32_e32 v12, v12, v16                                 ; 1018210c
	v_mul_f32_e32 v17, v13, v7                                  ; 10220f0d
	v_mul_f32_e32 v19, v10, v14                                 ; 10261d0a
	v_mul_f32_e32 v18, v9, v12                                  ; 10241909
	v_fmac_f32_e32 v17, v10, v12                                ; 5622190a
	v_fma_f32 v19, v9, -v13, -v19                               ; d54b0013 c44e1b09
	v_fma_f32 v18, v7, v14, -v18                                ; d54b0012 844a1d07
BB1:
	v_cvt_f32_i32_e32 v6, s0                                    ; 7e0c0a00
	v_add_f32_e32 v11, 0.5, v6                                  ; 06160cf0
	v_mul_f32_e32 v6, 0x3ec3910c, v6                            ; 100c0cff 3ec3910c
	v_mul_f32_e32 v11, 0x3c000000, v11                          ; 101616ff 3c000000
	v_cos_f32_e32 v21, v6                                       ; 7e2a6d06
	v_sin_f32_e32 v6, v6                                        ; 7e0c6b06
	v_log_f32_e32 v11, v11                                      ; 7e164f0b
	v_mul_f32_e32 v22, v14, v21                                 ; 102c2b0e
	v_mul_f32_e32 v23, v13, v21                                 ; 102e2b0d
	v_mul_f32_e32 v21, v12, v21                                 ; 102a2b0c
	v_fmac_f32_e32 v22, v17, v6                                 ; 562c0d11
	v_fma_f32 v23, v18, v6, -v23                                ; d54b0017 845e0d12
	v_fmac_f32_e32 v21, v19, v6                                 ; 562a0d13
	v_mul_legacy_f32_e32 v11, v11, v8                           ; 0e16110b
	v_exp_f32_e32 v11, v11                                      ; 7e164b0b
	v_mul_f32_e32 v15, v9, v11                                  ; 101e1709
	v_mul_f32_e32 v16, v10, v11                                 ; 1020170a
	v_mul_f32_e32 v20, v7, v11                                  ; 10281707
	v_fma_f32 v24, v11, -v11, 1.0                               ; d54b0018 43ca170b
	v_sqrt_f32_e32 v24, v24                                     ; 7e306718
	v_fmac_f32_e32 v20, v21, v24                                ; 56283115
	v_fmac_f32_e32 v15, v22, v24                                ; 561e3116
	v_fmac_f32_e32 v16, v23, v24                                ; 56203117
	v_mov_b32_e32 v23, s5                                       ; 7e2e0205
	v_cubema_f32 v25, v15, v16, v20                             ; d5470019 0452210f
	v_cubesc_f32 v26, v15, v16, v20                             ; d545001a 0452210f
	v_cubetc_f32 v27, v15, v16, v20                             ; d546001b 0452210f
	v_cubeid_f32 v22, v15, v16, v20                             ; d5440016 0452210f
	v_rcp_f32_e64 v25, |v25|                                    ; d5aa0119 00000119
	v_fmaak_f32 v20, v26, v25, 0x3fc00000                       ; 5a28331a 3fc00000
	v_fmaak_f32 v21, v27, v25, 0x3fc00000                       ; 5a2a331b 3fc00000
	image_sample_l v[28:30], v[20:23], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00c41c14
	s_add_u32 s0, s0, 1                                         ; 80008100
	v_add_f32_e32 v0, v0, v11                                   ; 06001700
	s_cmpk_ge_i32 s0, 0x80                                      ; b3000080
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v4, v29, v11                                 ; 5608171d
	v_fmac_f32_e32 v1, v30, v11                                 ; 5602171e
	v_fmac_f32_e32 v5, v28, v11                                 ; 560a171c
	s_cbranch_scc0 BB1                                          ; bf84ffcc
BB5:
	s_load_dwordx8 s[0:7], s[2:3], 0x60                         ; f40c0001 fa000060
	v_rcp_f32_e32 v6, v0                                        ; 7e0c5500
	v_mul_f32_e32 v8, v5, v6                                    ; 10100d05
	v_mul_f32_e32 v9, v4, v6                                    ; 10120d04
	v_mov_b32_e32 v4, s8                                        ; 7e080208
	v_mul_f32_e32 v10, v1, v6                                   ; 10140d01
	v_mul_f32_e32 v11, v0, v6                                   ; 10160d00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_store v[8:11], v[2:4], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY unorm ; f0201f28 00000802
	s_endpgm                                                    ; bf810000
