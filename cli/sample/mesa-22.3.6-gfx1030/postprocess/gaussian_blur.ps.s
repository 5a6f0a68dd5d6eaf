BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], null                       ; f40c0401 fa000000
	s_load_dwordx4 s[12:15], s[2:3], 0x50                       ; f4080301 fa000050
	s_mov_b32 m0, s9                                            ; befc0309
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mov_b32_e32 v4, v0                                        ; 7e080300
	v_mov_b32_e32 v5, v2                                        ; 7e0a0302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[3:5], v[4:5], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00640304
	v_rcp_f32_e32 v1, s5                                        ; 7e025405
	v_mul_f32_e32 v1, s0, v1                                    ; 10020200
	v_rcp_f32_e32 v6, s6                                        ; 7e0c5406
	v_mul_f32_e32 v6, s4, v6                                    ; 100c0c04
	v_mov_b32_e32 v7, 1.0                                       ; 7e0e02f2
	s_mov_b32 s9, 1                                             ; be890381
BB1:
	s_cmp_lt_i32 s8, s9                                         ; bf040908
	s_cbranch_scc1 BB5                                          ; bf850025
BB4:
	v_cvt_f32_i32_e32 v8, s9                                    ; 7e100a09
	v_fma_f32 v9, v1, v8, v0                                    ; d54b0009 04021101
	v_fma_f32 v10, v6, v8, v2                                   ; d54b000a 040a1106
	v_fma_f32 v11, v1, -v8, v0                                  ; d54b000b 44021101
	v_fma_f32 v8, v6, -v8, v2                                   ; d54b0008 440a1106
	s_clause 0x1                                                ; bfa10001
	image_sample v[12:14], v[9:10], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00640c09
	image_sample v[8:10], [v11, v8], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 0064080b 00000008
	s_mul_i32 s10, s9, s9                                       ; 930a0909
	v_cvt_f32_i32_e32 v11, s10                                  ; 7e160a0a
	v_mov_b32_e32 v15, s7                                       ; 7e1e0207
	v_mul_f32_e32 v15, 2.0, v15                                 ; 101e1ef4
	v_mul_f32_e32 v15, s7, v15                                  ; 101e1e07
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	v_mul_f32_e32 v11, 0x3fb8aa3b, v11                          ; 101616ff 3fb8aa3b
	v_mul_f32_e32 v11, v11, v15                                 ; 10161f0b
	v_exp_f32_e64 v11, -v11                                     ; d5a5000b 2000010b
	s_add_u32 s9, s9, 1                                         ; 80098109
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v3, v12, v11                                 ; 5606170c
	v_fmac_f32_e32 v4, v13, v11                                 ; 5608170d
	v_fmac_f32_e32 v5, v14, v11                                 ; 560a170e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v3, v8, v11                                  ; 56061708
	v_fmac_f32_e32 v4, v9, v11                                  ; 56081709
	v_fmac_f32_e32 v5, v10, v11                                 ; 560a170a
	v_fmac_f32_e32 v7, 2.0, v11                                 ; 560e16f4
	s_branch BB1                                                ; bf82ffd9
BB5:
	v_rcp_f32_e32 v2, v7                                        ; 7e045507
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v3, v3, v2                                    ; 10060503
	v_mul_f32_e32 v4, v4, v2                                    ; 10080504
	v_mul_f32_e32 v2, v5, v2                                    ; 10040505
	v_cvt_pkrtz_f16_f32_e32 v0, v3, v4                          ; 5e000903
	v_cvt_pkrtz_f16_f32_e64 v1, v2, 1.0                         ; d52f0001 0001e502
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
