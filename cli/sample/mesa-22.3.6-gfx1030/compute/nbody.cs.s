BB0:
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], null                        ; f4080201 fa000000
	v_lshl_add_u32 v1, s7, 7, v0                                ; d7460001 04010e07
	v_lshlrev_b32_e32 v1, 4, v1                                 ; 34020284
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[2:4], v1, s[8:11], 0 offen            ; e03c1000 80020201
	v_lshrrev_b64 v[5:6], 0, 0                                  ; d7000005 00010080
	v_mov_b32_e32 v7, 0                                         ; 7e0e0280
	s_mov_b32 s1, 0                                             ; be810380
BB1:
	s_cmp_ge_u32 s1, s0                                         ; bf090001
	s_cbranch_scc1 BB10                                         ; bf850027
BB4:
	v_lshl_add_u32 v8, s1, 7, v0                                ; d7460008 04010e01
	v_lshlrev_b32_e32 v8, 4, v8                                 ; 34101084
	buffer_load_dwordx4 v[8:11], v8, s[8:11], 0 offen           ; e0381000 80020808
	v_lshlrev_b32_e32 v12, 4, v0                                ; 34180084
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	ds_write_b128 v12, v[8:11]                                  ; db7c0000 0000080c
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_barrier                                                   ; bf8a0000
	s_mov_b32 s7, 0                                             ; be870380
BB5:
	s_cmpk_ge_u32 s7, 0x80                                      ; b6070080
	s_cbranch_scc1 BB9                                          ; bf850016
BB8:
	s_lshl_b32 s12, s7, 4                                       ; 8f0c8407
	v_mov_b32_e32 v8, s12                                       ; 7e10020c
	ds_read_b128 v[8:11], v8                                    ; dbfc0000 08000008
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	v_sub_f32_e32 v8, v8, v2                                    ; 08100508
	v_sub_f32_e32 v9, v9, v3                                    ; 08120709
	v_sub_f32_e32 v10, v10, v4                                  ; 0814090a
	v_mul_f32_e64 v12, s5, s5                                   ; d508000c 00000a05
	v_fmac_f32_e32 v12, v10, v10                                ; 5618150a
	v_fmac_f32_e32 v12, v9, v9                                  ; 56181309
	v_fmac_f32_e32 v12, v8, v8                                  ; 56181108
	v_rsq_f32_e32 v12, v12                                      ; 7e185d0c
	v_mul_f32_e32 v11, v11, v12                                 ; 1016190b
	(then repeated 2 times)
	v_fmac_f32_e32 v5, v8, v11                                  ; 560a1708
	v_fmac_f32_e32 v6, v9, v11                                  ; 560c1709
	v_fmac_f32_e32 v7, v10, v11                                 ; 560e170a
	s_add_u32 s7, s7, 1                                         ; 80078107
	s_branch BB5                                                ; bf82ffe8
BB9:
	s_barrier                                                   ; bf8a0000
	s_add_u32 s1, s1, 1                                         ; 80018101
	s_branch BB1                                                ; bf82ffd7
BB10:
	s_load_dwordx4 s[0:3], s[2:3], 0x10                         ; f4080001 fa000010
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[2:4], v1, s[0:3], 0 offen             ; e03c1000 80000201
	v_mul_f32_e64 v0, s4, s6                                    ; d5080000 00000c04
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_fmac_f32_e32 v2, v5, v0                                   ; 56040105
	v_fmac_f32_e32 v3, v6, v0                                   ; 56060106
	v_fmac_f32_e32 v4, v7, v0                                   ; 56080107
	buffer_store_dwordx3 v[2:4], v1, s[0:3], 0 offen            ; e07c1000 80000201
	s_endpgm                                                    ; bf810000
