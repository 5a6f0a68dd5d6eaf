BB0:
	s_load_dwordx2 s[0:1], s[0:1], null                         ; f4040000 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s0, s0, s4                                        ; 80000400
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx8 s[8:15], s[2:3], 0x40                        ; f40c0201 fa000040
	s_load_dwordx4 s[16:19], s[2:3], 0x90                       ; f4080401 fa000090
	s_load_dwordx8 s[24:31], s[2:3], null                       ; f40c0601 fa000000
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v4, v0, attr0.y                         ; c8100100
	v_interp_p2_f32_e32 v4, v1, attr0.y                         ; c8110101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v0, v4], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820400 00000004
	v_cvt_i32_f32_e32 v0, v2                                    ; 7e001102
	v_cvt_i32_f32_e32 v1, v3                                    ; 7e021103
	image_load v0, v[0:1], s[24:31] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm ; f0001108 00060000
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_eq_i32_e32 vcc, -1, v0                                ; 7d0400c1
	s_andn2_b64 exec, s[0:1], vcc                               ; 8afe6a00
	s_cbranch_scc0 BB34                                         ; bf840069
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b32 s4, 0                                             ; be840380
BB1:
	s_cmp_lt_i32 s4, 64                                         ; bf04c004
	s_cselect_b64 s[6:7], -1, 0                                 ; 858680c1
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_ne_i32_e32 vcc, -1, v0                                ; 7d0a00c1
	s_and_b64 s[6:7], vcc, s[6:7]                               ; 8786066a
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
BB4:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
BB5:
	v_mov_b32_e32 v0, s4                                        ; 7e000204
	s_andn2_b64 s[6:7], s[6:7], exec                            ; 8a867e06
	s_cbranch_scc0 BB23                                         ; bf84002c
BB9:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	v_mul_lo_u32 v0, 12, v0                                     ; d5690000 0002008c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx2 v[2:3], v0, s[8:11], 0 offen            ; e0341000 80020200
	s_add_u32 s5, s4, 1                                         ; 80058104
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mov_b32_e32 v1, v3                                        ; 7e020303
	s_mov_b64 s[6:7], exec                                      ; be86047e
BB10:
	s_cmp_lt_i32 0, s4                                          ; bf040480
	s_cbranch_scc0 BB12                                         ; bf840006
BB11:
	s_lshl_b32 s12, s4, 3                                       ; 8f0c8304
	scratch_load_dwordx2 v[8:9], off, s12 offset:-8             ; dc344ff8 080c0080
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_u32_e32 vcc, v9, v1                                ; 7d820309
	s_branch BB13                                               ; bf820001
BB12:
	s_mov_b64 vcc, 0                                            ; beea0480
BB13:
	s_and_saveexec_b64 s[12:13], vcc                            ; be8c246a
BB16:
	s_andn2_b64 exec, s[12:13], exec                            ; 8afe7e0c
BB17:
	v_mov_b32_e32 v1, s4                                        ; 7e020204
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB22                                         ; bf84000a
BB21:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_add_u32 s12, s4, -1                                       ; 800cc104
	s_lshl_b32 s4, s4, 3                                        ; 8f048304
	scratch_load_dwordx2 v[8:9], off, s4 offset:-8              ; dc344ff8 08040080
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	scratch_store_dwordx2 off, v[8:9], s4                       ; dc744000 00040880
	s_mov_b32 s4, s12                                           ; be84030c
	s_branch BB10                                               ; bf82ffe8
BB22:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	buffer_load_dword v0, v0, s[8:11], 0 offen offset:8         ; e0301008 80020000
	v_lshlrev_b32_e32 v1, 3, v1                                 ; 34020283
	scratch_store_dwordx2 v1, v[2:3], off                       ; dc744000 007d0201
	s_mov_b32 s4, s5                                            ; be840305
	s_branch BB1                                                ; bf82ffca
BB23:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b32 s2, 0                                             ; be820380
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
	s_mov_b32 s3, 0x3b808081                                    ; be8303ff 3b808081
	s_add_u32 s2, s2, 1                                         ; 80028102
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_f32_ubyte0_e32 v2, v1                                 ; 7e042301
	v_cvt_f32_ubyte1_e32 v3, v1                                 ; 7e062501
	v_cvt_f32_ubyte2_e32 v7, v1                                 ; 7e0e2701
	v_cvt_f32_ubyte3_e32 v1, v1                                 ; 7e022901
	v_mul_f32_e32 v2, s3, v2                                    ; 10040403
	v_mul_f32_e32 v3, s3, v3                                    ; 10060603
	v_mul_f32_e32 v7, s3, v7                                    ; 100e0e03
	v_mul_f32_e32 v1, s3, v1                                    ; 10020203
	v_log_f32_e32 v2, v2                                        ; 7e044f02
	v_mul_f32_e32 v2, 0x400ccccd, v2                            ; 100404ff 400ccccd
	v_exp_f32_e32 v2, v2                                        ; 7e044b02
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_mul_f32_e32 v3, 0x400ccccd, v3                            ; 100606ff 400ccccd
	v_exp_f32_e32 v3, v3                                        ; 7e064b03
	v_log_f32_e32 v7, v7                                        ; 7e0e4f07
	v_mul_f32_e32 v7, 0x400ccccd, v7                            ; 100e0eff 400ccccd
	v_exp_f32_e32 v7, v7                                        ; 7e0e4b07
	v_sub_f32_e32 v2, v2, v4                                    ; 08040902
	v_fmac_f32_e32 v4, v1, v2                                   ; 56080501
	v_sub_f32_e32 v2, v3, v5                                    ; 08040b03
	v_fmac_f32_e32 v5, v1, v2                                   ; 560a0501
	v_sub_f32_e32 v2, v7, v6                                    ; 08040d07
	v_fmac_f32_e32 v6, v1, v2                                   ; 560c0501
	s_branch BB24                                               ; bf82ffd9
BB33:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_cvt_pkrtz_f16_f32_e32 v0, v4, v5                          ; 5e000b04
	v_cvt_pkrtz_f16_f32_e64 v1, v6, 1.0                         ; d52f0001 0001e506
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
BB34:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
