BB0:
	s_load_dwordx2 s[0:1], s[0:1], null                         ; f4040000 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_add_u32 s0, s0, s8                                        ; 80000800
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_min_i32 s6, s6, 64                                        ; 8306c006
	s_mov_b32 s0, 0                                             ; be800380
BB1:
	s_cmp_ge_i32 s0, s6                                         ; bf030600
	s_cbranch_scc1 BB5                                          ; bf850009
BB4:
	s_lshl_b32 s1, s0, 4                                        ; 8f018400
	v_lshrrev_b64 v[4:5], 0, 0                                  ; d7000004 00010080
	v_lshrrev_b64 v[6:7], 0, 0                                  ; d7000006 00010080
	scratch_store_dwordx4 off, v[4:7], s1                       ; dc784000 00010480
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_branch BB1                                                ; bf82fff5
BB5:
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v2, v0, attr0.x                         ; c8080000
	v_interp_p2_f32_e32 v2, v1, attr0.x                         ; c8090001
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_mov_b32_e32 v1, 0                                         ; 7e020280
	v_lshrrev_b64 v[3:4], 0, 0                                  ; d7000003 00010080
	v_mov_b32_e32 v5, 0                                         ; 7e0a0280
	s_mov_b32 s0, 0                                             ; be800380
BB6:
	s_mul_i32 s1, s5, s5                                        ; 93010505
	s_cmp_ge_i32 s0, s1                                         ; bf030100
	s_cbranch_scc1 BB10                                         ; bf85006b
BB9:
	s_abs_i32 s1, s0                                            ; be813400
	s_abs_i32 s7, s5                                            ; be873405
	v_cvt_f32_u32_e32 v6, s7                                    ; 7e0c0c07
	v_rcp_f32_e32 v6, v6                                        ; 7e0c5506
	v_mul_f32_e32 v6, 0x4f7ffffe, v6                            ; 100c0cff 4f7ffffe
	v_cvt_u32_f32_e32 v6, v6                                    ; 7e0c0f06
	v_readfirstlane_b32 s8, v6                                  ; 7e100506
	s_mul_i32 s9, s7, s8                                        ; 93090807
	s_sub_i32 s9, 0, s9                                         ; 81890980
	s_mul_hi_u32 s9, s8, s9                                     ; 9a890908
	s_add_u32 s8, s8, s9                                        ; 80080908
	s_mul_hi_u32 s8, s1, s8                                     ; 9a880801
	s_mul_i32 s9, s8, s7                                        ; 93090708
	s_sub_i32 s1, s1, s9                                        ; 81810901
	s_sub_i32 s9, s1, s7                                        ; 81890701
	s_cmp_ge_u32 s1, s7                                         ; bf090701
	s_mov_b32 s10, s2                                           ; be8a0302
	s_movk_i32 s11, 0x8000                                      ; b00b8000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[10:11], null                     ; f40c0405 fa000000
	s_load_dwordx4 s[12:15], s[10:11], 0x50                     ; f4080305 fa000050
	s_cselect_b32 s1, s9, s1                                    ; 85010109
	s_mov_b32 s9, src_scc                                       ; be8903fd
	s_sub_i32 s10, s1, s7                                       ; 818a0701
	s_cmp_ge_u32 s1, s7                                         ; bf090701
	s_cselect_b32 s1, s10, s1                                   ; 8501010a
	s_mov_b32 s10, src_scc                                      ; be8a03fd
	s_sub_i32 s11, 0, s1                                        ; 818b0180
	s_cmp_lt_i32 s0, 0                                          ; bf048000
	s_cselect_b64 s[24:25], -1, 0                               ; 859880c1
	s_cselect_b32 s1, s11, s1                                   ; 8501010b
	s_mov_b32 s11, src_scc                                      ; be8b03fd
	s_cmp_lt_i32 s5, 0                                          ; bf048005
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_mov_b32 s28, src_scc                                      ; be9c03fd
	s_xnor_b64 s[24:25], s[24:25], s[26:27]                     ; 8e981a18
	s_cmp_eq_i32 s1, 0                                          ; bf008001
	s_cselect_b64 s[26:27], -1, 0                               ; 859a80c1
	s_or_b64 vcc, s[24:25], s[26:27]                            ; 88ea1a18
	s_add_u32 s24, s1, s5                                       ; 80180501
	s_and_b64 s[26:27], vcc, exec                               ; 879a7e6a
	s_cselect_b32 s1, s1, s24                                   ; 85011801
	s_absdiff_i32 s11, s11, s28                                 ; 960b1c0b
	s_mov_b32 s11, src_scc                                      ; be8b03fd
	s_add_u32 s24, s8, 1                                        ; 80188108
	s_cmp_lg_i32 s9, 0                                          ; bf018009
	s_cselect_b32 s8, s24, s8                                   ; 85080818
	s_add_u32 s9, s8, 1                                         ; 80098108
	s_cmp_lg_i32 s10, 0                                         ; bf01800a
	s_cselect_b32 s10, s9, s8                                   ; 850a0809
	s_sub_i32 s8, 0, s10                                        ; 81880a80
	s_cmp_lg_i32 s11, 0                                         ; bf01800b
	s_cselect_b32 s8, s8, s10                                   ; 85080a08
	s_max_i32 s9, s5, -1                                        ; 8409c105
	s_min_i32 s9, s9, 1                                         ; 83098109
	s_lshr_b32 s7, s7, 1                                        ; 90078107
	s_mul_i32 s7, s9, s7                                        ; 93070709
	s_sub_i32 s1, s1, s7                                        ; 81810701
	s_sub_i32 s7, s8, s7                                        ; 81870708
	v_cvt_f32_i32_e32 v6, s1                                    ; 7e0c0a01
	v_cvt_f32_i32_e32 v7, s7                                    ; 7e0e0a07
	v_rcp_f32_e32 v8, s3                                        ; 7e105403
	v_rcp_f32_e32 v9, s4                                        ; 7e125404
	v_fma_f32 v10, v6, v8, v2                                   ; d54b000a 040a1106
	v_fma_f32 v11, v7, v9, v0                                   ; d54b000b 04021307
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v[6:8], v[10:11], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 0064060a
	v_cvt_f32_i32_e32 v9, s6                                    ; 7e120a06
	s_add_u32 s1, s6, -1                                        ; 8001c106
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v10, 0x3d93dd98, v8                           ; 101410ff 3d93dd98
	v_fmamk_f32 v10, v7, 0x3f371759, v10                        ; 58141507 3f371759
	v_fmamk_f32 v10, v6, 0x3e59b3d0, v10                        ; 58141506 3e59b3d0
	v_mul_f32_e32 v9, v10, v9                                   ; 1012130a
	v_cvt_i32_f32_e32 v9, v9                                    ; 7e121109
	v_max_i32_e32 v9, 0, v9                                     ; 24121280
	v_min_i32_e32 v9, s1, v9                                    ; 22121201
	v_lshlrev_b32_e32 v9, 4, v9                                 ; 34121284
	scratch_load_dwordx4 v[12:15], v9, off                      ; dc384000 0c7d0009
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v6, v12, v6                                   ; 060c0d0c
	v_add_f32_e32 v7, v13, v7                                   ; 060e0f0d
	v_add_f32_e32 v8, v14, v8                                   ; 0610110e
	v_add_f32_e32 v10, 1.0, v15                                 ; 06141ef2
	v_lshrrev_b64 v[12:13], 0, v[6:7]                           ; d700000c 00020c80
	v_mov_b32_e32 v14, v8                                       ; 7e1c0308
	v_mov_b32_e32 v15, v10                                      ; 7e1e030a
	scratch_store_dwordx4 v9, v[12:15], off                     ; dc784000 007d0c09
	v_cmp_lt_f32_e32 vcc, v5, v10                               ; 7c021505
	v_cndmask_b32_e32 v1, v1, v6, vcc                           ; 02020d01
	v_cndmask_b32_e32 v3, v3, v7, vcc                           ; 02060f03
	v_cndmask_b32_e32 v4, v4, v8, vcc                           ; 02081104
	v_cndmask_b32_e32 v5, v5, v10, vcc                          ; 020a1505
	s_branch BB6                                                ; bf82ff92
BB10:
	v_rcp_f32_e32 v0, v5                                        ; 7e005505
	v_mul_f32_e32 v1, v1, v0                                    ; 10020101
	v_mul_f32_e32 v2, v3, v0                                    ; 10040103
	v_mul_f32_e32 v3, v4, v0                                    ; 10060104
	v_mul_f32_e32 v0, v5, v0                                    ; 10000105
	v_cvt_pkrtz_f16_f32_e32 v1, v1, v2                          ; 5e020501
	v_cvt_pkrtz_f16_f32_e32 v0, v3, v0                          ; 5e000103
	exp mrt0 v1, v1, v0, v0 done compr vm                       ; f8001c0f 80800001
	s_endpgm                                                    ; bf810000
