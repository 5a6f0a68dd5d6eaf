BB0:
	v_lshl_add_u32 v2, s6, 4, v0                                ; d7460002 04010806
	v_lshl_add_u32 v3, s7, 4, v1                                ; d7460003 04050807
	v_mov_b32_e32 v4, 0                                         ; 7e080280
	s_mov_b32 s0, 0                                             ; be800380
BB1:
	s_cmp_ge_u32 s0, s5                                         ; bf090500
	s_cbranch_scc1 BB17                                         ; bf85007d
BB4:
	v_add_nc_u32_e32 v5, s0, v0                                 ; 4a0a0000
	v_cmp_gt_u32_e32 vcc, s5, v5                                ; 7d880a05
	v_cmp_gt_u32_e64 s[6:7], s3, v3                             ; d4c40006 00020603
	s_and_b64 s[6:7], s[6:7], vcc                               ; 87866a06
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB7                                         ; bf88000c
BB5:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], null                        ; f4080204 fa000000
	v_mul_lo_u32 v5, v3, s5                                     ; d5690005 00000b03
	v_add3_u32 v5, v0, s0, v5                                   ; d76d0005 04140100
	v_lshlrev_b32_e32 v5, 2, v5                                 ; 340a0a82
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v5, v5, s[8:11], 0 offen                  ; e0301000 80020505
BB7:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB8:
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
BB10:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_lshlrev_b32_e32 v6, 6, v1                                 ; 340c0286
	v_lshlrev_b32_e32 v7, 2, v0                                 ; 340e0082
	v_add_nc_u32_e32 v8, v6, v7                                 ; 4a100f06
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v8, v5                                         ; d8340000 00000508
	v_add_nc_u32_e32 v5, s0, v1                                 ; 4a0a0200
	v_cmp_gt_u32_e32 vcc, s5, v5                                ; 7d880a05
	v_cmp_gt_u32_e64 s[6:7], s4, v2                             ; d4c40006 00020404
	s_and_b64 s[6:7], s[6:7], vcc                               ; 87866a06
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB13                                        ; bf88000b
BB11:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[8:11], s[8:9], 0x10                        ; f4080204 fa000010
	v_mul_lo_u32 v5, v5, s4                                     ; d5690005 00000905
	v_add_lshl_u32 v5, v5, v2, 2                                ; d7470005 020a0505
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v5, v5, s[8:11], 0 offen                  ; e0301000 80020505
BB13:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB14:
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
BB16:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v8, v5 offset:1024                             ; d8340400 00000508
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	ds_read_b128 v[8:11], v6                                    ; dbfc0000 08000006
	ds_read2st64_b32 v[12:13], v7 offset0:4 offset1:5           ; d8e00504 0c000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v8, v12                                  ; 56081908
	ds_read_b32 v5, v7 offset:1088                              ; d8d80440 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v9, v5                                   ; 56080b09
	ds_read_b32 v5, v7 offset:1152                              ; d8d80480 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v10, v5                                  ; 56080b0a
	ds_read_b32 v5, v7 offset:1216                              ; d8d804c0 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v11, v5                                  ; 56080b0b
	ds_read_b128 v[8:11], v6 offset:16                          ; dbfc0010 08000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v8, v13                                  ; 56081b08
	ds_read_b32 v5, v7 offset:1344                              ; d8d80540 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v9, v5                                   ; 56080b09
	ds_read_b32 v5, v7 offset:1408                              ; d8d80580 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v10, v5                                  ; 56080b0a
	ds_read_b32 v5, v7 offset:1472                              ; d8d805c0 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v11, v5                                  ; 56080b0b
	ds_read_b128 v[8:11], v6 offset:32                          ; dbfc0020 08000006
	ds_read2st64_b32 v[12:13], v7 offset0:6 offset1:7           ; d8e00706 0c000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v8, v12                                  ; 56081908
	ds_read_b32 v5, v7 offset:1600                              ; d8d80640 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v9, v5                                   ; 56080b09
	ds_read_b32 v5, v7 offset:1664                              ; d8d80680 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v10, v5                                  ; 56080b0a
	ds_read_b32 v5, v7 offset:1728                              ; d8d806c0 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v11, v5                                  ; 56080b0b
	ds_read_b128 v[8:11], v6 offset:48                          ; dbfc0030 08000006
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v8, v13                                  ; 56081b08
	ds_read_b32 v8, v7 offset:1856                              ; d8d80740 08000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v9, v8                                   ; 56081109
	ds_read_b32 v5, v7 offset:1920                              ; d8d80780 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v10, v5                                  ; 56080b0a
	ds_read_b32 v5, v7 offset:1984                              ; d8d807c0 05000007
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fmac_f32_e32 v4, v11, v5                                  ; 56080b0b
	s_barrier                                                   ; bf8a0000
	s_add_u32 s0, s0, 16                                        ; 80009000
	s_branch BB1                                                ; bf82ff81
BB17:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s3, v3                                    ; 7da80603
BB18:
	v_cmp_gt_u32_e32 vcc, s4, v2                                ; 7d880404
BB20:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB21:
	s_andn2_b64 vcc, vcc, exec                                  ; 8aea7e6a
BB23:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], vcc                              ; be80246a
	s_cbranch_execz BB29                                        ; bf88000a
BB24:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	v_mul_lo_u32 v3, v3, s4                                     ; d5690003 00000903
	v_add_lshl_u32 v0, v3, v2, 2                                ; d7470000 020a0503
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v4, v0, s[8:11], 0 offen glc             ; e0705000 80020400
BB29:
	s_endpgm                                                    ; bf810000
