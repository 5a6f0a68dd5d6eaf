BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[12:15], s[2:3], 0x80                       ; f4080301 fa000080
	v_lshl_add_u32 v2, s6, 3, v0                                ; d7460002 04010606
	s_mul_i32 s1, s8, 48                                        ; 9301b008
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x2                                                ; bfa10002
	s_buffer_load_dwordx4 s[16:19], s[12:15], s1 offset:0x20    ; f4280406 02000020
	s_buffer_load_dwordx4 s[20:23], s[12:15], s1 offset:0x10    ; f4280506 02000010
	s_buffer_load_dwordx4 s[12:15], s[12:15], s1                ; f4280306 02000000
	v_lshl_add_u32 v3, s7, 3, v1                                ; d7460003 04050607
	v_cvt_f32_i32_e32 v0, v2                                    ; 7e000b02
	v_cvt_f32_i32_e32 v1, v3                                    ; 7e020b03
	v_add_f32_e64 v0, 0.5, v0 mul:2                             ; d5030000 080200f0
	v_add_f32_e64 v1, 0.5, v1 mul:2                             ; d5030001 080202f0
	v_rcp_f32_e32 v4, s0                                        ; 7e085400
	v_fma_f32 v0, v0, v4, -1.0                                  ; d54b0000 03ce0900
	v_fma_f32 v1, v1, v4, -1.0                                  ; d54b0001 03ce0901
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v4, s20, v1, s16                                  ; d54b0004 00420214
	v_fma_f32 v5, s21, v1, s17                                  ; d54b0005 00460215
	v_fma_f32 v1, s22, v1, s18                                  ; d54b0001 004a0216
	v_fmac_f32_e32 v4, s12, v0                                  ; 5608000c
	v_fmac_f32_e32 v5, s13, v0                                  ; 560a000d
	v_fmac_f32_e32 v1, s14, v0                                  ; 5602000e
	v_mul_f32_e32 v0, v1, v1                                    ; 10000301
	v_fmac_f32_e32 v0, v5, v5                                   ; 56000b05
	v_fmac_f32_e32 v0, v4, v4                                   ; 56000904
	v_rsq_f32_e32 v0, v0                                        ; 7e005d00
	v_mul_f32_e32 v4, v4, v0                                    ; 10080104
	v_mul_f32_e32 v5, v5, v0                                    ; 100a0105
	v_mul_f32_e32 v0, v1, v0                                    ; 10000101
	v_cmp_gt_f32_e64 s[0:1], 0x3f7d70a4, |v5|                   ; d4040200 00020aff 3f7d70a4
	s_not_b64 s[6:7], s[0:1]                                    ; be860800
	v_cndmask_b32_e64 v1, 0, 1.0, s[6:7]                        ; d5010001 0019e480
	v_cndmask_b32_e64 v6, 0, 1.0, s[0:1]                        ; d5010006 0001e480
	v_mul_f32_e32 v7, v1, v0                                    ; 100e0101
	v_mul_f32_e32 v8, v6, v4                                    ; 10100906
	v_mul_f32_e32 v6, v6, v0                                    ; 100c0106
	v_fma_f32 v1, v1, v5, -v8                                   ; d54b0001 84220b01
	v_mul_f32_e32 v8, v1, v1                                    ; 10100301
	v_fmac_f32_e32 v8, v7, v7                                   ; 56100f07
	v_fmac_f32_e32 v8, v6, v6                                   ; 56100d06
	v_rsq_f32_e32 v8, v8                                        ; 7e105d08
	v_mul_f32_e32 v6, v6, v8                                    ; 100c1106
	v_mul_f32_e32 v7, v7, v8                                    ; 100e1107
	v_mul_f32_e32 v1, v1, v8                                    ; 10021101
	v_mul_f32_e32 v8, v7, v0                                    ; 10100107
	v_mul_f32_e32 v9, v4, v1                                    ; 10120304
	v_mul_f32_e32 v10, v5, v6                                   ; 10140d05
	v_fmac_f32_e32 v8, v5, v1                                   ; 56100305
	v_fma_f32 v9, v0, v6, -v9                                   ; d54b0009 84260d00
	v_fma_f32 v10, v4, -v7, -v10                                ; d54b000a c42a0f04
	v_lshrrev_b64 v[11:12], 0, 0                                ; d700000b 00010080
	v_lshrrev_b64 v[13:14], 0, 0                                ; d700000d 00010080
	s_mov_b32 s0, 0                                             ; be800380
BB1:
	s_cmpk_ge_i32 s0, 0x80                                      ; b3000080
	s_cbranch_scc1 BB5                                          ; bf85003c
BB4:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x50                       ; f4080301 fa000050
	v_cvt_f32_i32_e32 v15, s0                                   ; 7e1e0a00
	v_add_f32_e32 v16, 0.5, v15                                 ; 06201ef0
	v_mul_f32_e32 v16, 0x3c000000, v16                          ; 102020ff 3c000000
	v_add_f32_e64 v17, s4, 1.0                                  ; d5030011 0001e404
	v_rcp_f32_e32 v17, v17                                      ; 7e225511
	v_log_f32_e32 v16, v16                                      ; 7e204f10
	v_mul_f32_e32 v16, v16, v17                                 ; 10202310
	v_exp_f32_e32 v16, v16                                      ; 7e204b10
	v_mul_f32_e32 v17, v4, v16                                  ; 10222104
	v_mul_f32_e32 v18, v5, v16                                  ; 10242105
	v_mul_f32_e32 v19, v0, v16                                  ; 10262100
	v_mul_f32_e32 v15, 0x3ec3910c, v15                          ; 101e1eff 3ec3910c
	v_cos_f32_e32 v20, v15                                      ; 7e286d0f
	v_mul_f32_e32 v21, v6, v20                                  ; 102a2906
	v_mul_f32_e32 v22, v7, v20                                  ; 102c2907
	v_mul_f32_e32 v20, v1, v20                                  ; 10282901
	v_sin_f32_e32 v15, v15                                      ; 7e1e6b0f
	v_fmac_f32_e32 v21, v8, v15                                 ; 562a1f08
	v_fma_f32 v22, v9, v15, -v22                                ; d54b0016 845a1f09
	v_fmac_f32_e32 v20, v10, v15                                ; 56281f0a
	v_fma_f32 v15, v16, -v16, 1.0                               ; d54b000f 43ca2110
	v_sqrt_f32_e32 v15, v15                                     ; 7e1e670f
	v_fmac_f32_e32 v17, v21, v15                                ; 56221f15
	v_fmac_f32_e32 v18, v22, v15                                ; 56241f16
	v_fmac_f32_e32 v19, v20, v15                                ; 56261f14
	v_mov_b32_e32 v23, s5                                       ; 7e2e0205
	v_cubema_f32 v15, v17, v18, v19                             ; d547000f 044e2511
	v_rcp_f32_e64 v15, |v15|                                    ; d5aa010f 0000010f
	v_cubesc_f32 v22, v17, v18, v19                             ; d5450016 044e2511
	v_fmaak_f32 v20, v22, v15, 0x3fc00000                       ; 5a281f16 3fc00000
	v_cubetc_f32 v21, v17, v18, v19                             ; d5460015 044e2511
	v_fmaak_f32 v21, v21, v15, 0x3fc00000                       ; 5a2a1f15 3fc00000
	v_cubeid_f32 v22, v17, v18, v19                             ; d5440016 044e2511
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_l v[17:19], v[20:23], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00641114
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v11, v17, v16                                ; 56162111
	v_fmac_f32_e32 v12, v18, v16                                ; 56182112
	v_fmac_f32_e32 v13, v19, v16                                ; 561a2113
	v_add_f32_e32 v14, v14, v16                                 ; 061c210e
	s_branch BB1                                                ; bf82ffc2
BB5:
	s_load_dwordx8 s[0:7], s[2:3], 0x60                         ; f40c0001 fa000060
	v_rcp_f32_e32 v0, v14                                       ; 7e00550e
	v_mul_f32_e32 v4, v11, v0                                   ; 1008010b
	v_mul_f32_e32 v5, v12, v0                                   ; 100a010c
	v_mul_f32_e32 v6, v13, v0                                   ; 100c010d
	v_mul_f32_e32 v7, v14, v0                                   ; 100e010e
	v_mov_b32_e32 v0, s8                                        ; 7e000208
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_store v[4:7], [v2, v3, v0], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D_ARRAY unorm glc ; f0203f2a 00000402 00000003
	s_endpgm                                                    ; bf810000
