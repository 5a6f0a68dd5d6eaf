BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[8:15], s[2:3], null                        ; f40c0201 fa000000
	s_load_dwordx4 s[16:19], s[2:3], 0x50                       ; f4080401 fa000050
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 m0, s7                                            ; befc0307
	v_rcp_f32_e32 v3, s0                                        ; 7e065400
	v_rcp_f32_e32 v5, s4                                        ; 7e0a5404
	v_interp_p1_f32_e32 v2, v0, attr0.x                         ; c8080000
	v_interp_p1_f32_e32 v0, v0, attr0.y                         ; c8000100
	v_interp_p2_f32_e32 v2, v1, attr0.x                         ; c8090001
	v_interp_p2_f32_e32 v0, v1, attr0.y                         ; c8010101
	v_sub_f32_e32 v4, v2, v3                                    ; 08080702
	v_add_f32_e32 v2, v2, v3                                    ; 06040702
	v_sub_f32_e32 v6, v0, v5                                    ; 080c0b00
	v_add_f32_e32 v5, v0, v5                                    ; 060a0b00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x3                                                ; bfa10003
	image_sample v[7:9], [v4, v6], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820704 00000006
	image_sample v[10:12], [v2, v6], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00820a02 00000006
	image_sample v[13:15], v[4:5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f0800708 00820d04
	image_sample v[16:18], [v2, v5], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f080070a 00821002 00000005
	s_mov_b32 s1, 0x3f371759                                    ; be8103ff 3f371759
	s_mov_b32 s2, 0x3d93dd98                                    ; be8203ff 3d93dd98
	s_mov_b32 s3, 0x3e59b3d0                                    ; be8303ff 3e59b3d0
	v_fma_f32 v19, s5, -s6, s5                                  ; d54b0013 40140c05
	v_fma_f32 v20, s5, s6, s5                                   ; d54b0014 00140c05
	v_sub_f32_e32 v20, v20, v19                                 ; 08282714
	v_rcp_f32_e32 v20, v20                                      ; 7e285514
	s_waitcnt vmcnt(3)                                          ; bf8c3f73
	v_mul_f32_e32 v21, s2, v9                                   ; 102a1202
	v_fma_f32 v22, v7, s3, 1.0                                  ; d54b0016 03c80707
	s_waitcnt vmcnt(2)                                          ; bf8c3f72
	v_mul_f32_e32 v23, s2, v12                                  ; 102e1802
	v_fma_f32 v24, v10, s3, 1.0                                 ; d54b0018 03c8070a
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_mul_f32_e32 v25, s2, v15                                  ; 10321e02
	v_fma_f32 v26, v13, s3, 1.0                                 ; d54b001a 03c8070d
	v_fmac_f32_e32 v21, s1, v8                                  ; 562a1001
	v_fmac_f32_e32 v23, s1, v11                                 ; 562e1601
	v_fmac_f32_e32 v25, s1, v14                                 ; 56321c01
	v_add_f32_e32 v22, v22, v21                                 ; 062c2b16
	v_add_f32_e32 v24, v24, v23                                 ; 06302f18
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v27, s2, v18                                  ; 10362402
	v_add_f32_e32 v26, v26, v25                                 ; 0634331a
	v_fma_f32 v28, v16, s3, 1.0                                 ; d54b001c 03c80710
	v_rcp_f32_e32 v22, v22                                      ; 7e2c5516
	v_rcp_f32_e32 v24, v24                                      ; 7e305518
	v_fmac_f32_e32 v27, s1, v17                                 ; 56362201
	v_rcp_f32_e32 v26, v26                                      ; 7e34551a
	v_mul_f32_e32 v7, v7, v22                                   ; 100e2d07
	v_mul_f32_e32 v8, v8, v22                                   ; 10102d08
	v_mul_f32_e32 v9, v9, v22                                   ; 10122d09
	v_add_f32_e32 v28, v28, v27                                 ; 0638371c
	v_add_f32_e32 v22, v22, v24                                 ; 062c3116
	v_fmac_f32_e32 v7, v10, v24                                 ; 560e310a
	v_fmac_f32_e32 v8, v11, v24                                 ; 5610310b
	v_fmac_f32_e32 v9, v12, v24                                 ; 5612310c
	v_rcp_f32_e32 v28, v28                                      ; 7e38551c
	v_add_f32_e32 v22, v22, v26                                 ; 062c3516
	v_fmac_f32_e32 v7, v13, v26                                 ; 560e350d
	v_fmac_f32_e32 v8, v14, v26                                 ; 5610350e
	v_fmac_f32_e32 v9, v15, v26                                 ; 5612350f
	v_add_f32_e32 v22, v22, v28                                 ; 062c3916
	v_fmac_f32_e32 v9, v18, v28                                 ; 56123912
	v_fmac_f32_e32 v8, v17, v28                                 ; 56103911
	v_fmac_f32_e32 v7, v16, v28                                 ; 560e3910
	v_rcp_f32_e32 v22, v22                                      ; 7e2c5516
	v_mul_f32_e32 v7, v7, v22                                   ; 100e2d07
	v_mul_f32_e32 v9, v9, v22                                   ; 10122d09
	v_mul_f32_e32 v8, v8, v22                                   ; 10102d08
	v_mul_f32_e32 v29, s2, v9                                   ; 103a1202
	v_fmac_f32_e32 v29, s1, v8                                  ; 563a1001
	v_fmac_f32_e32 v29, s3, v7                                  ; 563a0e03
	v_sub_f32_e32 v29, v29, v19                                 ; 083a271d
	v_mul_f32_e64 v29, v29, v20 clamp                           ; d508801d 0002291d
	v_fmaak_f32 v30, -2.0, v29, 0x40400000                      ; 5a3c3af5 40400000
	v_mul_f32_e32 v30, v29, v30                                 ; 103c3d1d
	v_mul_f32_e32 v29, v29, v30                                 ; 103a3d1d
	v_fma_mixlo_f16 v31, v7, v29, neg(0) op_sel_hi:[0,0,1]      ; cc21401f 82023b07
	v_fma_mixhi_f16 v31, v8, v29, neg(0) op_sel_hi:[0,0,1]      ; cc22401f 82023b08
	v_mul_f32_e32 v9, v9, v29                                   ; 10123b09
	v_cvt_pkrtz_f16_f32_e64 v9, v9, 1.0                         ; d52f0009 0001e509
	exp mrt0 v31, v31, v9, v9 done compr vm                     ; f8001c0f 8080091f
	s_endpgm                                                    ; bf810000
