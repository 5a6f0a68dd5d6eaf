BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	v_lshl_add_u32 v0, s0, 6, v0                                ; d7460000 04010c00
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dword s0, s[4:7], 0x70                        ; f4200002 fa000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s1, s0, -1                                        ; 8001c100
	v_min_u32_e32 v1, s1, v0                                    ; 26020001
	v_lshlrev_b32_e32 v1, 4, v1                                 ; 34020284
	buffer_load_dwordx4 v[4:7], v1, s[8:11], 0 offen            ; e0381000 80020401
	v_cmp_gt_u32_e32 vcc, s0, v0                                ; 7d880000
	s_and_saveexec_b64 s[0:1], vcc                              ; be80246a
	s_cbranch_execz BB3                                         ; bf880009
BB1:
	s_buffer_load_dwordx4 s[8:11], s[4:7], null                 ; f4280202 fa000000
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB3:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB4:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB6:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB9                                         ; bf880009
BB7:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x10                 ; f4280202 fa000010
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB9:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB10:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB12:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB15                                        ; bf880009
BB13:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x20                 ; f4280202 fa000020
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB15:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB16:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB18:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB21                                        ; bf880009
BB19:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x30                 ; f4280202 fa000030
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB21:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB22:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB24:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB27                                        ; bf880009
BB25:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x40                 ; f4280202 fa000040
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB27:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB28:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB30:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB33                                        ; bf880009
BB31:
	s_buffer_load_dwordx4 s[8:11], s[4:7], 0x50                 ; f4280202 fa000050
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fma_f32 v1, s10, v6, s11                                  ; d54b0001 002e0c0a
	v_fmac_f32_e32 v1, s9, v5                                   ; 56020a09
	v_fmac_f32_e32 v1, s8, v4                                   ; 56020808
	v_cmp_lt_f32_e64 s[8:9], -v7, v1                            ; d4010008 20020307
BB33:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB34:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
BB36:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_b64 s[0:1], s[8:9], exec                              ; 87807e08
	s_bcnt1_i32_b64 s10, s[0:1]                                 ; be8a1000
	s_ff1_i32_b64 s11, exec                                     ; be8b147e
	s_lshl_b64 s[12:13], 1, s11                                 ; 8f8c0b81
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
	s_cbranch_execz BB39                                        ; bf880006
BB37:
	s_load_dwordx4 s[16:19], s[2:3], 0x20                       ; f4080401 fa000020
	v_mov_b32_e32 v1, s10                                       ; 7e02020a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v1, off, s[16:19], 0 glc                  ; e0c84000 80040180
BB39:
	s_andn2_b64 exec, s[12:13], exec                            ; 8afe7e0c
BB40:
	v_mov_b32_e32 v1, 0                                         ; 7e020280
BB42:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s10, v1                                 ; 7e140501
	v_mbcnt_lo_u32_b32 v1, -1, 0                                ; d7650001 000100c1
	v_mbcnt_hi_u32_b32 v1, -1, v1                               ; d7660001 000202c1
	s_mov_b64 s[12:13], -1                                      ; be8c04c1
	v_lshlrev_b64 v[2:3], v1, s[12:13]                          ; d6ff0002 00001901
	v_not_b32_e32 v1, v2                                        ; 7e026f02
	v_not_b32_e32 v2, v3                                        ; 7e046f03
	v_and_b32_e32 v1, s0, v1                                    ; 36020200
	v_and_b32_e32 v2, s1, v2                                    ; 36040401
	v_bcnt_u32_b32 v1, v1, 0                                    ; d7640001 00010101
	v_bcnt_u32_b32 v1, v2, v1                                   ; d7640001 00020302
	s_and_saveexec_b64 s[0:1], s[8:9]                           ; be802408
	s_cbranch_execz BB48                                        ; bf880019
BB43:
	s_buffer_load_dwordx4 s[4:7], s[4:7], 0x60                  ; f4280102 fa000060
	v_rcp_f32_e32 v2, v7                                        ; 7e045507
	v_add_lshl_u32 v1, s10, v1, 3                               ; d7470001 020e020a
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v3, s4, v4                                    ; 08060804
	v_sub_f32_e32 v4, s5, v5                                    ; 08080a05
	v_sub_f32_e32 v5, s6, v6                                    ; 080a0c06
	v_mul_f32_e32 v5, v5, v5                                    ; 100a0b05
	v_fmac_f32_e32 v5, v4, v4                                   ; 560a0904
	v_fmac_f32_e32 v5, v3, v3                                   ; 560a0703
	v_sqrt_f32_e32 v3, v5                                       ; 7e066705
	v_mul_f32_e32 v3, s7, v3                                    ; 10060607
	v_mul_f32_e32 v2, v3, v2                                    ; 10040503
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_med3_f32 v2, 0x40e00000, 0, v2                            ; d5570002 040900ff 40e00000
	v_cvt_u32_f32_e32 v3, v2                                    ; 7e060f02
	v_mov_b32_e32 v2, v0                                        ; 7e040300
	buffer_store_dwordx2 v[2:3], v1, s[8:11], 0 offen offset:8  ; e0741008 80020201
BB48:
	s_endpgm                                                    ; bf810000
