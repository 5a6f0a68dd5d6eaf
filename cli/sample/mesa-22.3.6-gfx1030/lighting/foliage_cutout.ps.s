BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 s5, s3                                            ; be850303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_load_dwordx4 s[16:19], s[2:3], 0x70                       ; f4080401 fa000070
	s_mov_b32 s6, s5                                            ; be860305
	s_movk_i32 s7, 0x8000                                       ; b0078000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx8 s[24:31], s[6:7], null                       ; f40c0603 fa000000
	s_load_dwordx4 s[20:23], s[6:7], 0x50                       ; f4080503 fa000050
	s_load_dwordx4 s[32:35], s[2:3], null                       ; f4080801 fa000000
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v3, v0, attr1.w                         ; c80c0700
	v_interp_p2_f32_e32 v3, v1, attr1.w                         ; c80d0701
	v_interp_p1_f32_e32 v4, v0, attr1.z                         ; c8100600
	v_interp_p2_f32_e32 v4, v1, attr1.z                         ; c8110601
	v_mov_b32_e32 v6, v4                                        ; 7e0c0304
	v_mov_b32_e32 v7, v3                                        ; 7e0e0303
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[8:11], v[6:7], s[24:31], s[20:23] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f08 00a60806
	v_cmp_ne_u32_e32 vcc, 0, v2                                 ; 7d8a0480
	v_interp_p1_f32_e32 v2, v0, attr0.w                         ; c8080300
	v_interp_p2_f32_e32 v2, v1, attr0.w                         ; c8090301
	v_interp_p1_f32_e32 v5, v0, attr1.x                         ; c8140400
	v_interp_p2_f32_e32 v5, v1, attr1.x                         ; c8150401
	v_interp_p1_f32_e32 v6, v0, attr1.y                         ; c8180500
	v_interp_p2_f32_e32 v6, v1, attr1.y                         ; c8190501
	v_cndmask_b32_e64 v2, -v2, v2, vcc                          ; d5010002 21aa0502
	v_cndmask_b32_e64 v5, -v5, v5, vcc                          ; d5010005 21aa0b05
	v_cndmask_b32_e64 v6, -v6, v6, vcc                          ; d5010006 21aa0d06
	v_mul_f32_e32 v7, v6, v6                                    ; 100e0d06
	v_fmac_f32_e32 v7, v5, v5                                   ; 560e0b05
	v_fmac_f32_e32 v7, v2, v2                                   ; 560e0502
	v_rsq_f32_e32 v7, v7                                        ; 7e0e5d07
	v_mul_f32_e32 v2, v2, v7                                    ; 10040f02
	v_mul_f32_e32 v5, v5, v7                                    ; 100a0f05
	v_mul_f32_e32 v6, v6, v7                                    ; 100c0f06
	v_cubema_f32 v7, v2, v5, v6                                 ; d5470007 041a0b02
	v_rcp_f32_e64 v7, |v7|                                      ; d5aa0107 00000107
	v_cubesc_f32 v12, v2, v5, v6                                ; d545000c 041a0b02
	v_fmaak_f32 v12, v12, v7, 0x3fc00000                        ; 5a180f0c 3fc00000
	v_cubetc_f32 v13, v2, v5, v6                                ; d546000d 041a0b02
	v_fmaak_f32 v7, v13, v7, 0x3fc00000                         ; 5a0e0f0d 3fc00000
	v_cubeid_f32 v13, v2, v5, v6                                ; d544000d 041a0b02
	image_sample v[12:14], [v12, v7, v13], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f080071a 00820c0c 00000d07
	s_buffer_load_dword s2, s[32:35], 0xc                       ; f4200090 fa00000c
	s_waitcnt vmcnt(1) lgkmcnt(0)                               ; bf8c0071
	v_cmp_gt_f32_e32 vcc, s2, v11                               ; 7c081602
	s_andn2_b64 exec, s[0:1], vcc                               ; 8afe6a00
	s_cbranch_scc0 BB7                                          ; bf840061
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[0:3], s[32:35], null                ; f4280010 fa000000
	s_buffer_load_dwordx4 s[8:11], s[32:35], 0x10               ; f4280210 fa000010
	v_interp_p1_f32_e32 v7, v0, attr0.x                         ; c81c0000
	v_interp_p2_f32_e32 v7, v1, attr0.x                         ; c81d0001
	v_interp_p1_f32_e32 v11, v0, attr0.y                        ; c82c0100
	v_interp_p2_f32_e32 v11, v1, attr0.y                        ; c82d0101
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v1, s0, v7                                    ; 08020e00
	v_sub_f32_e32 v7, s1, v11                                   ; 080e1601
	v_sub_f32_e32 v0, s2, v0                                    ; 08000002
	v_mul_f32_e32 v11, v0, v0                                   ; 10160100
	v_fmac_f32_e32 v11, v7, v7                                  ; 56160f07
	v_fmac_f32_e32 v11, v1, v1                                  ; 56160301
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v1, v1, v11                                   ; 10021701
	v_mul_f32_e32 v7, v7, v11                                   ; 100e1707
	v_mul_f32_e32 v0, v0, v11                                   ; 10001700
	v_mul_f32_e32 v11, s10, v6                                  ; 10160c0a
	v_fmac_f32_e32 v11, s9, v5                                  ; 56160a09
	v_fmac_f32_e32 v11, s8, v2                                  ; 56160408
	s_mov_b64 s[0:1], exec                                      ; be80047e
	v_cmpx_lt_f32_e32 0, v11                                    ; 7c221680
	s_cbranch_execz BB3                                         ; bf88001a
BB1:
	s_buffer_load_dwordx4 s[12:15], s[32:35], 0x20              ; f4280310 fa000020
	v_add_f32_e32 v1, s8, v1                                    ; 06020208
	v_add_f32_e32 v7, s9, v7                                    ; 060e0e09
	v_add_f32_e32 v0, s10, v0                                   ; 0600000a
	v_mul_f32_e32 v3, v0, v0                                    ; 10060100
	v_fmac_f32_e32 v3, v7, v7                                   ; 56060f07
	v_fmac_f32_e32 v3, v1, v1                                   ; 56060301
	v_rsq_f32_e32 v3, v3                                        ; 7e065d03
	v_mul_f32_e32 v1, v1, v3                                    ; 10020701
	v_mul_f32_e32 v4, v7, v3                                    ; 10080707
	v_mul_f32_e32 v0, v0, v3                                    ; 10000700
	v_mul_f32_e32 v0, v6, v0                                    ; 10000106
	v_fmac_f32_e32 v0, v5, v4                                   ; 56000905
	v_fmac_f32_e32 v0, v2, v1                                   ; 56000302
	v_max_f32_e32 v0, 0, v0                                     ; 20000080
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	v_mul_f32_e32 v0, 0x41c00000, v0                            ; 100000ff 41c00000
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_fmamk_f32 v11, v0, 0x3e4ccccd, v11                        ; 58161700 3e4ccccd
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_fmac_f32_e32 v12, s12, v11                                ; 5618160c
	v_fmac_f32_e32 v13, s13, v11                                ; 561a160d
	v_fmac_f32_e32 v14, s14, v11                                ; 561c160e
BB3:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
	s_cbranch_execz BB6                                         ; bf88001f
BB4:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[6:7], 0x60                       ; f40c0403 fa000060
	s_load_dwordx4 s[4:7], s[6:7], 0xb0                         ; f4080103 fa0000b0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_lz v11, [v4, v3], s[16:23], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c010a 00240b04 00000003
	s_buffer_load_dwordx4 s[4:7], s[32:35], 0x1c                ; f4280110 fa00001c
	v_mul_f32_e32 v0, s10, v0                                   ; 1000000a
	v_fma_f32 v0, -v7, s9, -v0                                  ; d54b0000 a4001307
	v_fma_f32 v0, -v1, s8, v0                                   ; d54b0000 24001101
	v_max_f32_e32 v0, 0, v0                                     ; 20000080
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v11, 0xc0b8aa3b, v11                          ; 101616ff c0b8aa3b
	v_exp_f32_e32 v11, v11                                      ; 7e164b0b
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s4, v0                                    ; 10000004
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_mul_f32_e32 v1, s5, v0                                    ; 10020005
	v_mul_f32_e32 v2, s6, v0                                    ; 10040006
	v_mul_f32_e32 v0, s7, v0                                    ; 10000007
	v_fmac_f32_e32 v12, v1, v11                                 ; 56181701
	v_fmac_f32_e32 v13, v2, v11                                 ; 561a1702
	v_fmac_f32_e32 v14, v0, v11                                 ; 561c1700
BB6:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_mul_f32_e32 v11, v8, v12                                  ; 10161908
	v_mul_f32_e32 v12, v9, v13                                  ; 10181b09
	v_mul_f32_e32 v10, v10, v14                                 ; 10141d0a
	v_cvt_pkrtz_f16_f32_e32 v0, v11, v12                        ; 5e00190b
	v_cvt_pkrtz_f16_f32_e64 v1, v10, 1.0                        ; d52f0001 0001e50a
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
BB7:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
