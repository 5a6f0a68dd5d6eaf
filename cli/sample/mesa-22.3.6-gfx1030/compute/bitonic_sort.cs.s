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
	s_cmpk_gt_u32 s0, 0x200                                     ; b5800200
	s_cbranch_scc1 BB16                                         ; bf85003d
BB4:
	s_lshr_b32 s1, s0, 1                                        ; 90018100
BB5:
	s_cmp_ge_u32 0, s1                                          ; bf090180
	s_cbranch_scc1 BB15                                         ; bf850038
BB8:
	s_lshl_b32 s2, s1, 1                                        ; 8f028101
	v_cvt_f32_u32_e32 v2, s1                                    ; 7e040c01
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e32 v2, 0x4f7ffffe, v2                            ; 100404ff 4f7ffffe
	v_cvt_u32_f32_e32 v2, v2                                    ; 7e040f02
	v_readfirstlane_b32 s3, v2                                  ; 7e060502
	s_mul_i32 s8, s1, s3                                        ; 93080301
	s_sub_i32 s8, 0, s8                                         ; 81880880
	s_mul_hi_u32 s8, s3, s8                                     ; 9a880803
	s_add_u32 s3, s3, s8                                        ; 80030803
	v_mul_hi_u32 v2, v0, s3                                     ; d56a0002 00000700
	v_mul_lo_u32 v3, v2, s1                                     ; d5690003 00000302
	v_sub_nc_u32_e32 v3, v0, v3                                 ; 4c060700
	v_add_nc_u32_e32 v4, 1, v2                                  ; 4a080481
	v_cmp_le_u32_e32 vcc, s1, v3                                ; 7d860601
	v_cndmask_b32_e32 v2, v2, v4, vcc                           ; 02040902
	v_subrev_nc_u32_e32 v4, s1, v3                              ; 4e080601
	v_cndmask_b32_e32 v3, v3, v4, vcc                           ; 02060903
	v_add_nc_u32_e32 v4, 1, v2                                  ; 4a080481
	v_cmp_le_u32_e32 vcc, s1, v3                                ; 7d860601
	v_cndmask_b32_e32 v2, v2, v4, vcc                           ; 02040902
	v_mul_lo_u32 v2, s2, v2                                     ; d5690002 00020402
	v_subrev_nc_u32_e32 v4, s1, v3                              ; 4e080601
	v_cndmask_b32_e32 v3, v3, v4, vcc                           ; 02060903
	v_add_nc_u32_e32 v2, v2, v3                                 ; 4a040702
	v_lshlrev_b32_e32 v3, 3, v2                                 ; 34060483
	ds_read_b64 v[4:5], v3                                      ; d9d80000 04000003
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mov_b32_e32 v7, v4                                        ; 7e0e0304
	v_add_lshl_u32 v8, s1, v2, 3                                ; d7470008 020e0401
	ds_read_b64 v[10:11], v8                                    ; d9d80000 0a000008
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mov_b32_e32 v9, v10                                       ; 7e12030a
	v_and_b32_e32 v2, s0, v2                                    ; 36040400
	v_cmp_eq_i32_e32 vcc, 0, v2                                 ; 7d040480
	v_cmp_lt_u32_e64 s[2:3], v9, v7                             ; d4c10002 00020f09
	s_xnor_b64 s[2:3], s[2:3], vcc                              ; 8e826a02
	s_and_saveexec_b64 s[2:3], s[2:3]                           ; be822402
	s_cbranch_execz BB14                                        ; bf880004
BB9:
	ds_write_b64 v3, v[10:11]                                   ; d9340000 00000a03
	ds_write_b64 v8, v[4:5]                                     ; d9340000 00000408
BB14:
	s_mov_b64 exec, s[2:3]                                      ; befe0402
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshr_b32 s1, s1, 1                                        ; 90018101
	s_branch BB5                                                ; bf82ffc6
BB15:
	s_lshl_b32 s0, s0, 1                                        ; 8f008100
	s_branch BB1                                                ; bf82ffc1
BB16:
	ds_read2st64_b64 v[4:7], v6 offset1:4                       ; d9e00400 04000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dwordx2 v[4:5], v1, s[4:7], 0 offen            ; e0741000 80010401
	buffer_store_dwordx2 v[6:7], v1, s[4:7], 0 offen offset:2048 ; e0741800 80010601
	s_endpgm                                                    ; bf810000
