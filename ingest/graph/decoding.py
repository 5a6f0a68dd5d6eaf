"""A listing's text to decoded instructions, blocks and a hash."""

import hashlib
from dataclasses import dataclass

import numpy as np

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import KINDS, Opcode
from shadermotif.ingest.graph.control import Control, find_control
from shadermotif.ingest.graph.decoded_lines import Columns, Lines, decode_lines
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa import targets
from shadermotif.ingest.isa.instruction import Instruction, InstructionSet, Op
from shadermotif.ingest.listing import MOST_INSTRUCTIONS, Listing

_UNREADABLE = Op(Opcode("unreadable", "unreadable", "unknown", "OTHERS"), "scalar")
_PAPER_KINDS = {kind.flow_class: name for name, kind in reversed(KINDS.items())}


@dataclass
class Decoded:
    listing: Listing
    isa: InstructionSet | None
    target: str
    wave_size: int | None
    code: list[Instruction]
    control: Control
    #: Each instruction's text, with a block number in place of a label or an address.
    texts: list[str]
    hash: str
    columns: Columns

    def unknown(self) -> list[int]:
        """The instructions that were read, but whose opcode is in no table."""
        ops = [number for number, op in enumerate(self.columns.ops) if op.name.kind == "unknown" and op != _UNREADABLE]
        return np.flatnonzero(np.isin(self.columns.table["op"], ops)).tolist() if ops else []


def decode(listing: Listing, target: str | None) -> Decoded:
    """`target` is what the user or the path says; the listing's own word counts where they say nothing."""
    if not listing.texts:
        raise InputError("there are no instructions here. Dump the listing again")
    if len(listing.texts) > MOST_INSTRUCTIONS:
        raise InputError(f"one program has over {MOST_INSTRUCTIONS:,} instructions, which is the limit")
    if listing.flow_edges is not None:
        return _paper_graph(listing)
    if listing.vendor == "nvidia":
        target = target or "sm"
    elif not target:
        target = targets.amd_generation_of("\n".join(listing.texts))
    declared = listing.wave_size or listing.statistics.get("Subgroup size")
    wave_size = int(declared) if declared in (32, 64) else targets.wave_size_of(target, "\n".join(listing.texts))
    isa = targets.instruction_set(target, wave_size)
    misread = {index: _unreadable(listing.texts[index], written) for index, written in listing.unreliable.items()}
    code, columns = decode_lines(listing, isa, misread)
    directing = np.flatnonzero(columns.table["directs"]).tolist()
    control = find_control(listing, code, directing, isa)
    texts = list(listing.texts)
    for index in directing:
        if named := code[index].target:
            place = control.targets.get(index)
            name = "" if place is None else f"block {control.block_of(place)}"
            texts[index] = (texts[index].rpartition(named)[0] + name).strip()
    digest = _hash(target, wave_size, listing.dual, texts)
    return Decoded(listing, isa, target, wave_size, code, control, texts, digest, columns)


def _hash(target: str, wave_size: int | None, structure: object, texts: list[str]) -> str:
    return hashlib.sha256("\n".join([f"{target} {wave_size} {structure}", *texts]).encode()).hexdigest()[:24]


def _unreadable(text: str, written: range) -> Instruction:
    """It may have swallowed a wait, so it ends every operation in flight rather than let a later wait claim it."""
    vector = written.start < i.SCALAR
    writes = i.access(written, i.WRITE | i.MASKED * vector)
    return Instruction(text, _UNREADABLE, writes, i.VARYING * vector, wait_limits=0)


def _paper_graph(listing: Listing) -> Decoded:
    names = {name: Opcode(name, name, _PAPER_KINDS.get(name, "unknown"), name) for name in listing.texts}
    lines = Lines()
    code, columns = lines.take([lines.add(Instruction(text, Op(names[text], "free"))) for text in listing.texts])
    control = Control([0, len(code)], [i.END], [[]], {}, 0)
    digest = _hash("paper", None, listing.flow_edges, listing.texts)
    return Decoded(listing, None, "paper", None, code, control, listing.texts, digest, columns)
