BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dword s1, s[4:7], 0x70                        ; f4200042 fa000070
	v_lshl_add_u32 v0, s0, 6, v0                                ; d7460000 04010c00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s12, s1, -1                                       ; 800cc101
	v_min_u32_e32 v1, s12, v0                                   ; 2602000c
	v_lshlrev_b32_e32 v1, 4, v1                                 ; 34020284
	buffer_load_dwordx4 v[4:7], v1, s[8:11], 0 offen            ; e0381000 80020401
	v_cmp_gt_u32_e32 vcc, s1, v0                                ; 7d880001
	s_mov_b64 exec, vcc                                         ; befe046a
	s_cbranch_execz BB6                                         ; bf880009
BB1:
	s_buffer_load_dwordx4 s[8:11], s[4:7], null                 ; f4280202 fa000000
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB6:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB12                                        ; bf880009
BB7:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x10                 ; f4280202 fa000010
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB12:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB18                                        ; bf880009
BB13:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x20                 ; f4280202 fa000020
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB18:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB24                                        ; bf880009
BB19:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x30                 ; f4280202 fa000030
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB24:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB30                                        ; bf880009
BB25:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x40                 ; f4280202 fa000040
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB30:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB36                                        ; bf880009
BB31:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x50                 ; f4280202 fa000050
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[0:1], -v7, v1                            ; d4010000 20020307
BB36:
	s_and_b64 s[0:1], s[0:1], exec                              ; 87807e00
	s_mov_b64 exec, -1                                          ; befe04c1
	s_and_b64 s[8:9], s[0:1], exec                              ; 87887e00
	s_mov_b64 exec, 1                                           ; befe0481
BB37:
	s_load_dwordx4 s[12:15], s[2:3], 0x20                       ; f4080301 fa000020
	s_bcnt1_i32_b64 s10, s[8:9]                                 ; be8a1008
	v_mov_b32_e32 v1, s10                                       ; 7e02020a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v1, off, s[12:15], 0 glc                  ; e0c84000 80030180
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
BB40:
	v_mov_b32_e32 v1, 0                                         ; 7e020280
BB42:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s10, v1                                 ; 7e140501
	v_mbcnt_lo_u32_b32 v1, s8, 0                                ; d7650001 00010008
	v_mbcnt_hi_u32_b32 v1, s9, v1                               ; d7660001 00020209
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB48                                        ; bf880019
BB43:
	s_buffer_load_dwordx4 s[4:7], s[4:7], 0x60                  ; f4280102 fa000060
	s_load_dwordx4 s[0:3], s[2:3], 0x20                         ; f4080001 fa000020
	v_rcp_f32_e32 v7, v7                                        ; 7e0e5507
	v_add_lshl_u32 v1, s10, v1, 3                               ; d7470001 020e020a
	v_mov_b32_e32 v2, v0                                        ; 7e040300
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v4, s4, v4                                    ; 08080804
	v_sub_f32_e32 v5, s5, v5                                    ; 080a0a05
	v_sub_f32_e32 v6, s6, v6                                    ; 080c0c06
	v_mul_f32_e32 v6, v6, v6                                    ; 100c0d06
	v_fmac_f32_e32 v6, v5, v5                                   ; 560c0b05
	v_fmac_f32_e32 v6, v4, v4                                   ; 560c0904
	v_sqrt_f32_e32 v6, v6                                       ; 7e0c6706
	v_mul_f32_e32 v6, s7, v6                                    ; 100c0c07
	v_mul_f32_e32 v6, v6, v7                                    ; 100c0f06
	v_log_f32_e32 v6, v6                                        ; 7e0c4f06
	v_med3_f32 v6, 0x40e00000, 0, v6                            ; d5570006 041900ff 40e00000
	v_cvt_u32_f32_e32 v3, v6                                    ; 7e060f06
	buffer_store_dwordx2 v[2:3], v1, s[0:3], 0 offen offset:8   ; e0741008 80000201
BB48:
	s_endpgm                                                    ; bf810000
