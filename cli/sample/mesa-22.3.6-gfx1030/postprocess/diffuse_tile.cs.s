BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_lshl_b32 s1, s0, 1                                        ; 8f018100
	s_sub_i32 s1, 16, s1                                        ; 81810190
	s_mul_i32 s6, s6, s1                                        ; 93060106
	s_mul_i32 s1, s7, s1                                        ; 93010107
	v_add_nc_u32_e32 v2, s6, v0                                 ; 4a040006
	v_add_nc_u32_e32 v3, s1, v1                                 ; 4a060201
	v_subrev_nc_u32_e32 v4, s0, v2                              ; 4e080400
	v_subrev_nc_u32_e32 v5, s0, v3                              ; 4e0a0600
	v_max_i32_e32 v2, 0, v4                                     ; 24040880
	v_max_i32_e32 v3, 0, v5                                     ; 24060a80
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_mov_b64 s[16:17], s[8:9]                                  ; be900408
	s_mov_b64 s[18:19], s[10:11]                                ; be92040a
	s_mov_b64 s[20:21], s[12:13]                                ; be94040c
	s_mov_b64 s[22:23], s[14:15]                                ; be96040e
	s_bfe_u32 s1, s17, 0x2001e                                  ; 9381ff11 0002001e
	s_and_b32 s16, s18, 0xfff                                   ; 8710ff12 00000fff
	s_bfe_u32 s18, s18, 0xe000e                                 ; 9392ff12 000e000e
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_lshl2_add_u32 s1, s16, s1                                 ; 97810110
	s_add_u32 s16, s18, 1                                       ; 80108112
	s_bfe_u32 s6, s19, 0x4000c                                  ; 9386ff13 0004000c
	s_lshr_b32 s1, s1, s6                                       ; 90010601
	s_lshr_b32 s16, s16, s6                                     ; 90100610
	s_max_u32 s1, s1, 1                                         ; 84818101
	s_max_u32 s16, s16, 1                                       ; 84908110
	s_add_u32 s1, s1, -1                                        ; 8001c101
	s_cmp_eq_i32 s17, 0                                         ; bf008011
	s_cselect_b32 s1, -1, s1                                    ; 850101c1
	s_mov_b32 s6, src_scc                                       ; be8603fd
	s_add_u32 s7, s16, -1                                       ; 8007c110
	s_cmp_lg_i32 s6, 0                                          ; bf018006
	s_cselect_b32 s6, -1, s7                                    ; 850607c1
	v_min_i32_e32 v6, s1, v2                                    ; 220c0401
	v_min_i32_e32 v7, s6, v3                                    ; 220e0606
	image_load v2, v[6:7], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm ; f0001108 00020206
	v_add_nc_u32_e32 v3, -1, v0                                 ; 4a0600c1
	v_add_nc_u32_e32 v6, -1, v1                                 ; 4a0c02c1
	v_max_i32_e32 v3, 0, v3                                     ; 24060680
	v_max_i32_e32 v6, 0, v6                                     ; 240c0c80
	v_add_nc_u32_e32 v7, 1, v0                                  ; 4a0e0081
	v_add_nc_u32_e32 v8, 1, v1                                  ; 4a100281
	v_min_i32_e32 v7, 15, v7                                    ; 220e0e8f
	v_min_i32_e32 v8, 15, v8                                    ; 2210108f
	s_mov_b32 s1, 0                                             ; be810380
BB1:
	s_cmp_ge_i32 s1, s0                                         ; bf030001
	s_cbranch_scc1 BB5                                          ; bf850041
BB4:
	v_lshlrev_b32_e32 v9, 6, v1                                 ; 34120286
	v_lshlrev_b32_e32 v10, 2, v0                                ; 34140082
	v_add_nc_u32_e32 v11, v9, v10                               ; 4a161509
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v11, v2                                        ; d8340000 0000020b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_lshl_add_u32 v11, v3, 2, v9                               ; d746000b 04250503
	ds_read_b32 v11, v11                                        ; d8d80000 0b00000b
	v_lshl_add_u32 v9, v7, 2, v9                                ; d7460009 04250507
	ds_read_b32 v9, v9                                          ; d8d80000 09000009
	v_lshl_add_u32 v12, v6, 6, v10                              ; d746000c 04290d06
	ds_read_b32 v12, v12                                        ; d8d80000 0c00000c
	v_lshl_add_u32 v10, v8, 6, v10                              ; d746000a 04290d08
	ds_read_b32 v10, v10                                        ; d8d80000 0a00000a
	s_waitcnt lgkmcnt(3)                                        ; bf8cc37f
	v_sub_f32_e32 v11, v11, v2                                  ; 0816050b
	s_waitcnt lgkmcnt(2)                                        ; bf8cc27f
	v_sub_f32_e32 v9, v9, v2                                    ; 08120509
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_sub_f32_e32 v12, v12, v2                                  ; 0818050c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v10, v10, v2                                  ; 0814050a
	v_mul_f32_e64 v13, s4, s4                                   ; d508000d 00000804
	v_rcp_f32_e32 v13, v13                                      ; 7e1a550d
	s_mov_b32 s6, 0x3fb8aa3b                                    ; be8603ff 3fb8aa3b
	v_mul_f32_e32 v14, s6, v11                                  ; 101c1606
	v_mul_f32_e32 v14, v14, v11                                 ; 101c170e
	v_mul_f32_e32 v14, v14, v13                                 ; 101c1b0e
	v_mul_f32_e32 v15, s6, v9                                   ; 101e1206
	v_mul_f32_e32 v15, v15, v9                                  ; 101e130f
	v_mul_f32_e32 v15, v15, v13                                 ; 101e1b0f
	v_mul_f32_e32 v16, s6, v12                                  ; 10201806
	v_mul_f32_e32 v16, v16, v12                                 ; 10201910
	v_mul_f32_e32 v16, v16, v13                                 ; 10201b10
	v_mul_f32_e32 v17, s6, v10                                  ; 10221406
	v_mul_f32_e32 v17, v17, v10                                 ; 10221511
	v_mul_f32_e32 v13, v17, v13                                 ; 101a1b11
	v_exp_f32_e64 v14, -v14                                     ; d5a5000e 2000010e
	v_exp_f32_e64 v15, -v15                                     ; d5a5000f 2000010f
	v_exp_f32_e64 v16, -v16                                     ; d5a50010 20000110
	v_exp_f32_e64 v13, -v13                                     ; d5a5000d 2000010d
	v_mul_f32_e32 v10, v10, v13                                 ; 10141b0a
	v_fmac_f32_e32 v10, v12, v16                                ; 5614210c
	v_fmac_f32_e32 v10, v9, v15                                 ; 56141f09
	v_fmac_f32_e32 v10, v11, v14                                ; 56141d0b
	v_fmac_f32_e32 v2, s5, v10                                  ; 56041405
	s_barrier                                                   ; bf8a0000
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_branch BB1                                                ; bf82ffbd
BB5:
	v_min_i32_e32 v3, v0, v1                                    ; 22060300
	v_max_i32_e32 v0, v0, v1                                    ; 24000300
	s_sub_i32 s1, 16, s0                                        ; 81810090
	v_cmp_gt_i32_e32 vcc, s1, v0                                ; 7d080001
	v_cmp_le_i32_e64 s[0:1], s0, v3                             ; d4830000 00020600
	s_and_b64 s[0:1], s[0:1], vcc                               ; 87806a00
	s_and_saveexec_b64 s[0:1], s[0:1]                           ; be802400
	s_cbranch_execz BB11                                        ; bf880005
BB6:
	s_load_dwordx8 s[8:15], s[2:3], 0x60                        ; f40c0201 fa000060
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	image_store v2, v[4:5], s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm glc ; f0203108 00020204
BB11:
	s_endpgm                                                    ; bf810000
