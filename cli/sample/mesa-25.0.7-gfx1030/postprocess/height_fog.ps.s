BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x6                                                ; bfa10006
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[4:7], s[2:3], 0xd0                         ; f4080101 fa0000d0
	s_load_dwordx8 s[16:23], s[2:3], 0xe0                       ; f40c0401 fa0000e0
	s_load_dwordx4 s[24:27], s[2:3], 0x130                      ; f4080601 fa000130
	s_load_dwordx4 s[28:31], s[2:3], null                       ; f4080701 fa000000
	s_load_dwordx8 s[32:39], s[2:3], 0x20                       ; f40c0801 fa000020
	s_load_dwordx4 s[40:43], s[2:3], 0x70                       ; f4080a01 fa000070
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s0                                            ; befc0300
	v_interp_p1_f32_e32 v5, v0, attr0.y                         ; c8140100
	v_interp_p1_f32_e32 v2, v0, attr0.w                         ; c8080300
	v_interp_p1_f32_e32 v3, v0, attr1.x                         ; c80c0400
	v_interp_p1_f32_e32 v4, v0, attr0.z                         ; c8100200
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v5, v1, attr0.y                         ; c8150101
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v6, [v0, v5], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00220600 00000005
	v_interp_p2_f32_e32 v2, v1, attr0.w                         ; c8090301
	v_interp_p2_f32_e32 v3, v1, attr1.x                         ; c80d0401
	v_interp_p2_f32_e32 v4, v1, attr0.z                         ; c8110201
	v_mov_b32_e32 v15, 4.0                                      ; 7e1e02f6
	v_mul_f32_e32 v7, v3, v3                                    ; 100e0703
	v_fmac_f32_e32 v7, v2, v2                                   ; 560e0502
	v_fmac_f32_e32 v7, v4, v4                                   ; 560e0904
	v_rsq_f32_e32 v7, v7                                        ; 7e0e5d07
	v_mul_f32_e32 v2, v2, v7                                    ; 10040f02
	v_mul_f32_e32 v4, v4, v7                                    ; 10080f04
	v_mul_f32_e32 v3, v3, v7                                    ; 10060f03
	v_cubeid_f32 v14, v4, v2, v3                                ; d544000e 040e0504
	v_cubetc_f32 v10, v4, v2, v3                                ; d546000a 040e0504
	v_cubema_f32 v8, v4, v2, v3                                 ; d5470008 040e0504
	v_cubesc_f32 v9, v4, v2, v3                                 ; d5450009 040e0504
	v_rcp_f32_e64 v8, |v8|                                      ; d5aa0108 00000108
	v_fmaak_f32 v12, v9, v8, 0x3fc00000                         ; 5a181109 3fc00000
	v_fmaak_f32 v13, v10, v8, 0x3fc00000                        ; 5a1a110a 3fc00000
	image_sample_l v[11:13], v[12:15], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00c40b0c
	image_sample v[14:16], [v0, v5], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480e00 00000005
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx8 s[0:7], s[28:31], null                ; f42c000e fa000000
	s_buffer_load_dwordx2 s[8:9], s[28:31], 0x20                ; f424020e fa000020
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v3, s2, v3                                    ; 10060602
	v_mul_f32_e64 v20, s8, 0x3fb8aa3b                           ; d5080014 0001fe08 3fb8aa3b
	v_fmac_f32_e32 v3, s1, v2                                   ; 56060401
	v_mul_f32_e32 v20, s7, v20                                  ; 10282807
	v_fmac_f32_e32 v3, s0, v4                                   ; 56060800
	v_exp_f32_e64 v20, -v20                                     ; d5a50014 20000114
	v_max_f32_e32 v3, 0, v3                                     ; 20060680
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_mul_f32_e32 v20, s3, v20                                  ; 10282803
	v_mul_legacy_f32_e32 v3, s9, v3                             ; 0e060609
	v_exp_f32_e32 v3, v3                                        ; 7e064b03
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v20, v20, v6                                  ; 10280d14
	v_mul_f32_e32 v17, v2, v6                                   ; 10220d02
	v_mul_f32_e32 v17, s7, v17                                  ; 10222207
	v_rcp_f32_e32 v18, v17                                      ; 7e245511
	v_mul_f32_e32 v19, 0x3fb8aa3b, v17                          ; 102622ff 3fb8aa3b
	v_cmp_lt_f32_e64 vcc, 0x3a83126f, |v17|                     ; d401026a 000222ff 3a83126f
	v_exp_f32_e64 v19, -v19                                     ; d5a50013 20000113
	v_sub_f32_e32 v19, 1.0, v19                                 ; 082626f2
	v_mul_f32_e32 v19, v19, v18                                 ; 10262513
	v_mul_f32_e32 v19, v20, v19                                 ; 10262714
	v_cndmask_b32_e32 v20, v20, v19, vcc                        ; 02282714
	v_mul_f32_e32 v20, 0x3fb8aa3b, v20                          ; 102828ff 3fb8aa3b
	v_exp_f32_e64 v20, -v20                                     ; d5a50014 20000114
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v12, s5, v3                                  ; 56180605
	v_fmac_f32_e32 v13, s6, v3                                  ; 561a0606
	v_fmac_f32_e32 v11, s4, v3                                  ; 56160604
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v15, v15, v12                                 ; 081e190f
	v_sub_f32_e32 v16, v16, v13                                 ; 08201b10
	v_sub_f32_e32 v14, v14, v11                                 ; 081c170e
	v_fmac_f32_e32 v13, v20, v16                                ; 561a2114
	v_fma_mixlo_f16 v21, v20, v14, v11                          ; cc210015 042e1d14
	v_fma_mixhi_f16 v21, v20, v15, v12                          ; cc220015 04321f14
	v_cvt_pkrtz_f16_f32_e64 v13, v13, 1.0                       ; d52f000d 0001e50d
	exp mrt0 v21, v21, v13, v13 done compr vm                   ; f8001c0f 80800d15
	s_endpgm                                                    ; bf810000
