BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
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
	s_mov_b32 m0, s0                                            ; befc0300
	v_interp_p1_f32_e32 v2, v0, attr1.x                         ; c8080400
	v_interp_p2_f32_e32 v2, v1, attr1.x                         ; c8090401
	v_interp_p1_f32_e32 v3, v0, attr0.w                         ; c80c0300
	v_interp_p2_f32_e32 v3, v1, attr0.w                         ; c80d0301
	v_interp_p1_f32_e32 v4, v0, attr0.z                         ; c8100200
	v_interp_p2_f32_e32 v4, v1, attr0.z                         ; c8110201
	v_interp_p1_f32_e32 v5, v0, attr0.y                         ; c8140100
	v_interp_p2_f32_e32 v5, v1, attr0.y                         ; c8150101
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v1, [v0, v5], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00220100 00000005
	v_mul_f32_e32 v6, v2, v2                                    ; 100c0502
	v_fmac_f32_e32 v6, v3, v3                                   ; 560c0703
	v_fmac_f32_e32 v6, v4, v4                                   ; 560c0904
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v4, v4, v6                                    ; 10080d04
	v_mul_f32_e32 v3, v3, v6                                    ; 10060d03
	v_mul_f32_e32 v2, v2, v6                                    ; 10040d02
	v_mov_b32_e32 v11, 4.0                                      ; 7e1602f6
	v_cubema_f32 v10, v4, v3, v2                                ; d547000a 040a0704
	v_rcp_f32_e64 v10, |v10|                                    ; d5aa010a 0000010a
	v_cubesc_f32 v6, v4, v3, v2                                 ; d5450006 040a0704
	v_fmaak_f32 v8, v6, v10, 0x3fc00000                         ; 5a101506 3fc00000
	v_cubetc_f32 v9, v4, v3, v2                                 ; d5460009 040a0704
	v_fmaak_f32 v9, v9, v10, 0x3fc00000                         ; 5a121509 3fc00000
	v_cubeid_f32 v10, v4, v3, v2                                ; d544000a 040a0704
	image_sample_l v[6:8], v[8:11], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00c40608
	image_sample v[9:11], [v0, v5], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480900 00000005
	s_clause 0x2                                                ; bfa10002
	s_buffer_load_dwordx4 s[0:3], s[28:31], 0x10                ; f428000e fa000010
	s_buffer_load_dwordx2 s[4:5], s[28:31], 0x20                ; f424010e fa000020
	s_buffer_load_dwordx4 s[8:11], s[28:31], null               ; f428020e fa000000
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v0, v3, v1                                    ; 10000303
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s3, v0                                    ; 10000003
	v_mul_f32_e32 v5, 0x3fb8aa3b, v0                            ; 100a00ff 3fb8aa3b
	v_exp_f32_e64 v5, -v5                                       ; d5a50005 20000105
	v_sub_f32_e32 v5, 1.0, v5                                   ; 080a0af2
	v_mul_f32_e64 v12, s4, 0x3fb8aa3b                           ; d508000c 0001fe04 3fb8aa3b
	v_mul_f32_e32 v12, s3, v12                                  ; 10181803
	v_exp_f32_e64 v12, -v12                                     ; d5a5000c 2000010c
	v_rcp_f32_e32 v13, v0                                       ; 7e1a5500
	v_mul_f32_e32 v5, v5, v13                                   ; 100a1b05
	v_cmp_lt_f32_e64 vcc, 0x3a83126f, |v0|                      ; d401026a 000200ff 3a83126f
	v_mul_f32_e32 v0, s10, v2                                   ; 1000040a
	v_fmac_f32_e32 v0, s9, v3                                   ; 56000609
	v_fmac_f32_e32 v0, s8, v4                                   ; 56000808
	v_max_f32_e32 v0, 0, v0                                     ; 20000080
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	v_mul_f32_e32 v0, s5, v0                                    ; 10000005
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_mul_f32_e32 v4, s11, v12                                  ; 1008180b
	v_mul_f32_e32 v4, v4, v1                                    ; 10080304
	v_mul_f32_e32 v5, v4, v5                                    ; 100a0b04
	v_cndmask_b32_e32 v1, v4, v5, vcc                           ; 02020b04
	v_mul_f32_e32 v1, 0x3fb8aa3b, v1                            ; 100202ff 3fb8aa3b
	v_exp_f32_e64 v1, -v1                                       ; d5a50001 20000101
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmac_f32_e32 v6, s0, v0                                   ; 560c0000
	v_fmac_f32_e32 v7, s1, v0                                   ; 560e0001
	v_fmac_f32_e32 v8, s2, v0                                   ; 56100002
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v0, v9, v6                                    ; 08000d09
	v_fmac_f32_e32 v6, v1, v0                                   ; 560c0101
	v_sub_f32_e32 v0, v10, v7                                   ; 08000f0a
	v_fmac_f32_e32 v7, v1, v0                                   ; 560e0101
	v_sub_f32_e32 v0, v11, v8                                   ; 0800110b
	v_fmac_f32_e32 v8, v1, v0                                   ; 56100101
	v_cvt_pkrtz_f16_f32_e32 v0, v6, v7                          ; 5e000f06
	v_cvt_pkrtz_f16_f32_e64 v1, v8, 1.0                         ; d52f0001 0001e508
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
