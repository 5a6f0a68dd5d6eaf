BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x50                       ; f4080301 fa000050
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s9                                            ; befc0309
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[3:5], [v0, v2], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00640300 00000002
	v_rcp_f32_e32 v6, s5                                        ; 7e0c5405
	v_rcp_f32_e32 v7, s6                                        ; 7e0e5406
	v_mov_b32_e32 v1, 1.0                                       ; 7e0202f2
	v_mul_f32_e32 v6, s0, v6                                    ; 100c0c00
	s_mov_b32 s0, 1                                             ; be800381
	v_mul_f32_e32 v7, s4, v7                                    ; 100e0e04
	s_inst_prefetch 0x1                                         ; bfa00001
BB1:
	s_cmp_lt_i32 s8, s0                                         ; bf040008
	s_cbranch_scc1 BB5                                          ; bf850024
BB4:
	v_cvt_f32_i32_e32 v8, s0                                    ; 7e100a00
	v_fma_f32 v10, v6, v8, v0                                   ; d54b000a 04021106
	v_fma_f32 v11, v7, v8, v2                                   ; d54b000b 040a1107
	v_fma_f32 v12, v6, -v8, v0                                  ; d54b000c 44021106
	v_fma_f32 v13, v7, -v8, v2                                  ; d54b000d 440a1107
	s_clause 0x1                                                ; bfa10001
	image_sample v[9:11], v[10:11], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 0064090a
	image_sample v[12:14], v[12:13], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00640c0c
	v_mul_f32_e64 v15, 2.0, s7                                  ; d508000f 00000ef4
	s_mul_i32 s1, s0, s0                                        ; 93010000
	s_add_u32 s0, s0, 1                                         ; 80008100
	v_cvt_f32_i32_e32 v16, s1                                   ; 7e200a01
	v_mul_f32_e32 v15, s7, v15                                  ; 101e1e07
	v_mul_f32_e32 v16, 0x3fb8aa3b, v16                          ; 102020ff 3fb8aa3b
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	v_mul_f32_e32 v16, v16, v15                                 ; 10201f10
	v_exp_f32_e64 v16, -v16                                     ; d5a50010 20000110
	v_fmac_f32_e32 v1, 2.0, v16                                 ; 560220f4
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v3, v9, v16                                  ; 56062109
	v_fmac_f32_e32 v4, v10, v16                                 ; 5608210a
	v_fmac_f32_e32 v5, v11, v16                                 ; 560a210b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v3, v12, v16                                 ; 5606210c
	v_fmac_f32_e32 v4, v13, v16                                 ; 5608210d
	v_fmac_f32_e32 v5, v14, v16                                 ; 560a210e
	s_branch BB1                                                ; bf82ffda
BB5:
	s_inst_prefetch 0x3                                         ; bfa00003
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_mixlo_f16 v0, v3, v1, neg(0) op_sel_hi:[0,0,1]        ; cc214000 82020303
	v_fma_mixhi_f16 v0, v4, v1, neg(0) op_sel_hi:[0,0,1]        ; cc224000 82020304
	v_mul_f32_e32 v5, v5, v1                                    ; 100a0305
	v_cvt_pkrtz_f16_f32_e64 v5, v5, 1.0                         ; d52f0005 0001e505
	exp mrt0 v0, v0, v5, v5 done compr vm                       ; f8001c0f 80800500
	s_endpgm                                                    ; bf810000
