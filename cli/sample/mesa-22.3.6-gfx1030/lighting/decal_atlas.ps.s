BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[0:1], null                        ; f40c0200 fa000000
	s_load_dwordx4 s[16:19], s[0:1], 0x50                       ; f4080400 fa000050
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v2, v0, attr1.x                         ; c8080400
	v_interp_p2_f32_e32 v2, v1, attr1.x                         ; c8090401
	v_interp_p1_f32_e32 v3, v0, attr0.w                         ; c80c0300
	v_interp_p2_f32_e32 v3, v1, attr0.w                         ; c80d0301
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[2:4], [v3, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820203 00000002
	v_interp_p1_f32_e32 v5, v0, attr0.x                         ; c8140000
	v_interp_p2_f32_e32 v5, v1, attr0.x                         ; c8150001
	v_interp_p1_f32_e32 v6, v0, attr0.y                         ; c8180100
	v_interp_p2_f32_e32 v6, v1, attr0.y                         ; c8190101
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_mov_b32 s3, 0                                             ; be830380
BB1:
	s_cmp_ge_u32 s3, s4                                         ; bf090403
	s_cbranch_scc1 BB11                                         ; bf85007a
BB4:
	s_mov_b32 s0, s2                                            ; be800302
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx4 s[8:11], s[0:1], null                        ; f4080200 fa000000
	s_mul_i32 s7, s3, 0x60                                      ; 9307ff03 00000060
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	s_buffer_load_dwordx4 s[12:15], s[8:11], s7                 ; f4280304 0e000000
	s_buffer_load_dwordx4 s[16:19], s[8:11], s7 offset:0x10     ; f4280404 0e000010
	s_buffer_load_dwordx4 s[20:23], s[8:11], s7 offset:0x20     ; f4280504 0e000020
	s_buffer_load_dwordx4 s[24:27], s[8:11], s7 offset:0x30     ; f4280604 0e000030
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v1, s20, v0, s24                                  ; d54b0001 00620014
	v_fma_f32 v7, s21, v0, s25                                  ; d54b0007 00660015
	v_fma_f32 v8, s22, v0, s26                                  ; d54b0008 006a0016
	v_fmac_f32_e32 v1, s16, v6                                  ; 56020c10
	v_fmac_f32_e32 v7, s17, v6                                  ; 560e0c11
	v_fmac_f32_e32 v8, s18, v6                                  ; 56100c12
	v_fmac_f32_e32 v1, s12, v5                                  ; 56020a0c
	v_fmac_f32_e32 v7, s13, v5                                  ; 560e0a0d
	v_fmac_f32_e32 v8, s14, v5                                  ; 56100a0e
	v_max3_f32 v9, |v7|, |v8|, |v1|                             ; d5540709 04061107
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_nlt_f32_e32 0.5, v9                                  ; 7c3c12f0
	s_cbranch_execz BB10                                        ; bf880055
BB5:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[0:1], 0x20                       ; f40c0400 fa000020
	s_load_dwordx4 s[24:27], s[0:1], 0x70                       ; f4080600 fa000070
	s_add_i32 s0, 0x50, s7                                      ; 810007ff 00000050
	s_buffer_load_dwordx4 s[28:31], s[8:11], s0                 ; f4280704 00000000
	v_cvt_f32_u32_e32 v9, s5                                    ; 7e120c05
	v_rcp_f32_e32 v9, v9                                        ; 7e125509
	v_mul_f32_e32 v10, 0x4f7ffffe, v9                           ; 101412ff 4f7ffffe
	v_cvt_u32_f32_e32 v10, v10                                  ; 7e140f0a
	v_readfirstlane_b32 s0, v10                                 ; 7e00050a
	s_mul_i32 s1, s5, s0                                        ; 93010005
	s_sub_i32 s1, 0, s1                                         ; 81810180
	s_mul_hi_u32 s1, s0, s1                                     ; 9a810100
	s_add_u32 s0, s0, s1                                        ; 80000100
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_sub_i32 s1, s6, s30                                       ; 81811e06
	v_cvt_f32_u32_e32 v10, s29                                  ; 7e140c1d
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_mul_f32_e32 v10, 0x4f7ffffe, v10                          ; 101414ff 4f7ffffe
	v_cvt_u32_f32_e32 v10, v10                                  ; 7e140f0a
	v_readfirstlane_b32 s14, v10                                ; 7e1c050a
	s_mul_i32 s15, s29, s14                                     ; 930f0e1d
	s_sub_i32 s15, 0, s15                                       ; 818f0f80
	s_mul_hi_u32 s15, s14, s15                                  ; 9a8f0f0e
	s_add_u32 s14, s14, s15                                     ; 800e0f0e
	s_mul_hi_u32 s14, s1, s14                                   ; 9a8e0e01
	s_mul_i32 s14, s14, s29                                     ; 930e1d0e
	s_sub_i32 s1, s1, s14                                       ; 81810e01
	s_sub_i32 s14, s1, s29                                      ; 818e1d01
	s_cmp_ge_u32 s1, s29                                        ; bf091d01
	s_cselect_b32 s1, s14, s1                                   ; 8501010e
	s_sub_i32 s14, s1, s29                                      ; 818e1d01
	s_cmp_ge_u32 s1, s29                                        ; bf091d01
	s_cselect_b32 s1, s14, s1                                   ; 8501010e
	s_add_u32 s1, s28, s1                                       ; 8001011c
	s_mul_hi_u32 s0, s1, s0                                     ; 9a800001
	s_mul_i32 s14, s0, s5                                       ; 930e0500
	s_sub_i32 s1, s1, s14                                       ; 81810e01
	s_sub_i32 s14, s1, s5                                       ; 818e0501
	s_cmp_ge_u32 s1, s5                                         ; bf090501
	s_cselect_b32 s1, s14, s1                                   ; 8501010e
	s_mov_b32 s14, src_scc                                      ; be8e03fd
	s_sub_i32 s15, s1, s5                                       ; 818f0501
	s_cmp_ge_u32 s1, s5                                         ; bf090501
	s_cselect_b32 s1, s15, s1                                   ; 8501010f
	v_cvt_f32_u32_e32 v10, s1                                   ; 7e140c01
	s_mov_b32 s1, src_scc                                       ; be8103fd
	s_add_u32 s15, s0, 1                                        ; 800f8100
	s_cmp_lg_i32 s14, 0                                         ; bf01800e
	s_cselect_b32 s0, s15, s0                                   ; 8500000f
	s_add_u32 s14, s0, 1                                        ; 800e8100
	s_cmp_lg_i32 s1, 0                                          ; bf018001
	s_cselect_b32 s0, s14, s0                                   ; 8500000e
	v_cvt_f32_u32_e32 v11, s0                                   ; 7e160c00
	v_add_f32_e32 v10, 0.5, v10                                 ; 061414f0
	v_add_f32_e32 v1, v10, v1                                   ; 0602030a
	v_add_f32_e32 v10, 0.5, v11                                 ; 061416f0
	v_add_f32_e32 v7, v10, v7                                   ; 060e0f0a
	v_mul_f32_e32 v10, v1, v9                                   ; 10141301
	v_mul_f32_e32 v11, v7, v9                                   ; 10161307
	image_sample_lz v[12:15], v[10:11], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D ; f09c0f08 00c40c0a
	s_add_u32 s7, 64, s7                                        ; 800707c0
	s_buffer_load_dwordx4 s[8:11], s[8:11], s7                  ; f4280204 0e000000
	v_fma_f32 v1, 2.0, -|v8|, 1.0                               ; d54b0201 43ca10f4
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	v_mul_f32_e32 v7, s11, v15                                  ; 100e1e0b
	v_mul_f32_e32 v1, v7, v1                                    ; 10020307
	v_fma_f32 v7, s8, v12, -v2                                  ; d54b0007 840a1808
	v_fmac_f32_e32 v2, v1, v7                                   ; 56040f01
	v_fma_f32 v7, s9, v13, -v3                                  ; d54b0007 840e1a09
	v_fmac_f32_e32 v3, v1, v7                                   ; 56060f01
	v_fma_f32 v7, s10, v14, -v4                                 ; d54b0007 84121c0a
	v_fmac_f32_e32 v4, v1, v7                                   ; 56080f01
BB10:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_add_u32 s3, s3, 1                                         ; 80038103
	s_branch BB1                                                ; bf82ff84
BB11:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v0, v2, v3                          ; 5e000702
	v_cvt_pkrtz_f16_f32_e64 v1, v4, 1.0                         ; d52f0001 0001e504
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
