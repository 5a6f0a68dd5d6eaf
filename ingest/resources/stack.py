"""The worst-case stack of one thread, from frame adjustments, scratch accesses and calls."""

import re
from typing import Any

import numpy as np

from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.isa.instruction import CALL

_PROLOGUE = 16
_NUMBER = r"(0x[0-9a-f]+|\d+)"
_NVIDIA_FRAME = re.compile(rf"(?:IADD3?|IADD32I|VIADD) R1, (?:PT, PT, )?R1(?:\.reuse)?, (-?){_NUMBER}")
_AMD_FRAME = re.compile(
    rf"s_(?:add_[iu]32|add_co_i32) s32, s32, {_NUMBER}$|s_(?:addk|addk_co|movk?)_[ib]32 s32, {_NUMBER}$"
)
_FIXED = re.compile(
    r"scratch_(load\w+ [^,]+, off|store\w+ off, [^,]+), (off|s3[23])\b|buffer_\w+ \S+ off, \S+ (0|s3[23])\b"
)
_WAVE_OFFSET = re.compile(r"s_add_u32 s(\d+), s\1, s\d+$")
_CALLEE = re.compile(r"([\w.$]+)@(?:gotpc)?rel32@lo")


def stack(decoded: Decoded) -> dict[str, Any]:
    return _nvidia(decoded) if decoded.listing.vendor == "nvidia" else _amd(decoded)


def _where(decoded: Decoded, numbers: list[int]) -> list[int]:
    return np.flatnonzero(np.isin(decoded.columns.table["op"], numbers)).tolist() if numbers else []


def _nvidia(decoded: Decoded) -> dict[str, Any]:
    """A kernel's listing holds its callees, and each function moves R1 down by its frame."""
    control = decoded.control
    frames: dict[int, int] = {}
    for index, text in enumerate(decoded.listing.texts):
        if " R1, " in text and (match := _NVIDIA_FRAME.match(text)):
            step = int(match[2], 0)
            frames[control.block_of(index)] = max(
                frames.get(control.block_of(index), 0), step if match[1] else (1 << 32) - step if step >> 31 else 0
            )

    def function(entry: int) -> tuple[int, set[int | None]]:
        """Its frame, and the entries of its callees: None for one that the listing does not give."""
        seen, waiting = {entry}, [entry]
        callees: set[int | None] = set()
        while waiting:
            block = waiting.pop()
            ways = control.successors[block]
            if control.ends[block] == CALL:
                target = control.targets.get(control.starts[block + 1] - 1)
                callees.add(None if target is None else control.block_of(target))
                ways = [way for way in ways if way == block + 1]
            waiting += [way for way in ways if way not in seen]
            seen.update(ways)
        return max(frames.get(block, 0) for block in seen), callees

    depths: dict[int | None, int | None] = {None: None}

    def depth(entry: int | None) -> int | None:
        if entry is not None and entry not in depths:
            # Met again before it is settled, it is recursive.
            depths[entry] = None
            frame, callees = function(entry)
            below = [depth(callee) for callee in callees]
            depths[entry] = None if None in below else frame + max(filter(None, below), default=0)
        return depths[entry]

    total = depth(0)
    return {"stackBytes": total, "stackBound": "unbounded" if total is None else "exact"}


def _amd(decoded: Decoded) -> dict[str, Any]:
    """Callees are programs of their own, so they are only named here."""
    ops, texts = decoded.columns.ops, decoded.listing.texts
    calls = _where(decoded, [n for n, op in enumerate(ops) if op.name.opcode in ("s_swappc_b64", "s_call_b64")])
    accesses = _where(decoded, [n for n, op in enumerate(ops) if op.name.kind.startswith("scratch")])
    through_buffer = [] if accesses else _buffer_accesses(decoded)
    accesses = accesses or through_buffer
    fixed = [decoded.code[index] for index in accesses if _FIXED.match(texts[index])]
    size = max(
        ((one.offset or 0) + -(-(one.width or 32) // 8) for one in fixed if (one.offset or 0) >> 31 == 0), default=0
    )
    exact, callees = len(fixed) == len(accesses), []
    if calls:
        if frame := next(filter(None, map(_AMD_FRAME.match, texts)), None):
            # Through a buffer, the stack pointer counts the bytes of a whole wave.
            size, exact = (
                max(size, int(frame[1] or frame[2], 0) // ((decoded.wave_size or 1) if through_buffer else 1)),
                True,
            )
        callees = sorted({match[1] for text in texts if "@" in text and (match := _CALLEE.search(text))})
        if not callees or _computed_call(decoded, calls):
            return {"stackBound": "unbounded"}
    return {"stackBytes": size, "stackBound": "exact" if exact else "at least", "callees": callees or None}


def _buffer_accesses(decoded: Decoded) -> list[int]:
    """Without flat scratch, LLVM's stack is a buffer: s[0:3] in a function, and one that a kernel offsets first."""
    texts = decoded.listing.texts
    buffers = [n for n, op in enumerate(decoded.columns.ops) if op.name.opcode.startswith("buffer_")]
    if not buffers or not decoded.listing.symbol:
        return []
    offset = [int(match[1]) for match in map(_WAVE_OFFSET.match, texts[:_PROLOGUE]) if match]
    bases = [0] if decoded.listing.stage == "fn" else offset
    return [index for index in _where(decoded, buffers) if any(f" s[{n}:{n + 3}]," in texts[index] for n in bases)]


def _computed_call(decoded: Decoded, calls: list[int]) -> bool:
    """A call through a register pair that no s_getpc_b64 starts."""
    texts = decoded.listing.texts
    direct = {text.split()[-1] for text in texts if text.startswith("s_getpc_b64")}
    loaded = {
        text.split()[1].rstrip(",")
        for text in texts
        if text.startswith("s_load_") and text.split()[2].rstrip(",") in direct
    }
    return any(texts[index].split()[-1] not in direct | loaded for index in calls)
