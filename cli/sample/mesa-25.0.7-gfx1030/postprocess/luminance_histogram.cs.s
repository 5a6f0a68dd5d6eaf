BB0:
	s_and_b32 s9, s9, 0xfc0                                     ; 8709ff09 00000fc0
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	v_mbcnt_lo_u32_b32 v2, -1, s9                               ; d7650002 000012c1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	ds_write_b32 v2, v3                                         ; d8340000 00000302
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	v_lshl_add_u32 v4, s7, 4, v0                                ; d7460004 04010807
	v_lshl_add_u32 v5, s8, 4, v1                                ; d7460005 04050808
	v_cmp_gt_u32_e32 vcc, s3, v4                                ; 7d880803
	v_cmp_gt_u32_e64 s[0:1], s4, v5                             ; d4c40000 00020a04
	s_and_b64 exec, s[0:1], vcc                                 ; 87fe6a00
	s_cbranch_execz BB6                                         ; bf88001e
BB1:
	s_mov_b32 s0, s2                                            ; be800302
	s_movk_i32 s1, 0x8000                                       ; b0018000
	s_load_dwordx8 s[8:15], s[0:1], null                        ; f40c0200 fa000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	image_load v[3:5], v[4:5], s[8:15] dmask:0x7 dim:SQ_RSRC_IMG_2D unorm ; f0001708 00020304
	v_mov_b32_e32 v6, 1                                         ; 7e0c0281
	v_sub_f32_e64 v7, s6, s5                                    ; d5040007 00000a06
	v_rcp_f32_e32 v7, v7                                        ; 7e0e5507
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_mul_f32_e32 v5, 0x3d93dd98, v5                            ; 100a0aff 3d93dd98
	v_fmamk_f32 v4, v4, 0x3f371759, v5                          ; 58080b04 3f371759
	v_fmamk_f32 v3, v3, 0x3e59b3d0, v4                          ; 58060903 3e59b3d0
	v_max_f32_e32 v3, 0x358637bd, v3                            ; 200606ff 358637bd
	v_log_f32_e32 v3, v3                                        ; 7e064f03
	v_subrev_f32_e32 v3, s5, v3                                 ; 0a060605
	v_mul_f32_e64 v3, v3, v7 clamp                              ; d5088003 00020f03
	v_mul_f32_e32 v3, 0x437f0000, v3                            ; 100606ff 437f0000
	v_cvt_u32_f32_e32 v3, v3                                    ; 7e060f03
	v_lshlrev_b32_e32 v3, 2, v3                                 ; 34060682
	ds_add_u32 v3, v6                                           ; d8000000 00000603
BB6:
	s_mov_b64 exec, -1                                          ; befe04c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	ds_read_b32 v0, v2                                          ; d8d80000 00000002
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmpx_ne_i32_e32 0, v0                                     ; 7d2a0080
	s_cbranch_execz BB12                                        ; bf880006
BB7:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[0:3], s[2:3], 0x60                         ; f4080001 fa000060
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_atomic_add v0, v2, s[0:3], 0 offen                   ; e0c81000 80000002
BB12:
	s_endpgm                                                    ; bf810000
