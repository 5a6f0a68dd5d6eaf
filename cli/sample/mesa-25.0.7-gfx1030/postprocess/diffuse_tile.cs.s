BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_lshl_b32 s1, s0, 1                                        ; 8f018100
	s_sub_i32 s1, 16, s1                                        ; 81810190
	s_mul_i32 s6, s6, s1                                        ; 93060106
	s_mul_i32 s7, s7, s1                                        ; 93070107
	v_add_nc_u32_e32 v2, s6, v0                                 ; 4a040006
	v_add_nc_u32_e32 v3, s7, v1                                 ; 4a060207
	v_subrev_nc_u32_e32 v4, s0, v2                              ; 4e080400
	v_subrev_nc_u32_e32 v5, s0, v3                              ; 4e0a0600
	v_max_i32_e32 v6, 0, v4                                     ; 240c0880
	v_max_i32_e32 v7, 0, v5                                     ; 240e0a80
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_bfe_u32 s6, s9, 0x2001e                                   ; 9386ff09 0002001e
	s_add_u32 s6, s6, 1                                         ; 80068106
	s_and_b32 s7, s10, 0x3fff                                   ; 8707ff0a 00003fff
	s_lshl2_add_u32 s7, s7, s6                                  ; 97870607
	s_bfe_u32 s19, s11, 0x4000c                                 ; 9393ff0b 0004000c
	s_lshr_b32 s7, s7, s19                                      ; 90071307
	s_bfe_u32 s18, s10, 0x10000e                                ; 9392ff0a 0010000e
	s_add_u32 s18, s18, 1                                       ; 80128112
	s_lshr_b32 s18, s18, s19                                    ; 90121312
	s_max_u32 s7, s7, 1                                         ; 84878107
	s_add_u32 s7, s7, -1                                        ; 8007c107
	s_cmp_eq_i32 s9, 0                                          ; bf008009
	s_cselect_b32 s7, -1, s7                                    ; 850707c1
	s_max_u32 s18, s18, 1                                       ; 84928112
	v_min_i32_e32 v2, s7, v6                                    ; 22040c07
	s_add_u32 s18, s18, -1                                      ; 8012c112
	s_cmp_eq_i32 s9, 0                                          ; bf008009
	s_cselect_b32 s18, -1, s18                                  ; 851212c1
	v_min_i32_e32 v3, s18, v7                                   ; 22060e12
	image_load v2, v[2:3], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm ; f0001108 00020202
	v_add_nc_u32_e32 v8, -1, v0                                 ; 4a1000c1
	v_add_nc_u32_e32 v9, -1, v1                                 ; 4a1202c1
	v_add_nc_u32_e32 v10, 1, v0                                 ; 4a140081
	v_add_nc_u32_e32 v11, 1, v1                                 ; 4a160281
	s_mov_b32 s1, 0                                             ; be810380
	v_max_i32_e32 v8, 0, v8                                     ; 24101080
	v_max_i32_e32 v9, 0, v9                                     ; 24121280
	v_min_i32_e32 v10, 15, v10                                  ; 2214148f
	v_min_i32_e32 v11, 15, v11                                  ; 2216168f
BB1:
	s_cmp_ge_i32 s1, s0                                         ; bf030001
	s_cbranch_scc1 BB5                                          ; bf85003e
BB4:
	v_lshlrev_b32_e32 v3, 2, v0                                 ; 34060082
	v_lshlrev_b32_e32 v6, 6, v1                                 ; 340c0286
	v_add_nc_u32_e32 v7, v6, v3                                 ; 4a0e0706
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v7, v2                                         ; d8340000 00000207
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_lshl_add_u32 v13, v9, 6, v3                               ; d746000d 040d0d09
	v_lshl_add_u32 v3, v11, 6, v3                               ; d7460003 040d0d0b
	v_lshl_add_u32 v12, v8, 2, v6                               ; d746000c 04190508
	v_lshl_add_u32 v6, v10, 2, v6                               ; d7460006 0419050a
	ds_read_b32 v12, v12                                        ; d8d80000 0c00000c
	ds_read_b32 v6, v6                                          ; d8d80000 06000006
	ds_read_b32 v13, v13                                        ; d8d80000 0d00000d
	ds_read_b32 v3, v3                                          ; d8d80000 03000003
	s_mov_b32 s6, 0x3fb8aa3b                                    ; be8603ff 3fb8aa3b
	v_mul_f32_e64 v14, s4, s4                                   ; d508000e 00000804
	v_rcp_f32_e32 v14, v14                                      ; 7e1c550e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_add_u32 s1, s1, 1                                         ; 80018101
	v_sub_f32_e32 v12, v12, v2                                  ; 0818050c
	v_sub_f32_e32 v6, v6, v2                                    ; 080c0506
	v_sub_f32_e32 v13, v13, v2                                  ; 081a050d
	v_sub_f32_e32 v3, v3, v2                                    ; 08060503
	v_mul_f32_e32 v15, s6, v12                                  ; 101e1806
	v_mul_f32_e32 v16, s6, v6                                   ; 10200c06
	v_mul_f32_e32 v17, s6, v13                                  ; 10221a06
	v_mul_f32_e32 v18, s6, v3                                   ; 10240606
	v_mul_f32_e32 v15, v15, v12                                 ; 101e190f
	v_mul_f32_e32 v16, v16, v6                                  ; 10200d10
	v_mul_f32_e32 v17, v17, v13                                 ; 10221b11
	v_mul_f32_e32 v18, v18, v3                                  ; 10240712
	v_mul_f32_e32 v15, v15, v14                                 ; 101e1d0f
	v_mul_f32_e32 v16, v16, v14                                 ; 10201d10
	v_mul_f32_e32 v17, v17, v14                                 ; 10221d11
	v_mul_f32_e32 v18, v18, v14                                 ; 10241d12
	v_exp_f32_e64 v15, -v15                                     ; d5a5000f 2000010f
	v_exp_f32_e64 v16, -v16                                     ; d5a50010 20000110
	v_exp_f32_e64 v17, -v17                                     ; d5a50011 20000111
	v_exp_f32_e64 v18, -v18                                     ; d5a50012 20000112
	v_mul_f32_e32 v3, v3, v18                                   ; 10062503
	v_fmac_f32_e32 v3, v13, v17                                 ; 5606230d
	v_fmac_f32_e32 v3, v6, v16                                  ; 56062106
	v_fmac_f32_e32 v3, v12, v15                                 ; 56061f0c
	v_fmac_f32_e32 v2, s5, v3                                   ; 56040605
	s_branch BB1                                                ; bf82ffc0
BB5:
	v_min_i32_e32 v3, v0, v1                                    ; 22060300
	v_max_i32_e32 v0, v0, v1                                    ; 24000300
	s_sub_i32 s1, 16, s0                                        ; 81810090
	v_cmp_le_i32_e32 vcc, s0, v3                                ; 7d060600
	v_cmp_gt_i32_e64 s[4:5], s1, v0                             ; d4840004 00020001
	s_and_b64 exec, vcc, s[4:5]                                 ; 87fe046a
	s_cbranch_execz BB11                                        ; bf880005
BB6:
	s_load_dwordx8 s[0:7], s[2:3], 0x60                         ; f40c0001 fa000060
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	image_store v2, v[4:5], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm ; f0201108 00000204
BB11:
	s_endpgm                                                    ; bf810000
