BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_clause 0x6                                                ; bfa10006
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_load_dwordx8 s[16:23], s[0:1], null                       ; f40c0400 fa000000
	s_load_dwordx4 s[12:15], s[0:1], 0x50                       ; f4080300 fa000050
	s_load_dwordx8 s[24:31], s[0:1], 0xc0                       ; f40c0600 fa0000c0
	s_load_dwordx4 s[32:35], s[0:1], 0x110                      ; f4080800 fa000110
	s_load_dwordx8 s[40:47], s[0:1], 0x60                       ; f40c0a00 fa000060
	s_load_dwordx4 s[36:39], s[0:1], 0xb0                       ; f4080900 fa0000b0
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s4                                            ; befc0304
	v_interp_p1_f32_e32 v2, v0, attr2.w                         ; c8080b00
	v_interp_p1_f32_e32 v3, v0, attr2.z                         ; c80c0a00
	v_interp_p2_f32_e32 v2, v1, attr2.w                         ; c8090b01
	v_interp_p2_f32_e32 v3, v1, attr2.z                         ; c80d0a01
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_sample v[4:6], [v3, v2], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00640403 00000002
	image_sample v[8:9], [v3, v2], s[24:31], s[32:35] dmask:0x6 dim:SQ_RSRC_IMG_2D ; f080060a 01060803 00000002
	image_sample v[10:12], [v3, v2], s[40:47], s[36:39] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 012a0a03 00000002
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[4:7], s[8:11], null                 ; f4280104 fa000000
	s_buffer_load_dword s1, s[8:11], 0xc                        ; f4200044 fa00000c
	v_interp_p1_f32_e32 v16, v0, attr0.w                        ; c8400300
	v_interp_p1_f32_e32 v13, v0, attr1.y                        ; c8340500
	v_interp_p1_f32_e32 v14, v0, attr1.w                        ; c8380700
	v_interp_p1_f32_e32 v17, v0, attr2.x                        ; c8440800
	v_interp_p1_f32_e32 v19, v0, attr1.x                        ; c84c0400
	v_interp_p1_f32_e32 v20, v0, attr1.z                        ; c8500600
	v_interp_p1_f32_e32 v22, v0, attr2.y                        ; c8580900
	v_interp_p2_f32_e32 v16, v1, attr0.w                        ; c8410301
	v_interp_p2_f32_e32 v13, v1, attr1.y                        ; c8350501
	v_interp_p2_f32_e32 v14, v1, attr1.w                        ; c8390701
	v_interp_p1_f32_e32 v23, v0, attr0.x                        ; c85c0000
	v_interp_p2_f32_e32 v17, v1, attr2.x                        ; c8450801
	v_interp_p2_f32_e32 v19, v1, attr1.x                        ; c84d0401
	v_interp_p1_f32_e32 v24, v0, attr0.y                        ; c8600100
	v_interp_p2_f32_e32 v20, v1, attr1.z                        ; c8510601
	v_interp_p2_f32_e32 v22, v1, attr2.y                        ; c8590901
	v_interp_p1_f32_e32 v0, v0, attr0.z                         ; c8000200
	v_interp_p2_f32_e32 v23, v1, attr0.x                        ; c85d0001
	v_interp_p2_f32_e32 v24, v1, attr0.y                        ; c8610101
	v_interp_p2_f32_e32 v0, v1, attr0.z                         ; c8010201
	s_mov_b32 s8, 0xbd23d70a                                    ; be8803ff bd23d70a
	v_mul_f32_e32 v15, v13, v14                                 ; 101e1d0d
	v_mul_f32_e32 v18, v16, v17                                 ; 10242310
	v_mul_f32_e32 v21, v19, v20                                 ; 102a2913
	v_fma_f32 v15, v19, v17, -v15                               ; d54b000f 843e2313
	v_fma_f32 v18, v13, v20, -v18                               ; d54b0012 844a290d
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e32 v28, s4, v23                                  ; 06382e04
	v_add_f32_e32 v29, s5, v24                                  ; 063a3005
	v_fma_f32 v21, v16, v14, -v21                               ; d54b0015 84561d10
	v_add_f32_e32 v30, s6, v0                                   ; 063c0006
	v_mul_f32_e32 v15, v15, v22                                 ; 101e2d0f
	v_mul_f32_e32 v18, v18, v22                                 ; 10242d12
	v_mul_f32_e32 v21, v21, v22                                 ; 102a2d15
	v_mul_f32_e32 v31, v30, v30                                 ; 103e3d1e
	v_fmac_f32_e32 v31, v29, v29                                ; 563e3b1d
	v_fmac_f32_e32 v31, v28, v28                                ; 563e391c
	v_rsq_f32_e32 v31, v31                                      ; 7e3e5d1f
	v_mul_f32_e32 v30, v30, v31                                 ; 103c3f1e
	v_mul_f32_e32 v28, v28, v31                                 ; 10383f1c
	v_mul_f32_e32 v29, v29, v31                                 ; 103a3f1d
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_fmaak_f32 v25, s8, v9, 0x3d23d70a                         ; 5a321208 3d23d70a
	v_mul_f32_e32 v8, v8, v8                                    ; 10101108
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fma_f32 v10, 2.0, v10, -1.0                               ; d54b000a 03ce14f4
	v_fma_f32 v11, 2.0, v11, -1.0                               ; d54b000b 03ce16f4
	v_fma_f32 v12, 2.0, v12, -1.0                               ; d54b000c 03ce18f4
	v_fma_f32 v26, v4, v9, v25                                  ; d54b001a 04661304
	v_fma_f32 v27, v5, v9, v25                                  ; d54b001b 04661305
	v_fmac_f32_e32 v25, v6, v9                                  ; 56321306
	v_max_f32_e32 v8, 0x3b03126f, v8                            ; 201010ff 3b03126f
	v_mul_f32_e32 v13, v13, v12                                 ; 101a190d
	v_mul_f32_e32 v16, v16, v12                                 ; 10201910
	v_mul_f32_e32 v19, v19, v12                                 ; 10261913
	v_fmac_f32_e32 v13, v21, v11                                ; 561a1715
	v_fmac_f32_e32 v16, v15, v11                                ; 5620170f
	v_lshrrev_b64 v[1:2], 0, 0                                  ; d7000001 00010080
	v_fmac_f32_e32 v19, v18, v11                                ; 56261712
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	s_mov_b32 s0, 0                                             ; be800380
	v_fmac_f32_e32 v13, v17, v10                                ; 561a1511
	v_fmac_f32_e32 v16, v20, v10                                ; 56201514
	v_fmac_f32_e32 v19, v14, v10                                ; 5626150e
	v_mul_f32_e32 v31, v13, v13                                 ; 103e1b0d
	v_fmac_f32_e32 v31, v19, v19                                ; 563e2713
	v_fmac_f32_e32 v31, v16, v16                                ; 563e2110
	v_rsq_f32_e32 v31, v31                                      ; 7e3e5d1f
	v_mul_f32_e32 v13, v13, v31                                 ; 101a3f0d
	v_mul_f32_e32 v19, v19, v31                                 ; 10263f13
	v_mul_f32_e32 v16, v16, v31                                 ; 10203f10
	v_mul_f32_e32 v31, v13, v30                                 ; 103e3d0d
	v_fmac_f32_e32 v31, v19, v29                                ; 563e3b13
	v_fmac_f32_e32 v31, v16, v28                                ; 563e3910
	v_max_f32_e32 v31, 0x38d1b717, v31                          ; 203e3eff 38d1b717
	s_nop 0                                                     ; bf800000
BB1:
	s_cmp_ge_u32 s0, s1                                         ; bf090100
	s_cbranch_scc1 BB11                                         ; bf85006a
BB4:
	s_load_dwordx4 s[4:7], s[2:3], 0x10                         ; f4080101 fa000010
	s_lshl_b32 s8, s0, 5                                        ; 8f088500
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx4 s[12:15], s[4:7], s8                  ; f4280302 10000000
	s_mov_b64 s[10:11], exec                                    ; be8a047e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_f32_e32 v7, s12, v23                                  ; 060e2e0c
	v_add_f32_e32 v10, s13, v24                                 ; 0614300d
	v_add_f32_e32 v11, s14, v0                                  ; 0616000e
	v_rcp_f32_e32 v14, s15                                      ; 7e1c540f
	v_mul_f32_e32 v12, v11, v11                                 ; 1018170b
	v_fmac_f32_e32 v12, v10, v10                                ; 5618150a
	v_fmac_f32_e32 v12, v7, v7                                  ; 56180f07
	v_sqrt_f32_e32 v15, v12                                     ; 7e1e670c
	v_fma_f32 v15, v15, -v14, 1.0                               ; d54b000f 43ca1d0f
	v_cmpx_nge_f32_e32 0, v15                                   ; 7c321e80
	s_cbranch_execz BB10                                        ; bf880053
BB5:
	v_rsq_f32_e32 v12, v12                                      ; 7e185d0c
	v_mul_f32_e32 v7, v7, v12                                   ; 100e1907
	s_buffer_load_dwordx4 s[4:7], s[4:7], s8 offset:0x10        ; f4280102 10000010
	v_mul_f32_e32 v10, v10, v12                                 ; 1014190a
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	v_add_f32_e32 v12, v7, v28                                  ; 06183907
	v_mul_f32_e32 v21, v8, v8                                   ; 102a1108
	v_add_f32_e32 v14, v10, v29                                 ; 061c3b0a
	v_add_f32_e32 v17, v11, v30                                 ; 06223d0b
	v_mul_f32_e32 v11, v13, v11                                 ; 1016170d
	v_mul_f32_e32 v18, v17, v17                                 ; 10242311
	v_fmac_f32_e32 v11, v19, v10                                ; 56161513
	v_fmac_f32_e32 v18, v14, v14                                ; 56241d0e
	v_fmac_f32_e32 v11, v16, v7                                 ; 56160f10
	v_fmac_f32_e32 v18, v12, v12                                ; 5624190c
	v_max_f32_e32 v11, 0, v11                                   ; 20161680
	v_rsq_f32_e32 v18, v18                                      ; 7e245d12
	v_mul_f32_e32 v7, 2.0, v11                                  ; 100e16f4
	v_add_f32_e32 v10, v11, v31                                 ; 06143f0b
	v_mul_f32_e32 v7, v7, v31                                   ; 100e3f07
	v_mul_f32_e32 v12, v12, v18                                 ; 1018250c
	v_mul_f32_e32 v14, v14, v18                                 ; 101c250e
	v_mul_f32_e32 v17, v17, v18                                 ; 10222511
	v_sub_f32_e32 v10, v10, v7                                  ; 08140f0a
	v_mul_f32_e32 v20, v13, v17                                 ; 1028230d
	v_mul_f32_e32 v17, v30, v17                                 ; 1022231e
	v_fmac_f32_e32 v7, v8, v10                                  ; 560e1508
	v_fmac_f32_e32 v20, v19, v14                                ; 56281d13
	v_sub_f32_e32 v18, 1.0, v25                                 ; 082432f2
	v_fmac_f32_e32 v17, v29, v14                                ; 56221d1d
	v_sub_f32_e32 v14, 1.0, v26                                 ; 081c34f2
	v_fmac_f32_e32 v20, v16, v12                                ; 56281910
	v_fmac_f32_e32 v17, v28, v12                                ; 5622191c
	v_max_f32_e32 v20, 0, v20                                   ; 20282880
	v_sub_f32_e64 v17, 1.0, v17 clamp                           ; d5048011 000222f2
	v_mul_f32_e32 v20, v20, v20                                 ; 10282914
	v_mul_f32_e32 v12, v17, v17                                 ; 10182311
	v_sub_f32_e32 v22, 1.0, v20                                 ; 082c28f2
	v_mul_f32_e32 v12, v12, v12                                 ; 1018190c
	v_fmac_f32_e32 v22, v21, v20                                ; 562c2915
	v_sub_f32_e32 v20, 1.0, v9                                  ; 082812f2
	v_mul_f32_e32 v12, v12, v17                                 ; 1018230c
	v_sub_f32_e32 v17, 1.0, v27                                 ; 082236f2
	v_rcp_f32_e64 v7, v7 div:2                                  ; d5aa0007 18000107
	v_rcp_f32_e32 v22, v22                                      ; 7e2c5516
	v_mul_f32_e32 v10, v5, v20                                  ; 10142905
	v_mul_f32_e32 v21, v4, v20                                  ; 102a2904
	v_mul_f32_e32 v20, v6, v20                                  ; 10282906
	v_fma_f32 v14, v14, v12, v26                                ; d54b000e 046a190e
	v_fma_f32 v18, v18, v12, v25                                ; d54b0012 04661912
	v_fma_f32 v17, v17, v12, v27                                ; d54b0011 046e1911
	v_mul_f32_e32 v22, v8, v22                                  ; 102c2d08
	v_mul_f32_e32 v14, v14, v22                                 ; 101c2d0e
	v_mul_f32_e32 v18, v18, v22                                 ; 10242d12
	v_mul_f32_e32 v17, v17, v22                                 ; 10222d11
	v_mul_f32_e32 v14, v14, v22                                 ; 101c2d0e
	v_mul_f32_e32 v18, v18, v22                                 ; 10242d12
	v_mul_f32_e32 v17, v17, v22                                 ; 10222d11
	v_fmac_f32_e32 v21, v14, v7                                 ; 562a0f0e
	v_fmac_f32_e32 v20, v18, v7                                 ; 56280f12
	v_fmac_f32_e32 v10, v17, v7                                 ; 56140f11
	v_mul_f32_e32 v21, 0x3ea2f983, v21                          ; 102a2aff 3ea2f983
	v_mul_f32_e32 v20, 0x3ea2f983, v20                          ; 102828ff 3ea2f983
	v_mul_f32_e32 v10, 0x3ea2f983, v10                          ; 101414ff 3ea2f983
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v10, s5, v10                                  ; 10141405
	v_mul_f32_e32 v20, s6, v20                                  ; 10282806
	v_mul_f32_e32 v21, s4, v21                                  ; 102a2a04
	v_mul_f32_e32 v12, s7, v15                                  ; 10181e07
	v_mul_f32_e32 v12, v12, v15                                 ; 10181f0c
	v_mul_f32_e32 v12, v12, v11                                 ; 1018170c
	v_fmac_f32_e32 v1, v20, v12                                 ; 56021914
	v_fmac_f32_e32 v2, v10, v12                                 ; 5604190a
	v_fmac_f32_e32 v3, v21, v12                                 ; 56061915
BB10:
	s_mov_b64 exec, s[10:11]                                    ; befe040a
	s_add_u32 s0, s0, 1                                         ; 80008100
	s_branch BB1                                                ; bf82ff94
BB11:
	v_cvt_pkrtz_f16_f32_e32 v3, v3, v2                          ; 5e060503
	v_cvt_pkrtz_f16_f32_e64 v1, v1, 1.0                         ; d52f0001 0001e501
	exp mrt0 v3, v3, v1, v1 done compr vm                       ; f8001c0f 80800103
	s_endpgm                                                    ; bf810000
