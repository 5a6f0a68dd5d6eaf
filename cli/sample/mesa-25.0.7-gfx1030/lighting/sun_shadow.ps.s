BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx8 s[16:23], s[8:11], 0x100              ; f42c0404 fa000100
	s_mov_b32 m0, s4                                            ; befc0304
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[0:1], null                       ; f40c0600 fa000000
	s_load_dwordx4 s[4:7], s[0:1], 0x50                         ; f4080100 fa000050
	s_wqm_b64 exec, exec                                        ; befe0a7e
	v_interp_p1_f32_e32 v2, v0, attr2.x                         ; c8080800
	v_interp_p2_f32_e32 v2, v1, attr2.x                         ; c8090801
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_lt_f32_e32 vcc, s16, v2                               ; 7c020410
	v_cndmask_b32_e64 v3, 0, 1, vcc                             ; d5010003 01a90280
	v_cmp_lt_f32_e32 vcc, s17, v2                               ; 7c020411
	v_cndmask_b32_e64 v3, v3, 2, vcc                            ; d5010003 01a90503
	v_cmp_lt_f32_e32 vcc, s18, v2                               ; 7c020412
	v_cndmask_b32_e64 v3, v3, 3, vcc                            ; d5010003 01a90703
	v_lshlrev_b32_e32 v4, 6, v3                                 ; 34080686
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx4 v[8:11], v4, s[8:11], 0 offen offset:32 ; e0381020 80020804
	buffer_load_dwordx4 v[12:15], v4, s[8:11], 0 offen offset:48 ; e0381030 80020c04
	buffer_load_dwordx4 v[16:19], v4, s[8:11], 0 offen offset:16 ; e0381010 80021004
	buffer_load_dwordx4 v[4:7], v4, s[8:11], 0 offen            ; e0381000 80020404
	v_interp_p1_f32_e32 v21, v0, attr0.y                        ; c8540100
	v_interp_p1_f32_e32 v20, v0, attr0.z                        ; c8500200
	v_interp_p1_f32_e32 v22, v0, attr0.x                        ; c8580000
	v_interp_p1_f32_e32 v23, v0, attr1.x                        ; c85c0400
	v_interp_p1_f32_e32 v24, v0, attr1.y                        ; c8600500
	v_interp_p1_f32_e32 v25, v0, attr0.w                        ; c8640300
	v_interp_p1_f32_e32 v26, v0, attr1.w                        ; c8680700
	v_interp_p1_f32_e32 v0, v0, attr1.z                         ; c8000600
	v_interp_p2_f32_e32 v26, v1, attr1.w                        ; c8690701
	v_interp_p2_f32_e32 v0, v1, attr1.z                         ; c8010601
	image_sample v[27:29], [v0, v26], s[24:31], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00261b00 0000001a
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[0:3], s[2:3], 0x70                         ; f4080001 fa000070
	s_buffer_load_dwordx4 s[4:7], s[8:11], 0x120                ; f4280104 fa000120
	v_rcp_f32_e32 v30, s23                                      ; 7e3c5417
	v_interp_p2_f32_e32 v21, v1, attr0.y                        ; c8550101
	v_interp_p2_f32_e32 v20, v1, attr0.z                        ; c8510201
	v_interp_p2_f32_e32 v22, v1, attr0.x                        ; c8590001
	v_interp_p2_f32_e32 v23, v1, attr1.x                        ; c85d0401
	v_interp_p2_f32_e32 v24, v1, attr1.y                        ; c8610501
	v_interp_p2_f32_e32 v25, v1, attr0.w                        ; c8650301
	v_cvt_f32_i32_e32 v3, v3                                    ; 7e060b03
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v12, v8, v20                                 ; 56182908
	v_fmac_f32_e32 v13, v9, v20                                 ; 561a2909
	v_fmac_f32_e32 v14, v10, v20                                ; 561c290a
	v_fmac_f32_e32 v15, v11, v20                                ; 561e290b
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v12, v16, v21                                ; 56182b10
	v_fmac_f32_e32 v13, v17, v21                                ; 561a2b11
	v_fmac_f32_e32 v14, v18, v21                                ; 561c2b12
	v_fmac_f32_e32 v15, v19, v21                                ; 561e2b13
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v4, v4, v22, v12 div:2                            ; d54b0004 1c322d04
	v_fma_f32 v5, v5, v22, v13 div:2                            ; d54b0005 1c362d05
	v_fmac_f32_e32 v14, v6, v22                                 ; 561c2d06
	v_fmac_f32_e32 v15, v7, v22                                 ; 561e2d07
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v14, v14, v15, -s7                                ; d54b000e 801e1f0e
	v_fma_f32 v1, v4, v15, 0.5                                  ; d54b0001 03c21f04
	v_fma_f32 v5, v5, v15, 0.5                                  ; d54b0005 03c21f05
	v_add_f32_e32 v2, v1, v30                                   ; 06043d01
	v_sub_f32_e32 v31, v1, v30                                  ; 083e3d01
	v_sub_f32_e32 v0, v5, v30                                   ; 08003d05
	s_clause 0x5                                                ; bfa10005
	image_sample_c v4, [v14, v31, v0, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006040e 0003001f
	image_sample_c v6, [v14, v1, v0, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006060e 00030001
	image_sample_c v0, [v14, v2, v0, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006000e 00030002
	image_sample_c v7, [v14, v31, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006070e 0003051f
	image_sample_c v8, [v14, v1, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006080e 00030501
	image_sample_c v9, [v14, v2, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006090e 00030502
	v_add_f32_e32 v5, v5, v30                                   ; 060a3d05
	s_clause 0x2                                                ; bfa10002
	image_sample_c v31, [v14, v31, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00061f0e 0003051f
	image_sample_c v1, [v14, v1, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0006010e 00030501
	image_sample_c v14, [v14, v2, v5, v3], s[24:31], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00060e0e 00030502
	v_mul_f32_e32 v10, v24, v24                                 ; 10143118
	v_mul_f32_e64 v11, s22, s22                                 ; d508000b 00002c16
	v_fmac_f32_e32 v10, v23, v23                                ; 56142f17
	v_fma_f32 v11, s21, s21, v11                                ; d54b000b 042c2a15
	s_waitcnt vmcnt(9)                                          ; bf8c3f79
	v_mul_f32_e32 v27, s4, v27                                  ; 10363604
	v_mul_f32_e32 v28, s5, v28                                  ; 10383805
	v_mul_f32_e32 v29, s6, v29                                  ; 103a3a06
	v_fmac_f32_e32 v10, v25, v25                                ; 56143319
	v_fma_f32 v11, s20, s20, v11                                ; d54b000b 042c2814
	v_rsq_f32_e32 v10, v10                                      ; 7e145d0a
	v_rsq_f32_e32 v11, v11                                      ; 7e165d0b
	v_mul_f32_e32 v23, v23, v10                                 ; 102e1517
	v_mul_f32_e32 v25, v25, v10                                 ; 10321519
	v_mul_f32_e32 v24, v24, v10                                 ; 10301518
	v_mul_f32_e32 v13, s21, v11                                 ; 101a1615
	v_mul_f32_e32 v12, s20, v11                                 ; 10181614
	v_mul_f32_e32 v11, s22, v11                                 ; 10161616
	v_mul_f32_e32 v11, v11, v24                                 ; 1016310b
	v_fma_f32 v23, v23, -v13, -v11                              ; d54b0017 c42e1b17
	v_fma_f32 v25, v25, -v12, v23                               ; d54b0019 445e1919
	v_max_f32_e32 v25, 0, v25                                   ; 20323280
	v_mul_f32_e32 v25, 0x3de38e39, v25                          ; 103232ff 3de38e39
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_add_f32_e32 v4, v4, v6                                    ; 06080d04
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_add_f32_e32 v4, v4, v0                                    ; 06080104
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_add_f32_e32 v4, v4, v7                                    ; 06080f04
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_add_f32_e32 v4, v4, v8                                    ; 06081104
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_add_f32_e32 v4, v4, v9                                    ; 06081304
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_add_f32_e32 v4, v4, v31                                   ; 06083f04
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_add_f32_e32 v4, v4, v1                                    ; 06080304
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v4, v4, v14                                   ; 06081d04
	v_fmaak_f32 v25, v25, v4, 0x3d4ccccd                        ; 5a320919 3d4ccccd
	v_mul_f32_e32 v29, v29, v25                                 ; 103a331d
	v_fma_mixlo_f16 v14, v27, v25, neg(0) op_sel_hi:[0,0,1]     ; cc21400e 8202331b
	v_fma_mixhi_f16 v14, v28, v25, neg(0) op_sel_hi:[0,0,1]     ; cc22400e 8202331c
	v_cvt_pkrtz_f16_f32_e64 v29, v29, 1.0                       ; d52f001d 0001e51d
	exp mrt0 v14, v14, v29, v29 done compr vm                   ; f8001c0f 80801d0e
	s_endpgm                                                    ; bf810000
