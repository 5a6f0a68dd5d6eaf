BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x4                                                ; bfa10004
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx8 s[16:23], s[2:3], 0x80                       ; f40c0401 fa000080
	s_load_dwordx4 s[12:15], s[2:3], 0xd0                       ; f4080301 fa0000d0
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[32:35], s[2:3], 0x70                       ; f4080801 fa000070
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[40:47], s[0:1], null                       ; f40c0a00 fa000000
	s_load_dwordx4 s[36:39], s[0:1], 0x50                       ; f4080900 fa000050
	s_load_dwordx8 s[48:55], s[0:1], 0x60                       ; f40c0c00 fa000060
	s_load_dwordx4 s[0:3], s[0:1], 0xb0                         ; f4080000 fa0000b0
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v4, v0, attr1.x                         ; c8100400
	v_interp_p2_f32_e32 v4, v1, attr1.x                         ; c8110401
	v_interp_p1_f32_e32 v5, v0, attr0.w                         ; c8140300
	v_interp_p2_f32_e32 v5, v1, attr0.w                         ; c8150301
	v_mov_b32_e32 v6, v5                                        ; 7e0c0305
	v_mov_b32_e32 v7, v4                                        ; 7e0e0304
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[6:8], v[6:7], s[40:47], s[36:39] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 012a0606
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[4:7], s[8:11], null                 ; f4280104 fa000000
	s_buffer_load_dwordx4 s[36:39], s[8:11], 0x10               ; f4280904 fa000010
	v_mul_f32_e32 v5, 0x41000000, v5                            ; 100a0aff 41000000
	v_mul_f32_e32 v4, 0x41000000, v4                            ; 100808ff 41000000
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v6, 2.0, v6, -1.0                                 ; d54b0006 03ce0cf4
	v_fma_f32 v7, 2.0, v7, -1.0                                 ; d54b0007 03ce0ef4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v9, s7, s39                                   ; d5080009 00004e07
	v_fract_f32_e32 v9, v9                                      ; 7e124109
	v_fma_f32 v10, v6, -v9, v5                                  ; d54b000a 44161306
	v_fma_f32 v11, v7, -v9, v4                                  ; d54b000b 44121307
	v_add_f32_e32 v12, 0.5, v9                                  ; 061812f0
	v_fract_f32_e32 v12, v12                                    ; 7e18410c
	v_fma_f32 v5, v6, -v12, v5                                  ; d54b0005 44161906
	v_fma_f32 v4, v7, -v12, v4                                  ; d54b0004 44121907
	s_clause 0x1                                                ; bfa10001
	image_sample v[6:7], v[10:11], s[48:55], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 000c060a
	image_sample v[4:5], [v5, v4], s[48:55], s[0:3] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f080030a 000c0405 00000004
	s_buffer_load_dwordx4 s[0:3], s[8:11], 0x20                 ; f4280004 fa000020
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_rcp_f32_e32 v10, s0                                       ; 7e145400
	v_mul_f32_e32 v2, v2, v10                                   ; 10041502
	v_rcp_f32_e32 v10, s1                                       ; 7e145401
	v_mul_f32_e32 v3, v3, v10                                   ; 10061503
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v4, v4, v6                                    ; 08080d04
	v_fma_f32 v4, |v9|, v4, v6 mul:2                            ; d54b0104 0c1a0909
	v_sub_f32_e32 v5, v5, v7                                    ; 080a0f05
	v_fma_f32 v5, |v9|, v5, v7 mul:2                            ; d54b0105 0c1e0b09
	v_add_f32_e32 v4, -1.0, v4                                  ; 060808f3
	v_add_f32_e32 v5, -1.0, v5                                  ; 060a0af3
	v_fma_f32 v6, v5, v5, 4.0                                   ; d54b0006 03da0b05
	v_fmac_f32_e32 v6, v4, v4                                   ; 560c0904
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v4, v4, v6                                    ; 10080d04
	v_mul_f32_e32 v7, 2.0, v6                                   ; 100e0cf4
	v_mul_f32_e32 v5, v5, v6                                    ; 100a0d05
	v_fmamk_f32 v2, v4, 0x3cf5c28f, v2                          ; 58040504 3cf5c28f
	v_fmamk_f32 v3, v5, 0x3cf5c28f, v3                          ; 58060705 3cf5c28f
	image_sample v[9:11], v[2:3], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00640902
	v_interp_p1_f32_e32 v6, v0, attr0.x                         ; c8180000
	v_interp_p2_f32_e32 v6, v1, attr0.x                         ; c8190001
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	v_sub_f32_e32 v1, s4, v6                                    ; 08020c04
	v_sub_f32_e32 v6, s5, v2                                    ; 080c0405
	v_sub_f32_e32 v0, s6, v0                                    ; 08000006
	v_mul_f32_e32 v2, v0, v0                                    ; 10040100
	v_fmac_f32_e32 v2, v6, v6                                   ; 56040d06
	v_fmac_f32_e32 v2, v1, v1                                   ; 56040301
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	v_mul_f32_e32 v3, v6, v2                                    ; 10060506
	v_mul_f32_e32 v0, v0, v2                                    ; 10000500
	v_mul_f32_e32 v2, v5, v0                                    ; 10040105
	v_fma_f32 v6, v7, v3, v2                                    ; d54b0006 040a0707
	v_fmac_f32_e32 v6, v4, v1                                   ; 560c0304
	v_fma_f32 v2, -v3, v7, -v2                                  ; d54b0002 a40a0f03
	v_fma_f32 v2, -v1, v4, v2 mul:2                             ; d54b0002 2c0a0901
	v_fma_f32 v1, -v4, v2, -v1                                  ; d54b0001 a4060504
	v_fma_f32 v7, -v7, v2, -v3                                  ; d54b0007 a40e0507
	v_fma_f32 v0, -v5, v2, -v0                                  ; d54b0000 a4020505
	v_cubema_f32 v2, v1, v7, v0                                 ; d5470002 04020f01
	v_rcp_f32_e64 v2, |v2|                                      ; d5aa0102 00000102
	v_cubesc_f32 v3, v1, v7, v0                                 ; d5450003 04020f01
	v_fmaak_f32 v3, v3, v2, 0x3fc00000                          ; 5a060503 3fc00000
	v_cubetc_f32 v4, v1, v7, v0                                 ; d5460004 04020f01
	v_fmaak_f32 v2, v4, v2, 0x3fc00000                          ; 5a040504 3fc00000
	v_cubeid_f32 v7, v1, v7, v0                                 ; d5440007 04020f01
	image_sample v[0:2], [v3, v2, v7], s[24:31], s[32:35] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f080071a 01060003 00000702
	v_mul_f32_e64 v7, s36, 0x3fb8aa3b                           ; d5080007 0001fe24 3fb8aa3b
	v_mul_f32_e64 v3, s37, 0x3fb8aa3b                           ; d5080003 0001fe25 3fb8aa3b
	v_mul_f32_e64 v4, s38, 0x3fb8aa3b                           ; d5080004 0001fe26 3fb8aa3b
	v_add_f32_e64 v5, s2, -1.0                                  ; d5030005 0001e602
	v_add_f32_e64 v12, s2, 1.0                                  ; d503000c 0001e402
	v_rcp_f32_e32 v12, v12                                      ; 7e18550c
	v_mul_f32_e32 v5, v5, v12                                   ; 100a1905
	v_mul_f32_e32 v5, v5, v5                                    ; 100a0b05
	v_mul_f32_e32 v7, v7, v8                                    ; 100e1107
	v_mul_f32_e32 v3, v3, v8                                    ; 10061103
	v_mul_f32_e32 v4, v4, v8                                    ; 10081104
	v_exp_f32_e64 v7, -v7                                       ; d5a50007 20000107
	v_exp_f32_e64 v3, -v3                                       ; d5a50003 20000103
	v_exp_f32_e64 v4, -v4                                       ; d5a50004 20000104
	v_sub_f32_e64 v6, 1.0, v6 clamp                             ; d5048006 00020cf2
	v_log_f32_e32 v6, v6                                        ; 7e0c4f06
	v_mul_f32_e32 v6, 0x40a00000, v6                            ; 100c0cff 40a00000
	v_exp_f32_e32 v6, v6                                        ; 7e0c4b06
	v_sub_f32_e32 v8, 1.0, v6                                   ; 08100cf2
	v_fmac_f32_e32 v6, v5, v8                                   ; 560c1105
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v5, v9, v7                                    ; 100a0f09
	v_mul_f32_e32 v3, v10, v3                                   ; 1006070a
	v_mul_f32_e32 v4, v11, v4                                   ; 1008090b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v0, v0, v5                                    ; 08000b00
	v_fmac_f32_e32 v5, v6, v0                                   ; 560a0106
	v_sub_f32_e32 v0, v1, v3                                    ; 08000701
	v_fmac_f32_e32 v3, v6, v0                                   ; 56060106
	v_sub_f32_e32 v2, v2, v4                                    ; 08040902
	v_fmac_f32_e32 v4, v6, v2                                   ; 56080506
	v_cvt_pkrtz_f16_f32_e32 v0, v5, v3                          ; 5e000705
	v_cvt_pkrtz_f16_f32_e64 v1, v4, 1.0                         ; d52f0001 0001e504
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
