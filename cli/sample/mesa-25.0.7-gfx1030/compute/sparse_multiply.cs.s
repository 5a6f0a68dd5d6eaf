BB0:
	s_and_b32 s0, s7, 63                                        ; 8700bf07
	s_bfe_u32 s7, s7, 0x50014                                   ; 9387ff07 00050014
	s_mul_i32 s6, s6, s0                                        ; 93060006
	s_add_u32 s6, s6, s7                                        ; 80060706
	s_cmp_lt_u32 s6, s3                                         ; bf0a0306
	s_cbranch_scc0 BB19                                         ; bf840054
BB1:
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	s_lshl_b32 s0, s6, 2                                        ; 8f008206
	s_lshl2_add_u32 s6, s6, 4                                   ; 97868406
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	s_buffer_load_dword s1, s[8:11], s0                         ; f4200044 00000000
	s_buffer_load_dword s6, s[8:11], s6                         ; f4200184 0c000000
	v_mbcnt_lo_u32_b32 v0, -1, 0                                ; d7650000 000100c1
	v_mov_b32_e32 v1, 0                                         ; 7e020280
	v_mbcnt_hi_u32_b32 v0, -1, v0                               ; d7660000 000200c1
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_add_nc_u32_e32 v0, s1, v0                                 ; 4a000001
	s_inst_prefetch 0x2                                         ; bfa00002
	s_nop 0                                                     ; bf800000
	(then repeated 5 times)
BB2:
	s_mov_b64 s[8:9], exec                                      ; be88047e
	v_cmpx_le_u32_e32 s6, v0                                    ; 7da60006
BB3:
	s_andn2_b64 s[8:9], s[8:9], exec                            ; 8a887e08
	s_cbranch_scc0 BB11                                         ; bf840016
BB10:
	s_mov_b64 exec, s[8:9]                                      ; befe0408
	s_clause 0x2                                                ; bfa10002
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	s_load_dwordx4 s[12:15], s[2:3], 0x10                       ; f4080301 fa000010
	s_load_dwordx4 s[16:19], s[2:3], 0x30                       ; f4080401 fa000030
	v_lshlrev_b32_e32 v2, 2, v0                                 ; 34040082
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v3, v2, s[8:11], 0 offen                  ; e0301000 80020302
	buffer_load_dword v2, v2, s[12:15], 0 offen                 ; e0301000 80030202
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v2, 2, v2                                 ; 34040482
	buffer_load_dword v2, v2, s[16:19], 0 offen                 ; e0301000 80040202
	v_add_nc_u32_e32 v0, 64, v0                                 ; 4a0000c0
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v1, v3, v2                                   ; 56020503
	s_branch BB2                                                ; bf82ffe6
BB11:
	s_inst_prefetch 0x3                                         ; bfa00003
	s_mov_b64 exec, -1                                          ; befe04c1
	s_or_saveexec_b64 s[6:7], -1                                ; be8625c1
	v_cndmask_b32_e64 v30, 0, v1, s[6:7]                        ; d501001e 001a0280
	v_add_f32_dpp v30, v30, v30 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf fi:1 ; 063c3cfa ff04b11e
	v_add_f32_dpp v30, v30, v30 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf fi:1 ; 063c3cfa ff044e1e
	v_add_f32_dpp v30, v30, v30 row_half_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063c3cfa ff05411e
	v_add_f32_dpp v30, v30, v30 row_mirror row_mask:0xf bank_mask:0xf fi:1 ; 063c3cfa ff05401e
	v_permlanex16_b32 v31, v30, 0, 0                            ; d778001f 0201011e
	v_add_f32_e32 v30, v30, v31                                 ; 063c3f1e
	v_readlane_b32 s1, v30, 0                                   ; d7600001 0001011e
	v_add_f32_e32 v30, s1, v30                                  ; 063c3c01
	s_mov_b64 exec, 1                                           ; befe0481
	v_readlane_b32 s1, v30, 63                                  ; d7600001 00017f1e
BB12:
	s_load_dwordx4 s[8:11], s[2:3], 0x40                        ; f4080201 fa000040
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dword v0, off, s[8:11], s0                      ; e0300000 00020080
	v_mul_f32_e64 v1, s4, s1                                    ; d5080001 00000204
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v1, s5, v0                                   ; 56020005
	buffer_store_dword v1, off, s[8:11], s0                     ; e0700000 00020180
BB19:
	s_endpgm                                                    ; bf810000
