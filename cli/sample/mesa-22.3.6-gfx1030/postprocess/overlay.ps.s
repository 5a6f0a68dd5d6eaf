BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 m0, s6                                            ; befc0306
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v3, v0, attr0.x                         ; c80c0000
	v_interp_p2_f32_e32 v3, v1, attr0.x                         ; c80d0001
	v_interp_mov_f32_e32 v4, p0, attr2.x                        ; c8120802
	s_mov_b64 s[6:7], exec                                      ; be86047e
BB1:
	v_readfirstlane_b32 s8, v4                                  ; 7e100504
	s_mov_b64 s[10:11], exec                                    ; be8a047e
	v_cmpx_eq_i32_e32 s8, v4                                    ; 7d240808
	s_cbranch_execz BB9                                         ; bf88000e
BB2:
	s_mulk_i32 s8, 0x60                                         ; b8080060
	s_mov_b32 s12, s2                                           ; be8c0302
	s_movk_i32 s13, 0x8000                                      ; b00d8000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[12:13], s8                       ; f40c0406 10000000
	s_load_dwordx4 s[12:15], s[12:13], s8 offset:0x50           ; f4080306 10000050
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:7], [v3, v2], s[16:23], s[12:15] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00640403 00000002
	s_andn2_b64 s[10:11], s[10:11], exec                        ; 8a8a7e0a
	s_cbranch_scc0 BB10                                         ; bf840002
BB9:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_branch BB1                                                ; bf82ffec
BB10:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mov_b32_dpp v2, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e0402fa ff0c0004
	v_sub_f32_dpp v3, v4, v2 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 080604fa ff0caa04
	v_sub_f32_dpp v2, v4, v2 quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 080404fa ff0c5504
	v_add_f32_e64 v2, |v2|, |v3|                                ; d5030302 00020702
	v_interp_p1_f32_e32 v3, v0, attr1.y                         ; c80c0500
	v_interp_p2_f32_e32 v3, v1, attr1.y                         ; c80d0501
	v_interp_mov_f32_e32 v8, p0, attr2.y                        ; c8220902
	v_cmp_eq_i32_e32 vcc, 0, v8                                 ; 7d041080
	v_interp_p1_f32_e32 v8, v0, attr0.z                         ; c8200200
	v_interp_p2_f32_e32 v8, v1, attr0.z                         ; c8210201
	v_interp_p1_f32_e32 v9, v0, attr0.w                         ; c8240300
	v_interp_p2_f32_e32 v9, v1, attr0.w                         ; c8250301
	v_interp_p1_f32_e32 v0, v0, attr1.x                         ; c8000400
	v_interp_p2_f32_e32 v0, v1, attr1.x                         ; c8010401
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], vcc                              ; be80246a
BB11:
	v_log_f32_e32 v4, v4                                        ; 7e084f04
	v_mul_f32_e32 v4, s3, v4                                    ; 10080803
	v_exp_f32_e32 v4, v4                                        ; 7e084b04
	v_log_f32_e32 v5, v5                                        ; 7e0a4f05
	v_mul_f32_e32 v5, s3, v5                                    ; 100a0a03
	v_exp_f32_e32 v5, v5                                        ; 7e0a4b05
	v_log_f32_e32 v6, v6                                        ; 7e0c4f06
	v_mul_f32_e32 v6, s3, v6                                    ; 100c0c03
	v_exp_f32_e32 v6, v6                                        ; 7e0c4b06
	v_mul_f32_e32 v8, v8, v4                                    ; 10100908
	v_mul_f32_e32 v9, v9, v5                                    ; 10120b09
	v_mul_f32_e32 v0, v0, v6                                    ; 10000d00
	v_mul_f32_e32 v1, v3, v7                                    ; 10020f03
BB13:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB14:
	v_sub_f32_e32 v1, 0.5, v2                                   ; 080204f0
	v_add_f32_e32 v2, 0.5, v2                                   ; 060404f0
	v_sub_f32_e32 v2, v2, v1                                    ; 08040302
	v_sub_f32_e32 v1, v4, v1                                    ; 08020304
	v_rcp_f32_e32 v2, v2                                        ; 7e045502
	v_mul_f32_e64 v1, v1, v2 clamp                              ; d5088001 00020501
	v_fmaak_f32 v2, -2.0, v1, 0x40400000                        ; 5a0402f5 40400000
	v_mul_f32_e32 v2, v1, v2                                    ; 10040501
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	v_mul_f32_e32 v1, v3, v1                                    ; 10020303
BB16:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_cmp_gt_f32_e32 vcc, 0x3b808081, v1                        ; 7c0802ff 3b808081
	s_andn2_b64 exec, exec, vcc                                 ; 8afe6a7e
	s_cbranch_scc0 BB17                                         ; bf84000d
	v_mul_f32_e32 v8, v8, v1                                    ; 10100308
	v_mul_f32_e32 v2, v9, v1                                    ; 10040309
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_rcp_f32_e32 v3, s5                                        ; 7e065405
	v_mul_f32_e32 v3, s4, v3                                    ; 10060604
	v_mul_f32_e32 v4, v8, v3                                    ; 10080708
	v_mul_f32_e32 v2, v2, v3                                    ; 10040702
	v_mul_f32_e32 v0, v0, v3                                    ; 10000700
	v_cvt_pkrtz_f16_f32_e32 v2, v4, v2                          ; 5e040504
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v1                          ; 5e000300
	exp mrt0 v2, v2, v0, v0 done compr vm                       ; f8001c0f 80800002
	s_endpgm                                                    ; bf810000
BB17:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
