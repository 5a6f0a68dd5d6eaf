BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[0:1], null                        ; f40c0200 fa000000
	s_load_dwordx4 s[16:19], s[0:1], 0x50                       ; f4080400 fa000050
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v2, v0, attr1.x                         ; c8080400
	v_interp_p1_f32_e32 v3, v0, attr0.w                         ; c80c0300
	v_interp_p2_f32_e32 v2, v1, attr1.x                         ; c8090401
	v_interp_p2_f32_e32 v3, v1, attr0.w                         ; c80d0301
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v3, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820403 00000002
	s_mov_b32 s0, 0                                             ; be800380
	v_interp_p1_f32_e32 v7, v0, attr0.x                         ; c81c0000
	v_interp_p1_f32_e32 v8, v0, attr0.y                         ; c8200100
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v7, v1, attr0.x                         ; c81d0001
	v_interp_p2_f32_e32 v8, v1, attr0.y                         ; c8210101
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
BB1:
	s_cmp_ge_u32 s0, s4                                         ; bf090400
	s_cbranch_scc1 BB11                                         ; bf85006d
BB4:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx4 s[12:15], s[8:9], null                       ; f4080304 fa000000
	s_mul_i32 s1, s0, 0x60                                      ; 9301ff00 00000060
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx16 s[16:31], s[12:15], s1               ; f4300406 02000000
	s_mov_b64 s[10:11], exec                                    ; be8a047e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f32 v1, s24, v0, s28                                  ; d54b0001 00720018
	v_fma_f32 v2, s25, v0, s29                                  ; d54b0002 00760019
	v_fma_f32 v3, s26, v0, s30                                  ; d54b0003 007a001a
	v_fmac_f32_e32 v1, s20, v8                                  ; 56021014
	v_fmac_f32_e32 v2, s21, v8                                  ; 56041015
	v_fmac_f32_e32 v3, s22, v8                                  ; 56061016
	v_fmac_f32_e32 v1, s16, v7                                  ; 56020e10
	v_fmac_f32_e32 v2, s17, v7                                  ; 56040e11
	v_fmac_f32_e32 v3, s18, v7                                  ; 56060e12
	v_max3_f32 v9, |v3|, |v1|, |v2|                             ; d5540709 040a0303
	v_cmpx_nlt_f32_e32 0.5, v9                                  ; 7c3c12f0
	s_cbranch_execz BB10                                        ; bf88004f
BB5:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[8:9], 0x20                       ; f40c0404 fa000020
	s_load_dwordx4 s[24:27], s[8:9], 0x70                       ; f4080604 fa000070
	s_add_u32 s1, 64, s1                                        ; 800101c0
	s_buffer_load_dwordx8 s[32:39], s[12:15], s1                ; f42c0806 02000000
	v_cvt_f32_u32_e32 v9, s5                                    ; 7e120c05
	v_rcp_f32_e32 v9, v9                                        ; 7e125509
	v_mul_f32_e32 v10, 0x4f7ffffe, v9                           ; 101412ff 4f7ffffe
	v_cvt_u32_f32_e32 v10, v10                                  ; 7e140f0a
	v_readfirstlane_b32 s1, v10                                 ; 7e02050a
	s_mul_i32 s3, s5, s1                                        ; 93030105
	s_sub_i32 s3, 0, s3                                         ; 81830380
	s_mul_hi_u32 s3, s1, s3                                     ; 9a830301
	s_add_u32 s1, s1, s3                                        ; 80010301
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_sub_i32 s38, s6, s38                                      ; 81a62606
	v_cvt_f32_u32_e32 v11, s37                                  ; 7e160c25
	v_rcp_f32_e32 v11, v11                                      ; 7e16550b
	v_mul_f32_e32 v11, 0x4f7ffffe, v11                          ; 101616ff 4f7ffffe
	v_cvt_u32_f32_e32 v11, v11                                  ; 7e160f0b
	v_readfirstlane_b32 s7, v11                                 ; 7e0e050b
	s_mul_i32 s8, s37, s7                                       ; 93080725
	s_sub_i32 s8, 0, s8                                         ; 81880880
	s_mul_hi_u32 s8, s7, s8                                     ; 9a880807
	s_add_u32 s7, s7, s8                                        ; 80070807
	s_mul_hi_u32 s7, s38, s7                                    ; 9a870726
	s_mul_i32 s7, s7, s37                                       ; 93072507
	s_sub_i32 s38, s38, s7                                      ; 81a60726
	s_sub_i32 s9, s38, s37                                      ; 81892526
	s_cmp_ge_u32 s38, s37                                       ; bf092526
	s_cselect_b32 s9, s9, s38                                   ; 85092609
	s_sub_i32 s12, s9, s37                                      ; 818c2509
	s_cmp_ge_u32 s9, s37                                        ; bf092509
	s_cselect_b32 s12, s12, s9                                  ; 850c090c
	s_add_u32 s36, s36, s12                                     ; 80240c24
	s_mul_hi_u32 s1, s36, s1                                    ; 9a810124
	s_mul_i32 s13, s1, s5                                       ; 930d0501
	s_sub_i32 s36, s36, s13                                     ; 81a40d24
	s_sub_i32 s14, s36, s5                                      ; 818e0524
	s_cmp_ge_u32 s36, s5                                        ; bf090524
	s_cselect_b32 s14, s14, s36                                 ; 850e240e
	s_sub_i32 s28, s14, s5                                      ; 819c050e
	s_cmp_ge_u32 s14, s5                                        ; bf09050e
	s_cselect_b32 s28, s28, s14                                 ; 851c0e1c
	s_add_u32 s30, s1, 1                                        ; 801e8101
	s_cmp_ge_u32 s36, s5                                        ; bf090524
	v_cvt_f32_u32_e32 v12, s28                                  ; 7e180c1c
	s_cselect_b32 s30, s30, s1                                  ; 851e011e
	s_add_u32 s31, s30, 1                                       ; 801f811e
	s_cmp_ge_u32 s14, s5                                        ; bf09050e
	v_add_f32_e32 v12, 0.5, v12                                 ; 061818f0
	s_cselect_b32 s31, s31, s30                                 ; 851f1e1f
	v_cvt_f32_u32_e32 v13, s31                                  ; 7e1a0c1f
	v_add_f32_e32 v12, v12, v1                                  ; 0618030c
	v_add_f32_e32 v13, 0.5, v13                                 ; 061a1af0
	v_mul_f32_e32 v10, v12, v9                                  ; 1014130c
	v_add_f32_e32 v13, v13, v2                                  ; 061a050d
	v_mul_f32_e32 v11, v13, v9                                  ; 1016130d
	image_sample_lz v[12:15], v[10:11], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D ; f09c0f08 00c40c0a
	v_fma_f32 v3, 2.0, -|v3|, 1.0                               ; d54b0203 43ca06f4
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v12, s32, v12, -v4                                ; d54b000c 84121820
	v_fma_f32 v14, s34, v14, -v6                                ; d54b000e 841a1c22
	v_mul_f32_e32 v15, s35, v15                                 ; 101e1e23
	v_fma_f32 v13, s33, v13, -v5                                ; d54b000d 84161a21
	v_mul_f32_e32 v15, v15, v3                                  ; 101e070f
	v_fmac_f32_e32 v4, v15, v12                                 ; 5608190f
	v_fmac_f32_e32 v5, v15, v13                                 ; 560a1b0f
	v_fmac_f32_e32 v6, v15, v14                                 ; 560c1d0f
BB10:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_branch BB1                                                ; bf82ff91
BB11:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cvt_pkrtz_f16_f32_e32 v4, v4, v5                          ; 5e080b04
	v_cvt_pkrtz_f16_f32_e64 v6, v6, 1.0                         ; d52f0006 0001e506
	exp mrt0 v4, v4, v6, v6 done compr vm                       ; f8001c0f 80800604
	s_endpgm                                                    ; bf810000
