BB0:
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
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s0                                            ; befc0300
	v_interp_p1_f32_e32 v2, v0, attr0.x                         ; c8080000
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v2, v1, attr0.x                         ; c8090001
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v3, [v2, v0], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f080010a 00220302 00000000
	image_sample v[4:6], [v2, v0], s[16:23], s[24:27] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00c40402 00000000
	s_buffer_load_dwordx4 s[0:3], s[28:31], 0x400               ; f428000e fa000400
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v10, s2, v2                                   ; 10140402
	v_mul_f32_e32 v11, s3, v0                                   ; 10160003
	image_sample v[9:11], v[10:11], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 0148090a
	s_buffer_load_dword s2, s[28:31], 0x410                     ; f420008e fa000410
	v_fma_f32 v7, 2.0, v2, -1.0                                 ; d54b0007 03ce04f4
	v_fma_f32 v8, 2.0, v0, -1.0                                 ; d54b0008 03ce00f4
	v_mul_f32_e32 v7, s0, v7                                    ; 100e0e00
	v_mul_f32_e32 v8, s1, v8                                    ; 10101001
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v7, v7, v3                                    ; 100e0707
	v_mul_f32_e32 v8, v8, v3                                    ; 10100708
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v4, 2.0, v4, -1.0                                 ; d54b0004 03ce08f4
	v_fma_f32 v6, 2.0, v6, -1.0                                 ; d54b0006 03ce0cf4
	v_fma_f32 v5, 2.0, v5, -1.0                                 ; d54b0005 03ce0af4
	v_mul_f32_e32 v12, v6, v6                                   ; 10180d06
	v_fmac_f32_e32 v12, v5, v5                                  ; 56180b05
	v_fmac_f32_e32 v12, v4, v4                                  ; 56180904
	v_rsq_f32_e32 v12, v12                                      ; 7e185d0c
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v10, 2.0, v10, -1.0                               ; d54b000a 03ce14f4
	v_mul_f32_e32 v4, v4, v12                                   ; 10081904
	v_mul_f32_e32 v5, v5, v12                                   ; 100a1905
	v_mul_f32_e32 v6, v6, v12                                   ; 100c1906
	v_fma_f32 v11, 2.0, v11, -1.0                               ; d54b000b 03ce16f4
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	v_mul_f32_e32 v13, v6, v10                                  ; 101a1506
	v_mul_f32_e32 v14, v4, v11                                  ; 101c1704
	v_mul_f32_e32 v15, v5, v9                                   ; 101e1305
	v_fma_f32 v11, v5, v11, -v13                                ; d54b000b 84361705
	v_mov_b32_e32 v0, 0                                         ; 7e000280
	v_fma_f32 v9, v6, v9, -v14                                  ; d54b0009 843a1306
	s_mov_b32 s3, 0                                             ; be830380
	v_fma_f32 v10, v4, v10, -v15                                ; d54b000a 843e1504
	v_mul_f32_e32 v16, v10, v10                                 ; 1020150a
	v_fmac_f32_e32 v16, v9, v9                                  ; 56201309
	v_fmac_f32_e32 v16, v11, v11                                ; 5620170b
	v_rsq_f32_e32 v16, v16                                      ; 7e205d10
	v_mul_f32_e32 v11, v11, v16                                 ; 1016210b
	v_mul_f32_e32 v9, v9, v16                                   ; 10122109
	v_mul_f32_e32 v10, v10, v16                                 ; 1014210a
	v_mul_f32_e32 v19, v5, v11                                  ; 10261705
	v_mul_f32_e32 v17, v6, v9                                   ; 10221306
	v_mul_f32_e32 v18, v4, v10                                  ; 10241504
	v_fma_f32 v19, v4, v9, -v19                                 ; d54b0013 844e1304
	v_fma_f32 v17, v5, v10, -v17                                ; d54b0011 84461505
	v_fma_f32 v18, v6, v11, -v18                                ; d54b0012 844a1706
	s_inst_prefetch 0x1                                         ; bfa00001
BB1:
	s_lshl_b32 s16, s3, 4                                       ; 8f108403
	s_buffer_load_dwordx4 s[16:19], s[28:31], s16               ; f428040e 20000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v1, s18, v4                                   ; 10020812
	v_mul_f32_e32 v2, s18, v5                                   ; 10040a12
	v_mul_f32_e32 v12, s18, v6                                  ; 10180c12
	v_fmac_f32_e32 v1, s17, v17                                 ; 56022211
	v_fmac_f32_e32 v2, s17, v18                                 ; 56042411
	v_fmac_f32_e32 v12, s17, v19                                ; 56182611
	v_fmac_f32_e32 v1, s16, v11                                 ; 56021610
	v_fmac_f32_e32 v2, s16, v9                                  ; 56041210
	v_fmac_f32_e32 v12, s16, v10                                ; 56181410
	v_fma_f32 v1, s2, v1, v7 div:2                              ; d54b0001 1c1e0202
	v_fma_f32 v2, s2, v2, v8 div:2                              ; d54b0002 1c220402
	v_fma_f32 v12, s2, v12, v3                                  ; d54b000c 040e1802
	v_mul_f32_e32 v13, s0, v12                                  ; 101a1800
	v_mul_f32_e32 v14, s1, v12                                  ; 101c1801
	v_rcp_f32_e32 v13, v13                                      ; 7e1a550d
	v_rcp_f32_e32 v14, v14                                      ; 7e1c550e
	v_fma_f32 v15, v2, v14, 0.5                                 ; d54b000f 03c21d02
	v_fma_f32 v14, v1, v13, 0.5                                 ; d54b000e 03c21b01
	image_sample_lz v14, v[14:15], s[8:15], s[4:7] dmask:0x1 dim:SQ_RSRC_IMG_2D ; f09c0108 00220e0e
	s_add_u32 s3, s3, 1                                         ; 80038103
	s_cmp_ge_i32 s3, 64                                         ; bf03c003
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v12, v12, v14                                 ; 08181d0c
	v_rcp_f32_e32 v15, v12                                      ; 7e1e550c
	v_cmp_lt_f32_e32 vcc, 0x3ca3d70a, v12                       ; 7c0218ff 3ca3d70a
	v_mul_f32_e32 v15, s2, v15                                  ; 101e1e02
	v_min_f32_e32 v15, 1.0, v15                                 ; 1e1e1ef2
	v_add_f32_e32 v15, v0, v15                                  ; 061e1f00
	v_cndmask_b32_e32 v0, v0, v15, vcc                          ; 02001f00
	s_cbranch_scc0 BB1                                          ; bf84ffd7
BB5:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_buffer_load_dword s0, s[28:31], 0x414                     ; f420000e fa000414
	v_fma_f32 v0, 0x3c800000, -v0, 1.0                          ; d54b0000 43ca00ff 3c800000
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_legacy_f32_e32 v0, s0, v0                             ; 0e000000
	v_exp_f32_e32 v0, v0                                        ; 7e004b00
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v0                          ; 5e000100
	exp mrt0 v0, v0, v0, v0 done compr vm                       ; f8001c0f 80800000
	s_endpgm                                                    ; bf810000
