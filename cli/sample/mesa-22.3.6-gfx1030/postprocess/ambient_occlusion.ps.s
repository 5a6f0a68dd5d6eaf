BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x6                                                ; bfa10006
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_load_dwordx4 s[4:7], s[2:3], 0x70                         ; f4080101 fa000070
	s_load_dwordx8 s[16:23], s[2:3], 0x80                       ; f40c0401 fa000080
	s_load_dwordx4 s[24:27], s[2:3], 0xd0                       ; f4080601 fa0000d0
	s_load_dwordx4 s[28:31], s[2:3], null                       ; f4080701 fa000000
	s_load_dwordx8 s[32:39], s[2:3], 0xe0                       ; f40c0801 fa0000e0
	s_load_dwordx4 s[40:43], s[2:3], 0x130                      ; f4080a01 fa000130
	s_mov_b32 m0, s0                                            ; befc0300
	v_interp_p1_f32_e32 v2, v0, attr0.x                         ; c8080000
	v_interp_p2_f32_e32 v2, v1, attr0.x                         ; c8090001
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_mov_b32_e32 v4, v2                                        ; 7e080302
	v_mov_b32_e32 v5, v0                                        ; 7e0a0300
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v1, v[4:5], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f0800108 00220104
	image_sample v[3:5], v[4:5], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00c40304
	s_buffer_load_dwordx4 s[0:3], s[28:31], 0x400               ; f428000e fa000400
	v_fma_f32 v6, 2.0, v2, -1.0                                 ; d54b0006 03ce04f4
	v_fma_f32 v7, 2.0, v0, -1.0                                 ; d54b0007 03ce00f4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v2, s2, v2                                    ; 10040402
	v_mul_f32_e32 v0, s3, v0                                    ; 10000003
	image_sample v[8:10], [v2, v0], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480802 00000000
	v_mul_f32_e32 v0, s0, v6                                    ; 10000c00
	v_mul_f32_e32 v2, s1, v7                                    ; 10040e01
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_mul_f32_e32 v2, v2, v1                                    ; 10040302
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v3, 2.0, v3, -1.0                                 ; d54b0003 03ce06f4
	v_fma_f32 v4, 2.0, v4, -1.0                                 ; d54b0004 03ce08f4
	v_fma_f32 v5, 2.0, v5, -1.0                                 ; d54b0005 03ce0af4
	v_mul_f32_e32 v6, v5, v5                                    ; 100c0b05
	v_fmac_f32_e32 v6, v4, v4                                   ; 560c0904
	v_fmac_f32_e32 v6, v3, v3                                   ; 560c0703
	v_rsq_f32_e32 v6, v6                                        ; 7e0c5d06
	v_mul_f32_e32 v3, v3, v6                                    ; 10060d03
	v_mul_f32_e32 v4, v4, v6                                    ; 10080d04
	v_mul_f32_e32 v5, v5, v6                                    ; 100a0d05
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v8, 2.0, v8, -1.0                                 ; d54b0008 03ce10f4
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	v_fma_f32 v6, 2.0, v10, -1.0                                ; d54b0006 03ce14f4
	v_mul_f32_e32 v7, v5, v9                                    ; 100e1305
	v_mul_f32_e32 v10, v3, v6                                   ; 10140d03
	v_mul_f32_e32 v11, v4, v8                                   ; 10161104
	v_fma_f32 v6, v4, v6, -v7                                   ; d54b0006 841e0d04
	v_fma_f32 v10, v5, v8, -v10                                 ; d54b000a 842a1105
	v_fma_f32 v7, v3, v9, -v11                                  ; d54b0007 842e1303
	v_mul_f32_e32 v8, v7, v7                                    ; 10100f07
	v_fmac_f32_e32 v8, v10, v10                                 ; 5610150a
	v_fmac_f32_e32 v8, v6, v6                                   ; 56100d06
	v_rsq_f32_e32 v8, v8                                        ; 7e105d08
	v_mul_f32_e32 v6, v6, v8                                    ; 100c1106
	v_mul_f32_e32 v9, v10, v8                                   ; 1012110a
	v_mul_f32_e32 v7, v7, v8                                    ; 100e1107
	v_mul_f32_e32 v8, v5, v9                                    ; 10101305
	v_mul_f32_e32 v10, v3, v7                                   ; 10140f03
	v_mul_f32_e32 v11, v4, v6                                   ; 10160d04
	v_fma_f32 v8, v4, v7, -v8                                   ; d54b0008 84220f04
	v_fma_f32 v10, v5, v6, -v10                                 ; d54b000a 842a0d05
	v_fma_f32 v11, v3, v9, -v11                                 ; d54b000b 842e1303
	v_mov_b32_e32 v12, 0                                        ; 7e180280
	s_mov_b32 s2, 0                                             ; be820380
BB1:
	s_cmp_ge_i32 s2, 64                                         ; bf03c002
	s_cbranch_scc1 BB5                                          ; bf85002b
BB4:
	s_lshl_b32 s3, s2, 4                                        ; 8f038402
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[16:19], s[28:31], s3                ; f428040e 06000000
	s_buffer_load_dword s3, s[28:31], 0x410                     ; f42000ce fa000410
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v13, s18, v3                                  ; 101a0612
	v_mul_f32_e32 v14, s18, v4                                  ; 101c0812
	v_mul_f32_e32 v15, s18, v5                                  ; 101e0a12
	v_fmac_f32_e32 v13, s17, v8                                 ; 561a1011
	v_fmac_f32_e32 v14, s17, v10                                ; 561c1411
	v_fmac_f32_e32 v15, s17, v11                                ; 561e1611
	v_fmac_f32_e32 v13, s16, v6                                 ; 561a0c10
	v_fmac_f32_e32 v14, s16, v9                                 ; 561c1210
	v_fmac_f32_e32 v15, s16, v7                                 ; 561e0e10
	v_fma_f32 v13, s3, v13, v0 div:2                            ; d54b000d 1c021a03
	v_fma_f32 v14, s3, v14, v2 div:2                            ; d54b000e 1c0a1c03
	v_fma_f32 v15, s3, v15, v1                                  ; d54b000f 04061e03
	v_mul_f32_e32 v16, s0, v15                                  ; 10201e00
	v_mul_f32_e32 v17, s1, v15                                  ; 10221e01
	v_rcp_f32_e32 v16, v16                                      ; 7e205510
	v_rcp_f32_e32 v17, v17                                      ; 7e225511
	v_fma_f32 v18, v13, v16, 0.5                                ; d54b0012 03c2210d
	v_fma_f32 v19, v14, v17, 0.5                                ; d54b0013 03c2230e
	image_sample_lz v13, v[18:19], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00220d12
	s_add_u32 s2, s2, 1                                         ; 80028102
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v13, v15, v13                                 ; 081a1b0f
	v_rcp_f32_e32 v14, v13                                      ; 7e1c550d
	v_mul_f32_e32 v14, s3, v14                                  ; 101c1c03
	v_min_f32_e32 v14, 1.0, v14                                 ; 1e1c1cf2
	v_add_f32_e32 v14, v12, v14                                 ; 061c1d0c
	v_cmp_lt_f32_e32 vcc, 0x3ca3d70a, v13                       ; 7c021aff 3ca3d70a
	v_cndmask_b32_e32 v12, v12, v14, vcc                        ; 02181d0c
	s_branch BB1                                                ; bf82ffd3
BB5:
	s_buffer_load_dword s0, s[28:31], 0x414                     ; f420000e fa000414
	v_fma_f32 v0, 0x3c800000, -v12, 1.0                         ; d54b0000 43ca18ff 3c800000
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v0, s0, v0                                    ; 10000000
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v0                          ; 5e000100
	exp mrt0 v0, v0, v0, v0 done compr vm                       ; f8001c0f 80800000
	s_endpgm                                                    ; bf810000
