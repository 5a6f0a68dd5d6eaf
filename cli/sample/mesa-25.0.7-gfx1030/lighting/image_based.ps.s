BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x5                                                ; bfa10005
	s_load_dwordx8 s[8:15], s[2:3], 0x20                        ; f40c0201 fa000020
	s_load_dwordx4 s[16:19], s[2:3], 0x70                       ; f4080401 fa000070
	s_load_dwordx8 s[24:31], s[0:1], null                       ; f40c0600 fa000000
	s_load_dwordx4 s[20:23], s[0:1], 0x50                       ; f4080500 fa000050
	s_load_dwordx8 s[32:39], s[0:1], 0x60                       ; f40c0800 fa000060
	s_load_dwordx4 s[40:43], s[0:1], 0xb0                       ; f4080a00 fa0000b0
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr1.w                         ; c8080700
	v_interp_p1_f32_e32 v3, v0, attr1.z                         ; c80c0600
	v_interp_p2_f32_e32 v2, v1, attr1.w                         ; c8090701
	v_interp_p2_f32_e32 v3, v1, attr1.z                         ; c80d0601
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v3, v2], s[24:31], s[20:23] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00a60403 00000002
	image_sample v[7:9], [v3, v2], s[32:39], s[40:43] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 01480703 00000002
	v_interp_p1_f32_e32 v10, v0, attr1.x                        ; c8280400
	v_interp_p1_f32_e32 v11, v0, attr1.y                        ; c82c0500
	v_interp_p1_f32_e32 v13, v0, attr0.w                        ; c8340300
	v_interp_p2_f32_e32 v10, v1, attr1.x                        ; c8290401
	v_interp_p2_f32_e32 v11, v1, attr1.y                        ; c82d0501
	v_interp_p2_f32_e32 v13, v1, attr0.w                        ; c8350301
	v_mul_f32_e32 v12, v11, v11                                 ; 1018170b
	v_fmac_f32_e32 v12, v10, v10                                ; 5618150a
	v_fmac_f32_e32 v12, v13, v13                                ; 56181b0d
	v_rsq_f32_e32 v12, v12                                      ; 7e185d0c
	v_mul_f32_e32 v13, v13, v12                                 ; 101a190d
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	v_mul_f32_e32 v10, v10, v12                                 ; 1014190a
	v_cubetc_f32 v16, v13, v10, v11                             ; d5460010 042e150d
	v_cubeid_f32 v19, v13, v10, v11                             ; d5440013 042e150d
	v_cubema_f32 v14, v13, v10, v11                             ; d547000e 042e150d
	v_cubesc_f32 v15, v13, v10, v11                             ; d545000f 042e150d
	v_rcp_f32_e64 v14, |v14|                                    ; d5aa010e 0000010e
	v_fmaak_f32 v18, v16, v14, 0x3fc00000                       ; 5a241d10 3fc00000
	v_fmaak_f32 v17, v15, v14, 0x3fc00000                       ; 5a221d0f 3fc00000
	image_sample v[20:22], v[17:19], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0800718 00821411
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx8 s[8:15], s[2:3], 0xe0                        ; f40c0201 fa0000e0
	s_load_dwordx4 s[16:19], s[2:3], 0x130                      ; f4080401 fa000130
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[20:23], s[4:7], null                ; f4280502 fa000000
	v_interp_p1_f32_e32 v23, v0, attr0.x                        ; c85c0000
	v_interp_p1_f32_e32 v24, v0, attr0.y                        ; c8600100
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v23, v1, attr0.x                        ; c85d0001
	v_interp_p2_f32_e32 v24, v1, attr0.y                        ; c8610101
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e32 v0, s22, v0                                   ; 06000016
	v_add_f32_e32 v23, s20, v23                                 ; 062e2e14
	v_add_f32_e32 v24, s21, v24                                 ; 06303015
	v_mul_f32_e32 v25, v0, v0                                   ; 10320100
	v_fmac_f32_e32 v25, v24, v24                                ; 56323118
	v_fmac_f32_e32 v25, v23, v23                                ; 56322f17
	v_rsq_f32_e32 v25, v25                                      ; 7e325d19
	v_mul_f32_e32 v0, v0, v25                                   ; 10003300
	v_mul_f32_e32 v23, v23, v25                                 ; 102e3317
	v_mul_f32_e32 v24, v24, v25                                 ; 10303318
	v_mul_f32_e32 v26, v11, v0                                  ; 1034010b
	v_fma_f32 v27, v10, v24, v26                                ; d54b001b 046a310a
	v_fmac_f32_e32 v27, v13, v23                                ; 56362f0d
	v_max_f32_e32 v2, 0, v27                                    ; 20043680
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	image_sample v[2:3], [v2, v8], s[8:15], s[16:19] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f080030a 00820202 00000008
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[0:3], s[2:3], 0xd0                         ; f4080001 fa0000d0
	v_add_f32_e64 v28, s23, -1.0                                ; d503001c 0001e617
	v_fma_f32 v26, -v24, v10, -v26                              ; d54b001a a46a1518
	v_mul_f32_e32 v15, v8, v28                                  ; 101e3908
	v_fma_f32 v26, -v23, v13, v26 mul:2                         ; d54b001a 2c6a1b17
	v_fma_f32 v11, -v11, v26, -v0                               ; d54b000b a402350b
	v_fma_f32 v13, -v13, v26, -v23                              ; d54b000d a45e350d
	v_fma_f32 v10, -v10, v26, -v24                              ; d54b000a a462350a
	v_cubema_f32 v29, v13, v10, v11                             ; d547001d 042e150d
	v_cubesc_f32 v30, v13, v10, v11                             ; d545001e 042e150d
	v_cubetc_f32 v31, v13, v10, v11                             ; d546001f 042e150d
	v_cubeid_f32 v14, v13, v10, v11                             ; d544000e 042e150d
	v_rcp_f32_e64 v29, |v29|                                    ; d5aa011d 0000011d
	v_fmaak_f32 v12, v30, v29, 0x3fc00000                       ; 5a183b1e 3fc00000
	v_fmaak_f32 v13, v31, v29, 0x3fc00000                       ; 5a1a3b1f 3fc00000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample_l v[10:12], v[12:15], s[8:15], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0900718 00020a0c
	s_buffer_load_dword s1, s[4:7], 0x10                        ; f4200042 fa000010
	s_mov_b32 s2, 0xbd23d70a                                    ; be8203ff bd23d70a
	v_fmaak_f32 v14, s2, v9, 0x3d23d70a                         ; 5a1c1202 3d23d70a
	v_fma_f32 v16, v5, v9, v14                                  ; d54b0010 043a1305
	v_fma_f32 v15, v4, v9, v14                                  ; d54b000f 043a1304
	v_fmac_f32_e32 v14, v6, v9                                  ; 561c1306
	v_sub_f32_e32 v9, 1.0, v9                                   ; 081212f2
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v20, v20, v4                                  ; 10280914
	v_mul_f32_e32 v21, v21, v5                                  ; 102a0b15
	v_mul_f32_e32 v22, v22, v6                                  ; 102c0d16
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_exp_f32_e32 v13, s1                                       ; 7e1a4a01
	v_mul_f32_e32 v20, v20, v9                                  ; 10281314
	v_mul_f32_e32 v21, v21, v9                                  ; 102a1315
	v_mul_f32_e32 v22, v22, v9                                  ; 102c1316
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v16, v16, v2, v3                                  ; d54b0010 040e0510
	v_fma_f32 v15, v15, v2, v3                                  ; d54b000f 040e050f
	v_fmac_f32_e32 v3, v14, v2                                  ; 5606050e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v22, v12, v3                                 ; 562c070c
	v_fmac_f32_e32 v20, v10, v15                                ; 56281f0a
	v_fmac_f32_e32 v21, v11, v16                                ; 562a210b
	v_mul_f32_e32 v22, v22, v7                                  ; 102c0f16
	v_mul_f32_e32 v20, v20, v7                                  ; 10280f14
	v_mul_f32_e32 v21, v21, v7                                  ; 102a0f15
	v_mul_f32_e32 v22, v22, v13                                 ; 102c1b16
	v_fma_mixlo_f16 v17, v20, v13, neg(0) op_sel_hi:[0,0,1]     ; cc214011 82021b14
	v_fma_mixhi_f16 v17, v21, v13, neg(0) op_sel_hi:[0,0,1]     ; cc224011 82021b15
	v_cvt_pkrtz_f16_f32_e64 v22, v22, 1.0                       ; d52f0016 0001e516
	exp mrt0 v17, v17, v22, v22 done compr vm                   ; f8001c0f 80801611
	s_endpgm                                                    ; bf810000
