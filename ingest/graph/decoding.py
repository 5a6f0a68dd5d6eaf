"""A listing's text to decoded instructions, blocks and a hash."""

import hashlib
from dataclasses import dataclass

from shadermotif.cypher.errors import InputError
from shadermotif.cypher.kinds import KINDS
from shadermotif.cypher.program import Opcode
from shadermotif.ingest.graph.control import Control, find_control
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa import targets
from shadermotif.ingest.isa.instruction import Instruction, InstructionSet, Op
from shadermotif.ingest.listing import Listing

MOST_INSTRUCTIONS = 1_000_000
_REMEMBERED = 150_000
_decoded: dict[InstructionSet, dict[str, Instruction]] = {}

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

    def unknown(self) -> list[int]:
        """The instructions that were read, but whose opcode is in no table."""
        return [
            index
            for index, instruction in enumerate(self.code)
            if instruction.op.name.kind == "unknown" and instruction.op is not _UNREADABLE
        ]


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
    code = _instructions(listing, isa)
    control = find_control(listing, code, isa)
    texts = list(listing.texts)
    for index, instruction in enumerate(code):
        if instruction.target:
            place = control.targets.get(index)
            name = "" if place is None else f"block {control.block_of(place)}"
            texts[index] = (texts[index].rpartition(instruction.target)[0] + name).strip()
    return Decoded(listing, isa, target, wave_size, code, control, texts, _hash(target, wave_size, listing.dual, texts))


def _hash(target: str, wave_size: int | None, structure: object, texts: list[str]) -> str:
    return hashlib.sha256("\n".join([f"{target} {wave_size} {structure}", *texts]).encode()).hexdigest()[:24]


def _instructions(listing: Listing, isa: InstructionSet) -> list[Instruction]:
    if sum(map(len, _decoded.values())) > _REMEMBERED:
        _decoded.clear()
    known = _decoded.setdefault(isa, {})
    code = []
    for index, text in enumerate(listing.texts):
        if index in listing.unreliable:
            code.append(_unreadable(text, listing.unreliable[index]))
            continue
        instruction = known.get(text)
        if instruction is None:
            try:
                instruction = known[text] = isa.decode(text)
            except InputError as error:
                raise InputError(error.cause, listing.lines[index]) from None
            except (ValueError, OverflowError):
                raise InputError(
                    f"'{text[:60]}' has a malformed number. Dump the listing again", listing.lines[index]
                ) from None
        code.append(instruction)
    return code


def _unreadable(text: str, written: range) -> Instruction:
    """It may have swallowed a wait, so it ends every operation in flight rather than let a later wait claim it."""
    registers = range(i.SCALAR + written.start, i.SCALAR + written.stop)
    return Instruction(text, _UNREADABLE, i.access(registers, i.WRITE), wait_limits=0)


def _paper_graph(listing: Listing) -> Decoded:
    names = {name: Opcode(name, name, _PAPER_KINDS.get(name, "unknown"), name) for name in listing.texts}
    code = [Instruction(text, Op(names[text], "free")) for text in listing.texts]
    control = Control([0, len(code)], [i.END], [[]], {}, 0)
    return Decoded(
        listing,
        None,
        "paper",
        None,
        code,
        control,
        listing.texts,
        _hash("paper", None, listing.flow_edges, listing.texts),
    )
