BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x80                        ; f4080201 fa000080
	v_lshl_add_u32 v3, s4, 3, v1                                ; d7460003 04050604
	v_lshl_add_u32 v2, s0, 3, v0                                ; d7460002 04010600
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x2                                                ; bfa10002
	s_buffer_load_dwordx2 s[0:1], s[8:11], 0x10                 ; f4240004 fa000010
	s_buffer_load_dwordx4 s[4:7], s[8:11], null                 ; f4280104 fa000000
	s_buffer_load_dword s14, s[8:11], 0x18                      ; f4200384 fa000018
	s_brev_b64 s[12:13], 0xe02                                  ; be8c0cff 00000e02
	v_cvt_f64_u32_e32 v[4:5], v3                                ; 7e082d03
	v_cvt_f64_u32_e32 v[0:1], v2                                ; 7e002d02
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_fma_f64 v[4:5], v[4:5], s[0:1], s[6:7]                    ; d54c0004 00180104
	v_fma_f64 v[0:1], v[0:1], s[0:1], s[4:5]                    ; d54c0000 00100100
	s_mov_b64 s[0:1], 0                                         ; be800480
	s_mov_b32 s4, 0                                             ; be840380
	v_lshrrev_b64 v[6:7], 0, v[4:5]                             ; d7000006 00020880
	v_lshrrev_b64 v[8:9], 0, v[0:1]                             ; d7000008 00020080
	s_inst_prefetch 0x2                                         ; bfa00002
BB1:
	v_mul_f64 v[10:11], v[6:7], v[6:7]                          ; d565000a 00020d06
	s_cmp_lt_u32 s4, s14                                        ; bf0a0e04
	s_cselect_b64 s[6:7], -1, 0                                 ; 858680c1
	v_fma_f64 v[12:13], v[8:9], v[8:9], v[10:11]                ; d54c000c 042a1108
	v_cmp_gt_f64_e32 vcc, s[12:13], v[12:13]                    ; 7c48180c
	s_nand_b64 s[16:17], s[6:7], vcc                            ; 8c906a06
	s_and_saveexec_b64 s[16:17], s[16:17]                       ; be902410
BB2:
	v_mov_b32_e32 v0, s4                                        ; 7e000204
	s_and_b64 s[6:7], s[6:7], exec                              ; 87867e06
	s_or_b64 s[0:1], s[0:1], s[6:7]                             ; 88800600
	s_andn2_b64 s[16:17], s[16:17], exec                        ; 8a907e10
	s_cbranch_scc0 BB10                                         ; bf84000c
BB9:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_mov_b64 s[6:7], 2.0                                       ; be8604f4
	s_add_u32 s4, s4, 1                                         ; 80048104
	v_mul_f64 v[12:13], s[6:7], v[8:9]                          ; d565000c 00021006
	v_fma_f64 v[8:9], v[8:9], v[8:9], v[0:1]                    ; d54c0008 04021108
	v_fma_f64 v[6:7], v[12:13], v[6:7], v[4:5]                  ; d54c0006 04120d0c
	v_add_f64 v[8:9], v[8:9], -v[10:11]                         ; d5640008 40021508
	s_branch BB1                                                ; bf82ffe6
BB10:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_cbranch_execz BB14                                        ; bf880018
BB11:
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx8 s[16:23], s[2:3], 0x20                       ; f40c0401 fa000020
	s_load_dwordx4 s[4:7], s[2:3], 0x70                         ; f4080101 fa000070
	s_buffer_load_dword s0, s[8:11], 0x1c                       ; f4200004 fa00001c
	v_cvt_f32_f64_e32 v1, v[12:13]                              ; 7e021f0c
	v_cvt_f32_u32_e32 v0, v0                                    ; 7e000d00
	v_cvt_f32_u32_e32 v4, s14                                   ; 7e080c0e
	v_mov_b32_e32 v5, 0.5                                       ; 7e0a02f0
	v_add_f32_e32 v0, 4.0, v0                                   ; 060000f6
	v_rcp_f32_e32 v4, v4                                        ; 7e085504
	v_log_f32_e32 v1, v1                                        ; 7e024f01
	(then repeated 1 times)
	v_sub_f32_e32 v0, v0, v1                                    ; 08000300
	v_max_f32_e32 v0, 0, v0                                     ; 20000080
	v_mul_f32_e32 v0, v0, v4                                    ; 10000900
	v_log_f32_e32 v0, v0                                        ; 7e004f00
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_mul_legacy_f32_e32 v0, s0, v0                             ; 0e000000
	v_exp_f32_e32 v4, v0                                        ; 7e084b00
	image_sample_lz v[5:7], v[4:5], s[16:23], s[4:7] dmask:0x7 dim:SQ_RSRC_IMG_2D ; f09c0708 00240504
BB14:
	s_andn2_b64 exec, -1, exec                                  ; 8afe7ec1
	v_lshrrev_b64 v[5:6], 0, 0                                  ; d7000005 00010080
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
BB16:
	s_load_dwordx8 s[0:7], s[2:3], null                         ; f40c0001 fa000000
	s_mov_b64 exec, -1                                          ; befe04c1
	v_mov_b32_e32 v8, 1.0                                       ; 7e1002f2
	s_waitcnt vmcnt(0) lgkmcnt(0)                               ; bf8c0070
	image_store v[5:8], v[2:3], s[0:7] dmask:0xf dim:SQ_RSRC_IMG_2D unorm ; f0201f08 00000502
	s_endpgm                                                    ; bf810000
