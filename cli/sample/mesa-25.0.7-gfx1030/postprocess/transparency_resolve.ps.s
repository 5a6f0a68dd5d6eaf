BB0:
	s_load_dwordx2 s[0:1], s[0:1], null                         ; f4040000 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s0, s0, s4                                        ; 80000400
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_load v2, v2, s[8:15] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm a16 ; f0001108 40020202
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i32_e32 vcc, -1, v2                                ; 7d0404c1
	s_andn2_b64 s[0:1], s[0:1], vcc                             ; 8a806a00
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_cbranch_execz BB34                                        ; bf88007d
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x40                        ; f40c0201 fa000040
	s_load_dwordx4 s[16:19], s[2:3], 0x90                       ; f4080401 fa000090
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v3, v0, attr0.y                         ; c80c0100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v3, v1, attr0.y                         ; c80d0101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v0, v3], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820400 00000003
	s_mov_b32 s4, 0                                             ; be840380
	s_mov_b64 exec, s[0:1]                                      ; befe0400
BB1:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_ne_i32_e32 vcc, -1, v2                                ; 7d0a04c1
	s_cmp_lt_i32 s4, 64                                         ; bf04c004
	s_cselect_b64 s[6:7], -1, 0                                 ; 858680c1
	s_nand_b64 s[6:7], vcc, s[6:7]                              ; 8c86066a
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
BB2:
	v_mov_b32_e32 v0, s4                                        ; 7e000204
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB23                                         ; bf840031
BB9:
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_mul_lo_u32 v2, 12, v2                                     ; d5690002 0002048c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[0:1], v2, s[8:11], 0 offen            ; e0341000 80020002
	s_mov_b32 s5, s4                                            ; be850304
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mov_b32_e32 v3, v1                                        ; 7e060301
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 4 times)
BB10:
	s_cmp_lt_i32 0, s5                                          ; bf040580
	s_cbranch_scc0 BB12                                         ; bf840006
BB11:
	s_lshl_b32 s12, s5, 3                                       ; 8f0c8305
	scratch_load_dword v7, off, s12 offset:-4                   ; dc304ffc 070c0080
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_u32_e32 vcc, v7, v3                                ; 7d820707
	s_branch BB13                                               ; bf820001
BB12:
	s_mov_b64 vcc, 0                                            ; beea0480
BB13:
	s_not_b64 s[12:13], vcc                                     ; be8c086a
	s_and_saveexec_b64 s[12:13], s[12:13]                       ; be8c240c
BB14:
	v_mov_b32_e32 v3, s5                                        ; 7e060205
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB22                                         ; bf840009
BB21:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_lshl_b32 s12, s5, 3                                       ; 8f0c8305
	scratch_load_dwordx2 v[8:9], off, s12 offset:-8             ; dc344ff8 080c0080
	s_add_u32 s5, s5, -1                                        ; 8005c105
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	scratch_store_dwordx2 off, v[8:9], s12                      ; dc744000 000c0880
	s_branch BB10                                               ; bf82ffe9
BB22:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	buffer_load_dword v2, v2, s[8:11], 0 offen offset:8         ; e0301008 80020202
	v_lshlrev_b32_e32 v3, 3, v3                                 ; 34060683
	scratch_store_dwordx2 v3, v[0:1], off                       ; dc744000 007d0003
	s_add_u32 s4, s4, 1                                         ; 80048104
	s_branch BB1                                                ; bf82ffc6
BB23:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b32 s2, 0                                             ; be820380
	s_inst_prefetch 0x1                                         ; bfa00001
BB24:
	s_mov_b64 s[4:5], exec                                      ; be84047e
	v_cmpx_ge_i32_e32 s2, v0                                    ; 7d2c0002
BB25:
	s_andn2_b64 s[4:5], s[4:5], exec                            ; 8a847e04
	s_cbranch_scc0 BB33                                         ; bf840023
BB32:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	s_lshl_b32 s3, s2, 3                                        ; 8f038302
	scratch_load_dword v1, off, s3                              ; dc304000 01030080
	s_mov_b32 s4, 0x3b808081                                    ; be8403ff 3b808081
	s_add_u32 s2, s2, 1                                         ; 80028102
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f32_ubyte0_e32 v2, v1                                 ; 7e042301
	v_cvt_f32_ubyte3_e32 v3, v1                                 ; 7e062901
	v_cvt_f32_ubyte1_e32 v7, v1                                 ; 7e0e2501
	v_cvt_f32_ubyte2_e32 v1, v1                                 ; 7e022701
	v_mul_f32_e32 v2, s4, v2                                    ; 10040404
	v_mul_f32_e32 v3, s4, v3                                    ; 10060604
	v_mul_f32_e32 v7, s4, v7                                    ; 100e0e04
	v_mul_f32_e32 v1, s4, v1                                    ; 10020204
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_log_f32_e32 v7, v7                                        ; 7e0e4f07
	v_log_f32_e32 v1, v1                                        ; 7e024f01
	v_mul_f32_e32 v2, 0x400ccccd, v2                            ; 100404ff 400ccccd
	v_mul_f32_e32 v7, 0x400ccccd, v7                            ; 100e0eff 400ccccd
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	v_mul_f32_e32 v1, 0x400ccccd, v1                            ; 100202ff 400ccccd
	v_exp_f32_e32 v7, v7                                        ; 7e0e4b07
	v_exp_f32_e32 v1, v1                                        ; 7e024b01
	v_sub_f32_e32 v2, v2, v4                                    ; 08040902
	v_sub_f32_e32 v7, v7, v5                                    ; 080e0b07
	v_fmac_f32_e32 v4, v3, v2                                   ; 56080503
	v_sub_f32_e32 v1, v1, v6                                    ; 08020d01
	v_fmac_f32_e32 v5, v3, v7                                   ; 560a0f03
	v_fmac_f32_e32 v6, v3, v1                                   ; 560c0303
	s_branch BB24                                               ; bf82ffd9
BB33:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v4, v4, v5                          ; 5e080b04
	v_cvt_pkrtz_f16_f32_e64 v6, v6, 1.0                         ; d52f0006 0001e506
	exp mrt0 v4, v4, v6, v6 done compr vm                       ; f8001c0f 80800604
	s_endpgm                                                    ; bf810000
BB34:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
