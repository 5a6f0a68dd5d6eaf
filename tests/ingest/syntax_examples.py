"""One small program in each syntax."""

ACO = """BB0:
	s_load_dword s2, s[0:1], 0x0          ; f4000080 fa000000
	s_waitcnt lgkmcnt(0)                  ; bf8cc07f
	s_cmp_eq_u32 s2, 0                    ; bf068002
	s_cbranch_scc1 BB2                    ; bf850001
BB1:
	v_add_nc_u32_e32 v0, s2, v0           ; 4a000002
BB2:
	ds_write_b32 v0, v0                   ; d8340000 00000000
	s_endpgm                              ; bf810000
"""
_CODE = ACO.replace("BB0:\n", "").replace("BB1:\n", "")
RADV_LLVM = "main:\n" + _CODE.replace("scc1 BB2", "scc1 .LBB0_2").replace("BB2:", "BB0_2:")
LLVM = f"""	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.file 1 "src" "add.cl"
	.type add,@function
add:
	.loc 1 12 0
{_CODE.replace("BB2", ".LBB0_2")}.Lfunc_end0:
	.amdhsa_kernel add
	.end_amdhsa_kernel
; NumVgprs: 1
"""
OBJDUMP = """add.co:	file format elf64-amdgpu

Disassembly of section .text:

0000000000001000 <add>:
	s_load_dword s2, s[0:1], 0x0          // 000000001000: F4000080 FA000000
	s_waitcnt lgkmcnt(0)                  // 000000001008: BF8CC07F
	s_cmp_eq_u32 s2, 0                    // 00000000100C: BF068002
	s_cbranch_scc1 1                      // 000000001010: BF850001 <add+0x18>
	v_add_nc_u32_e32 v0, s2, v0           // 000000001014: 4A000002
	ds_write_b32 v0, v0                   // 000000001018: D8340000 00000000
	s_endpgm                              // 000000001020: BF810000
	s_code_end                            // 000000001024: BF9F0000
		...
"""
DRIVER = f"""; -------- Disassembly --------------------
shader main
  asic(GFX10_3)
  type(CS)
  vgpr_count(1)
  wave_size(64)
{_CODE.replace("BB2", "label_0018").replace(";", "//")}  s_code_end
end
"""
RADV_LOG = f"""After RA:
	v1: %5:v[3] = v_mul_f32 0x41000000, %3:v[2]
Pixel Shader
disasm:
{ACO}
Vertex Shader as VS
disasm:
{ACO.replace("v0, v0", "v0, v1")}
Vertex Shader as VS:
*** SHADER STATS ***
VGPRs: 8
********************
Pixel Shader:
*** SHADER STATS ***
VGPRs: 4
********************
"""
RADEONSI_LOG = f"""Pixel Shader:
Shader main disassembly:
{RADV_LLVM.rpartition("	ds_write")[0]}Shader epilog disassembly:
BB0_2:
	ds_write_b32 v0, v0
	s_endpgm

*** SHADER STATS ***
VGPRS: 4
"""
CUOBJDUMP = """	code for sm_86
		Function : scale
        /*0000*/         S2R R0, SR_TID.X ;                      /* 0x0000000000007919 */
                                                                 /* 0x000e220000002100 */
        /*0010*/         ISETP.GT.AND P0, PT, R0, 0x3, PT ;      /* 0x000000030000780c */
                                                                 /* 0x001fda0003f04270 */
        /*0020*/     @P0 BRA 0x40 ;                              /* 0x0000001000000947 */
                                                                 /* 0x000fea0003800000 */
        /*0030*/         STS [R0], R0 ;                          /* 0x0000000000007388 */
        /*0040*/         EXIT ;                                  /* 0x000000000000794d */
        /*0050*/         BRA 0x50;                               /* 0xfffffff000007947 */
        /*0060*/         NOP;                                    /* 0x0000000000007918 */
"""
NVDISASM = """	.target	sm_86
	.section	.nv.info,"",@"SHT_CUDA_INFO"
        /*0000*/ 	.byte	0x04, 0x2f
	.section	.text.scale,"ax",@progbits
scale:
	//## File "scale.cu", line 3
        /*0000*/         S2R R0, SR_TID.X ;
        /*0010*/         ISETP.GT.AND P0, PT, R0, 0x3, PT ;
        /*0020*/     @P0 BRA `(.L_x_0) ;
        /*0030*/         STS [R0], R0 ;
.L_x_0:
        /*0040*/         EXIT ;
.L_x_1:
        /*0050*/         BRA `(.L_x_1);
        /*0060*/         NOP;
"""
AMD = {"aco": ACO, "radv llvm": RADV_LLVM, "llvm": LLVM, "objdump": OBJDUMP, "driver": DRIVER, "radeonsi": RADEONSI_LOG}
EVERY = {**AMD, "radv log": RADV_LOG, "cuobjdump": CUOBJDUMP, "nvdisasm": NVDISASM}
