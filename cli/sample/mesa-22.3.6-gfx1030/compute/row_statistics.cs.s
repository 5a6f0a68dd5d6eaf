BB0:
	s_mov_b64 s[0:1], 0                                         ; be800480
	v_mov_b32_e32 v1, v0                                        ; 7e020300
	v_lshrrev_b64 v[2:3], 0, s[0:1]                             ; d7000002 00000080
	v_lshrrev_b64 v[4:5], 0, s[0:1]                             ; d7000004 00000080
	s_mov_b64 s[0:1], exec                                      ; be80047e
BB1:
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_cmpx_le_u32_e32 s3, v1                                    ; 7da60203
BB2:
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB10                                         ; bf840014
BB9:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_mov_b32 s6, s2                                            ; be860302
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_load_dwordx4 s[8:11], s[6:7], null                        ; f4080203 fa000000
	s_mul_i32 s5, s4, s3                                        ; 93050304
	v_add_lshl_u32 v6, s5, v1, 2                                ; d7470006 020a0205
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v6, v6, s[8:11], 0 offen                  ; e0301000 80020606
	v_add_nc_u32_e32 v1, 0x100, v1                              ; 4a0202ff 00000100
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f64_f32_e32 v[6:7], v6                                ; 7e0c2106
	v_add_f64 v[2:3], v[2:3], v[6:7]                            ; d5640002 00020d02
	v_fma_f64 v[4:5], v[6:7], v[6:7], v[4:5]                    ; d54c0004 04120d06
	s_branch BB1                                                ; bf82ffe8
BB10:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_lshlrev_b32_e32 v1, 4, v0                                 ; 34020084
	ds_write_b128 v1, v[2:5]                                    ; db7c0000 00000201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_movk_i32 s0, 0x80                                         ; b0000080
BB11:
	s_cmp_ge_u32 0, s0                                          ; bf090080
	s_cbranch_scc1 BB21                                         ; bf850015
BB14:
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_cmpx_gt_u32_e32 s0, v0                                    ; 7da80000
	s_cbranch_execz BB20                                        ; bf88000d
BB15:
	v_add_lshl_u32 v2, s0, v0, 4                                ; d7470002 02120000
	ds_read_b128 v[4:7], v2                                     ; dbfc0000 04000002
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB20:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_lshr_b32 s0, s0, 1                                        ; 90008100
	s_branch BB11                                               ; bf82ffe9
BB21:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_eq_i32_e32 0, v0                                     ; 7d240080
	s_cbranch_execz BB27                                        ; bf88004b
BB22:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
	ds_read_b128 v[0:3], v0                                     ; dbfc0000 00000000
	v_cvt_f64_u32_e32 v[4:5], s3                                ; 7e082c03
	v_lshrrev_b64 v[6:7], 0, v[4:5]                             ; d7000006 00020880
	v_mov_b32_e32 v8, 0x3ff00000                                ; 7e1002ff 3ff00000
	v_bfi_b32 v9, 0x7ff00000, v8, v7                            ; d54a0009 041e10ff 7ff00000
	v_mov_b32_e32 v8, v6                                        ; 7e100306
	v_cvt_f32_f64_e32 v6, v[8:9]                                ; 7e0c1f08
	v_rcp_f32_e32 v6, v6                                        ; 7e0c5506
	v_cvt_f64_f32_e32 v[8:9], v6                                ; 7e102106
	v_bfe_u32 v6, v7, 20, 11                                    ; d5480006 022d2907
	s_mov_b32 s5, s3                                            ; be850303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	v_add_nc_u32_e32 v6, 0xfffffc01, v6                         ; 4a0c0cff fffffc01
	v_bfe_u32 v10, v9, 20, 11                                   ; d548000a 022d2909
	v_sub_nc_u32_e32 v6, v10, v6                                ; 4c0c0d0a
	v_lshlrev_b32_e32 v10, 20, v6                               ; 34140c94
	v_bfi_b32 v9, 0x7ff00000, v10, v9                           ; d54a0009 042614ff 7ff00000
	v_lshrrev_b64 v[10:11], 0, v[8:9]                           ; d700000a 00021080
	s_mov_b64 s[2:3], -1.0                                      ; be8204f3
	v_fma_f64 v[12:13], v[10:11], v[4:5], s[2:3]                ; d54c000c 000a090a
	v_xor_b32_e32 v9, 0x80000000, v9                            ; 3a1212ff 80000000
	v_fma_f64 v[8:9], v[8:9], v[12:13], v[10:11]                ; d54c0008 042a1908
	v_fma_f64 v[10:11], v[8:9], v[4:5], s[2:3]                  ; d54c000a 000a0908
	v_lshrrev_b64 v[12:13], 0, v[8:9]                           ; d700000c 00021080
	v_xor_b32_e32 v13, 0x80000000, v13                          ; 3a1a1aff 80000000
	v_fma_f64 v[8:9], v[12:13], v[10:11], v[8:9]                ; d54c0008 0422150c
	v_cmp_ge_i32_e32 vcc, 0, v6                                 ; 7d0c0c80
	s_mov_b32 s2, 0                                             ; be820380
	s_bfm_b32 s3, 11, 20                                        ; 9203948b
	v_cmp_eq_f64_e64 s[2:3], s[2:3], v[4:5]                     ; d4220002 00020802
	s_or_b64 s[2:3], vcc, s[2:3]                                ; 8882026a
	v_cndmask_b32_e64 v8, v8, 0, s[2:3]                         ; d5010008 00090108
	v_cndmask_b32_e64 v6, v9, 0, s[2:3]                         ; d5010006 00090109
	v_or_b32_e32 v7, 0x7ff00000, v7                             ; 380e0eff 7ff00000
	s_cmp_lg_i32 s5, 0                                          ; bf018005
	s_cselect_b64 vcc, -1, 0                                    ; 85ea80c1
	v_cndmask_b32_e32 v4, 0, v8, vcc                            ; 02081080
	v_cndmask_b32_e32 v5, v7, v6, vcc                           ; 020a0d07
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f64 v[0:1], v[0:1], v[4:5]                            ; d5650000 00020900
	v_mul_f64 v[2:3], v[2:3], v[4:5]                            ; d5650002 00020902
	v_cvt_f32_f64_e32 v4, v[0:1]                                ; 7e081f00
	v_fma_f64 v[0:1], v[0:1], -v[0:1], v[2:3]                   ; d54c0000 440a0100
	v_cvt_f32_f64_e32 v5, v[0:1]                                ; 7e0a1f00
	s_lshl_b32 s2, s4, 3                                        ; 8f028304
	buffer_store_dwordx2 v[4:5], off, s[8:11], s2 glc           ; e0744000 02020480
BB27:
	s_endpgm                                                    ; bf810000
