BB0:
	v_mbcnt_lo_u32_b32 v2, -1, 0                                ; d7650002 000100c1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_and_or_b32 v2, 0xfc0, s9, v2                              ; d7710002 040812ff 00000fc0
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	ds_write_b32 v2, v3                                         ; d8340000 00000302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_lshl_add_u32 v4, s7, 4, v0                                ; d7460004 04010807
	v_lshl_add_u32 v5, s8, 4, v1                                ; d7460005 04050808
	v_cmp_gt_u32_e32 vcc, s4, v5                                ; 7d880a04
	v_cmp_gt_u32_e64 s[0:1], s3, v4                             ; d4c40000 00020803
	s_and_b64 s[0:1], vcc, s[0:1]                               ; 8780006a
	s_and_saveexec_b64 s[0:1], s[0:1]                           ; be802400
	s_cbranch_execz BB6                                         ; bf88001e
BB1:
	s_mov_b32 s8, s2                                            ; be880302
	s_movk_i32 s9, 0x8000                                       ; b0098000
	s_load_dwordx8 s[8:15], s[8:9], null                        ; f40c0204 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_load v[3:5], v[4:5], s[8:15] dmask:0x7 dim:SQ_RSRC_IMG_2D unorm ; f0001708 00020304
	v_mov_b32_e32 v0, 1                                         ; 7e000281
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v1, 0x3d93dd98, v5                            ; 10020aff 3d93dd98
	v_fmamk_f32 v1, v4, 0x3f371759, v1                          ; 58020304 3f371759
	v_fmamk_f32 v1, v3, 0x3e59b3d0, v1                          ; 58020303 3e59b3d0
	v_max_f32_e32 v1, 0x358637bd, v1                            ; 200202ff 358637bd
	v_log_f32_e32 v1, v1                                        ; 7e024f01
	v_subrev_f32_e32 v1, s5, v1                                 ; 0a020205
	v_sub_f32_e64 v3, s6, s5                                    ; d5040003 00000a06
	v_rcp_f32_e32 v3, v3                                        ; 7e065503
	v_mul_f32_e64 v1, v1, v3 clamp                              ; d5088001 00020701
	v_mul_f32_e32 v1, 0x437f0000, v1                            ; 100202ff 437f0000
	v_cvt_u32_f32_e32 v1, v1                                    ; 7e020f01
	v_lshlrev_b32_e32 v1, 2, v1                                 ; 34020282
	ds_add_u32 v1, v0                                           ; d8000000 00000001
BB6:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	ds_read_b32 v0, v2                                          ; d8d80000 00000002
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmpx_ne_i32_e32 0, v0                                     ; 7d2a0080
	s_cbranch_execz BB12                                        ; bf880006
BB7:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[4:7], s[2:3], 0x60                         ; f4080101 fa000060
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v0, v2, s[4:7], 0 offen                   ; e0c81000 80010002
BB12:
	s_endpgm                                                    ; bf810000
