BB0:
	s_add_u32 s0, s0, s5                                        ; 80000500
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	v_lshl_add_u32 v0, s4, 6, v0                                ; d7460000 04010c04
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_gt_u32_e32 s3, v0                                    ; 7da80003
	s_cbranch_execz BB23                                        ; bf88004b
BB1:
	s_mov_b32 s3, 0                                             ; be830380
BB2:
	s_cmpk_ge_u32 s3, 0x100                                     ; b6030100
	s_cbranch_scc1 BB6                                          ; bf850006
BB5:
	s_lshl_b32 s4, s3, 2                                        ; 8f048203
	v_mov_b32_e32 v1, 0                                         ; 7e020280
	scratch_store_dword off, v1, s4                             ; dc704000 00040180
	s_add_u32 s3, s3, 1                                         ; 80038103
	s_branch BB2                                                ; bf82fff8
BB6:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[4:7], s[2:3], 0x20                         ; f4080101 fa000020
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshlrev_b32_e32 v0, 2, v0                                 ; 34000082
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v1, v0, s[4:7], 0 offen                   ; e0301000 80010100
	buffer_load_dword v2, v0, s[8:11], 0 offen                  ; e0301000 80020200
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mov_b32_e32 v3, v1                                        ; 7e060301
	s_mov_b64 s[12:13], exec                                    ; be8c047e
BB7:
	buffer_load_dword v4, v0, s[8:11], 0 offen offset:4         ; e0301004 80020400
	s_mov_b64 s[14:15], exec                                    ; be8e047e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmpx_ge_u32_e32 v2, v4                                    ; 7dac0902
BB8:
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
	s_cbranch_scc0 BB16                                         ; bf84001b
BB15:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_load_dwordx4 s[16:19], s[2:3], 0x10                       ; f4080401 fa000010
	v_lshlrev_b32_e32 v4, 3, v2                                 ; 34080483
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[4:5], v4, s[16:19], 0 offen           ; e0341000 80040404
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v4, 2, v4                                 ; 34080882
	buffer_load_dword v4, v4, s[4:7], 0 offen                   ; e0301000 80010404
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v6, 2, v4                                 ; 340c0882
	scratch_load_dword v7, v6, off                              ; dc304000 077d0006
	v_lshlrev_b32_e32 v8, 2, v3                                 ; 34100682
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v5, v7, v5                                    ; 060a0b07
	scratch_store_dword v6, v5, off                             ; dc704000 007d0506
	scratch_load_dword v6, v8, off                              ; dc304000 067d0008
	v_add_nc_u32_e32 v2, 1, v2                                  ; 4a040481
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v6, v5                                ; 7c020b06
	v_cndmask_b32_e32 v3, v3, v4, vcc                           ; 02060903
	s_branch BB7                                                ; bf82ffde
BB16:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_load_dwordx4 s[4:7], s[2:3], 0x30                         ; f4080101 fa000030
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_store_dword v3, v0, s[4:7], 0 offen offset:4         ; e0701004 80010300
	s_mov_b64 s[2:3], exec                                      ; be82047e
	v_cmpx_ne_i32_e32 v3, v1                                    ; 7d2a0303
	s_cbranch_execz BB23                                        ; bf880008
BB17:
	s_bcnt1_i32_b64 s8, exec                                    ; be88107e
	s_ff1_i32_b64 s9, exec                                      ; be89147e
	s_lshl_b64 s[10:11], 1, s9                                  ; 8f8a0981
	s_and_saveexec_b64 s[10:11], s[10:11]                       ; be8a240a
	s_cbranch_execz BB23                                        ; bf880003
BB18:
	v_mov_b32_e32 v0, s8                                        ; 7e000208
	buffer_atomic_add v0, off, s[4:7], 0                        ; e0c80000 80010080
BB23:
BB28:
BB33:
	s_endpgm                                                    ; bf810000
