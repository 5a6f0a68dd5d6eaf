BB0:
	v_lshl_add_u32 v2, s6, 4, v0                                ; d7460002 04010806
	v_lshl_add_u32 v3, s7, 4, v1                                ; d7460003 04050807
	v_mov_b32_e32 v4, 0                                         ; 7e080280
	s_mov_b32 s0, 0                                             ; be800380
BB1:
	s_cmp_ge_u32 s0, s5                                         ; bf090500
	s_cbranch_scc1 BB17                                         ; bf850070
BB4:
	v_add_nc_u32_e32 v5, s0, v0                                 ; 4a0a0000
	v_cmp_gt_u32_e32 vcc, s3, v3                                ; 7d880603
	v_cmp_gt_u32_e64 s[6:7], s5, v5                             ; d4c40006 00020a05
	s_and_b64 exec, vcc, s[6:7]                                 ; 87fe066a
	s_cbranch_execz BB8                                         ; bf88000c
BB5:
	s_mov_b32 s6, s2                                            ; be860302
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_load_dwordx4 s[8:11], s[6:7], null                        ; f4080203 fa000000
	v_mul_lo_u32 v5, v3, s5                                     ; d5690005 00000b03
	v_add3_u32 v5, v0, s0, v5                                   ; d76d0005 04140100
	v_lshlrev_b32_e32 v5, 2, v5                                 ; 340a0a82
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v5, v5, s[8:11], 0 offen                  ; e0301000 80020505
BB8:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
BB10:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_lshlrev_b32_e32 v6, 2, v0                                 ; 340c0082
	v_lshlrev_b32_e32 v7, 6, v1                                 ; 340e0286
	v_add_nc_u32_e32 v8, v7, v6                                 ; 4a100d07
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v8, v5                                         ; d8340000 00000508
	v_add_nc_u32_e32 v9, s0, v1                                 ; 4a120200
	v_cmp_gt_u32_e32 vcc, s4, v2                                ; 7d880404
	v_cmp_gt_u32_e64 s[6:7], s5, v9                             ; d4c40006 00021205
	s_and_b64 exec, vcc, s[6:7]                                 ; 87fe066a
	s_cbranch_execz BB14                                        ; bf88000b
BB11:
	s_mov_b32 s6, s2                                            ; be860302
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_load_dwordx4 s[8:11], s[6:7], 0x10                        ; f4080203 fa000010
	v_mul_lo_u32 v9, v9, s4                                     ; d5690009 00000909
	v_add_lshl_u32 v9, v9, v2, 2                                ; d7470009 020a0509
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v9, v9, s[8:11], 0 offen                  ; e0301000 80020909
BB14:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	v_mov_b32_e32 v9, 0                                         ; 7e120280
BB16:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b32 v8, v9 offset:1024                             ; d8340400 00000908
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_add_u32 s0, s0, 16                                        ; 80009000
	ds_read_b128 v[8:11], v7                                    ; dbfc0000 08000007
	ds_read2st64_b32 v[12:13], v6 offset0:4 offset1:5           ; d8e00504 0c000006
	ds_read_b32 v5, v6 offset:1088                              ; d8d80440 05000006
	ds_read_b32 v14, v6 offset:1152                             ; d8d80480 0e000006
	ds_read_b32 v15, v6 offset:1216                             ; d8d804c0 0f000006
	ds_read_b128 v[16:19], v7 offset:16                         ; dbfc0010 10000007
	ds_read_b32 v20, v6 offset:1344                             ; d8d80540 14000006
	ds_read_b32 v21, v6 offset:1408                             ; d8d80580 15000006
	ds_read_b32 v22, v6 offset:1472                             ; d8d805c0 16000006
	ds_read_b128 v[24:27], v7 offset:32                         ; dbfc0020 18000007
	ds_read2st64_b32 v[28:29], v6 offset0:6 offset1:7           ; d8e00706 1c000006
	ds_read_b32 v23, v6 offset:1600                             ; d8d80640 17000006
	ds_read_b32 v30, v6 offset:1664                             ; d8d80680 1e000006
	ds_read_b32 v31, v6 offset:1728                             ; d8d806c0 1f000006
	s_waitcnt lgkmcnt(12)                                       ; bf8ccc7f
	v_fmac_f32_e32 v4, v8, v12                                  ; 56081908
	s_waitcnt lgkmcnt(11)                                       ; bf8ccb7f
	v_fmac_f32_e32 v4, v9, v5                                   ; 56080b09
	s_waitcnt lgkmcnt(10)                                       ; bf8cca7f
	v_fmac_f32_e32 v4, v10, v14                                 ; 56081d0a
	ds_read_b128 v[7:10], v7 offset:48                          ; dbfc0030 07000007
	ds_read_b32 v12, v6 offset:1856                             ; d8d80740 0c000006
	ds_read_b32 v14, v6 offset:1920                             ; d8d80780 0e000006
	ds_read_b32 v6, v6 offset:1984                              ; d8d807c0 06000006
	s_waitcnt lgkmcnt(13)                                       ; bf8ccd7f
	v_fmac_f32_e32 v4, v11, v15                                 ; 56081f0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_fmac_f32_e32 v4, v16, v13                                 ; 56081b10
	v_fmac_f32_e32 v4, v17, v20                                 ; 56082911
	v_fmac_f32_e32 v4, v18, v21                                 ; 56082b12
	v_fmac_f32_e32 v4, v19, v22                                 ; 56082d13
	v_fmac_f32_e32 v4, v24, v28                                 ; 56083918
	v_fmac_f32_e32 v4, v25, v23                                 ; 56082f19
	v_fmac_f32_e32 v4, v26, v30                                 ; 56083d1a
	v_fmac_f32_e32 v4, v27, v31                                 ; 56083f1b
	v_fmac_f32_e32 v4, v7, v29                                  ; 56083b07
	v_fmac_f32_e32 v4, v8, v12                                  ; 56081908
	v_fmac_f32_e32 v4, v9, v14                                  ; 56081d09
	v_fmac_f32_e32 v4, v10, v6                                  ; 56080d0a
	s_branch BB1                                                ; bf82ff8e
BB17:
	v_cmp_gt_u32_e32 vcc, s3, v3                                ; 7d880603
	v_cmp_gt_u32_e64 s[0:1], s4, v2                             ; d4c40000 00020404
	s_and_b64 exec, vcc, s[0:1]                                 ; 87fe006a
	s_cbranch_execz BB23                                        ; bf88000a
BB18:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[0:3], s[2:3], 0x20                         ; f4080001 fa000020
	v_mul_lo_u32 v3, v3, s4                                     ; d5690003 00000903
	v_add_lshl_u32 v3, v3, v2, 2                                ; d7470003 020a0503
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v4, v3, s[0:3], 0 offen                  ; e0701000 80000403
BB23:
	s_endpgm                                                    ; bf810000
