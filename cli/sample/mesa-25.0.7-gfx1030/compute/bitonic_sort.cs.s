BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	v_lshl_add_u32 v1, s0, 9, v0                                ; d7460001 04011200
	v_lshlrev_b32_e32 v1, 3, v1                                 ; 34020283
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx2 v[2:3], v1, s[4:7], 0 offen             ; e0341000 80010201
	buffer_load_dwordx2 v[4:5], v1, s[4:7], 0 offen offset:2048 ; e0341800 80010401
	v_lshlrev_b32_e32 v6, 3, v0                                 ; 340c0083
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write2st64_b64 v6, v[2:3], v[4:5] offset1:4              ; d93c0400 00040206
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b32 s0, 2                                             ; be800382
BB1:
	s_lshr_b32 s1, s0, 1                                        ; 90018100
BB2:
	s_cmp_ge_u32 0, s1                                          ; bf090180
	s_cbranch_scc1 BB12                                         ; bf850034
BB5:
	v_cvt_f32_u32_e32 v2, s1                                    ; 7e040c01
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e32 v2, 0x4f7ffffe, v2                            ; 100404ff 4f7ffffe
	v_cvt_u32_f32_e32 v2, v2                                    ; 7e040f02
	v_readfirstlane_b32 s2, v2                                  ; 7e040502
	s_mul_i32 s3, s1, s2                                        ; 93030201
	s_sub_i32 s3, 0, s3                                         ; 81830380
	s_mul_hi_u32 s3, s2, s3                                     ; 9a830302
	s_add_u32 s2, s2, s3                                        ; 80020302
	s_lshl_b32 s8, s1, 1                                        ; 8f088101
	v_mul_hi_u32 v3, v0, s2                                     ; d56a0003 00000500
	v_mul_lo_u32 v4, v3, s1                                     ; d5690004 00000303
	v_add_nc_u32_e32 v5, 1, v3                                  ; 4a0a0681
	v_sub_nc_u32_e32 v4, v0, v4                                 ; 4c080900
	v_cmp_le_u32_e32 vcc, s1, v4                                ; 7d860801
	v_subrev_nc_u32_e32 v7, s1, v4                              ; 4e0e0801
	v_cndmask_b32_e32 v3, v3, v5, vcc                           ; 02060b03
	v_cndmask_b32_e32 v4, v4, v7, vcc                           ; 02080f04
	v_add_nc_u32_e32 v8, 1, v3                                  ; 4a100681
	v_cmp_le_u32_e32 vcc, s1, v4                                ; 7d860801
	v_subrev_nc_u32_e32 v9, s1, v4                              ; 4e120801
	v_cndmask_b32_e32 v3, v3, v8, vcc                           ; 02061103
	v_cndmask_b32_e32 v4, v4, v9, vcc                           ; 02081304
	v_mul_lo_u32 v3, s8, v3                                     ; d5690003 00020608
	v_add_nc_u32_e32 v3, v3, v4                                 ; 4a060903
	v_lshlrev_b32_e32 v10, 3, v3                                ; 34140683
	v_add_lshl_u32 v11, s1, v3, 3                               ; d747000b 020e0601
	ds_read_b64 v[4:5], v10                                     ; d9d80000 0400000a
	ds_read_b64 v[8:9], v11                                     ; d9d80000 0800000b
	v_and_b32_e32 v3, s0, v3                                    ; 36060600
	v_cmp_eq_i32_e32 vcc, 0, v3                                 ; 7d040680
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_lt_u32_e64 s[2:3], v8, v4                             ; d4c10002 00020908
	s_xnor_b64 exec, s[2:3], vcc                                ; 8efe6a02
	s_cbranch_execz BB11                                        ; bf880004
BB6:
	ds_write_b64 v10, v[8:9]                                    ; d9340000 0000080a
	ds_write_b64 v11, v[4:5]                                    ; d9340000 0000040b
BB11:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshr_b32 s1, s1, 1                                        ; 90018101
	s_branch BB2                                                ; bf82ffca
BB12:
	s_lshl_b32 s0, s0, 1                                        ; 8f008100
	s_cmpk_gt_u32 s0, 0x200                                     ; b5800200
	s_cbranch_scc0 BB1                                          ; bf84ffc6
BB16:
	ds_read2st64_b64 v[4:7], v6 offset1:4                       ; d9e00400 04000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dwordx2 v[4:5], v1, s[4:7], 0 offen            ; e0741000 80010401
	buffer_store_dwordx2 v[6:7], v1, s[4:7], 0 offen offset:2048 ; e0741800 80010601
	s_endpgm                                                    ; bf810000
