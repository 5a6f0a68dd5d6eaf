BB0:
	s_add_u32 s0, s0, s5                                        ; 80000500
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	v_lshl_add_u32 v0, s4, 6, v0                                ; d7460000 04010c04
	v_cmpx_gt_u32_e32 s3, v0                                    ; 7da80003
	s_cbranch_execz BB33                                        ; bf880058
BB1:
	s_mov_b32 s0, 0                                             ; be800380
	s_nop 0                                                     ; bf800000
	(then repeated 5 times)
BB2:
	v_mov_b32_e32 v1, 0                                         ; 7e020280
	s_lshl_b32 s1, s0, 2                                        ; 8f018200
	scratch_store_dword off, v1, s1                             ; dc704000 00010180
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_cmpk_ge_u32 s0, 0x100                                     ; b6000100
	s_cbranch_scc0 BB2                                          ; bf84fff9
BB6:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[2:3], 0x20                         ; f4080101 fa000020
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v0, 2, v0                                 ; 34000082
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v1, v0, s[4:7], 0 offen                   ; e0301000 80010100
	s_clause 0x1                                                ; bfa10001
	buffer_load_dword v2, v0, s[8:11], 0 offen                  ; e0301000 80020200
	buffer_load_dword v3, v0, s[8:11], 0 offen offset:4         ; e0301004 80020300
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mov_b32_e32 v4, v1                                        ; 7e080301
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 5 times)
BB7:
	s_mov_b64 s[8:9], exec                                      ; be88047e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_u32_e32 v2, v3                                    ; 7dac0702
BB8:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
	s_cbranch_scc0 BB16                                         ; bf84001b
BB15:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	s_load_dwordx4 s[8:11], s[2:3], 0x10                        ; f4080201 fa000010
	v_lshlrev_b32_e32 v5, 3, v2                                 ; 340a0483
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[6:7], v5, s[8:11], 0 offen            ; e0341000 80020605
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v6, 2, v6                                 ; 340c0c82
	buffer_load_dword v6, v6, s[4:7], 0 offen                   ; e0301000 80010606
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v8, 2, v6                                 ; 34100c82
	scratch_load_dword v9, v8, off                              ; dc304000 097d0008
	v_lshlrev_b32_e32 v10, 2, v4                                ; 34140882
	v_add_nc_u32_e32 v2, 1, v2                                  ; 4a040481
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v9, v9, v7                                    ; 06120f09
	scratch_store_dword v8, v9, off                             ; dc704000 007d0908
	scratch_load_dword v10, v10, off                            ; dc304000 0a7d000a
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v10, v9                               ; 7c02130a
	v_cndmask_b32_e32 v4, v4, v6, vcc                           ; 02080d04
	s_branch BB7                                                ; bf82ffe0
BB16:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_load_dwordx4 s[4:7], s[2:3], 0x30                         ; f4080101 fa000030
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v4, v0, s[4:7], 0 offen offset:4         ; e0701004 80010400
	v_cmpx_ne_i32_e32 v4, v1                                    ; 7d2a0304
	s_cbranch_execz BB33                                        ; bf880008
BB17:
	s_bcnt1_i32_b64 s2, exec                                    ; be82107e
	s_ff1_i32_b64 s3, exec                                      ; be83147e
	s_lshl_b64 s[8:9], 1, s3                                    ; 8f880381
	s_and_saveexec_b64 s[8:9], s[8:9]                           ; be882408
	s_cbranch_execz BB33                                        ; bf880003
BB18:
	v_mov_b32_e32 v0, s2                                        ; 7e000202
	buffer_atomic_add v0, off, s[4:7], 0                        ; e0c80000 80010080
BB33:
	s_endpgm                                                    ; bf810000
