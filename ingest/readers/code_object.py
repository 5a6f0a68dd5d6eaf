"""AMD code objects, through llvm-objdump."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from natsort import natsorted

from shadermotif.cypher.errors import InputError

_AMDGPU = b"\xe0\x00"
# EF_AMDGPU_MACH, the low byte of the ELF flags.
_MACHINES = {
    0x28: "801", 0x29: "802", 0x2A: "803", 0x2B: "810", 0x2C: "900", 0x2D: "902", 0x2E: "904", 0x2F: "906", 0x30: "908",
    0x31: "909", 0x32: "90c", 0x33: "1010", 0x34: "1011", 0x35: "1012", 0x36: "1030", 0x37: "1031", 0x38: "1032",
    0x39: "1033", 0x3D: "1035", 0x3E: "1034", 0x3F: "90a", 0x40: "940", 0x41: "1100", 0x42: "1013", 0x43: "1150",
    0x44: "1103", 0x45: "1036", 0x46: "1101", 0x47: "1102", 0x48: "1200", 0x4A: "1151", 0x4B: "941", 0x4C: "942",
    0x4E: "1201", 0x4F: "950",
}  # fmt: skip


def recognises(data: bytes) -> bool:
    return data[:4] == b"\x7fELF" and data[18:20] == _AMDGPU and len(data) > 64


def disassemble(data: bytes) -> tuple[bytes, str | None]:
    """The listing, and the target that the header names."""
    versioned = [str(path) for folder in os.get_exec_path() for path in Path(folder).glob("llvm-objdump-[0-9]*")]
    tool = shutil.which("llvm-objdump") or next(reversed(natsorted(versioned)), None)
    if not tool:
        raise InputError(
            "this is an AMD code object, which needs llvm-objdump. Install LLVM or ROCm and put llvm-objdump on the "
            "PATH, or load the output of llvm-objdump -d from another machine"
        )
    target = f"gfx{_MACHINES[data[48]]}" if data[48] in _MACHINES else None
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "code").write_bytes(data)
        options = [f"--mcpu={target}"] if target else []
        result = subprocess.run([tool, "-d", *options, "code"], cwd=folder, capture_output=True)
    if result.returncode or b"//" not in result.stdout:
        cause = result.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise InputError(f"llvm-objdump could not read it ({cause}). Check the file, or use a newer LLVM")
    return result.stdout, target
