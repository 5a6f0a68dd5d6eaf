BB0:
	s_add_u32 s0, s0, s7                                        ; 80000700
	s_addc_u32 s1, s1, 0x7fff0000                               ; 8201ff01 7fff0000
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s0                  ; b980f814
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s1                  ; b981f815
	s_mov_b32 s0, s3                                            ; be800303
	s_movk_i32 s3, 0x8000                                       ; b0038000
	s_load_dwordx4 s[8:11], s[2:3], 0x20                        ; f4080201 fa000020
	v_lshl_add_u32 v0, s6, 6, v0                                ; d7460000 04010c06
	v_lshlrev_b32_e32 v0, 4, v0                                 ; 34000084
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx3 v[1:3], v0, s[8:11], 0 offen            ; e03c1000 80020100
	v_mov_b32_e32 v4, 0                                         ; 7e080280
	scratch_store_dword off, v4, off                            ; dc704000 007f0480
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v4, s0, v1                                    ; 08080200
	v_sub_f32_e32 v5, s4, v2                                    ; 080a0404
	v_sub_f32_e32 v6, s5, v3                                    ; 080c0605
	v_mul_f32_e32 v7, v6, v6                                    ; 100e0d06
	v_fmac_f32_e32 v7, v5, v5                                   ; 560e0b05
	v_fmac_f32_e32 v7, v4, v4                                   ; 560e0904
	v_sqrt_f32_e32 v8, v7                                       ; 7e106707
	v_rsq_f32_e32 v7, v7                                        ; 7e0e5d07
	v_mul_f32_e32 v4, v4, v7                                    ; 10080f04
	v_mul_f32_e32 v5, v5, v7                                    ; 100a0f05
	v_mul_f32_e32 v6, v6, v7                                    ; 100c0f06
	v_mov_b32_e32 v7, 1                                         ; 7e0e0281
	s_mov_b64 s[0:1], exec                                      ; be80047e
	s_mov_b64 s[4:5], 0                                         ; be840480
	s_mov_b64 s[6:7], 0                                         ; be860480
BB1:
	s_not_b64 s[12:13], s[6:7]                                  ; be8c0806
	v_cmp_lt_i32_e32 vcc, 0, v7                                 ; 7d020e80
	s_and_b64 s[14:15], vcc, s[12:13]                           ; 878e0c6a
	s_and_saveexec_b64 s[14:15], s[14:15]                       ; be8e240e
BB4:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
BB5:
	s_and_b64 s[12:13], s[12:13], exec                          ; 878c7e0c
	s_or_b64 s[4:5], s[4:5], s[12:13]                           ; 88840c04
	s_andn2_b64 s[14:15], s[14:15], exec                        ; 8a8e7e0e
	s_cbranch_scc0 BB28                                         ; bf84006d
BB9:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
	s_load_dwordx4 s[12:15], s[2:3], null                       ; f4080301 fa000000
	v_lshlrev_b32_e32 v9, 2, v7                                 ; 34120e82
	scratch_load_dword v10, v9, off offset:-4                   ; dc304ffc 0a7d0009
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_lshlrev_b32_e32 v10, 5, v10                               ; 34141485
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	s_clause 0x1                                                ; bfa10001
	buffer_load_dwordx4 v[12:15], v10, s[12:15], 0 offen        ; e0381000 80030c0a
	buffer_load_dwordx4 v[16:19], v10, s[12:15], 0 offen offset:16 ; e0381010 8003100a
	v_add_nc_u32_e32 v10, -1, v7                                ; 4a140ec1
	v_rcp_f32_e32 v11, v4                                       ; 7e165504
	v_rcp_f32_e32 v20, v5                                       ; 7e285505
	v_rcp_f32_e32 v21, v6                                       ; 7e2a5506
	s_waitcnt vmcnt(1)                                          ; bf8c3f71
	v_sub_f32_e32 v12, v12, v1                                  ; 0818030c
	v_sub_f32_e32 v13, v13, v2                                  ; 081a050d
	v_sub_f32_e32 v14, v14, v3                                  ; 081c070e
	v_mul_f32_e32 v12, v12, v11                                 ; 1018170c
	v_mul_f32_e32 v13, v13, v20                                 ; 101a290d
	v_mul_f32_e32 v14, v14, v21                                 ; 101c2b0e
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v16, v16, v1                                  ; 08200310
	v_sub_f32_e32 v17, v17, v2                                  ; 08220511
	v_sub_f32_e32 v18, v18, v3                                  ; 08240712
	v_mul_f32_e32 v11, v16, v11                                 ; 10161710
	v_mul_f32_e32 v20, v17, v20                                 ; 10282911
	v_mul_f32_e32 v18, v18, v21                                 ; 10242b12
	v_min_f32_e32 v16, v12, v11                                 ; 1e20170c
	v_min_f32_e32 v17, v13, v20                                 ; 1e22290d
	v_min_f32_e32 v21, v14, v18                                 ; 1e2a250e
	v_max_f32_e32 v11, v12, v11                                 ; 2016170c
	v_max_f32_e32 v20, v13, v20                                 ; 2028290d
	v_max_f32_e32 v18, v14, v18                                 ; 2024250e
	v_max_f32_e32 v14, 0, v21                                   ; 201c2a80
	v_max3_f32 v16, v14, v16, v17                               ; d5540010 0446210e
	v_min_f32_e32 v17, v18, v8                                  ; 1e221112
	v_min3_f32 v17, v17, v11, v20                               ; d5510011 04521711
	s_mov_b64 s[12:13], exec                                    ; be8c047e
	v_cmpx_nlt_f32_e32 v17, v16                                 ; 7c3c2111
	s_cbranch_execz BB24                                        ; bf880034
BB10:
	s_mov_b64 s[14:15], exec                                    ; be8e047e
	v_cmpx_gt_i32_e32 0, v15                                    ; 7d281e80
	s_cbranch_execz BB13                                        ; bf88001e
BB11:
	s_load_dwordx4 s[16:19], s[2:3], 0x10                       ; f4080401 fa000010
	v_lshlrev_b32_e32 v7, 4, v19                                ; 340e2684
	s_waitcnt lgkmcnt(0)                                        ; bf8cc07f
	buffer_load_dwordx4 v[12:15], v7, s[16:19], 0 offen         ; e0381000 80040c07
	s_waitcnt vmcnt(0)                                          ; bf8c3f70
	v_sub_f32_e32 v7, v12, v1                                   ; 080e030c
	v_sub_f32_e32 v9, v13, v2                                   ; 0812050d
	v_sub_f32_e32 v11, v14, v3                                  ; 0816070e
	v_mul_f32_e32 v11, v11, v6                                  ; 10160d0b
	v_fmac_f32_e32 v11, v9, v5                                  ; 56160b09
	v_fmac_f32_e32 v11, v7, v4                                  ; 56160907
	v_max_f32_e32 v7, 0, v11                                    ; 200e1680
	v_min_f32_e32 v7, v7, v8                                    ; 1e0e1107
	v_fma_f32 v9, v4, v7, v1                                    ; d54b0009 04060f04
	v_fma_f32 v11, v5, v7, v2                                   ; d54b000b 040a0f05
	v_fma_f32 v7, v6, v7, v3                                    ; d54b0007 040e0f06
	v_sub_f32_e32 v9, v9, v12                                   ; 08121909
	v_sub_f32_e32 v11, v11, v13                                 ; 08161b0b
	v_sub_f32_e32 v7, v7, v14                                   ; 080e1d07
	v_mul_f32_e32 v7, v7, v7                                    ; 100e0f07
	v_fmac_f32_e32 v7, v11, v11                                 ; 560e170b
	v_fmac_f32_e32 v7, v9, v9                                   ; 560e1309
	v_sqrt_f32_e32 v7, v7                                       ; 7e0e6707
	v_cmp_lt_f32_e32 vcc, v7, v15                               ; 7c021f07
	v_mov_b32_e32 v7, v10                                       ; 7e0e030a
BB13:
	s_andn2_b64 exec, s[14:15], exec                            ; 8afe7e0e
	s_cbranch_execz BB22                                        ; bf880010
BB14:
	s_mov_b64 s[16:17], exec                                    ; be90047e
	v_cmpx_gt_i32_e32 0x5f, v10                                 ; 7d2814ff 0000005f
	s_cbranch_execz BB17                                        ; bf880005
BB15:
	scratch_store_dword v9, v19, off offset:-4                  ; dc704ffc 007d1309
	v_add_nc_u32_e32 v7, 1, v7                                  ; 4a0e0e81
	scratch_store_dword v9, v15, off                            ; dc704000 007d0f09
BB17:
	s_andn2_b64 exec, s[16:17], exec                            ; 8afe7e10
BB18:
	v_mov_b32_e32 v7, v10                                       ; 7e0e030a
BB20:
	s_mov_b64 exec, s[16:17]                                    ; befe0410
	s_andn2_b64 s[16:17], vcc, exec                             ; 8a907e6a
	s_and_b64 s[18:19], s[6:7], exec                            ; 87927e06
	s_or_b64 s[16:17], s[16:17], s[18:19]                       ; 88901210
	s_mov_b64 vcc, s[16:17]                                     ; beea0410
BB22:
	s_mov_b64 exec, s[14:15]                                    ; befe040e
BB24:
	s_andn2_b64 exec, s[12:13], exec                            ; 8afe7e0c
	s_cbranch_execz BB26                                        ; bf880005
BB25:
	s_andn2_b64 s[14:15], vcc, exec                             ; 8a8e7e6a
	s_and_b64 s[6:7], s[6:7], exec                              ; 87867e06
	s_or_b64 s[6:7], s[14:15], s[6:7]                           ; 8886060e
	v_mov_b32_e32 v7, v10                                       ; 7e0e030a
	s_branch BB27                                               ; bf820001
BB26:
	s_mov_b64 s[6:7], vcc                                       ; be86046a
BB27:
	s_mov_b64 exec, s[12:13]                                    ; befe040c
	s_branch BB1                                                ; bf82ff8a
BB28:
	s_mov_b64 exec, s[0:1]                                      ; befe0400
	v_cndmask_b32_e64 v1, 0, 1.0, s[4:5]                        ; d5010001 0011e480
	buffer_store_dword v1, v0, s[8:11], 0 offen offset:12       ; e070100c 80020100
	s_endpgm                                                    ; bf810000
