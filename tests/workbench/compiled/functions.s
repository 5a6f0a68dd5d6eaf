	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.p2align	2                               ; -- Begin function leaf
	.type	leaf,@function
leaf:                                   ; @leaf
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_waitcnt_vscnt null, 0x0
	buffer_store_dword v0, off, s[0:3], s32
	s_waitcnt_vscnt null, 0x0
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	leaf, .Lfunc_end0-leaf
                                        ; -- End function
	.section	.AMDGPU.csdata
; Function info:
; codeLenInByte = 32
; NumSgprs: 33
; NumVgprs: 1
; ScratchSize: 8
; MemoryBound: 0
	.text
	.p2align	2                               ; -- Begin function middle
	.type	middle,@function
middle:                                 ; @middle
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_waitcnt_vscnt null, 0x0
	s_mov_b64 s[4:5], s[30:31]
	s_getpc_b64 s[6:7]
	s_add_u32 s6, s6, leaf@rel32@lo+4
	s_addc_u32 s7, s7, leaf@rel32@hi+12
	s_swappc_b64 s[30:31], s[6:7]
	v_mov_b32_e32 v0, 1
	s_swappc_b64 s[30:31], s[6:7]
	s_setpc_b64 s[4:5]
.Lfunc_end1:
	.size	middle, .Lfunc_end1-middle
                                        ; -- End function
	.section	.AMDGPU.csdata
; Function info:
; codeLenInByte = 44
; NumSgprs: 33
; NumVgprs: 1
; ScratchSize: 8
; MemoryBound: 0
	.text
	.globl	calls                           ; -- Begin function calls
	.p2align	8
	.type	calls,@function
calls:                                  ; @calls
; %bb.0:
	s_add_u32 s6, s6, s9
	s_mov_b32 s32, 0
	s_addc_u32 s7, s7, 0
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s6
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s7
	s_load_dword s6, s[4:5], 0x0
	s_add_u32 s0, s0, s9
	s_addc_u32 s1, s1, 0
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, middle@rel32@lo+4
	s_addc_u32 s5, s5, middle@rel32@hi+12
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s6
	s_swappc_b64 s[30:31], s[4:5]
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel calls
	.end_amdhsa_kernel
	.text
.Lfunc_end2:
	.size	calls, .Lfunc_end2-calls
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 72
; NumSgprs: 33
; NumVgprs: 1
; ScratchSize: 8
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 33
; NumVGPRsForWavesPerEU: 1
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 8
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.p2align	2                               ; -- Begin function again
	.type	again,@function
again:                                  ; @again
; %bb.0:
	s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
	s_waitcnt_vscnt null, 0x0
	s_or_saveexec_b32 s4, -1
	buffer_store_dword v40, off, s[0:3], s32 offset:4 ; 4-byte Folded Spill
	s_mov_b32 exec_lo, s4
	v_writelane_b32 v40, s33, 2
	s_mov_b32 s33, s32
	s_addk_i32 s32, 0x200
	buffer_store_dword v41, off, s[0:3], s33 ; 4-byte Folded Spill
	v_mov_b32_e32 v41, v0
	v_writelane_b32 v40, s30, 0
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, again@rel32@lo+4
	s_addc_u32 s5, s5, again@rel32@hi+12
	v_writelane_b32 v40, s31, 1
	s_swappc_b64 s[30:31], s[4:5]
	v_mov_b32_e32 v0, v41
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, leaf@rel32@lo+4
	s_addc_u32 s5, s5, leaf@rel32@hi+12
	s_swappc_b64 s[30:31], s[4:5]
	buffer_load_dword v41, off, s[0:3], s33 ; 4-byte Folded Reload
	v_readlane_b32 s4, v40, 0
	v_readlane_b32 s5, v40, 1
	s_addk_i32 s32, 0xfe00
	v_readlane_b32 s33, v40, 2
	s_or_saveexec_b32 s6, -1
	buffer_load_dword v40, off, s[0:3], s32 offset:4 ; 4-byte Folded Reload
	s_mov_b32 exec_lo, s6
	s_waitcnt vmcnt(0)
	s_setpc_b64 s[4:5]
.Lfunc_end3:
	.size	again, .Lfunc_end3-again
                                        ; -- End function
	.section	.AMDGPU.csdata
; Function info:
; codeLenInByte = 176
; NumSgprs: 36
; NumVgprs: 42
; ScratchSize: 16400
; MemoryBound: 0
	.text
	.globl	recursive                       ; -- Begin function recursive
	.p2align	8
	.type	recursive,@function
recursive:                              ; @recursive
; %bb.0:
	s_add_u32 s6, s6, s9
	s_mov_b32 s32, 0
	s_addc_u32 s7, s7, 0
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s6
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s7
	s_load_dword s6, s[4:5], 0x0
	s_add_u32 s0, s0, s9
	s_addc_u32 s1, s1, 0
	s_getpc_b64 s[4:5]
	s_add_u32 s4, s4, again@rel32@lo+4
	s_addc_u32 s5, s5, again@rel32@hi+12
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s6
	s_swappc_b64 s[30:31], s[4:5]
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel recursive
	.end_amdhsa_kernel
	.text
.Lfunc_end4:
	.size	recursive, .Lfunc_end4-recursive
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 72
; NumSgprs: 36
; NumVgprs: 42
; ScratchSize: 16400
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 36
; NumVGPRsForWavesPerEU: 42
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 8
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.globl	indirect                        ; -- Begin function indirect
	.p2align	8
	.type	indirect,@function
indirect:                               ; @indirect
; %bb.0:
	s_add_u32 s12, s12, s17
	s_mov_b32 s32, 0
	s_addc_u32 s13, s13, 0
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_LO), s12
	s_setreg_b32 hwreg(HW_REG_FLAT_SCR_HI), s13
	s_load_dwordx2 s[18:19], s[8:9], 0x0
	v_lshlrev_b32_e32 v2, 20, v2
	v_lshlrev_b32_e32 v1, 10, v1
	s_add_u32 s0, s0, s17
	s_addc_u32 s1, s1, 0
	s_add_u32 s8, s8, 8
	s_mov_b32 s13, s15
	v_or3_b32 v31, v0, v1, v2
	s_mov_b32 s12, s14
	s_addc_u32 s9, s9, 0
	s_mov_b32 s14, s16
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[18:19]
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel indirect
	.end_amdhsa_kernel
	.text
.Lfunc_end5:
	.size	indirect, .Lfunc_end5-indirect
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 96
; NumSgprs: 36
; NumVgprs: 42
; ScratchSize: 16384
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 4
; VGPRBlocks: 5
; NumSGPRsForWavesPerEU: 36
; NumVGPRsForWavesPerEU: 42
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 14
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 1
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 2
	.text
	.globl	spill                           ; -- Begin function spill
	.p2align	8
	.type	spill,@function
spill:                                  ; @spill
; %bb.0:
	s_mov_b64 s[10:11], s[2:3]
	s_mov_b64 s[8:9], s[0:1]
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_mov_b32_e32 v0, 0
	s_add_u32 s8, s8, s7
	s_addc_u32 s9, s9, 0
	s_waitcnt lgkmcnt(0)
	global_load_dwordx4 v[1:4], v0, s[0:1] glc dlc
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[8:11], 0 offset:4 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:8 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:12 ; 4-byte Folded Spill
	buffer_store_dword v4, off, s[8:11], 0 offset:16 ; 4-byte Folded Spill
	global_load_dwordx4 v[1:4], v0, s[0:1] glc dlc
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[8:11], 0 offset:20 ; 4-byte Folded Spill
	buffer_store_dword v2, off, s[8:11], 0 offset:24 ; 4-byte Folded Spill
	buffer_store_dword v3, off, s[8:11], 0 offset:28 ; 4-byte Folded Spill
	buffer_store_dword v4, off, s[8:11], 0 offset:32 ; 4-byte Folded Spill
	global_load_dwordx4 v[8:11], v0, s[0:1] glc dlc
	s_waitcnt vmcnt(0)
	s_clause 0x3
	buffer_load_dword v1, off, s[8:11], 0 offset:4
	buffer_load_dword v2, off, s[8:11], 0 offset:8
	buffer_load_dword v3, off, s[8:11], 0 offset:12
	buffer_load_dword v4, off, s[8:11], 0 offset:16
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[1:4], s[0:1]
	s_waitcnt_vscnt null, 0x0
	s_clause 0x3
	buffer_load_dword v1, off, s[8:11], 0 offset:20
	buffer_load_dword v2, off, s[8:11], 0 offset:24
	buffer_load_dword v3, off, s[8:11], 0 offset:28
	buffer_load_dword v4, off, s[8:11], 0 offset:32
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v0, v[1:4], s[0:1]
	s_waitcnt_vscnt null, 0x0
	global_store_dwordx4 v0, v[8:11], s[0:1]
	s_waitcnt_vscnt null, 0x0
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel spill
	.end_amdhsa_kernel
	.text
.Lfunc_end6:
	.size	spill, .Lfunc_end6-spill
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 264
; NumSgprs: 12
; NumVgprs: 12
; ScratchSize: 36
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 1
; VGPRBlocks: 1
; NumSGPRsForWavesPerEU: 12
; NumVGPRsForWavesPerEU: 12
; Occupancy: 16
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.globl	lookup                          ; -- Begin function lookup
	.p2align	8
	.type	lookup,@function
lookup:                                 ; @lookup
; %bb.0:
	v_lshlrev_b32_e32 v0, 2, v0
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, table@rel32@lo+4
	s_addc_u32 s1, s1, table@rel32@hi+12
	v_mov_b32_e32 v1, 0
	global_load_dword v0, v0, s[0:1]
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	global_store_dword v1, v0, s[0:1]
	s_endpgm
	.section	.rodata,#alloc
	.p2align	6
	.amdhsa_kernel lookup
	.end_amdhsa_kernel
	.text
.Lfunc_end7:
	.size	lookup, .Lfunc_end7-lookup
                                        ; -- End function
	.section	.AMDGPU.csdata
; Kernel info:
; codeLenInByte = 52
; NumSgprs: 6
; NumVgprs: 2
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 6
; NumVGPRsForWavesPerEU: 2
; Occupancy: 16
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 6
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
	.type	table,@object                   ; @table
	.section	.rodata,#alloc
	.p2align	2
table:
	.long	0x3f800000                      ; float 1
	.long	0x40400000                      ; float 3
	.long	0x40000000                      ; float 2
	.long	0x40e00000                      ; float 7
	.size	table, 16

	.section	".note.GNU-stack"
