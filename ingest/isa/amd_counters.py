"""AMD's wait counters, for each generation."""

import re
from functools import cache

from shadermotif.ingest.isa.instruction import pack_limits

VM, LGKM, EXP, STORE, SAMPLE, BVH, KM = range(7)
_NAMES = {
    "vm": VM, "load": VM, "lgkm": LGKM, "ds": LGKM, "exp": EXP, "vs": STORE, "store": STORE, "sample": SAMPLE,
    "bvh": BVH, "km": KM,
}  # fmt: skip


@cache
def counters(opcode: str, kind: str, returns: bool, generation: int) -> tuple[int, bool]:
    """The set of counters on which an operation finishes, and whether it may overtake earlier ones."""
    if opcode.startswith("s_"):
        memory = kind in ("constant_load", "store", "atomic") or re.match("s_(mem|sendmsg_rtn)", opcode)
        return (1 << (KM if generation >= 12 else LGKM), True) if memory else (0, False)
    if kind == "export" or opcode.endswith(("param_load", "direct_load")):
        return 1 << EXP, False
    if opcode.startswith("ds_"):
        return 1 << LGKM, False
    if opcode.startswith("v_") or kind == "unknown" or (kind == "control" and generation < 12):
        return 0, False
    counter = VM
    if generation >= 10 and not returns and opcode != "global_inv":
        counter = STORE
    elif generation >= 12 and (kind == "sample" or "msaa" in opcode):
        counter = SAMPLE
    elif generation >= 12 and "bvh" in opcode:
        counter = BVH
    # A flat address may be in LDS or in memory. Where the two could finish out of order, compilers wait for zero.
    if opcode.startswith("flat_"):
        return 1 << counter | 1 << LGKM, False
    return 1 << counter, False


def wait_limits(opcode: str, operands: str, generation: int) -> int:
    """How many operations a wait leaves in flight on each counter."""
    number = re.search(r"(?:^|\s)(0x[0-9a-fA-F]+|\d+)$", operands)
    bits = int(number[1], 16 if "x" in number[1] else 10) if number else 0
    if opcode == "s_wait_idle":
        limits = dict.fromkeys(range(7), 0)
    elif opcode != "s_waitcnt":
        names = re.findall(r"_([a-z]+)cnt", opcode.removeprefix("s_waitcnt").removeprefix("s_wait"))
        values = (bits >> 8 & 63, bits & 63) if len(names) == 2 else (bits,)
        limits = {_NAMES[name]: value for name, value in zip(names, values, strict=True)}
    elif not number:
        limits = {_NAMES[name]: int(value) for name, value in re.findall(r"(vm|lgkm|exp)cnt\((\d+)\)", operands)}
    elif generation >= 11:
        limits = {VM: bits >> 10 & 63, LGKM: bits >> 4 & 63, EXP: bits & 7}
    else:
        upper = bits >> 10 & 48 if generation >= 9 else 0
        limits = {VM: bits & 15 | upper, EXP: bits >> 4 & 7, LGKM: bits >> 8 & (63 if generation == 10 else 15)}
    return pack_limits(limits)
