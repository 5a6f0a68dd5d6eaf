BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x80                        ; f4080201 fa000080
	v_lshl_add_u32 v2, s0, 3, v0                                ; d7460002 04010600
	v_lshl_add_u32 v3, s4, 3, v1                                ; d7460003 04050604
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dwordx2 s[0:1], s[8:11], 0x10                 ; f4240004 fa000010
	s_buffer_load_dwordx4 s[4:7], s[8:11], null                 ; f4280104 fa000000
	v_cvt_f64_u32_e32 v[0:1], v2                                ; 7e002d02
	v_cvt_f64_u32_e32 v[4:5], v3                                ; 7e082d03
	s_mov_b32 s12, 0                                            ; be8c0380
	s_mov_b32 s13, 0x40700000                                   ; be8d03ff 40700000
	s_mov_b64 s[14:15], 2.0                                     ; be8e04f4
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f64 v[0:1], v[0:1], s[0:1], s[4:5]                    ; d54c0000 00100100
	v_fma_f64 v[4:5], v[4:5], s[0:1], s[6:7]                    ; d54c0004 00180104
	v_lshrrev_b64 v[6:7], 0, v[0:1]                             ; d7000006 00020080
	v_lshrrev_b64 v[8:9], 0, v[4:5]                             ; d7000008 00020880
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b64 s[4:5], 0                                         ; be840480
	s_mov_b32 s6, 0                                             ; be860380
BB1:
	s_buffer_load_dword s7, s[8:11], 0x18                       ; f42001c4 fa000018
	v_mul_f64 v[10:11], v[8:9], v[8:9]                          ; d565000a 00021108
	v_fma_f64 v[12:13], v[6:7], v[6:7], v[10:11]                ; d54c000c 042a0d06
	v_cmp_gt_f64_e32 vcc, s[12:13], v[12:13]                    ; 7c48180c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_cmp_lt_u32 s6, s7                                         ; bf0a0706
	s_cselect_b64 s[16:17], -1, 0                               ; 859080c1
	s_and_b64 s[18:19], s[16:17], vcc                           ; 87926a10
	s_and_saveexec_b64 s[18:19], s[18:19]                       ; be922412
BB4:
	s_andn2_b64 exec, s[18:19], exec                            ; 8afe7e12
BB5:
	s_and_b64 s[16:17], s[16:17], exec                          ; 87907e10
	s_or_b64 s[4:5], s[4:5], s[16:17]                           ; 88841004
	v_mov_b32_e32 v0, s6                                        ; 7e000206
	s_andn2_b64 s[18:19], s[18:19], exec                        ; 8a927e12
	s_cbranch_scc0 BB10                                         ; bf84000b
BB9:
	s_mov_b64 exec, s[18:19]                                    ; befe0412
	v_mul_f64 v[12:13], s[14:15], v[6:7]                        ; d565000c 00020c0e
	v_fma_f64 v[6:7], v[6:7], v[6:7], v[0:1]                    ; d54c0006 04020d06
	v_add_f64 v[6:7], v[6:7], -v[10:11]                         ; d5640006 40021506
	v_fma_f64 v[8:9], v[12:13], v[8:9], v[4:5]                  ; d54c0008 0412110c
	s_add_u32 s6, s6, 1                                         ; 80068106
	s_branch BB1                                                ; bf82ffe3
BB10:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_and_saveexec_b64 s[0:1], s[4:5]                           ; be802404
	s_cbranch_execz BB13                                        ; bf880018
BB11:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], 0x20                       ; f40c0401 fa000020
	s_load_dwordx4 s[12:15], s[2:3], 0x70                       ; f4080301 fa000070
	s_buffer_load_dword s6, s[8:11], 0x1c                       ; f4200184 fa00001c
	v_cvt_f32_u32_e32 v0, v0                                    ; 7e000d00
	v_add_f32_e32 v0, 4.0, v0                                   ; 060000f6
	v_cvt_f32_f64_e32 v1, v[12:13]                              ; 7e021f0c
	v_log_f32_e32 v1, v1                                        ; 7e024f01
	(then repeated 1 times)
	v_sub_f32_e32 v0, v0, v1                                    ; 08000300
	v_max_f32_e32 v0, 0, v0                                     ; 20000080
	v_cvt_f32_u32_e32 v1, s7                                    ; 7e020c07
	v_rcp_f32_e32 v1, v1                                        ; 7e025501
	v_mul_f32_e32 v0, v0, v1                                    ; 10000300
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	v_mov_b32_e32 v5, 0.5                                       ; 7e0a02f0
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_f32_e32 v4, s6, v0                                    ; 10080006
	v_exp_f32_e32 v4, v4                                        ; 7e084b04
	image_sample_lz v[4:6], v[4:5], s[16:23], s[12:15] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00640404
BB13:
	s_andn2_b64 exec, s[0:1], exec                              ; 8afe7e00
BB14:
	v_lshrrev_b64 v[4:5], 0, 0                                  ; d7000004 00010080
	v_mov_b32_e32 v6, 0                                         ; 7e0c0280
BB16:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_load_dwordx8 s[0:7], s[2:3], null                         ; f40c0001 fa000000
	v_mov_b32_e32 v7, 1.0                                       ; 7e0e02f2
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	image_store v[4:7], v[2:3], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D unorm glc ; f0203f08 00000402
	s_endpgm                                                    ; bf810000
