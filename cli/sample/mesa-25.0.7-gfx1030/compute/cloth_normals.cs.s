BB0:
	v_lshl_add_u32 v0, s7, 6, v0                                ; d7460000 04010c07
	s_mul_i32 s0, s3, s4                                        ; 93000403
	v_cmpx_gt_u32_e32 s0, v0                                    ; 7da80000
	s_cbranch_execz BB6                                         ; bf880070
BB1:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_cvt_f32_u32_e32 v1, s0                                    ; 7e020c00
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e32 v1, 0x4f7ffffe, v1                            ; 100202ff 4f7ffffe
	v_cvt_u32_f32_e32 v1, v1                                    ; 7e020f01
	v_readfirstlane_b32 s1, v1                                  ; 7e020501
	s_mul_i32 s2, s0, s1                                        ; 93020100
	s_sub_i32 s2, 0, s2                                         ; 81820280
	s_mul_hi_u32 s2, s1, s2                                     ; 9a820201
	s_add_u32 s1, s1, s2                                        ; 80010201
	v_mul_hi_u32 v2, v0, s1                                     ; d56a0002 00000300
	v_add_nc_u32_e32 v6, 1, v2                                  ; 4a0c0481
	v_mul_lo_u32 v3, v2, s0                                     ; d5690003 00000102
	v_sub_nc_u32_e32 v3, v0, v3                                 ; 4c060700
	v_cmp_le_u32_e32 vcc, s0, v3                                ; 7d860600
	v_subrev_nc_u32_e32 v4, s0, v3                              ; 4e080600
	v_cndmask_b32_e32 v2, v2, v6, vcc                           ; 02040d02
	v_cndmask_b32_e32 v3, v3, v4, vcc                           ; 02060903
	v_add_nc_u32_e32 v7, 1, v2                                  ; 4a0e0481
	v_subrev_nc_u32_e32 v5, s0, v3                              ; 4e0a0600
	v_cmp_le_u32_e64 s[2:3], s0, v3                             ; d4c30002 00020600
	v_cndmask_b32_e64 v3, v3, v5, s[2:3]                        ; d5010003 000a0b03
	v_cndmask_b32_e64 v2, v2, v7, s[2:3]                        ; d5010002 000a0f02
	s_add_u32 s3, s0, -1                                        ; 8003c100
	s_add_u32 s4, s4, -1                                        ; 8004c104
	v_add_nc_u32_e32 v10, -1, v3                                ; 4a1406c1
	v_add_nc_u32_e32 v8, 1, v3                                  ; 4a100681
	v_max_i32_e32 v3, 0, v3                                     ; 24060680
	v_max_i32_e32 v9, 0, v2                                     ; 24120480
	v_add_nc_u32_e32 v11, 1, v2                                 ; 4a160481
	v_max_i32_e32 v10, 0, v10                                   ; 24141480
	v_max_i32_e32 v8, 0, v8                                     ; 24101080
	v_min_i32_e32 v3, s3, v3                                    ; 22060603
	v_min_i32_e32 v9, s4, v9                                    ; 22121204
	v_max_i32_e32 v11, 0, v11                                   ; 24161680
	v_add_nc_u32_e32 v2, -1, v2                                 ; 4a0404c1
	v_min_i32_e32 v10, s3, v10                                  ; 22141403
	v_min_i32_e32 v8, s3, v8                                    ; 22101003
	v_mul_lo_u32 v9, v9, s0                                     ; d5690009 00000109
	v_min_i32_e32 v11, s4, v11                                  ; 22161604
	v_max_i32_e32 v2, 0, v2                                     ; 24040480
	v_mul_lo_u32 v11, v11, s0                                   ; d569000b 0000010b
	v_min_i32_e32 v2, s4, v2                                    ; 22040404
	v_add_nc_u32_e32 v8, v9, v8                                 ; 4a101109
	v_add_nc_u32_e32 v9, v9, v10                                ; 4a121509
	v_mul_lo_u32 v2, v2, s0                                     ; d5690002 00000102
	v_mul_lo_u32 v8, v8, s5                                     ; d5690008 00000b08
	v_add_nc_u32_e32 v11, v11, v3                               ; 4a16070b
	v_mul_lo_u32 v9, v9, s5                                     ; d5690009 00000b09
	v_add_nc_u32_e32 v2, v2, v3                                 ; 4a040702
	v_mul_lo_u32 v11, v11, s5                                   ; d569000b 00000b0b
	v_lshlrev_b32_e32 v8, 2, v8                                 ; 34101082
	v_mul_lo_u32 v2, v2, s5                                     ; d5690002 00000b02
	v_lshlrev_b32_e32 v9, 2, v9                                 ; 34121282
	v_lshlrev_b32_e32 v11, 2, v11                               ; 34161682
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx3 v[12:14], v8, s[8:11], 0 offen          ; e03c1000 80020c08
	buffer_load_dwordx3 v[15:17], v9, s[8:11], 0 offen          ; e03c1000 80020f09
	buffer_load_dwordx3 v[18:20], v11, s[8:11], 0 offen         ; e03c1000 8002120b
	buffer_load_dwordx3 v[21:23], v2, s[8:11], 0 offen          ; e03c1000 80021502
	v_mul_lo_u32 v0, v0, s5                                     ; d5690000 00000b00
	v_add_lshl_u32 v0, s6, v0, 2                                ; d7470000 020a0006
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_sub_f32_e32 v13, v13, v16                                 ; 081a210d
	v_sub_f32_e32 v12, v12, v15                                 ; 08181f0c
	v_sub_f32_e32 v14, v14, v17                                 ; 081c230e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v20, v20, v23                                 ; 08282f14
	v_sub_f32_e32 v19, v19, v22                                 ; 08262d13
	v_sub_f32_e32 v18, v18, v21                                 ; 08242b12
	v_mul_f32_e32 v25, v12, v20                                 ; 1032290c
	v_mul_f32_e32 v24, v14, v19                                 ; 1030270e
	v_mul_f32_e32 v26, v13, v18                                 ; 1034250d
	v_fma_f32 v14, v14, v18, -v25                               ; d54b000e 8466250e
	v_fma_f32 v13, v13, v20, -v24                               ; d54b000d 8462290d
	v_fma_f32 v12, v12, v19, -v26                               ; d54b000c 846a270c
	v_mul_f32_e32 v27, v12, v12                                 ; 1036190c
	v_fmac_f32_e32 v27, v14, v14                                ; 56361d0e
	v_fmac_f32_e32 v27, v13, v13                                ; 56361b0d
	v_rsq_f32_e32 v27, v27                                      ; 7e365d1b
	v_mul_f32_e32 v28, v13, v27                                 ; 1038370d
	v_mul_f32_e32 v29, v14, v27                                 ; 103a370e
	v_mul_f32_e32 v30, v12, v27                                 ; 103c370c
	buffer_store_dwordx3 v[28:30], v0, s[8:11], 0 offen         ; e07c1000 80021c00
BB6:
	s_endpgm                                                    ; bf810000
