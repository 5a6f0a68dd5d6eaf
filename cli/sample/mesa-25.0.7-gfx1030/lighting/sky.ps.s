BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[16:19], s[2:3], 0xd0                       ; f4080401 fa0000d0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dwordx8 s[24:31], s[4:7], null                ; f42c0602 fa000000
	s_mov_b32 m0, s0                                            ; befc0300
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[32:39], s[2:3], 0x20                       ; f40c0801 fa000020
	s_load_dwordx4 s[0:3], s[2:3], 0x70                         ; f4080001 fa000070
	s_wqm_b64 exec, exec                                        ; befe0a7e
	v_interp_p1_f32_e32 v2, v0, attr0.y                         ; c8080100
	v_interp_p1_f32_e32 v3, v0, attr0.z                         ; c80c0200
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v2, v1, attr0.y                         ; c8090101
	v_interp_p2_f32_e32 v3, v1, attr0.z                         ; c80d0201
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_mul_f32_e32 v4, v3, v3                                    ; 10080703
	v_fmac_f32_e32 v4, v2, v2                                   ; 56080502
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v5, s31, 0.15915494                           ; d5080005 0001f01f
	v_fmac_f32_e32 v4, v0, v0                                   ; 56080100
	v_cos_f32_e32 v6, v5                                        ; 7e0c6d05
	v_sin_f32_e32 v5, v5                                        ; 7e0a6b05
	v_rsq_f32_e32 v4, v4                                        ; 7e085d04
	v_mul_f32_e32 v0, v0, v4                                    ; 10000900
	v_mul_f32_e32 v2, v2, v4                                    ; 10040902
	v_mul_f32_e32 v3, v3, v4                                    ; 10060903
	v_mul_f32_e32 v7, v6, v0                                    ; 100e0106
	v_fma_f32 v7, v5, -v3, v7                                   ; d54b0007 441e0705
	v_mul_f32_e32 v5, v5, v0                                    ; 100a0105
	v_fmac_f32_e32 v5, v6, v3                                   ; 560a0706
	v_cubema_f32 v8, v7, v2, v5                                 ; d5470008 04160507
	v_cubetc_f32 v10, v7, v2, v5                                ; d546000a 04160507
	v_cubeid_f32 v13, v7, v2, v5                                ; d544000d 04160507
	v_cubesc_f32 v9, v7, v2, v5                                 ; d5450009 04160507
	v_rcp_f32_e64 v8, |v8|                                      ; d5aa0108 00000108
	v_fmaak_f32 v11, v9, v8, 0x3fc00000                         ; 5a161109 3fc00000
	v_fmaak_f32 v12, v10, v8, 0x3fc00000                        ; 5a18110a 3fc00000
	image_sample v[14:16], v[11:13], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0800718 00820e0b
	v_cubema_f32 v17, v0, v2, v3                                ; d5470011 040e0500
	v_cubesc_f32 v18, v0, v2, v3                                ; d5450012 040e0500
	v_cubetc_f32 v19, v0, v2, v3                                ; d5460013 040e0500
	v_cubeid_f32 v22, v0, v2, v3                                ; d5440016 040e0500
	v_rcp_f32_e64 v17, |v17|                                    ; d5aa0111 00000111
	v_fmaak_f32 v20, v18, v17, 0x3fc00000                       ; 5a282312 3fc00000
	v_fmaak_f32 v21, v19, v17, 0x3fc00000                       ; 5a2a2313 3fc00000
	image_sample v[23:25], v[20:22], s[32:39], s[0:3] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f0800718 00081714
	s_buffer_load_dwordx4 s[0:3], s[4:7], 0x20                  ; f4280002 fa000020
	v_mul_f32_e64 v26, s26, s26                                 ; d508001a 0000341a
	v_fma_f32 v26, s25, s25, v26                                ; d54b001a 04683219
	v_fma_f32 v26, s24, s24, v26                                ; d54b001a 04683018
	v_rsq_f32_e32 v26, v26                                      ; 7e345d1a
	v_mul_f32_e32 v27, s24, v26                                 ; 10363418
	v_mul_f32_e32 v28, s25, v26                                 ; 10383419
	v_mul_f32_e32 v26, s26, v26                                 ; 1034341a
	v_add_f32_e64 v29, 0x3e19999a, v28 clamp mul:4              ; d503801d 100238ff 3e19999a
	v_mul_f32_e32 v3, v3, v26                                   ; 10063503
	v_fmaak_f32 v30, -2.0, v29, 0x40400000                      ; 5a3c3af5 40400000
	v_fmac_f32_e32 v3, v2, v28                                  ; 56063902
	v_sub_f32_e64 v2, 1.0, |v2| clamp                           ; d5048202 000204f2
	v_mul_f32_e32 v30, v29, v30                                 ; 103c3d1d
	v_fmac_f32_e32 v3, v0, v27                                  ; 56063700
	v_mul_f32_e32 v2, v2, v2                                    ; 10040502
	v_mul_f32_e32 v29, v29, v30                                 ; 103a3d1d
	v_max_f32_e32 v3, 0, v3                                     ; 20060680
	v_mul_f32_e32 v4, v2, v2                                    ; 10080502
	v_mul_f32_e32 v31, s28, v29                                 ; 103e3a1c
	v_mul_f32_e32 v1, s29, v29                                  ; 10023a1d
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_mul_f32_e32 v4, v4, v2                                    ; 10080504
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v4, s3, v4                                    ; 10080803
	v_mul_legacy_f32_e32 v3, s27, v3                            ; 0e06061b
	v_exp_f32_e32 v3, v3                                        ; 7e064b03
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v25, v25, v16                                 ; 08322119
	v_sub_f32_e32 v24, v24, v15                                 ; 08301f18
	v_sub_f32_e32 v23, v23, v14                                 ; 082e1d17
	v_fmac_f32_e32 v16, v29, v25                                ; 5620331d
	v_fmac_f32_e32 v15, v29, v24                                ; 561e311d
	v_fmac_f32_e32 v14, v29, v23                                ; 561c2f1d
	v_mul_f32_e32 v29, s30, v29                                 ; 103a3a1e
	v_fmac_f32_e32 v15, v1, v3                                  ; 561e0701
	v_fmac_f32_e32 v14, v31, v3                                 ; 561c071f
	v_fmac_f32_e32 v16, v29, v3                                 ; 5620071d
	v_sub_f32_e32 v7, s1, v15                                   ; 080e1e01
	v_sub_f32_e32 v5, s0, v14                                   ; 080a1c00
	v_sub_f32_e32 v8, s2, v16                                   ; 08102002
	v_fma_mixlo_f16 v6, v4, v5, v14                             ; cc210006 043a0b04
	v_fma_mixhi_f16 v6, v4, v7, v15                             ; cc220006 043e0f04
	v_fmac_f32_e32 v16, v4, v8                                  ; 56201104
	v_cvt_pkrtz_f16_f32_e64 v16, v16, 1.0                       ; d52f0010 0001e510
	exp mrt0 v6, v6, v16, v16 done compr vm                     ; f8001c0f 80801006
	s_endpgm                                                    ; bf810000
