"""A program as arrays: what ingest hands to analytics, stored beside the graph so that it reads back at once."""

import json
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from shadermotif.cypher.kinds import Opcode

Array = NDArray[Any]

# Bits of an instruction's `flags`.
UNIFORM, ADDED_BY_DRIVER, UNRELIABLE, PREDICATED, COPY, DUAL_ISSUED = (1 << bit for bit in range(6))

INSTRUCTION = np.dtype(
    [
        ("op", "<u2"),
        ("block", "<i4"),
        ("flags", "u1"),
        ("width", "<u2"),
        ("live", "<u2"),
        ("latency", "<f4"),
        ("busy", "<f4"),
        ("issue", "<f4"),
        ("stall", "<f4"),
    ]
)
EDGE = np.dtype([("source", "<i4"), ("target", "<i4"), ("type", "u1"), ("slots", "<u2")])
BLOCK = np.dtype([("depth", "u1"), ("loop", "<i4"), ("trips", "<i4"), ("weight", "<f4")])
JUMP = np.dtype([("source", "<i4"), ("target", "<i4")])
_TABLES = (INSTRUCTION, EDGE, BLOCK, JUMP)


@dataclass
class Program:
    """`op` indexes `opcodes`. A block's `loop` is the header of its innermost loop, or -1; `trips` is 0 if unknown."""

    opcodes: list[Opcode]
    instructions: Array
    edges: Array
    blocks: Array
    jumps: Array

    def pack(self) -> bytes:
        tables = (self.instructions, self.edges, self.blocks, self.jumps)
        header = json.dumps([self.opcodes, [len(table) for table in tables]], separators=(",", ":")).encode()
        return zlib.compress(b"".join([header, b"\n", *(table.tobytes() for table in tables)]), 1)

    @classmethod
    def unpack(cls, packed: bytes) -> "Program":
        data = zlib.decompress(packed)
        offset = data.index(b"\n") + 1
        opcodes, lengths = json.loads(data[:offset])
        tables = []
        for dtype, length in zip(_TABLES, lengths, strict=True):
            tables.append(np.frombuffer(data, dtype, length, offset))
            offset += length * dtype.itemsize
        return cls([Opcode(*opcode) for opcode in opcodes], *tables)
