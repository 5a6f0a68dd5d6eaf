"""Decode NVIDIA SASS by the rows of nvidia.table."""

import re
from functools import cache

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import KINDS, MEMORY_READS, Opcode
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa import nvidia_widths
from shadermotif.ingest.isa.instruction import LANEWISE, PREDICATE, SCALAR, WRITE, Instruction, Op

_ROWS = [(re.compile(row[4]), row[:4]) for row in i.read_table("nvidia.table")]
_SPELLINGS = [(re.compile(pattern), name) for name, pattern in i.read_table("nvidia_spellings.table")]
_LINE = re.compile(r"(?:@(!?)(U?P[0-7T]) )?(\S+) ?(.*)")
_TOKEN = re.compile(r"(?:[^\s,\[({]+| ?\[[^\]]*\]|\([^)]*\)|\{[^}]*\}?)+")
_REGISTER = re.compile(r"(desc\[)?(?<![\w.])(UR|R|UP|P|B)(\d+)((?:\.\w+)*)")
_PREDICATE = re.compile(r"!?U?P[0-7T]$")
_NUMBER = re.compile(r"[-+]?(0x[0-9a-f]+|\d+(\.\d*)?(e[-+]?\d+)?)$")
_OFFSET = re.compile(r"[+\[](-?0x[0-9a-f]+)\]$")
_FILES = {
    "R": (0, 255),
    "UR": (SCALAR + 256, 255),
    "P": (PREDICATE, 7),
    "UP": (PREDICATE + 8, 7),
    "B": (PREDICATE + 16, 16),
}
_CARRY = PREDICATE + 32
_CONTROL = {
    "BRA": i.JUMP, "JMP": i.JUMP, "EXIT": i.END, "KILL": i.END, "KIL": i.END, "CALL": i.CALL, "CAL": i.CALL,
    "RET": i.RETURN, "BRX": i.INDIRECT, "BRXU": i.INDIRECT, "JMX": i.INDIRECT, "JMXU": i.INDIRECT,
    "SYNC": i.JUMP, "BRK": i.JUMP, "CONT": i.JUMP,
}  # fmt: skip
_HAS_TARGET = ("BRA", "JMP", "CALL", "CAL", "BSSY", "SSY", "PBK", "PCNT", "WARPSYNC", "RET")
_SAME_FOR_ALL_THREADS = re.compile(r"SR_(CTAID|CgaCtaId|NTID|SMID|LMEMHIOFF)|SRZ")
_ASYNC_COPIES = 0
# A function outside the listing takes arguments from R4 on and its return address in R20; it returns in R4 and R5.
_ARGUMENTS = range(4, 22)


@cache
def _classify(mnemonic: str) -> tuple[Op, str, str]:
    base = mnemonic.partition(".")[0]
    kind, cost, form, wide = next((row for p, row in _ROWS if p.fullmatch(base)), ["unknown", "simple", "d", "-"])
    operation = next((m.expand(name) for pattern, name in _SPELLINGS if (m := pattern.match(mnemonic))), base)
    if cost == "convert" and ".F64" in mnemonic:
        kind, cost = "double", "double_add"
    if operation in ("MOV", "SHL", "IADD3"):
        cost = "simple"
    varying = kind in ("shuffle", "matrix", "interpolate", "scratch_load", "unknown") or "atomic" in kind
    traits = i.VARYING * varying | i.BROADCAST * (base in ("R2UR", "REDUX", "VOTE", "VOTEU"))
    traits |= i.ARITHMETIC * (kind in ("valu", "transcendental", "double", "matrix"))
    traits |= i.AWAITED_BY_READER * ((kind in MEMORY_READS or "atomic" in kind) and form != "-")
    return (
        Op(Opcode(mnemonic, operation, kind, KINDS[kind].flow_class), cost, _CONTROL.get(base, i.NEXT), traits),
        form,
        wide,
    )


def _predicate(name: str) -> tuple[int, ...]:
    return () if name[-1] == "T" else (_FILES[name[:-1]][0] + int(name[-1]),)


def _registers(token: str, span: int, long_address: bool) -> tuple[int, ...]:
    found: list[int] = []
    address = "[" in token and not token.startswith("gdesc")
    for descriptor, file, number, suffixes in _REGISTER.findall(token):
        base, size = _FILES[file]
        if int(number) >= size:
            raise InputError(f"there is no register {file}{number}; the listing is damaged, so dump it again")
        count = span if file in ("R", "UR") else 1
        if address:
            count = 2 if descriptor or ".64" in suffixes or (long_address and ".U32" not in suffixes) else max(-span, 1)
        found += range(base + int(number), base + min(int(number) + abs(count), size))
    return tuple(found)


def _written(form: str, tokens: list[str]) -> int:
    """How many leading operands are results."""
    predicates = [bool(_PREDICATE.match(token)) for token in tokens] + [False] * 3
    if form == "d":
        first = predicates.index(False)
        if first == len(tokens) or "[" in tokens[first]:
            return first
        carries = predicates[first + 1 :].index(False)
        return first + 1 + (carries if first + 1 + carries < len(tokens) else 0)
    return {"-": 0, "p": 2, "p1": 1, "tex": 2 + predicates[0], "vote": len(tokens) - 1}[form]


class Nvidia:
    name = family = "nvidia"
    passes = 1

    def branch_address(self, operand: str, own_address: int) -> int:
        return int(operand, 16)

    def is_input(self, register: int) -> bool:
        # Kernels get their arguments from constant memory.
        return False

    def decode(self, text: str) -> Instruction:
        match = _LINE.match(text)
        if not match:
            raise InputError("an instruction is empty; the listing is damaged, so dump it again")
        negated, guard, mnemonic, rest = match.groups()
        op, form, wide = _classify(mnemonic)
        base, *suffixes = mnemonic.split(".")
        tokens = [token.strip() for token in _TOKEN.findall(rest.replace(", [", ",[").replace(".reuse", ""))]
        target = None
        if base in _HAS_TARGET and tokens and tokens[-1].startswith(("`", "0x")) and (base != "WARPSYNC" or tokens[1:]):
            target = tokens.pop()
        written = _written(form, tokens)
        if written > len(tokens) or (op.traits & i.ARITHMETIC and len(tokens) < 2):
            raise InputError(f"'{text}' lacks an operand; the listing is damaged, so dump it again")
        memory = KINDS[op.name.kind].unit in ("memory", "shared") or op.name.kind == "constant_load"
        memory = memory and op.name.kind != "shuffle"
        reads, writes = self._accesses(base, suffixes, wide, memory, tokens, written)
        outside = base == "CALL" and "ABS" in suffixes
        if outside:
            reads += i.access(_ARGUMENTS, LANEWISE, i.PERHAPS)
            writes += i.access(_ARGUMENTS[:2], WRITE)
        predicate = _predicate(guard) if guard else ()
        reads += i.access(predicate, LANEWISE, len(tokens) - written)
        conditional = predicate or (base == "BRA" and (tokens or "CONV" in suffixes or "DIV" in suffixes))
        if conditional and op.control == i.JUMP:
            op = op._replace(control=i.BRANCH)
        constants = (
            [t for t in tokens[written:] if _NUMBER.match(t)] if op.name.kind in ("valu", "salu", "double") else []
        )
        offset = next((found[1] for token in tokens if (found := _OFFSET.search(token))), None) if memory else None
        marks = {"-": "neg", "|": "abs", "~": "not"}
        modifiers = {name for t in tokens if not _NUMBER.match(t) for sign, name in marks.items() if sign in t[:2]}
        modifiers |= {"clamp"} if "SAT" in suffixes else set()
        modifiers |= {"constant_bank"} if "c[" in rest.replace("desc[", "") else set()
        waits = re.match(r"SB0, ?(0x[0-9a-f]+)", rest) if base == "DEPBAR" else None
        return Instruction(
            text,
            op,
            reads + writes,
            op.traits | i.VARYING * (outside or (base in ("S2R", "CS2R") and not _SAME_FOR_ALL_THREADS.search(rest))),
            guard=1 + 2 * (predicate[0] - PREDICATE) + bool(negated) if predicate else 0,
            # LDGDEPBAR closes a group of copies, so the copy's own group counts as one more.
            raises=(base == "LDGDEPBAR") << _ASYNC_COPIES,
            counted_on=(base == "LDGSTS") << _ASYNC_COPIES,
            wait_limits=i.pack_limits({_ASYNC_COPIES: int(waits[1], 16) + 1}) if waits else i.NO_WAIT,
            target=target,
            constants=tuple(float(int(t, 16) if "x" in t else t) for t in constants) or None,
            modifiers=tuple(sorted(modifiers)) or None,
            width=nvidia_widths.data_width(base, suffixes) if memory else None,
            offset=int(offset, 16) or None if offset else None,
            copy=op.name.operation in ("MOV", "UMOV", "ULDC", "CS2R")
            or (rest.count("RZ") >= 2 and base in ("IMAD", "HFMA2") and "X" not in suffixes),
        )

    def _accesses(
        self, base: str, suffixes: list[str], wide: str, memory: bool, tokens: list[str], written: int
    ) -> tuple[bytes, bytes]:
        spans = iter(nvidia_widths.spans(base, suffixes, wide, memory, [t for t in tokens if not _PREDICATE.match(t)]))
        last_address = max((index for index, token in enumerate(tokens) if "[" in token), default=-1)
        reads = writes = b""
        for index, token in enumerate(tokens):
            if _PREDICATE.match(token):
                registers = _predicate(token.lstrip("!"))
            elif token in ("PR", "UPR"):
                bits = int(tokens[-1], 16) if re.fullmatch("0x[0-9a-f]+", tokens[-1]) else 0x7F
                registers = tuple(_FILES[token[:-1]][0] + bit for bit in range(7) if bits >> bit & 1)
            else:
                # Only a surface's coordinates take their span into the brackets, which a negative span says.
                span = next(spans, 1) * (-1 if base.startswith("SU") and "[" in token else 1)
                registers = _registers(token, span, "E" in suffixes and index == last_address)
            if index < written:
                writes += i.access((*registers, _CARRY) if ".CC" in token else registers, WRITE)
            else:
                reads += i.access(registers, LANEWISE, index - written)
        if "X" in suffixes and not any(
            _PREDICATE.match(token) for token in tokens[written:-1] + tokens[-1:] * (base != "ISETP")
        ):
            reads += i.access((_CARRY,), LANEWISE, len(tokens) - written)
        return reads, writes
