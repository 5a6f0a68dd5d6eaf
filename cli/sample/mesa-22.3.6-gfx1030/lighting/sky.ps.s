BB0:
	s_wqm_b64 exec, exec                                        ; befe0a7e
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x4                                                ; bfa10004
	s_load_dwordx4 s[4:7], s[2:3], null                         ; f4080101 fa000000
	s_load_dwordx8 s[8:15], s[2:3], 0x80                        ; f40c0201 fa000080
	s_load_dwordx4 s[16:19], s[2:3], 0xd0                       ; f4080401 fa0000d0
	s_load_dwordx8 s[24:31], s[2:3], 0x20                       ; f40c0601 fa000020
	s_load_dwordx4 s[20:23], s[2:3], 0x70                       ; f4080501 fa000070
	s_mov_b32 m0, s0                                            ; befc0300
	v_interp_p1_f32_e32 v2, v0, attr0.z                         ; c8080200
	v_interp_p2_f32_e32 v2, v1, attr0.z                         ; c8090201
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx4 s[0:3], s[4:7], null                  ; f4280002 fa000000
	s_buffer_load_dwordx4 s[32:35], s[4:7], 0x10                ; f4280802 fa000010
	v_mul_f32_e32 v3, v2, v2                                    ; 10060502
	v_interp_p1_f32_e32 v4, v0, attr0.y                         ; c8100100
	v_interp_p2_f32_e32 v4, v1, attr0.y                         ; c8110101
	v_fmac_f32_e32 v3, v4, v4                                   ; 56060904
	v_interp_p1_f32_e32 v0, v0, attr0.x                         ; c8000000
	v_interp_p2_f32_e32 v0, v1, attr0.x                         ; c8010001
	v_fmac_f32_e32 v3, v0, v0                                   ; 56060100
	v_rsq_f32_e32 v1, v3                                        ; 7e025d03
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_mul_f32_e32 v3, v4, v1                                    ; 10060304
	v_mul_f32_e32 v1, v2, v1                                    ; 10020302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e64 v2, s35, 0.15915494                           ; d5080002 0001f023
	v_cos_f32_e32 v4, v2                                        ; 7e086d02
	v_sin_f32_e32 v2, v2                                        ; 7e046b02
	v_mul_f32_e32 v5, v4, v0                                    ; 100a0104
	v_fma_f32 v5, v2, -v1, v5                                   ; d54b0005 44160302
	v_mul_f32_e32 v2, v2, v0                                    ; 10040102
	v_fmac_f32_e32 v2, v4, v1                                   ; 56040304
	v_cubema_f32 v4, v5, v3, v2                                 ; d5470004 040a0705
	v_rcp_f32_e64 v4, |v4|                                      ; d5aa0104 00000104
	v_cubesc_f32 v6, v5, v3, v2                                 ; d5450006 040a0705
	v_fmaak_f32 v6, v6, v4, 0x3fc00000                          ; 5a0c0906 3fc00000
	v_cubetc_f32 v7, v5, v3, v2                                 ; d5460007 040a0705
	v_fmaak_f32 v4, v7, v4, 0x3fc00000                          ; 5a080907 3fc00000
	v_cubeid_f32 v2, v5, v3, v2                                 ; d5440002 040a0705
	image_sample v[4:6], [v6, v4, v2], s[8:15], s[16:19] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f080071a 00820406 00000204
	v_cubema_f32 v2, v0, v3, v1                                 ; d5470002 04060700
	v_rcp_f32_e64 v2, |v2|                                      ; d5aa0102 00000102
	v_cubesc_f32 v7, v0, v3, v1                                 ; d5450007 04060700
	v_fmaak_f32 v7, v7, v2, 0x3fc00000                          ; 5a0e0507 3fc00000
	v_cubetc_f32 v8, v0, v3, v1                                 ; d5460008 04060700
	v_fmaak_f32 v2, v8, v2, 0x3fc00000                          ; 5a040508 3fc00000
	v_cubeid_f32 v8, v0, v3, v1                                 ; d5440008 04060700
	image_sample v[7:9], [v7, v2, v8], s[24:31], s[20:23] dmask:0x7 dim:SQ_RSRC_IMG_CUBE ; f080071a 00a60707 00000802
	s_buffer_load_dwordx4 s[4:7], s[4:7], 0x20                  ; f4280102 fa000020
	v_mul_f32_e64 v2, s2, s2                                    ; d5080002 00000402
	v_fma_f32 v2, s1, s1, v2                                    ; d54b0002 04080201
	v_fma_f32 v2, s0, s0, v2                                    ; d54b0002 04080000
	v_rsq_f32_e32 v2, v2                                        ; 7e045d02
	v_mul_f32_e32 v10, s0, v2                                   ; 10140400
	v_mul_f32_e32 v11, s1, v2                                   ; 10160401
	v_mul_f32_e32 v2, s2, v2                                    ; 10040402
	v_add_f32_e64 v12, 0x3e19999a, v11 clamp mul:4              ; d503800c 100216ff 3e19999a
	v_fmaak_f32 v13, -2.0, v12, 0x40400000                      ; 5a1a18f5 40400000
	v_mul_f32_e32 v13, v12, v13                                 ; 101a1b0c
	v_mul_f32_e32 v12, v12, v13                                 ; 10181b0c
	v_mul_f32_e32 v13, s32, v12                                 ; 101a1820
	v_mul_f32_e32 v14, s33, v12                                 ; 101c1821
	v_mul_f32_e32 v1, v1, v2                                    ; 10020501
	v_fmac_f32_e32 v1, v3, v11                                  ; 56021703
	v_fmac_f32_e32 v1, v0, v10                                  ; 56021500
	v_max_f32_e32 v10, 0, v1                                    ; 20140280
	v_log_f32_e32 v10, v10                                      ; 7e144f0a
	v_mul_f32_e32 v10, s3, v10                                  ; 10141403
	v_exp_f32_e32 v10, v10                                      ; 7e144b0a
	v_sub_f32_e64 v11, 1.0, |v3| clamp                          ; d504820b 000206f2
	v_log_f32_e32 v11, v11                                      ; 7e164f0b
	v_mul_f32_e32 v11, 0x40c00000, v11                          ; 101616ff 40c00000
	v_exp_f32_e32 v11, v11                                      ; 7e164b0b
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v7, v7, v4                                    ; 080e0907
	v_fmac_f32_e32 v4, v12, v7                                  ; 56080f0c
	v_sub_f32_e32 v7, v8, v5                                    ; 080e0b08
	v_fmac_f32_e32 v5, v12, v7                                  ; 560a0f0c
	v_sub_f32_e32 v7, v9, v6                                    ; 080e0d09
	v_fmac_f32_e32 v6, v12, v7                                  ; 560c0f0c
	v_mul_f32_e32 v12, s34, v12                                 ; 10181822
	v_fmac_f32_e32 v4, v13, v10                                 ; 5608150d
	v_fmac_f32_e32 v5, v14, v10                                 ; 560a150e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v11, s7, v11                                  ; 10161607
	v_fmac_f32_e32 v6, v12, v10                                 ; 560c150c
	v_sub_f32_e32 v0, s4, v4                                    ; 08000804
	v_fmac_f32_e32 v4, v11, v0                                  ; 5608010b
	v_sub_f32_e32 v0, s5, v5                                    ; 08000a05
	v_fmac_f32_e32 v5, v11, v0                                  ; 560a010b
	v_sub_f32_e32 v0, s6, v6                                    ; 08000c06
	v_fmac_f32_e32 v6, v11, v0                                  ; 560c010b
	v_cvt_pkrtz_f16_f32_e32 v0, v4, v5                          ; 5e000b04
	v_cvt_pkrtz_f16_f32_e64 v1, v6, 1.0                         ; d52f0001 0001e506
	exp mrt0 v0, v0, v1, v1 done compr vm                       ; f8001c0f 80800100
	s_endpgm                                                    ; bf810000
