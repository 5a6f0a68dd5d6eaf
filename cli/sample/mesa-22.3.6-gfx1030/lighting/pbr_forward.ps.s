BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x5                                                ; bfa10005
	s_load_dwordx8 s[16:23], s[0:1], null                       ; f40c0400 fa000000
	s_load_dwordx4 s[12:15], s[0:1], 0x50                       ; f4080300 fa000050
	s_load_dwordx8 s[24:31], s[0:1], 0xc0                       ; f40c0600 fa0000c0
	s_load_dwordx4 s[32:35], s[0:1], 0x110                      ; f4080800 fa000110
	s_load_dwordx8 s[40:47], s[0:1], 0x60                       ; f40c0a00 fa000060
	s_load_dwordx4 s[36:39], s[0:1], 0xb0                       ; f4080900 fa0000b0
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr2.w                         ; c8080b00
	v_interp_p2_f32_e32 v2, v1, attr2.w                         ; c8090b01
	v_interp_p1_f32_e32 v3, v0, attr2.z                         ; c80c0a00
	v_interp_p2_f32_e32 v3, v1, attr2.z                         ; c80d0a01
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v3, v2], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00640403 00000002
	image_sample v[8:9], [v3, v2], s[24:31], s[32:35] dmask:0x6 dim:SQ_RSRC_IMG_2D ; f080060a 01060803 00000002
	image_sample v[10:12], [v3, v2], s[40:47], s[36:39] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 012a0a03 00000002
	s_buffer_load_dwordx4 s[4:7], s[8:11], null                 ; f4280104 fa000000
	v_interp_p1_f32_e32 v7, v0, attr1.y                         ; c81c0500
	v_interp_p2_f32_e32 v7, v1, attr1.y                         ; c81d0501
	v_interp_p1_f32_e32 v2, v0, attr1.w                         ; c8080700
	v_interp_p2_f32_e32 v2, v1, attr1.w                         ; c8090701
	v_mul_f32_e32 v3, v7, v2                                    ; 10060507
	v_interp_p1_f32_e32 v13, v0, attr0.w                        ; c8340300
	v_interp_p2_f32_e32 v13, v1, attr0.w                        ; c8350301
	v_interp_p1_f32_e32 v14, v0, attr2.x                        ; c8380800
	v_interp_p2_f32_e32 v14, v1, attr2.x                        ; c8390801
	v_mul_f32_e32 v15, v13, v14                                 ; 101e1d0d
	v_interp_p1_f32_e32 v16, v0, attr1.x                        ; c8400400
	v_interp_p2_f32_e32 v16, v1, attr1.x                        ; c8410401
	v_interp_p1_f32_e32 v17, v0, attr1.z                        ; c8440600
	v_interp_p2_f32_e32 v17, v1, attr1.z                        ; c8450601
	v_mul_f32_e32 v18, v16, v17                                 ; 10242310
	v_fma_f32 v3, v16, v14, -v3                                 ; d54b0003 840e1d10
	v_fma_f32 v15, v7, v17, -v15                                ; d54b000f 843e2307
	v_fma_f32 v18, v13, v2, -v18                                ; d54b0012 844a050d
	v_interp_p1_f32_e32 v19, v0, attr2.y                        ; c84c0900
	v_interp_p2_f32_e32 v19, v1, attr2.y                        ; c84d0901
	v_mul_f32_e32 v3, v3, v19                                   ; 10062703
	v_mul_f32_e32 v15, v15, v19                                 ; 101e270f
	v_mul_f32_e32 v18, v18, v19                                 ; 10242712
	v_interp_p1_f32_e32 v19, v0, attr0.x                        ; c84c0000
	v_interp_p2_f32_e32 v19, v1, attr0.x                        ; c84d0001
	v_interp_p1_f32_e32 v20, v0, attr0.y                        ; c8500100
	v_interp_p2_f32_e32 v20, v1, attr0.y                        ; c8510101
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_mov_b32 s0, 0xbd23d70a                                    ; be8003ff bd23d70a
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmaak_f32 v1, s0, v9, 0x3d23d70a                          ; 5a021200 3d23d70a
	v_fma_f32 v21, v4, v9, v1                                   ; d54b0015 04061304
	v_fma_f32 v22, v5, v9, v1                                   ; d54b0016 04061305
	v_fmac_f32_e32 v1, v6, v9                                   ; 56021306
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	v_max_f32_e32 v8, 0x3b03126f, v8                            ; 201010ff 3b03126f
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v10, 2.0, v10, -1.0                               ; d54b000a 03ce14f4
	v_fma_f32 v11, 2.0, v11, -1.0                               ; d54b000b 03ce16f4
	v_fma_f32 v12, 2.0, v12, -1.0                               ; d54b000c 03ce18f4
	v_mul_f32_e32 v13, v13, v12                                 ; 101a190d
	v_mul_f32_e32 v16, v16, v12                                 ; 10201910
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v23, s4, v19                                  ; 082e2604
	v_sub_f32_e32 v24, s5, v20                                  ; 08302805
	v_sub_f32_e32 v25, s6, v0                                   ; 08320006
	v_mul_f32_e32 v26, v25, v25                                 ; 10343319
	v_fmac_f32_e32 v26, v24, v24                                ; 56343118
	v_fmac_f32_e32 v26, v23, v23                                ; 56342f17
	v_rsq_f32_e32 v26, v26                                      ; 7e345d1a
	v_mul_f32_e32 v23, v23, v26                                 ; 102e3517
	v_mul_f32_e32 v24, v24, v26                                 ; 10303518
	v_mul_f32_e32 v25, v25, v26                                 ; 10323519
	v_mul_f32_e32 v7, v7, v12                                   ; 100e1907
	v_fmac_f32_e32 v13, v3, v11                                 ; 561a1703
	v_fmac_f32_e32 v16, v15, v11                                ; 5620170f
	v_fmac_f32_e32 v7, v18, v11                                 ; 560e1712
	v_fmac_f32_e32 v13, v17, v10                                ; 561a1511
	v_fmac_f32_e32 v16, v2, v10                                 ; 56201502
	v_fmac_f32_e32 v7, v14, v10                                 ; 560e150e
	v_mul_f32_e32 v2, v7, v7                                    ; 10040f07
	v_fmac_f32_e32 v2, v16, v16                                 ; 56042110
	v_fmac_f32_e32 v2, v13, v13                                 ; 56041b0d
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_mul_f32_e32 v3, v13, v2                                   ; 1006050d
	v_mul_f32_e32 v26, v16, v2                                  ; 10340510
	v_mul_f32_e32 v2, v7, v2                                    ; 10040507
	v_mul_f32_e32 v7, v2, v25                                   ; 100e3302
	v_fmac_f32_e32 v7, v26, v24                                 ; 560e311a
	v_fmac_f32_e32 v7, v3, v23                                  ; 560e2f03
	v_max_f32_e32 v7, 0x38d1b717, v7                            ; 200e0eff 38d1b717
	v_lshrrev_b64 v[27:28], 0, 0                                ; d700001b 00010080
	v_mov_b32_e32 v29, 0                                        ; 7e3a0280
	s_mov_b32 s0, 0                                             ; be800380
BB1:
	s_buffer_load_dword s1, s[8:11], 0xc                        ; f4200044 fa00000c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_cmp_ge_u32 s0, s1                                         ; bf090100
	s_cbranch_scc1 BB11                                         ; bf85006b
BB4:
	s_load_dwordx4 s[4:7], s[2:3], 0x10                         ; f4080101 fa000010
	s_lshl_b32 s1, s0, 5                                        ; 8f018500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[12:15], s[4:7], s1                  ; f4280302 02000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v30, s12, v19                                 ; 083c260c
	v_sub_f32_e32 v31, s13, v20                                 ; 083e280d
	v_sub_f32_e32 v18, s14, v0                                  ; 0824000e
	v_mul_f32_e32 v10, v18, v18                                 ; 10142512
	v_fmac_f32_e32 v10, v31, v31                                ; 56143f1f
	v_fmac_f32_e32 v10, v30, v30                                ; 56143d1e
	v_sqrt_f32_e32 v11, v10                                     ; 7e16670a
	v_rcp_f32_e32 v12, s15                                      ; 7e18540f
	v_fma_f32 v11, v11, -v12, 1.0                               ; d54b000b 43ca190b
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_nge_f32_e32 0, v11                                   ; 7c321680
	s_cbranch_execz BB10                                        ; bf880054
BB5:
	v_rsq_f32_e32 v10, v10                                      ; 7e145d0a
	v_mul_f32_e32 v30, v30, v10                                 ; 103c151e
	v_mul_f32_e32 v31, v31, v10                                 ; 103e151f
	v_mul_f32_e32 v10, v18, v10                                 ; 10141512
	v_add_f32_e32 v18, v30, v23                                 ; 06242f1e
	v_add_f32_e32 v12, v31, v24                                 ; 0618311f
	v_add_f32_e32 v13, v10, v25                                 ; 061a330a
	v_mul_f32_e32 v14, v13, v13                                 ; 101c1b0d
	v_fmac_f32_e32 v14, v12, v12                                ; 561c190c
	v_fmac_f32_e32 v14, v18, v18                                ; 561c2512
	v_rsq_f32_e32 v14, v14                                      ; 7e1c5d0e
	v_mul_f32_e32 v15, v18, v14                                 ; 101e1d12
	v_mul_f32_e32 v12, v12, v14                                 ; 10181d0c
	v_mul_f32_e32 v13, v13, v14                                 ; 101a1d0d
	v_mul_f32_e32 v10, v2, v10                                  ; 10141502
	v_fmac_f32_e32 v10, v26, v31                                ; 56143f1a
	v_fmac_f32_e32 v10, v3, v30                                 ; 56143d03
	v_max_f32_e32 v10, 0, v10                                   ; 20141480
	v_mul_f32_e32 v14, v2, v13                                  ; 101c1b02
	s_buffer_load_dwordx4 s[4:7], s[4:7], s1 offset:0x10        ; f4280102 02000010
	v_fmac_f32_e32 v14, v26, v12                                ; 561c191a
	v_fmac_f32_e32 v14, v3, v15                                 ; 561c1f03
	v_max_f32_e32 v14, 0, v14                                   ; 201c1c80
	v_mul_f32_e32 v14, v14, v14                                 ; 101c1d0e
	v_mul_f32_e32 v30, v8, v8                                   ; 103c1108
	v_sub_f32_e32 v31, 1.0, v14                                 ; 083e1cf2
	v_fmac_f32_e32 v31, v30, v14                                ; 563e1d1e
	v_rcp_f32_e32 v14, v31                                      ; 7e1c551f
	v_mul_f32_e32 v14, v8, v14                                  ; 101c1d08
	v_mul_f32_e32 v30, 2.0, v10                                 ; 103c14f4
	v_mul_f32_e32 v30, v30, v7                                  ; 103c0f1e
	v_add_f32_e32 v31, v10, v7                                  ; 063e0f0a
	v_sub_f32_e32 v31, v31, v30                                 ; 083e3d1f
	v_fmac_f32_e32 v30, v8, v31                                 ; 563c3f08
	v_rcp_f32_e64 v30, v30 div:2                                ; d5aa001e 1800011e
	v_sub_f32_e32 v31, 1.0, v21                                 ; 083e2af2
	v_sub_f32_e32 v18, 1.0, v22                                 ; 08242cf2
	v_sub_f32_e32 v16, 1.0, v1                                  ; 082002f2
	v_mul_f32_e32 v13, v25, v13                                 ; 101a1b19
	v_fmac_f32_e32 v13, v24, v12                                ; 561a1918
	v_fmac_f32_e32 v13, v23, v15                                ; 561a1f17
	v_sub_f32_e64 v15, 1.0, v13 clamp                           ; d504800f 00021af2
	v_log_f32_e32 v15, v15                                      ; 7e1e4f0f
	v_mul_f32_e32 v15, 0x40a00000, v15                          ; 101e1eff 40a00000
	v_exp_f32_e32 v15, v15                                      ; 7e1e4b0f
	v_fma_f32 v17, v31, v15, v21                                ; d54b0011 04561f1f
	v_fma_f32 v18, v18, v15, v22                                ; d54b0012 045a1f12
	v_fma_f32 v31, v16, v15, v1                                 ; d54b001f 04061f10
	v_sub_f32_e32 v12, 1.0, v9                                  ; 081812f2
	v_mul_f32_e32 v13, v4, v12                                  ; 101a1904
	v_mul_f32_e32 v15, v5, v12                                  ; 101e1905
	v_mul_f32_e32 v12, v6, v12                                  ; 10181906
	v_mul_f32_e32 v16, v17, v14                                 ; 10201d11
	v_mul_f32_e32 v17, v18, v14                                 ; 10221d12
	v_mul_f32_e32 v18, v31, v14                                 ; 10241d1f
	v_mul_f32_e32 v16, v16, v14                                 ; 10201d10
	v_mul_f32_e32 v17, v17, v14                                 ; 10221d11
	v_mul_f32_e32 v14, v18, v14                                 ; 101c1d12
	v_fmac_f32_e32 v13, v16, v30                                ; 561a3d10
	v_fmac_f32_e32 v15, v17, v30                                ; 561e3d11
	v_fmac_f32_e32 v12, v14, v30                                ; 56183d0e
	v_mul_f32_e32 v13, 0x3ea2f983, v13                          ; 101a1aff 3ea2f983
	v_mul_f32_e32 v30, 0x3ea2f983, v15                          ; 103c1eff 3ea2f983
	v_mul_f32_e32 v12, 0x3ea2f983, v12                          ; 101818ff 3ea2f983
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v31, s4, v13                                  ; 103e1a04
	v_mul_f32_e32 v30, s5, v30                                  ; 103c3c05
	v_mul_f32_e32 v18, s6, v12                                  ; 10241806
	v_mul_f32_e32 v12, s7, v11                                  ; 10181607
	v_mul_f32_e32 v11, v12, v11                                 ; 1016170c
	v_mul_f32_e32 v10, v11, v10                                 ; 1014150b
	v_fmac_f32_e32 v29, v31, v10                                ; 563a151f
	v_fmac_f32_e32 v28, v30, v10                                ; 5638151e
	v_fmac_f32_e32 v27, v18, v10                                ; 56361512
BB10:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_branch BB1                                                ; bf82ff90
BB11:
	v_cvt_pkrtz_f16_f32_e32 v28, v29, v28                       ; 5e38391d
	v_cvt_pkrtz_f16_f32_e64 v29, v27, 1.0                       ; d52f001d 0001e51b
	exp mrt0 v28, v28, v29, v29 done compr vm                   ; f8001c0f 80801d1c
	s_endpgm                                                    ; bf810000
