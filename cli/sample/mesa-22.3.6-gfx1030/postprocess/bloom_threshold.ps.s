BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_load_dwordx4 s[16:19], s[2:3], 0x50                       ; f4080401 fa000050
	v_rcp_f32_e32 v2, s0                                        ; 7e045400
	v_rcp_f32_e32 v3, s4                                        ; 7e065404
	s_mov_b32 m0, s7                                            ; befc0307
	v_interp_p1_f32_e32 v4, v0, attr0.x                         ; c8100000
	v_interp_p2_f32_e32 v4, v1, attr0.x                         ; c8110001
	v_sub_f32_e32 v5, v4, v2                                    ; 080a0504
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_sub_f32_e32 v1, v0, v3                                    ; 08020700
	v_add_f32_e32 v2, v4, v2                                    ; 06040504
	v_add_f32_e32 v0, v0, v3                                    ; 06000700
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	image_sample v[6:8], [v5, v1], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820605 00000001
	image_sample v[9:11], [v2, v1], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820902 00000001
	image_sample v[3:5], [v5, v0], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820305 00000000
	image_sample v[0:2], [v2, v0], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820002 00000000
	s_mov_b32 s4, 0x3d93dd98                                    ; be8403ff 3d93dd98
	s_mov_b32 s0, 0x3f371759                                    ; be8003ff 3f371759
	s_mov_b32 s1, 0x3e59b3d0                                    ; be8103ff 3e59b3d0
	v_fma_f32 v12, s5, -s6, s5                                  ; d54b000c 40140c05
	v_fma_f32 v13, s5, s6, s5                                   ; d54b000d 00140c05
	v_sub_f32_e32 v13, v13, v12                                 ; 081a190d
	v_rcp_f32_e32 v13, v13                                      ; 7e1a550d
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_mul_f32_e32 v14, s4, v8                                   ; 101c1004
	v_fmac_f32_e32 v14, s0, v7                                  ; 561c0e00
	v_fma_f32 v15, v6, s1, 1.0                                  ; d54b000f 03c80306
	v_add_f32_e32 v14, v15, v14                                 ; 061c1d0f
	v_rcp_f32_e32 v14, v14                                      ; 7e1c550e
	v_mul_f32_e32 v6, v6, v14                                   ; 100c1d06
	v_mul_f32_e32 v7, v7, v14                                   ; 100e1d07
	v_mul_f32_e32 v8, v8, v14                                   ; 10101d08
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v15, s4, v11                                  ; 101e1604
	v_fmac_f32_e32 v15, s0, v10                                 ; 561e1400
	v_fma_f32 v16, v9, s1, 1.0                                  ; d54b0010 03c80309
	v_add_f32_e32 v15, v16, v15                                 ; 061e1f10
	v_rcp_f32_e32 v15, v15                                      ; 7e1e550f
	v_fmac_f32_e32 v6, v9, v15                                  ; 560c1f09
	v_fmac_f32_e32 v7, v10, v15                                 ; 560e1f0a
	v_fmac_f32_e32 v8, v11, v15                                 ; 56101f0b
	v_add_f32_e32 v9, v14, v15                                  ; 06121f0e
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v10, s4, v5                                   ; 10140a04
	v_fmac_f32_e32 v10, s0, v4                                  ; 56140800
	v_fma_f32 v11, v3, s1, 1.0                                  ; d54b000b 03c80303
	v_add_f32_e32 v10, v11, v10                                 ; 0614150b
	v_rcp_f32_e32 v10, v10                                      ; 7e14550a
	v_fmac_f32_e32 v6, v3, v10                                  ; 560c1503
	v_fmac_f32_e32 v7, v4, v10                                  ; 560e1504
	v_fmac_f32_e32 v8, v5, v10                                  ; 56101505
	v_add_f32_e32 v3, v9, v10                                   ; 06061509
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v4, s4, v2                                    ; 10080404
	v_fmac_f32_e32 v4, s0, v1                                   ; 56080200
	v_fma_f32 v5, v0, s1, 1.0                                   ; d54b0005 03c80300
	v_add_f32_e32 v4, v5, v4                                    ; 06080905
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_fmac_f32_e32 v6, v0, v4                                   ; 560c0900
	v_fmac_f32_e32 v7, v1, v4                                   ; 560e0901
	v_fmac_f32_e32 v8, v2, v4                                   ; 56100902
	v_add_f32_e32 v9, v3, v4                                    ; 06120903
	v_rcp_f32_e32 v9, v9                                        ; 7e125509
	v_mul_f32_e32 v10, v6, v9                                   ; 10141306
	v_mul_f32_e32 v11, v7, v9                                   ; 10161307
	v_mul_f32_e32 v0, v8, v9                                    ; 10001308
	v_mul_f32_e32 v1, s4, v0                                    ; 10020004
	v_fmac_f32_e32 v1, s0, v11                                  ; 56021600
	v_fmac_f32_e32 v1, s1, v10                                  ; 56021401
	v_sub_f32_e32 v12, v1, v12                                  ; 08181901
	v_mul_f32_e64 v1, v12, v13 clamp                            ; d5088001 00021b0c
	v_fmaak_f32 v2, -2.0, v1, 0x40400000                        ; 5a0402f5 40400000
	v_mul_f32_e32 v2, v1, v2                                    ; 10040501
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	v_mul_f32_e32 v10, v10, v1                                  ; 1014030a
	v_mul_f32_e32 v2, v11, v1                                   ; 1004030b
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_cvt_pkrtz_f16_f32_e32 v1, v10, v2                         ; 5e02050a
	v_cvt_pkrtz_f16_f32_e64 v0, v0, 1.0                         ; d52f0000 0001e500
	exp mrt0 v1, v1, v0, v0 done compr vm                       ; f8001c0f 80800001
	s_endpgm                                                    ; bf810000
