BB0:
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_wqm_b64 exec, s[0:1]                                      ; befe0a00
	s_mov_b32 s4, s3                                            ; be840303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_mov_f32_e32 v2, p0, attr3.x                        ; c80a0c02
	v_mul_lo_u32 v2, 20, v2                                     ; d5690002 00020494
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[4:7], v2, s[8:11], 0 offen            ; e0381000 80020402
	v_interp_p1_f32_e32 v3, v0, attr2.x                         ; c80c0800
	v_interp_p2_f32_e32 v3, v1, attr2.x                         ; c80d0801
	v_interp_p1_f32_e32 v8, v0, attr1.w                         ; c8200700
	v_interp_p2_f32_e32 v8, v1, attr1.w                         ; c8210701
	s_mov_b64 s[4:5], exec                                      ; be84047e
BB1:
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_readfirstlane_b32 s6, v4                                  ; 7e0c0504
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_eq_i32_e32 s6, v4                                    ; 7d240806
	s_cbranch_execz BB9                                         ; bf88000d
BB2:
	s_mulk_i32 s6, 0x60                                         ; b8060060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s6 offset:0x20             ; f40c0401 0c000020
	s_load_dwordx4 s[24:27], s[2:3], s6 offset:0x70             ; f4080601 0c000070
	v_mov_b32_e32 v10, v8                                       ; 7e140308
	v_mov_b32_e32 v11, v3                                       ; 7e160303
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[12:15], v[10:11], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f08 00c40c0a
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB10                                         ; bf840002
BB9:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_branch BB1                                                ; bf82ffec
BB10:
	s_mov_b64 exec, s[4:5]                                      ; befe0404
BB11:
	v_readfirstlane_b32 s6, v5                                  ; 7e0c0505
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_eq_i32_e32 s6, v5                                    ; 7d240a06
	s_cbranch_execz BB19                                        ; bf88000c
BB12:
	s_mulk_i32 s6, 0x60                                         ; b8060060
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], s6 offset:0x20             ; f40c0401 0c000020
	s_load_dwordx4 s[24:27], s[2:3], s6 offset:0x70             ; f4080601 0c000070
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[8:11], [v8, v3], s[16:23], s[24:27] dmask:0xf dim:SQ_RSRC_IMG_2D ; f0800f0a 00c40808 00000003
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB20                                         ; bf840002
BB19:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_branch BB11                                               ; bf82ffee
BB20:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	buffer_load_dword v10, v2, s[8:11], 0 offen offset:16       ; e0301010 80020a02
	v_fma_f32 v8, 2.0, v8, -1.0                                 ; d54b0008 03ce10f4
	v_fma_f32 v9, 2.0, v9, -1.0                                 ; d54b0009 03ce12f4
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_cmp_lt_f32_e32 vcc, v15, v10                              ; 7c02150f
	s_andn2_b64 exec, exec, vcc                                 ; 8afe6a7e
	s_cbranch_scc0 BB21                                         ; bf84003e
	v_interp_p1_f32_e32 v10, v0, attr0.z                        ; c8280200
	v_interp_p2_f32_e32 v10, v1, attr0.z                        ; c8290201
	v_interp_p1_f32_e32 v11, v0, attr1.x                        ; c82c0400
	v_interp_p2_f32_e32 v11, v1, attr1.x                        ; c82d0401
	v_mul_f32_e32 v2, v10, v11                                  ; 1004170a
	v_interp_p1_f32_e32 v3, v0, attr0.x                         ; c80c0000
	v_interp_p2_f32_e32 v3, v1, attr0.x                         ; c80d0001
	v_interp_p1_f32_e32 v4, v0, attr1.y                         ; c8100500
	v_interp_p2_f32_e32 v4, v1, attr1.y                         ; c8110501
	v_mul_f32_e32 v5, v3, v4                                    ; 100a0903
	v_interp_p1_f32_e32 v15, v0, attr0.y                        ; c83c0100
	v_interp_p2_f32_e32 v15, v1, attr0.y                        ; c83d0101
	v_interp_p1_f32_e32 v16, v0, attr0.w                        ; c8400300
	v_interp_p2_f32_e32 v16, v1, attr0.w                        ; c8410301
	v_mul_f32_e32 v17, v15, v16                                 ; 1022210f
	v_fma_f32 v2, v15, v4, -v2                                  ; d54b0002 840a090f
	v_fma_f32 v5, v10, v16, -v5                                 ; d54b0005 8416210a
	v_fma_f32 v17, v3, v11, -v17                                ; d54b0011 84461703
	v_interp_p1_f32_e32 v0, v0, attr1.z                         ; c8000600
	v_interp_p2_f32_e32 v0, v1, attr1.z                         ; c8010601
	v_mul_f32_e32 v1, v2, v0                                    ; 10020102
	v_mul_f32_e32 v2, v5, v0                                    ; 10040105
	v_mul_f32_e32 v0, v17, v0                                   ; 10000111
	v_mul_f32_e32 v5, v9, v9                                    ; 100a1309
	v_fmac_f32_e32 v5, v8, v8                                   ; 560a1108
	v_sub_f32_e64 v5, 1.0, v5 clamp                             ; d5048005 00020af2
	v_sqrt_f32_e32 v5, v5                                       ; 7e0a6705
	v_mul_f32_e32 v3, v3, v5                                    ; 10060b03
	v_mul_f32_e32 v15, v15, v5                                  ; 101e0b0f
	v_mul_f32_e32 v5, v10, v5                                   ; 100a0b0a
	v_fmac_f32_e32 v3, v1, v9                                   ; 56061301
	v_fmac_f32_e32 v15, v2, v9                                  ; 561e1302
	v_fmac_f32_e32 v5, v0, v9                                   ; 560a1300
	v_fmac_f32_e32 v3, v16, v8                                  ; 56061110
	v_fmac_f32_e32 v15, v11, v8                                 ; 561e110b
	v_fmac_f32_e32 v5, v4, v8                                   ; 560a1104
	v_mul_f32_e32 v4, v5, v5                                    ; 10080b05
	v_fmac_f32_e32 v4, v15, v15                                 ; 56081f0f
	v_fmac_f32_e32 v4, v3, v3                                   ; 56080703
	v_rsq_f32_e32 v4, v4                                        ; 7e085d04
	v_mul_f32_e32 v0, 0.5, v3                                   ; 100006f0
	v_mul_f32_e32 v1, 0.5, v15                                  ; 10021ef0
	v_mul_f32_e32 v5, 0.5, v5                                   ; 100a0af0
	v_fma_f32 v0, v0, v4, 0.5                                   ; d54b0000 03c20900
	v_fma_f32 v1, v1, v4, 0.5                                   ; d54b0001 03c20901
	v_fma_f32 v2, v5, v4, 0.5                                   ; d54b0002 03c20905
	v_cvt_pkrtz_f16_f32_e32 v3, v12, v13                        ; 5e061b0c
	v_cvt_pkrtz_f16_f32_e32 v4, v14, v7                         ; 5e080f0e
	v_cvt_pkrtz_f16_f32_e32 v5, v0, v1                          ; 5e0a0300
	v_cvt_pkrtz_f16_f32_e32 v2, v2, v6                          ; 5e040d02
	exp mrt0 v3, v3, v4, v4 compr                               ; f800040f 80800403
	exp mrt1 v5, v5, v2, v2 done compr vm                       ; f8001c1f 80800205
	s_endpgm                                                    ; bf810000
BB21:
	exp null off, off, off, off done vm                         ; f8001890 80808080
	s_endpgm                                                    ; bf810000
