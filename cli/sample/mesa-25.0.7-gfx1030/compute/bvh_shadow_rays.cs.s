BB0:
	s_add_u32 s0, s0, s7                                        ; 80000700
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_clause 0x1                                                ; bfa10001
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	s_load_dwordx4 s[12:15], s[2:3], null                       ; f4080301 fa000000
	v_lshl_add_u32 v0, s6, 6, v0                                ; d7460000 04010c06
	v_lshlrev_b32_e32 v0, 4, v0                                 ; 34000084
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[1:3], v0, s[8:11], 0 offen            ; e03c1000 80020100
	v_mov_b32_e32 v4, 0                                         ; 7e080280
	scratch_store_dword off, v4, off                            ; dc704000 007f0480
	v_mov_b32_e32 v4, 1                                         ; 7e080281
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v5, s0, v1                                    ; 080a0200
	s_mov_b64 s[0:1], 0                                         ; be800480
	v_sub_f32_e32 v6, s4, v2                                    ; 080c0404
	v_sub_f32_e32 v7, s5, v3                                    ; 080e0605
	s_mov_b64 s[4:5], 0                                         ; be840480
	s_mov_b64 s[6:7], exec                                      ; be86047e
	v_mul_f32_e32 v8, v7, v7                                    ; 10100f07
	v_fmac_f32_e32 v8, v6, v6                                   ; 56100d06
	v_fmac_f32_e32 v8, v5, v5                                   ; 56100b05
	v_rsq_f32_e32 v9, v8                                        ; 7e125d08
	v_sqrt_f32_e32 v8, v8                                       ; 7e106708
	v_mul_f32_e32 v5, v5, v9                                    ; 100a1305
	v_mul_f32_e32 v6, v6, v9                                    ; 100c1306
	v_mul_f32_e32 v7, v7, v9                                    ; 100e1307
	v_rcp_f32_e32 v10, v5                                       ; 7e145505
	v_rcp_f32_e32 v11, v6                                       ; 7e165506
	v_rcp_f32_e32 v12, v7                                       ; 7e185507
BB1:
	v_lshlrev_b32_e32 v9, 2, v4                                 ; 34120882
	scratch_load_dword v13, v9, off offset:-4                   ; dc304ffc 0d7d0009
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v13, 5, v13                               ; 341a1a85
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[16:19], v13, s[12:15], 0 offen        ; e0381000 8003100d
	buffer_load_dwordx4 v[20:23], v13, s[12:15], 0 offen offset:16 ; e0381010 8003140d
	v_add_nc_u32_e32 v14, -1, v4                                ; 4a1c08c1
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_sub_f32_e32 v16, v16, v1                                  ; 08200310
	v_sub_f32_e32 v17, v17, v2                                  ; 08220511
	v_sub_f32_e32 v18, v18, v3                                  ; 08240712
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v20, v20, v1                                  ; 08280314
	v_sub_f32_e32 v21, v21, v2                                  ; 082a0515
	v_sub_f32_e32 v22, v22, v3                                  ; 082c0716
	v_mul_f32_e32 v16, v16, v10                                 ; 10201510
	v_mul_f32_e32 v17, v17, v11                                 ; 10221711
	v_mul_f32_e32 v18, v18, v12                                 ; 10241912
	v_mul_f32_e32 v20, v20, v10                                 ; 10281514
	v_mul_f32_e32 v21, v21, v11                                 ; 102a1715
	v_mul_f32_e32 v22, v22, v12                                 ; 102c1916
	v_min_f32_e32 v15, v16, v20                                 ; 1e1e2910
	v_max_f32_e32 v16, v16, v20                                 ; 20202910
	v_min_f32_e32 v24, v17, v21                                 ; 1e302b11
	v_max_f32_e32 v17, v17, v21                                 ; 20222b11
	v_min_f32_e32 v25, v18, v22                                 ; 1e322d12
	v_max_f32_e32 v18, v18, v22                                 ; 20242d12
	v_max_f32_e32 v25, 0, v25                                   ; 20323280
	v_min_f32_e32 v18, v18, v8                                  ; 1e241112
	v_max3_f32 v15, v15, v24, v25                               ; d554000f 0466310f
	v_min3_f32 v16, v16, v17, v18                               ; d5510010 044a2310
	v_cmpx_nlt_f32_e32 v16, v15                                 ; 7c3c1f10
	s_cbranch_execz BB16                                        ; bf880033
BB2:
	s_mov_b64 s[16:17], exec                                    ; be90047e
	v_cmpx_gt_i32_e32 0, v19                                    ; 7d282680
	s_cbranch_execz BB5                                         ; bf88001e
BB3:
	s_load_dwordx4 s[20:23], s[2:3], 0x10                       ; f4080501 fa000010
	v_lshlrev_b32_e32 v23, 4, v23                               ; 342e2e84
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[16:19], v23, s[20:23], 0 offen        ; e0381000 80051017
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v4, v16, v1                                   ; 08080310
	v_sub_f32_e32 v9, v17, v2                                   ; 08120511
	v_sub_f32_e32 v13, v18, v3                                  ; 081a0712
	v_mul_f32_e32 v13, v13, v7                                  ; 101a0f0d
	v_fmac_f32_e32 v13, v9, v6                                  ; 561a0d09
	v_fmac_f32_e32 v13, v4, v5                                  ; 561a0b04
	v_mov_b32_e32 v4, v14                                       ; 7e08030e
	v_max_f32_e32 v13, 0, v13                                   ; 201a1a80
	v_min_f32_e32 v13, v13, v8                                  ; 1e1a110d
	v_fma_f32 v15, v5, v13, v1                                  ; d54b000f 04061b05
	v_fma_f32 v20, v6, v13, v2                                  ; d54b0014 040a1b06
	v_fma_f32 v13, v7, v13, v3                                  ; d54b000d 040e1b07
	v_sub_f32_e32 v15, v15, v16                                 ; 081e210f
	v_sub_f32_e32 v20, v20, v17                                 ; 08282314
	v_sub_f32_e32 v13, v13, v18                                 ; 081a250d
	v_mul_f32_e32 v13, v13, v13                                 ; 101a1b0d
	v_fmac_f32_e32 v13, v20, v20                                ; 561a2914
	v_fmac_f32_e32 v13, v15, v15                                ; 561a1f0f
	v_sqrt_f32_e32 v13, v13                                     ; 7e1a670d
	v_cmp_lt_f32_e32 vcc, v13, v19                              ; 7c02270d
BB5:
	s_andn2_b64 exec, s[16:17], exec                            ; 8afe7e10
	s_cbranch_execz BB14                                        ; bf88000f
BB6:
	s_mov_b64 s[18:19], exec                                    ; be92047e
	v_cmpx_gt_i32_e32 0x5f, v14                                 ; 7d281cff 0000005f
	s_cbranch_execz BB10                                        ; bf880004
BB7:
	v_mov_b32_e32 v24, v19                                      ; 7e300313
	scratch_store_dwordx2 v9, v[23:24], off offset:-4           ; dc744ffc 007d1709
	v_add_nc_u32_e32 v4, 1, v4                                  ; 4a080881
BB10:
	s_andn2_b64 exec, s[18:19], exec                            ; 8afe7e12
	v_mov_b32_e32 v4, v14                                       ; 7e08030e
BB12:
	s_mov_b64 exec, s[18:19]                                    ; befe0412
	s_andn2_b64 s[18:19], vcc, exec                             ; 8a927e6a
	s_and_b64 s[20:21], s[4:5], exec                            ; 87947e04
	s_or_b64 s[18:19], s[18:19], s[20:21]                       ; 88921412
	s_mov_b64 vcc, s[18:19]                                     ; beea0412
BB14:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
BB16:
	s_andn2_b64 exec, s[6:7], exec                              ; 8afe7e06
	s_cbranch_execz BB18                                        ; bf880005
BB17:
	s_andn2_b64 s[16:17], vcc, exec                             ; 8a907e6a
	s_and_b64 s[4:5], s[4:5], exec                              ; 87847e04
	v_mov_b32_e32 v4, v14                                       ; 7e08030e
	s_or_b64 s[4:5], s[16:17], s[4:5]                           ; 88840410
	s_branch BB19                                               ; bf820001
BB18:
	s_mov_b64 s[4:5], vcc                                       ; be84046a
BB19:
	s_mov_b64 exec, s[6:7]                                      ; befe0406
	s_not_b64 s[16:17], s[4:5]                                  ; be900804
	v_cmp_lt_i32_e32 vcc, 0, v4                                 ; 7d020880
	s_nand_b64 s[18:19], vcc, s[16:17]                          ; 8c92106a
	s_and_b64 exec, s[18:19], exec                              ; 87fe7e12
BB20:
	s_and_b64 s[16:17], s[16:17], exec                          ; 87907e10
	s_or_b64 s[0:1], s[0:1], s[16:17]                           ; 88801000
BB27:
	s_andn2_wrexec_b64 s[6:7], s[6:7]                           ; be863a06
	s_cbranch_scc1 BB1                                          ; bf85ff95
BB28:
	s_mov_b64 exec, -1                                          ; befe04c1
	v_cndmask_b32_e64 v1, 0, 1.0, s[0:1]                        ; d5010001 0001e480
	buffer_store_dword v1, v0, s[8:11], 0 offen offset:12       ; e070100c 80020100
	s_endpgm                                                    ; bf810000
