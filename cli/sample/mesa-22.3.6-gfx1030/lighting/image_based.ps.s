BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_load_dwordx4 s[16:19], s[2:3], 0x70                       ; f4080401 fa000070
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x3                                                ; bfa10003
	s_load_dwordx8 s[24:31], s[0:1], null                       ; f40c0600 fa000000
	s_load_dwordx4 s[20:23], s[0:1], 0x50                       ; f4080500 fa000050
	s_load_dwordx8 s[32:39], s[0:1], 0x60                       ; f40c0800 fa000060
	s_load_dwordx4 s[40:43], s[0:1], 0xb0                       ; f4080a00 fa0000b0
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr1.w                         ; c8080700
	v_interp_p2_f32_e32 v2, v1, attr1.w                         ; c8090701
	v_interp_p1_f32_e32 v3, v0, attr1.z                         ; c80c0600
	v_interp_p2_f32_e32 v3, v1, attr1.z                         ; c80d0601
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v3, v2], s[24:31], s[20:23] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00a60403 00000002
	image_sample v[7:9], [v3, v2], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480703 00000002
	v_interp_p1_f32_e32 v2, v0, attr1.y                         ; c8080500
	v_interp_p2_f32_e32 v2, v1, attr1.y                         ; c8090501
	v_mul_f32_e32 v3, v2, v2                                    ; 10060502
	v_interp_p1_f32_e32 v10, v0, attr1.x                        ; c8280400
	v_interp_p2_f32_e32 v10, v1, attr1.x                        ; c8290401
	v_fmac_f32_e32 v3, v10, v10                                 ; 5606150a
	v_interp_p1_f32_e32 v11, v0, attr0.w                        ; c82c0300
	v_interp_p2_f32_e32 v11, v1, attr0.w                        ; c82d0301
	v_fmac_f32_e32 v3, v11, v11                                 ; 5606170b
	v_rsq_f32_e32 v3, v3                                        ; 7e065d03
	v_mul_f32_e32 v11, v11, v3                                  ; 1016070b
	v_mul_f32_e32 v10, v10, v3                                  ; 1014070a
	v_mul_f32_e32 v2, v2, v3                                    ; 10040702
	v_cubema_f32 v3, v11, v10, v2                               ; d5470003 040a150b
	v_rcp_f32_e64 v3, |v3|                                      ; d5aa0103 00000103
	v_cubesc_f32 v12, v11, v10, v2                              ; d545000c 040a150b
	v_fmaak_f32 v12, v12, v3, 0x3fc00000                        ; 5a18070c 3fc00000
	v_cubetc_f32 v13, v11, v10, v2                              ; d546000d 040a150b
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx8 s[24:31], s[2:3], 0xe0                       ; f40c0601 fa0000e0
	s_load_dwordx4 s[20:23], s[2:3], 0x130                      ; f4080501 fa000130
	v_fmaak_f32 v3, v13, v3, 0x3fc00000                         ; 5a06070d 3fc00000
	v_cubeid_f32 v13, v11, v10, v2                              ; d544000d 040a150b
	image_sample v[12:14], [v12, v3, v13], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f080071a 00820c0c 00000d03
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[8:11], s[4:7], null                 ; f4280202 fa000000
	v_interp_p1_f32_e32 v3, v0, attr0.x                         ; c80c0000
	v_interp_p2_f32_e32 v3, v1, attr0.x                         ; c80d0001
	v_interp_p1_f32_e32 v15, v0, attr0.y                        ; c83c0100
	v_interp_p2_f32_e32 v15, v1, attr0.y                        ; c83d0101
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v1, s8, v3                                    ; 08020608
	v_sub_f32_e32 v3, s9, v15                                   ; 08061e09
	v_sub_f32_e32 v0, s10, v0                                   ; 0800000a
	v_mul_f32_e32 v15, v0, v0                                   ; 101e0100
	v_fmac_f32_e32 v15, v3, v3                                  ; 561e0703
	v_fmac_f32_e32 v15, v1, v1                                  ; 561e0301
	v_rsq_f32_e32 v15, v15                                      ; 7e1e5d0f
	v_mul_f32_e32 v1, v1, v15                                   ; 10021f01
	v_mul_f32_e32 v3, v3, v15                                   ; 10061f03
	v_mul_f32_e32 v0, v0, v15                                   ; 10001f00
	v_mul_f32_e32 v15, v2, v0                                   ; 101e0102
	v_fma_f32 v16, v10, v3, v15                                 ; d54b0010 043e070a
	v_fmac_f32_e32 v16, v11, v1                                 ; 5620030b
	v_max_f32_e32 v16, 0, v16                                   ; 20202080
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mov_b32_e32 v17, v8                                       ; 7e220308
	image_sample v[16:17], v[16:17], s[24:31], s[20:23] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 00a61010
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], 0x80                       ; f40c0401 fa000080
	s_load_dwordx4 s[0:3], s[2:3], 0xd0                         ; f4080001 fa0000d0
	v_fma_f32 v15, -v3, v10, -v15                               ; d54b000f a43e1503
	v_fma_f32 v15, -v1, v11, v15 mul:2                          ; d54b000f 2c3e1701
	v_fma_f32 v1, -v11, v15, -v1                                ; d54b0001 a4061f0b
	v_fma_f32 v3, -v10, v15, -v3                                ; d54b0003 a40e1f0a
	v_fma_f32 v0, -v2, v15, -v0                                 ; d54b0000 a4021f02
	v_add_f32_e64 v2, s11, -1.0                                 ; d5030002 0001e60b
	v_cubema_f32 v15, v1, v3, v0                                ; d547000f 04020701
	v_rcp_f32_e64 v15, |v15|                                    ; d5aa010f 0000010f
	v_cubesc_f32 v10, v1, v3, v0                                ; d545000a 04020701
	v_fmaak_f32 v20, v10, v15, 0x3fc00000                       ; 5a281f0a 3fc00000
	v_cubetc_f32 v10, v1, v3, v0                                ; d546000a 04020701
	v_fmaak_f32 v21, v10, v15, 0x3fc00000                       ; 5a2a1f0a 3fc00000
	v_cubeid_f32 v22, v1, v3, v0                                ; d5440016 04020701
	v_mul_f32_e32 v23, v8, v2                                   ; 102e0508
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_l v[0:2], v[20:23], s[16:23], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00040014
	s_buffer_load_dword s0, s[4:7], 0x10                        ; f4200002 fa000010
	s_mov_b32 s1, 0xbd23d70a                                    ; be8103ff bd23d70a
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_exp_f32_e32 v3, s0                                        ; 7e064a00
	v_fmaak_f32 v8, s1, v9, 0x3d23d70a                          ; 5a101201 3d23d70a
	v_fma_f32 v15, v4, v9, v8                                   ; d54b000f 04221304
	v_fma_f32 v10, v5, v9, v8                                   ; d54b000a 04221305
	v_fmac_f32_e32 v8, v6, v9                                   ; 56101306
	v_sub_f32_e32 v9, 1.0, v9                                   ; 081212f2
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v4, v12, v4                                   ; 1008090c
	v_mul_f32_e32 v5, v13, v5                                   ; 100a0b0d
	v_mul_f32_e32 v6, v14, v6                                   ; 100c0d0e
	v_mul_f32_e32 v4, v4, v9                                    ; 10081304
	v_mul_f32_e32 v5, v5, v9                                    ; 100a1305
	v_mul_f32_e32 v6, v6, v9                                    ; 100c1306
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v9, v15, v16, v17                                 ; d54b0009 0446210f
	v_fma_f32 v10, v10, v16, v17                                ; d54b000a 0446210a
	v_fmac_f32_e32 v17, v8, v16                                 ; 56222108
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v4, v0, v9                                   ; 56081300
	v_fmac_f32_e32 v5, v1, v10                                  ; 560a1501
	v_fmac_f32_e32 v6, v2, v17                                  ; 560c2302
	v_mul_f32_e32 v4, v4, v7                                    ; 10080f04
	v_mul_f32_e32 v5, v5, v7                                    ; 100a0f05
	v_mul_f32_e32 v2, v6, v7                                    ; 10040f06
	v_mul_f32_e32 v4, v4, v3                                    ; 10080704
	v_mul_f32_e32 v0, v5, v3                                    ; 10000705
	v_mul_f32_e32 v1, v2, v3                                    ; 10020702
	v_cvt_pkrtz_f16_f32_e32 v0, v4, v0                          ; 5e000104
	v_cvt_pkrtz_f16_f32_e64 v1, v1, 1.0                         ; d52f0001 0001e501
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
