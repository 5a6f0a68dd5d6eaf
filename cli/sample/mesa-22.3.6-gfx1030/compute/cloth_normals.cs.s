BB0:
	v_lshl_add_u32 v0, s7, 6, v0                                ; d7460000 04010c07
	s_mul_i32 s0, s3, s4                                        ; 93000403
	v_cmp_gt_u32_e32 vcc, s0, v0                                ; 7d880000
	s_and_saveexec_b64 s[0:1], vcc                              ; be80246a
	s_cbranch_execz BB6                                         ; bf880070
BB1:
	s_mov_b32 s7, s3                                            ; be870303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_cvt_f32_u32_e32 v1, s7                                    ; 7e020c07
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e32 v1, 0x4f7ffffe, v1                            ; 100202ff 4f7ffffe
	v_cvt_u32_f32_e32 v1, v1                                    ; 7e020f01
	v_readfirstlane_b32 s2, v1                                  ; 7e040501
	s_mul_i32 s3, s7, s2                                        ; 93030207
	s_sub_i32 s3, 0, s3                                         ; 81830380
	s_mul_hi_u32 s3, s2, s3                                     ; 9a830302
	s_add_u32 s2, s2, s3                                        ; 80020302
	v_mul_hi_u32 v1, v0, s2                                     ; d56a0001 00000500
	v_mul_lo_u32 v2, v1, s7                                     ; d5690002 00000f01
	v_sub_nc_u32_e32 v2, v0, v2                                 ; 4c040500
	v_subrev_nc_u32_e32 v3, s7, v2                              ; 4e060407
	v_cmp_le_u32_e32 vcc, s7, v2                                ; 7d860407
	v_cndmask_b32_e32 v2, v2, v3, vcc                           ; 02040702
	v_subrev_nc_u32_e32 v3, s7, v2                              ; 4e060407
	v_cmp_le_u32_e64 s[2:3], s7, v2                             ; d4c30002 00020407
	v_cndmask_b32_e64 v2, v2, v3, s[2:3]                        ; d5010002 000a0702
	v_add_nc_u32_e32 v3, 1, v1                                  ; 4a060281
	v_cndmask_b32_e32 v1, v1, v3, vcc                           ; 02020701
	v_add_nc_u32_e32 v3, 1, v1                                  ; 4a060281
	v_cndmask_b32_e64 v1, v1, v3, s[2:3]                        ; d5010001 000a0701
	v_add_nc_u32_e32 v3, 1, v2                                  ; 4a060481
	s_add_u32 s2, s7, -1                                        ; 8002c107
	s_add_u32 s3, s4, -1                                        ; 8003c104
	v_max_i32_e32 v3, 0, v3                                     ; 24060680
	v_max_i32_e32 v4, 0, v1                                     ; 24080280
	v_min_i32_e32 v3, s2, v3                                    ; 22060602
	v_min_i32_e32 v4, s3, v4                                    ; 22080803
	v_mul_lo_u32 v4, v4, s7                                     ; d5690004 00000f04
	v_add_nc_u32_e32 v3, v4, v3                                 ; 4a060704
	v_mul_lo_u32 v3, v3, s5                                     ; d5690003 00000b03
	v_lshlrev_b32_e32 v3, 2, v3                                 ; 34060682
	v_add_nc_u32_e32 v5, -1, v2                                 ; 4a0a04c1
	v_max_i32_e32 v5, 0, v5                                     ; 240a0a80
	v_min_i32_e32 v5, s2, v5                                    ; 220a0a02
	v_add_nc_u32_e32 v4, v4, v5                                 ; 4a080b04
	v_mul_lo_u32 v4, v4, s5                                     ; d5690004 00000b04
	v_lshlrev_b32_e32 v4, 2, v4                                 ; 34080882
	v_add_nc_u32_e32 v5, 1, v1                                  ; 4a0a0281
	v_max_i32_e32 v2, 0, v2                                     ; 24040480
	v_max_i32_e32 v5, 0, v5                                     ; 240a0a80
	v_min_i32_e32 v2, s2, v2                                    ; 22040402
	v_min_i32_e32 v5, s3, v5                                    ; 220a0a03
	v_mul_lo_u32 v5, v5, s7                                     ; d5690005 00000f05
	v_add_nc_u32_e32 v5, v5, v2                                 ; 4a0a0505
	v_mul_lo_u32 v5, v5, s5                                     ; d5690005 00000b05
	v_lshlrev_b32_e32 v5, 2, v5                                 ; 340a0a82
	v_add_nc_u32_e32 v1, -1, v1                                 ; 4a0202c1
	v_max_i32_e32 v1, 0, v1                                     ; 24020280
	v_min_i32_e32 v1, s3, v1                                    ; 22020203
	v_mul_lo_u32 v1, v1, s7                                     ; d5690001 00000f01
	v_add_nc_u32_e32 v1, v1, v2                                 ; 4a020501
	v_mul_lo_u32 v1, v1, s5                                     ; d5690001 00000b01
	v_lshlrev_b32_e32 v1, 2, v1                                 ; 34020282
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx3 v[6:8], v3, s[8:11], 0 offen            ; e03c1000 80020603
	buffer_load_dwordx3 v[2:4], v4, s[8:11], 0 offen            ; e03c1000 80020204
	buffer_load_dwordx3 v[9:11], v5, s[8:11], 0 offen           ; e03c1000 80020905
	buffer_load_dwordx3 v[12:14], v1, s[8:11], 0 offen          ; e03c1000 80020c01
	v_mul_lo_u32 v5, v0, s5                                     ; d5690005 00000b00
	v_add_lshl_u32 v5, s6, v5, 2                                ; d7470005 020a0a06
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_sub_f32_e32 v6, v6, v2                                    ; 080c0506
	v_sub_f32_e32 v7, v7, v3                                    ; 080e0707
	v_sub_f32_e32 v8, v8, v4                                    ; 08100908
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v9, v9, v12                                   ; 08121909
	v_sub_f32_e32 v10, v10, v13                                 ; 08141b0a
	v_sub_f32_e32 v4, v11, v14                                  ; 08081d0b
	v_mul_f32_e32 v0, v8, v10                                   ; 10001508
	v_mul_f32_e32 v1, v6, v4                                    ; 10020906
	v_mul_f32_e32 v2, v7, v9                                    ; 10041307
	v_fma_f32 v0, v7, v4, -v0                                   ; d54b0000 84020907
	v_fma_f32 v1, v8, v9, -v1                                   ; d54b0001 84061308
	v_fma_f32 v4, v6, v10, -v2                                  ; d54b0004 840a1506
	v_mul_f32_e32 v2, v4, v4                                    ; 10040904
	v_fmac_f32_e32 v2, v1, v1                                   ; 56040301
	v_fmac_f32_e32 v2, v0, v0                                   ; 56040100
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_mul_f32_e32 v6, v0, v2                                    ; 100c0500
	v_mul_f32_e32 v7, v1, v2                                    ; 100e0501
	v_mul_f32_e32 v8, v4, v2                                    ; 10100504
	buffer_store_dwordx3 v[6:8], v5, s[8:11], 0 offen           ; e07c1000 80020605
BB6:
	s_endpgm                                                    ; bf810000
