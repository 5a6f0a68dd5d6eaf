BB0:
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_mov_f32_e32 v2, p0, attr3.x                        ; c80a0c02
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[4:7], v2, s[8:11], 0 offen            ; e0381000 80020402
	s_mov_b64 s[4:5], exec                                      ; be84047e
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_interp_p1_f32_e32 v3, v0, attr1.w                         ; c80c0700
	v_interp_p1_f32_e32 v8, v0, attr2.x                         ; c8200800
	v_interp_p2_f32_e32 v3, v1, attr1.w                         ; c80d0701
	v_interp_p2_f32_e32 v8, v1, attr2.x                         ; c8210801
	v_mov_b32_e32 v30, v3                                       ; 7e3c0303
	v_mov_b32_e32 v31, v8                                       ; 7e3e0308
	s_nop 0                                                     ; bf800000
	(then repeated 12 times)
BB1:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s6, v4                                  ; 7e0c0504
	v_cmpx_eq_i32_e32 s6, v4                                    ; 7d240806
	s_cbranch_execz BB9                                         ; bf880009
BB2:
	s_mulk_i32 s6, 0x60                                         ; b8060060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s6 offset:0x20             ; f40c0401 0c000020
	s_load_dwordx4 s[24:27], s[2:3], s6 offset:0x70             ; f4080601 0c000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[8:11], v[30:31], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f08 00c4081e
BB9:
	s_andn2_wrexec_b64 s[12:13], s[12:13]                       ; be8c3a0c
	s_cbranch_scc1 BB1                                          ; bf85fff1
BB10:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
	buffer_load_dword v2, v2, s[8:11], 0 offen offset:16        ; e0301010 80020202
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v11, v2                               ; 7c02050b
	s_andn2_b64 s[0:1], s[0:1], vcc                             ; 8a806a00
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_cbranch_execz BB21                                        ; bf88005a
	s_mov_b64 s[6:7], exec                                      ; be86047e
	s_nop 0                                                     ; bf800000
	(then repeated 7 times)
BB11:
	v_readfirstlane_b32 s4, v5                                  ; 7e080505
	v_cmpx_eq_i32_e32 s4, v5                                    ; 7d240a04
	s_cbranch_execz BB19                                        ; bf880009
BB12:
	s_mulk_i32 s4, 0x60                                         ; b8040060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], s4 offset:0x20              ; f40c0201 08000020
	s_load_dwordx4 s[16:19], s[2:3], s4 offset:0x70             ; f4080401 08000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[2:3], v[30:31], s[8:15], s[16:19] dmask:0x3 dim:SQ_RSRC_IMG_2D ; f0800308 0082021e
BB19:
	s_andn2_wrexec_b64 s[6:7], s[6:7]                           ; be863a06
	s_cbranch_scc1 BB11                                         ; bf85fff2
BB20:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_interp_p1_f32_e32 v4, v0, attr0.z                         ; c8100200
	v_interp_p1_f32_e32 v5, v0, attr1.x                         ; c8140400
	v_interp_p1_f32_e32 v12, v0, attr0.x                        ; c8300000
	v_interp_p1_f32_e32 v13, v0, attr1.y                        ; c8340500
	v_interp_p1_f32_e32 v15, v0, attr0.y                        ; c83c0100
	v_interp_p1_f32_e32 v16, v0, attr0.w                        ; c8400300
	v_interp_p1_f32_e32 v0, v0, attr1.z                         ; c8000600
	v_interp_p2_f32_e32 v4, v1, attr0.z                         ; c8110201
	v_interp_p2_f32_e32 v5, v1, attr1.x                         ; c8150401
	v_interp_p2_f32_e32 v12, v1, attr0.x                        ; c8310001
	v_interp_p2_f32_e32 v13, v1, attr1.y                        ; c8350501
	v_interp_p2_f32_e32 v15, v1, attr0.y                        ; c83d0101
	v_interp_p2_f32_e32 v16, v1, attr0.w                        ; c8410301
	v_interp_p2_f32_e32 v0, v1, attr1.z                         ; c8010601
	v_mul_f32_e32 v11, v4, v5                                   ; 10160b04
	v_mul_f32_e32 v14, v12, v13                                 ; 101c1b0c
	v_mul_f32_e32 v17, v15, v16                                 ; 1022210f
	v_fma_f32 v11, v15, v13, -v11                               ; d54b000b 842e1b0f
	v_fma_f32 v14, v4, v16, -v14                                ; d54b000e 843a2104
	v_fma_f32 v17, v12, v5, -v17                                ; d54b0011 84460b0c
	v_mul_f32_e32 v11, v11, v0                                  ; 1016010b
	v_mul_f32_e32 v14, v14, v0                                  ; 101c010e
	v_mul_f32_e32 v17, v17, v0                                  ; 10220111
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v3, 2.0, v3, -1.0                                 ; d54b0003 03ce06f4
	v_fma_f32 v2, 2.0, v2, -1.0                                 ; d54b0002 03ce04f4
	v_mul_f32_e32 v18, v3, v3                                   ; 10240703
	v_fmac_f32_e32 v18, v2, v2                                  ; 56240502
	v_sub_f32_e64 v18, 1.0, v18 clamp                           ; d5048012 000224f2
	v_sqrt_f32_e32 v18, v18                                     ; 7e246712
	v_mul_f32_e32 v15, v15, v18                                 ; 101e250f
	v_mul_f32_e32 v12, v12, v18                                 ; 1018250c
	v_mul_f32_e32 v4, v4, v18                                   ; 10082504
	v_cvt_pkrtz_f16_f32_e32 v8, v8, v9                          ; 5e101308
	v_cvt_pkrtz_f16_f32_e32 v10, v10, v7                        ; 5e140f0a
	v_fmac_f32_e32 v15, v14, v3                                 ; 561e070e
	v_fmac_f32_e32 v12, v11, v3                                 ; 5618070b
	v_fmac_f32_e32 v4, v17, v3                                  ; 56080711
	v_fmac_f32_e32 v15, v5, v2                                  ; 561e0505
	v_fmac_f32_e32 v12, v16, v2                                 ; 56180510
	v_fmac_f32_e32 v4, v13, v2                                  ; 5608050d
	v_mul_f32_e32 v19, v4, v4                                   ; 10260904
	v_mul_f32_e32 v4, 0.5, v4                                   ; 100808f0
	v_fmac_f32_e32 v19, v15, v15                                ; 56261f0f
	v_mul_f32_e32 v15, 0.5, v15                                 ; 101e1ef0
	v_fmac_f32_e32 v19, v12, v12                                ; 5626190c
	v_mul_f32_e32 v12, 0.5, v12                                 ; 101818f0
	v_rsq_f32_e32 v19, v19                                      ; 7e265d13
	v_fma_f32 v4, v4, v19, 0.5                                  ; d54b0004 03c22704
	v_fma_mixhi_f16 v20, v15, v19, 0.5 op_sel_hi:[0,0,1]        ; cc224014 03c2270f
	v_fma_mixlo_f16 v20, v12, v19, 0.5 op_sel_hi:[0,0,1]        ; cc214014 03c2270c
	v_cvt_pkrtz_f16_f32_e32 v4, v4, v6                          ; 5e080d04
	exp mrt0 v8, v8, v10, v10 compr                             ; f800040f 80800a08
	exp mrt1 v20, v20, v4, v4 done compr vm                     ; f8001c1f 80800414
	s_endpgm                                                    ; bf810000
BB21:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
