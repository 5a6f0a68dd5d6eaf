BB0:
	s_and_b32 s0, 63, s7                                        ; 870007bf
	s_mul_i32 s6, s6, s0                                        ; 93060006
	s_bfe_u32 s0, s7, 0x60006                                   ; 9380ff07 00060006
	s_add_u32 s0, s6, s0                                        ; 80000006
	s_cmp_lt_u32 s0, s3                                         ; bf0a0300
	s_cbranch_scc0 BB17                                         ; bf840050
BB1:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_lshl_b32 s0, s0, 2                                        ; 8f008200
	v_mbcnt_lo_u32_b32 v2, -1, 0                                ; d7650002 000100c1
	v_mbcnt_hi_u32_b32 v2, -1, v2                               ; d7660002 000204c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_buffer_load_dword s1, s[8:11], s0                         ; f4200044 00000000
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v2, s1, v2                                 ; 4a040401
	v_mov_b32_e32 v3, 0                                         ; 7e060280
	s_mov_b64 s[6:7], exec                                      ; be86047e
BB2:
	s_buffer_load_dword s1, s[8:11], s0 offset:0x4              ; f4200044 00000004
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_cmpx_le_u32_e32 s1, v2                                    ; 7da60401
BB3:
	s_andn2_b64 s[12:13], s[12:13], exec                        ; 8a8c7e0c
	s_cbranch_scc0 BB11                                         ; bf840016
BB10:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[12:15], s[2:3], 0x20                       ; f4080301 fa000020
	s_load_dwordx4 s[16:19], s[2:3], 0x10                       ; f4080401 fa000010
	s_load_dwordx4 s[20:23], s[2:3], 0x30                       ; f4080501 fa000030
	v_lshlrev_b32_e32 v4, 2, v2                                 ; 34080482
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v5, v4, s[12:15], 0 offen                 ; e0301000 80030504
	buffer_load_dword v4, v4, s[16:19], 0 offen                 ; e0301000 80040404
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v4, 2, v4                                 ; 34080882
	buffer_load_dword v4, v4, s[20:23], 0 offen                 ; e0301000 80050404
	v_add_nc_u32_e32 v2, 64, v2                                 ; 4a0404c0
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v3, v5, v4                                   ; 56060905
	s_branch BB2                                                ; bf82ffe3
BB11:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_or_saveexec_b64 s[6:7], -1                                ; be8625c1
	v_cndmask_b32_e64 v0, 0, v3, s[6:7]                         ; d5010000 001a0680
	v_add_f32_dpp v0, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 060000fa ff04b100
	v_add_f32_dpp v0, v0, v0 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 060000fa ff044e00
	v_add_f32_dpp v0, v0, v0 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060000fa ff054100
	v_add_f32_dpp v0, v0, v0 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 060000fa ff054000
	v_permlanex16_b32 v1, v0, 0, 0                              ; d7780001 02010100
	v_add_f32_e32 v0, v0, v1                                    ; 06000300
	v_readlane_b32 s1, v0, 0                                    ; d7600001 00010100
	v_add_f32_e32 v0, s1, v0                                    ; 06000001
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	v_readlane_b32 s1, v0, 63                                   ; d7600001 00017f00
	s_ff1_i32_b64 s6, exec                                      ; be86147e
	s_lshl_b64 s[6:7], 1, s6                                    ; 8f860681
	s_and_saveexec_b64 s[6:7], s[6:7]                           ; be862406
	s_cbranch_execz BB17                                        ; bf88000b
BB12:
	s_load_dwordx4 s[8:11], s[2:3], 0x40                        ; f4080201 fa000040
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v2, off, s[8:11], s0                      ; e0300000 00020280
	v_mul_f32_e64 v3, s4, s1                                    ; d5080003 00000204
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v3, s5, v2                                   ; 56060405
	buffer_store_dword v3, off, s[8:11], s0                     ; e0700000 00020380
BB17:
BB19:
	s_endpgm                                                    ; bf810000
