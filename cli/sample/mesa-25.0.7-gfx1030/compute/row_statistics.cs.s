BB0:
	s_mov_b64 s[0:1], 0                                         ; be800480
	v_mov_b32_e32 v1, v0                                        ; 7e020300
	v_lshrrev_b64 v[4:5], 0, s[0:1]                             ; d7000004 00000080
	v_lshrrev_b64 v[6:7], 0, s[0:1]                             ; d7000006 00000080
	s_inst_prefetch 0x2                                         ; bfa00002
BB1:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_le_u32_e32 s3, v1                                    ; 7da60203
BB2:
	s_andn2_b64 s[0:1], s[0:1], exec                            ; 8a807e00
	s_cbranch_scc0 BB10                                         ; bf840014
BB9:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b32 s0, s2                                            ; be800302
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[8:11], s[0:1], null                        ; f4080200 fa000000
	s_mul_i32 s0, s4, s3                                        ; 93000304
	v_add_lshl_u32 v2, s0, v1, 2                                ; d7470002 020a0200
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, v2, s[8:11], 0 offen                  ; e0301000 80020202
	v_add_nc_u32_e32 v1, 0x100, v1                              ; 4a0202ff 00000100
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f64_f32_e32 v[2:3], v2                                ; 7e042102
	v_add_f64 v[4:5], v[4:5], v[2:3]                            ; d5640004 00020504
	v_fma_f64 v[6:7], v[2:3], v[2:3], v[6:7]                    ; d54c0006 041a0502
	s_branch BB1                                                ; bf82ffe8
BB10:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, -1                                          ; befe04c1
	v_lshlrev_b32_e32 v1, 4, v0                                 ; 34020084
	ds_write_b128 v1, v[4:7]                                    ; db7c0000 00000401
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 0x80, v0                                  ; 7da800ff 00000080
	s_cbranch_execz BB16                                        ; bf88000b
BB11:
	ds_read_b128 v[4:7], v1 offset:2048                         ; dbfc0800 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB16:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 64, v0                                    ; 7da800c0
	s_cbranch_execz BB22                                        ; bf88000b
BB17:
	ds_read_b128 v[4:7], v1 offset:1024                         ; dbfc0400 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB22:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 32, v0                                    ; 7da800a0
	s_cbranch_execz BB28                                        ; bf88000b
BB23:
	ds_read_b128 v[4:7], v1 offset:512                          ; dbfc0200 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB28:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 16, v0                                    ; 7da80090
	s_cbranch_execz BB34                                        ; bf88000b
BB29:
	ds_read_b128 v[4:7], v1 offset:256                          ; dbfc0100 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB34:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 8, v0                                     ; 7da80088
	s_cbranch_execz BB40                                        ; bf88000b
BB35:
	ds_read_b128 v[4:7], v1 offset:128                          ; dbfc0080 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB40:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 4, v0                                     ; 7da80084
	s_cbranch_execz BB46                                        ; bf88000b
BB41:
	ds_read_b128 v[4:7], v1 offset:64                           ; dbfc0040 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB46:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_gt_u32_e32 2, v0                                     ; 7da80082
	s_cbranch_execz BB52                                        ; bf88000b
BB47:
	ds_read_b128 v[4:7], v1 offset:32                           ; dbfc0020 04000001
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[12:13], v[8:9], v[4:5]                          ; d564000c 00020908
	v_add_f64 v[14:15], v[10:11], v[6:7]                        ; d564000e 00020d0a
	ds_write_b128 v1, v[12:15]                                  ; db7c0000 00000c01
BB52:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_cmpx_eq_i32_e32 0, v0                                     ; 7d240080
	s_mov_b64 vcc, exec                                         ; beea047e
	s_cbranch_execz BB58                                        ; bf880011
BB53:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
	ds_read_b128 v[4:7], v0 offset:16                           ; dbfc0010 04000000
	ds_read_b128 v[8:11], v1                                    ; dbfc0000 08000001
	s_waitcnt lgkmcnt(1)                                        ; bf8cc17f
	v_readfirstlane_b32 s0, v4                                  ; 7e000504
	v_readfirstlane_b32 s1, v5                                  ; 7e020505
	v_readfirstlane_b32 s6, v6                                  ; 7e0c0506
	v_readfirstlane_b32 s7, v7                                  ; 7e0e0507
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f64 v[4:5], v[8:9], s[0:1]                            ; d5640004 00000108
	v_add_f64 v[6:7], v[10:11], s[6:7]                          ; d5640006 00000d0a
	ds_write_b128 v1, v[4:7]                                    ; db7c0000 00000401
BB58:
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB64                                        ; bf88004c
BB59:
	v_mov_b32_e32 v0, 0                                         ; 7e000280
	ds_read_b128 v[0:3], v0                                     ; dbfc0000 00000000
	v_cvt_f64_u32_e32 v[4:5], s3                                ; 7e082c03
	v_mov_b32_e32 v8, 0x3ff00000                                ; 7e1002ff 3ff00000
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_mov_b64 s[2:3], -1.0                                      ; be8204f3
	v_mov_b32_e32 v6, v4                                        ; 7e0c0304
	v_bfi_b32 v9, 0x7ff00000, v8, v5                            ; d54a0009 041610ff 7ff00000
	v_bfe_u32 v11, v5, 20, 11                                   ; d548000b 022d2905
	v_mov_b32_e32 v8, v6                                        ; 7e100306
	v_add_nc_u32_e32 v11, 0xfffffc01, v11                       ; 4a1616ff fffffc01
	v_cvt_f32_f64_e32 v9, v[8:9]                                ; 7e121f08
	v_rcp_f32_e32 v9, v9                                        ; 7e125509
	v_cvt_f64_f32_e32 v[8:9], v9                                ; 7e102109
	v_mov_b32_e32 v14, v8                                       ; 7e1c0308
	v_bfe_u32 v10, v9, 20, 11                                   ; d548000a 022d2909
	v_sub_nc_u32_e32 v10, v10, v11                              ; 4c14170a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_readfirstlane_b32 s6, v0                                  ; 7e0c0500
	v_readfirstlane_b32 s7, v1                                  ; 7e0e0501
	v_readfirstlane_b32 s12, v2                                 ; 7e180502
	v_readfirstlane_b32 s13, v3                                 ; 7e1a0503
	v_lshlrev_b32_e32 v12, 20, v10                              ; 34181494
	v_or_b32_e32 v7, 0x7ff00000, v5                             ; 380e0aff 7ff00000
	v_bfi_b32 v12, 0x7ff00000, v12, v9                          ; d54a000c 042618ff 7ff00000
	v_mov_b32_e32 v15, v12                                      ; 7e1e030c
	v_fma_f64 v[16:17], v[14:15], v[4:5], s[2:3]                ; d54c0010 000a090e
	v_xor_b32_e32 v9, 0x80000000, v12                           ; 3a1218ff 80000000
	v_fma_f64 v[8:9], v[8:9], v[16:17], v[14:15]                ; d54c0008 043a2108
	v_fma_f64 v[12:13], v[8:9], v[4:5], s[2:3]                  ; d54c000c 000a0908
	s_bfm_b64 s[2:3], 11, 52                                    ; 9282b48b
	v_xor_b32_e32 v15, 0x80000000, v9                           ; 3a1e12ff 80000000
	v_mov_b32_e32 v14, v8                                       ; 7e1c0308
	v_cmp_eq_f64_e32 vcc, s[2:3], v[4:5]                        ; 7c440802
	v_cmp_ge_i32_e64 s[2:3], 0, v10                             ; d4860002 00021480
	v_fma_f64 v[8:9], v[14:15], v[12:13], v[8:9]                ; d54c0008 0422190e
	s_or_b64 s[2:3], s[2:3], vcc                                ; 88826a02
	s_cmp_lg_i32 s0, 0                                          ; bf018000
	s_cselect_b64 vcc, -1, 0                                    ; 85ea80c1
	s_lshl_b32 s4, s4, 3                                        ; 8f048304
	v_cndmask_b32_e64 v8, v8, 0, s[2:3]                         ; d5010008 00090108
	v_cndmask_b32_e64 v9, v9, 0, s[2:3]                         ; d5010009 00090109
	v_cndmask_b32_e32 v0, 0, v8, vcc                            ; 02001080
	v_cndmask_b32_e32 v1, v7, v9, vcc                           ; 02021307
	v_mul_f64 v[2:3], s[6:7], v[0:1]                            ; d5650002 00020006
	v_mul_f64 v[0:1], s[12:13], v[0:1]                          ; d5650000 0002000c
	v_fma_f64 v[0:1], v[2:3], -v[2:3], v[0:1]                   ; d54c0000 44020502
	v_cvt_f32_f64_e32 v2, v[2:3]                                ; 7e041f02
	v_cvt_f32_f64_e32 v3, v[0:1]                                ; 7e061f00
	buffer_store_dwordx2 v[2:3], off, s[8:11], s4               ; e0740000 04020280
BB64:
	s_endpgm                                                    ; bf810000
