BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s6                                            ; befc0306
	s_mov_b32 s6, s3                                            ; be860303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_mov_b64 s[8:9], exec                                      ; be88047e
	s_mov_b64 s[10:11], exec                                    ; be8a047e
	v_interp_p1_f32_e32 v2, v0, attr0.x                         ; c8080000
	v_interp_p1_f32_e32 v3, v0, attr0.y                         ; c80c0100
	v_interp_mov_f32_e32 v4, p0, attr2.x                        ; c8120802
	v_interp_p2_f32_e32 v2, v1, attr0.x                         ; c8090001
	v_interp_p2_f32_e32 v3, v1, attr0.y                         ; c80d0101
	v_lshrrev_b64 v[30:31], 0, v[2:3]                           ; d700001e 00020480
	s_nop 0                                                     ; bf800000
	(then repeated 1 times)
BB1:
	v_readfirstlane_b32 s7, v4                                  ; 7e0e0504
	v_cmpx_eq_i32_e32 s7, v4                                    ; 7d240807
	s_cbranch_execz BB9                                         ; bf880009
BB2:
	s_mulk_i32 s7, 0x60                                         ; b8070060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s7                         ; f40c0401 0e000000
	s_load_dwordx4 s[12:15], s[2:3], s7 offset:0x50             ; f4080301 0e000050
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:7], v[30:31], s[16:23], s[12:15] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f08 0064041e
BB9:
	s_andn2_wrexec_b64 s[10:11], s[10:11]                       ; be8a3a0a
	s_cbranch_scc1 BB1                                          ; bf85fff2
BB10:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	v_interp_p1_f32_e32 v8, v0, attr1.y                         ; c8200500
	v_interp_mov_f32_e32 v9, p0, attr2.y                        ; c8260902
	v_interp_p1_f32_e32 v10, v0, attr0.z                        ; c8280200
	v_interp_p1_f32_e32 v11, v0, attr0.w                        ; c82c0300
	v_interp_p1_f32_e32 v0, v0, attr1.x                         ; c8000400
	v_interp_p2_f32_e32 v8, v1, attr1.y                         ; c8210501
	v_interp_p2_f32_e32 v10, v1, attr0.z                        ; c8290201
	v_interp_p2_f32_e32 v11, v1, attr0.w                        ; c82d0301
	v_interp_p2_f32_e32 v0, v1, attr1.x                         ; c8010401
	v_cmp_eq_i32_e32 vcc, 0, v9                                 ; 7d041280
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_subrev_f32_dpp v2, v4, v4 quad_perm:[0,0,0,0] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 0a0408fa ff0c0004
	v_mov_b32_dpp v3, v2 quad_perm:[2,2,2,2] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 7e0602fa ff0caa02
	v_add_f32_dpp v2, |v2|, |v3| quad_perm:[1,1,1,1] row_mask:0xf bank_mask:0xf bound_ctrl:1 fi:1 ; 060406fa ffac5502
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_b64 exec, vcc, exec                                   ; 87fe7e6a
BB11:
	v_log_f32_e32 v4, v4                                        ; 7e084f04
	v_log_f32_e32 v5, v5                                        ; 7e0a4f05
	v_log_f32_e32 v6, v6                                        ; 7e0c4f06
	v_mul_f32_e32 v8, v8, v7                                    ; 10100f08
	v_mul_legacy_f32_e32 v4, s6, v4                             ; 0e080806
	v_mul_legacy_f32_e32 v5, s6, v5                             ; 0e0a0a06
	v_exp_f32_e32 v4, v4                                        ; 7e084b04
	v_mul_legacy_f32_e32 v6, s6, v6                             ; 0e0c0c06
	v_exp_f32_e32 v5, v5                                        ; 7e0a4b05
	v_exp_f32_e32 v6, v6                                        ; 7e0c4b06
	v_mul_f32_e32 v10, v10, v4                                  ; 1014090a
	v_mul_f32_e32 v11, v11, v5                                  ; 10160b0b
	v_mul_f32_e32 v0, v0, v6                                    ; 10000d00
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB14:
	v_add_f32_e32 v1, 0.5, v2                                   ; 060204f0
	v_sub_f32_e32 v2, 0.5, v2                                   ; 080404f0
	v_sub_f32_e32 v1, v1, v2                                    ; 08020501
	v_sub_f32_e32 v4, v4, v2                                    ; 08080504
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e64 v4, v4, v1 clamp                              ; d5088004 00020304
	v_fmaak_f32 v2, -2.0, v4, 0x40400000                        ; 5a0408f5 40400000
	v_mul_f32_e32 v2, v4, v2                                    ; 10040504
	v_mul_f32_e32 v4, v4, v2                                    ; 10080504
	v_mul_f32_e32 v8, v8, v4                                    ; 10100908
BB16:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_cmpx_ngt_f32_e32 0x3b808081, v8                           ; 7c3610ff 3b808081
	s_cbranch_execz BB17                                        ; bf88000e
	v_mul_f32_e32 v10, v10, v8                                  ; 1014110a
	v_mul_f32_e32 v11, v11, v8                                  ; 1016110b
	v_mul_f32_e32 v0, v0, v8                                    ; 10001100
	v_rcp_f32_e32 v1, s5                                        ; 7e025405
	v_mul_f32_e32 v1, s4, v1                                    ; 10020204
	v_fma_mixlo_f16 v2, v10, v1, neg(0) op_sel_hi:[0,0,1]       ; cc214002 8202030a
	v_fma_mixhi_f16 v2, v11, v1, neg(0) op_sel_hi:[0,0,1]       ; cc224002 8202030b
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v8                          ; 5e001100
	exp mrt0 v2, v2, v0, v0 done compr vm                       ; f8001c0f 80800002
	s_endpgm                                                    ; bf810000
BB17:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
