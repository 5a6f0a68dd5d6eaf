BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr2.x                         ; c8080800
	v_interp_p2_f32_e32 v2, v1, attr2.x                         ; c8090801
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[0:1], null                       ; f40c0400 fa000000
	s_load_dwordx4 s[4:7], s[0:1], 0x50                         ; f4080100 fa000050
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[12:15], s[8:11], 0x100              ; f4280304 fa000100
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmp_lt_f32_e32 vcc, s12, v2                               ; 7c02040c
	v_cndmask_b32_e64 v3, 0, 1, vcc                             ; d5010003 01a90280
	v_cmp_lt_f32_e32 vcc, s13, v2                               ; 7c02040d
	v_cndmask_b32_e64 v3, v3, 2, vcc                            ; d5010003 01a90503
	v_cmp_lt_f32_e32 vcc, s14, v2                               ; 7c02040e
	v_cndmask_b32_e64 v2, v3, 3, vcc                            ; d5010002 01a90703
	v_lshlrev_b32_e32 v3, 6, v2                                 ; 34060486
	s_clause 0x3                                                ; bfa10003
	buffer_load_dwordx4 v[4:7], v3, s[8:11], 0 offen offset:48  ; e0381030 80020403
	buffer_load_dwordx4 v[8:11], v3, s[8:11], 0 offen offset:32 ; e0381020 80020803
	buffer_load_dwordx4 v[12:15], v3, s[8:11], 0 offen offset:16 ; e0381010 80020c03
	buffer_load_dwordx4 v[16:19], v3, s[8:11], 0 offen          ; e0381000 80021003
	v_interp_p1_f32_e32 v3, v0, attr0.z                         ; c80c0200
	v_interp_p2_f32_e32 v3, v1, attr0.z                         ; c80d0201
	v_interp_p1_f32_e32 v20, v0, attr0.y                        ; c8500100
	v_interp_p2_f32_e32 v20, v1, attr0.y                        ; c8510101
	v_interp_p1_f32_e32 v21, v0, attr0.x                        ; c8540000
	v_interp_p2_f32_e32 v21, v1, attr0.x                        ; c8550001
	v_interp_p1_f32_e32 v22, v0, attr1.y                        ; c8580500
	v_interp_p2_f32_e32 v22, v1, attr1.y                        ; c8590501
	v_interp_p1_f32_e32 v23, v0, attr1.x                        ; c85c0400
	v_interp_p2_f32_e32 v23, v1, attr1.x                        ; c85d0401
	v_interp_p1_f32_e32 v24, v0, attr0.w                        ; c8600300
	v_interp_p2_f32_e32 v24, v1, attr0.w                        ; c8610301
	v_interp_p1_f32_e32 v25, v0, attr1.w                        ; c8640700
	v_interp_p2_f32_e32 v25, v1, attr1.w                        ; c8650701
	v_interp_p1_f32_e32 v0, v0, attr1.z                         ; c8000600
	v_interp_p2_f32_e32 v0, v1, attr1.z                         ; c8010601
	image_sample v[25:27], [v0, v25], s[16:23], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00241900 00000019
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], 0x20                       ; f40c0401 fa000020
	s_load_dwordx4 s[0:3], s[2:3], 0x70                         ; f4080001 fa000070
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[4:7], s[8:11], 0x110                ; f4280104 fa000110
	s_buffer_load_dwordx4 s[8:11], s[8:11], 0x120               ; f4280204 fa000120
	v_cvt_f32_i32_e32 v2, v2                                    ; 7e040b02
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_rcp_f32_e32 v0, s7                                        ; 7e005407
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_fmac_f32_e32 v4, v8, v3                                   ; 56080708
	v_fmac_f32_e32 v5, v9, v3                                   ; 560a0709
	v_fmac_f32_e32 v6, v10, v3                                  ; 560c070a
	v_fmac_f32_e32 v7, v11, v3                                  ; 560e070b
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_fmac_f32_e32 v4, v12, v20                                 ; 5608290c
	v_fmac_f32_e32 v5, v13, v20                                 ; 560a290d
	v_fmac_f32_e32 v6, v14, v20                                 ; 560c290e
	v_fmac_f32_e32 v7, v15, v20                                 ; 560e290f
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fma_f32 v1, v16, v21, v4 div:2                            ; d54b0001 1c122b10
	v_fma_f32 v20, v17, v21, v5 div:2                           ; d54b0014 1c162b11
	v_fmac_f32_e32 v6, v18, v21                                 ; 560c2b12
	v_fmac_f32_e32 v7, v19, v21                                 ; 560e2b13
	v_rcp_f32_e32 v21, v7                                       ; 7e2a5507
	v_fma_f32 v1, v1, v21, 0.5                                  ; d54b0001 03c22b01
	v_fma_f32 v3, v20, v21, 0.5                                 ; d54b0003 03c22b14
	v_sub_f32_e32 v4, v1, v0                                    ; 08080101
	v_sub_f32_e32 v5, v3, v0                                    ; 080a0103
	v_fma_f32 v28, v6, v21, -s11                                ; d54b001c 802e2b06
	v_mov_b32_e32 v29, v1                                       ; 7e3a0301
	v_add_f32_e32 v1, v1, v0                                    ; 06020101
	v_mov_b32_e32 v30, v3                                       ; 7e3c0303
	v_add_f32_e32 v0, v3, v0                                    ; 06000103
	s_clause 0x8                                                ; bfa10008
	image_sample_c v3, [v28, v4, v5, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0004031c 00020504
	image_sample_c v31, [v28, v29, v5, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00041f1c 0002051d
	image_sample_c v5, [v28, v1, v5, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0004051c 00020501
	image_sample_c v6, [v28, v4, v30, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0004061c 00021e04
	image_sample_c v7, [v28, v29, v30, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0004071c 00021e1d
	image_sample_c v30, [v28, v1, v30, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00041e1c 00021e01
	image_sample_c v4, [v28, v4, v0, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 0004041c 00020004
	image_sample_c v29, [v28, v29, v0, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00041d1c 0002001d
	image_sample_c v28, [v28, v1, v0, v2], s[16:23], s[0:3] dmask:0x1 dim:SQ_RSRC_IMG_2D_ARRAY ; f0a0012a 00041c1c 00020001
	v_mul_f32_e32 v2, v22, v22                                  ; 10042d16
	v_fmac_f32_e32 v2, v23, v23                                 ; 56042f17
	v_fmac_f32_e32 v2, v24, v24                                 ; 56043118
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_mul_f32_e32 v24, v24, v2                                  ; 10300518
	v_mul_f32_e32 v23, v23, v2                                  ; 102e0517
	v_mul_f32_e32 v2, v22, v2                                   ; 10040516
	v_mul_f32_e64 v0, s6, s6                                    ; d5080000 00000c06
	v_fma_f32 v0, s5, s5, v0                                    ; d54b0000 04000a05
	v_fma_f32 v0, s4, s4, v0                                    ; d54b0000 04000804
	v_rsq_f32_e32 v0, v0                                        ; 7e005d00
	v_mul_f32_e32 v1, s4, v0                                    ; 10020004
	v_mul_f32_e32 v22, s5, v0                                   ; 102c0005
	v_mul_f32_e32 v0, s6, v0                                    ; 10000006
	v_mul_f32_e32 v0, v0, v2                                    ; 10000500
	v_fma_f32 v0, v23, -v22, -v0                                ; d54b0000 c4022d17
	v_fma_f32 v2, v24, -v1, v0                                  ; d54b0002 44020318
	v_max_f32_e32 v2, 0, v2                                     ; 20040480
	v_mul_f32_e32 v2, 0x3de38e39, v2                            ; 100404ff 3de38e39
	s_waitcnt vmcnt(9)                                          ; bf8c3f79
	v_mul_f32_e32 v0, s8, v25                                   ; 10003208
	v_mul_f32_e32 v1, s9, v26                                   ; 10023409
	v_mul_f32_e32 v8, s10, v27                                  ; 1010360a
	s_waitcnt vmcnt(7)                                          ; bf8c3f77
	v_add_f32_e32 v3, v3, v31                                   ; 06063f03
	s_waitcnt vmcnt(6)                                          ; bf8c3f76
	v_add_f32_e32 v3, v3, v5                                    ; 06060b03
	s_waitcnt vmcnt(5)                                          ; bf8c3f75
	v_add_f32_e32 v3, v3, v6                                    ; 06060d03
	s_waitcnt vmcnt(4)                                          ; bf8c3f74
	v_add_f32_e32 v3, v3, v7                                    ; 06060f03
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_add_f32_e32 v3, v3, v30                                   ; 06063d03
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_add_f32_e32 v30, v3, v4                                   ; 063c0903
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_add_f32_e32 v29, v30, v29                                 ; 063a3b1e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_add_f32_e32 v3, v29, v28                                  ; 0606391d
	v_fmaak_f32 v2, v2, v3, 0x3d4ccccd                          ; 5a040702 3d4ccccd
	v_mul_f32_e32 v0, v0, v2                                    ; 10000500
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	v_mul_f32_e32 v2, v8, v2                                    ; 10040508
	v_cvt_pkrtz_f16_f32_e32 v0, v0, v1                          ; 5e000300
	v_cvt_pkrtz_f16_f32_e64 v1, v2, 1.0                         ; d52f0001 0001e502
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
