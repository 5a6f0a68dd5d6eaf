"""Files that are not listings we read: what each one is, and how to get a listing from it."""

import re

_MANUAL = "See docs/getting-listings.md"
_BINARY = {
    b"\x03\x02\x23\x07": "SPIR-V, not machine code. Compile it with RADV (RADV_DEBUG=shaders) or Radeon GPU Analyzer",
    b"DXBC": "DirectX bytecode, not machine code. Compile it with Radeon GPU Analyzer (rga -s dx12 --isa)",
    b"BC\xc0\xde": "LLVM bitcode, not machine code. Compile it with llc -march=amdgcn -mcpu=TARGET",
    b"\x7fELF": "a binary that is no AMD code object. For CUDA, run cuobjdump -sass or nvdisasm on it",
    b"\x50\xed\x55\xba": "a CUDA fat binary. Run cuobjdump -sass on it",
    b"__CLANG_OFFLOAD_BUNDLE__": "an offload bundle. Extract its code objects with clang-offload-bundler --unbundle",
    b"NVR\x00": "an Nsight Compute report. Export it with ncu --import FILE --page source --csv --print-source sass",
}
_TEXT = {
    r"^\s*\.version \d+\.\d+[\s\S]*\.(entry|func)": "PTX, not machine code. Compile it with ptxas, then run nvdisasm",
    r"^\s*OpCapability|^; SPIR-V": _BINARY[b"\x03\x02\x23\x07"],
    r"^define .*@|^target triple": "LLVM IR, not machine code. Compile it with llc -march=amdgcn -mcpu=TARGET",
    r"^//\.kernel|^//\.platform|\(\d+\|M\d+\)": "Intel GPU code. Only AMD and NVIDIA listings are read",
    r"^\d+ (ALU|TEX|EXP_DONE):": "pre-GCN (VLIW) Radeon code. AMD listings are read from gfx8 on",
    r"\((sy|ss|rpt\d)\)\w|\bFMA\.f32|\bLD_VAR": "Adreno or Mali code. Only AMD and NVIDIA listings are read",
    r"Shader Stats: SGPRS|^Totals from affected": "a statistics report with no code. Load the listings themselves",
    r"^\s*#(version|include|define|pragma)\b|__(global__|kernel)\b|\bvoid\s+main\s*\("
    r"|SV_(Target|Position)|\bfn\s+\w+\(": (
        "source code, not machine code. Compile it with a driver, clang -S or nvcc, and load the listing"
    ),
}


UNKNOWN = f"this is no listing that can be read. {_MANUAL}"
#: Documents and source code can quote instructions, so that a reader takes them for a damaged listing.
QUOTING_EXTENSIONS = (".md", ".rst", ".html", ".py", ".c", ".cc", ".cpp", ".h", ".hpp", ".cu", ".hip", ".cl", ".ll")


def is_binary(text: str) -> bool:
    return "\0" in text[:1024]


def describe(data: bytes, text: str) -> str | None:
    found = next((cause for magic, cause in _BINARY.items() if data.startswith(magic)), None)
    found = found or next((cause for mark, cause in _TEXT.items() if re.search(mark, text[:20000], re.MULTILINE)), None)
    return found and f"this is {found}. {_MANUAL}"
