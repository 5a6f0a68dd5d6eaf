"""Blocks, the jumps between them, and loops."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.isa.instruction import BRANCH, CALL, END, INDIRECT, JUMP, NEXT, Instruction, InstructionSet
from shadermotif.ingest.listing import Listing

# Before sm_70 these name no target: they jump to where the matching instruction said.
_PREPARED_BY = {"SYNC": "SSY", "BRK": "PBK", "CONT": "PCNT"}


@dataclass
class Loop:
    header: int
    blocks: set[int]
    trips: int = 0


@dataclass
class Control:
    #: Each block's first instruction, then the instruction count.
    starts: list[int]
    #: How each block ends, and where it may go: the jump's targets first, the next block last.
    ends: list[int]
    successors: list[list[int]]
    #: For each instruction with a target in the listing, the target's position.
    targets: dict[int, int]
    unresolved: int
    #: Outer loops come before the loops inside them.
    loops: list[Loop] = field(default_factory=list)

    def block_of(self, instruction: int) -> int:
        return bisect_left(self.starts, instruction + 1) - 1


def find_control(listing: Listing, code: list[Instruction], notable: list[int], isa: InstructionSet) -> Control:
    """`notable` are the instructions that end a block or name a target."""
    count = len(code)
    targets, unresolved = _targets(listing, code, notable, isa)
    ends = {index: code[index].op.control for index in notable if code[index].op.control}
    for index in ends.keys() & targets.keys():
        if ends[index] == END:
            ends[index] = JUMP
    if not listing.known_whole and (ends.get(count - 1, NEXT) in (NEXT, BRANCH, CALL) or code[-1].guard):
        raise InputError("the code stops with no end instruction, so it was cut off. Dump it again", listing.lines[-1])
    entered = {targets[index] for index in ends if index in targets}
    starts = sorted({0, count} | entered | {index + 1 for index in ends})
    number = {start: block for block, start in enumerate(starts[:-1])}
    successors = []
    for block, following in enumerate(starts[1:]):
        last, end = following - 1, ends.get(following - 1, NEXT)
        jumps = [number[targets[last]]] if end in (BRANCH, JUMP, CALL) and targets.get(last) in number else []
        falls = following < count and (end in (NEXT, BRANCH, CALL) or code[last].guard)
        successors.append(jumps + [block + 1] * bool(falls))
    control = Control(starts, [ends.get(start - 1, NEXT) for start in starts[1:]], successors, targets, unresolved)
    if INDIRECT in control.ends:
        _guess_indirect(control)
    if any(target <= block for block, following in enumerate(successors) for target in following):
        control.loops = _loops(successors)
    return control


def _targets(
    listing: Listing, code: list[Instruction], notable: list[int], isa: InstructionSet
) -> tuple[dict[int, int], int]:
    at_address = {address: index for index, address in listing.addresses.items()}

    def position(operand: str, index: int) -> int | None:
        name = operand.strip("`()")
        for label in (name, name.removeprefix(".L")):
            if label in listing.labels:
                return listing.labels[label]
        if index not in listing.addresses or not re.fullmatch(r"-?(0x[0-9a-fA-F]+|0|[1-9]\d*)", operand):
            return None
        address = isa.branch_address(operand, listing.addresses[index])
        # Before sm_70, a branch may name the control word in front of its target.
        return at_address.get(address, at_address.get(address + 8) if isa.name == "nvidia" else None)

    targets: dict[int, int] = {}
    unresolved = 0
    for index in notable:
        instruction = code[index]
        operation = instruction.op.name.operation
        if operation == "s_setpc_b64":
            found = _long_jump(listing, index, at_address)
        elif operation in _PREPARED_BY:
            earlier = (i for i in reversed(targets) if code[i].op.name.operation == _PREPARED_BY[operation])
            found = next((targets[i] for i in earlier if targets[i] > index or operation == "CONT"), None)
        elif instruction.target is not None and operation != "RET":
            found = position(instruction.target, index)
            if found is None and instruction.op.control in (BRANCH, JUMP):
                if not listing.known_whole:
                    cause = (
                        f"'{instruction.text}' goes to code that is not in the file, so it was cut off. Dump it again"
                    )
                    raise InputError(cause, listing.lines[index])
                unresolved += 1
        else:
            continue
        if found is not None and found < len(code):
            targets[index] = found
        elif found is not None and not listing.known_whole:
            raise InputError("the code stops at a label, so it was cut off. Dump it again", listing.lines[-1])
    return targets, unresolved


def _long_jump(listing: Listing, index: int, at_address: dict[int, int]) -> int | None:
    """A jump too far for s_branch adds an offset to the result of s_getpc_b64."""
    for start in range(index - 2, max(index - 8, -1), -1):
        if listing.texts[start].startswith("s_getpc_b64"):
            code = " ".join(text for text in listing.texts[start + 1 : index] if text.startswith("s_add"))
            if label := re.search(r"BB\d+_\d+", code):
                return listing.labels.get(label[0])
            if (offset := re.search(r"0x[0-9a-f]+", code)) and start in listing.addresses:
                return at_address.get(listing.addresses[start] + 4 + (int(offset[0], 16) ^ 1 << 31) - (1 << 31))
    return None


def _guess_indirect(control: Control) -> None:
    """Jump tables are not in a listing. Their cases are the later blocks that nothing else enters."""
    entered = {target for following in control.successors for target in following}
    jump = None
    for block, end in enumerate(control.ends):
        if jump is not None and block not in entered:
            control.successors[jump].insert(0, block)
        if end == INDIRECT:
            jump = block


def forward_order(successors: list[list[int]]) -> list[int]:
    """Reverse postorder from the entry."""
    order, seen, stack = [], {0}, [(0, iter(successors[0]))]
    while stack:
        target = next(stack[-1][1], None)
        if target is None:
            order.append(stack.pop()[0])
        elif target not in seen:
            seen.add(target)
            stack.append((target, iter(successors[target])))
    return order[::-1]


def _loops(successors: list[list[int]]) -> list[Loop]:
    """A loop for each target of a depth-first back edge: the blocks under it in the search that lead back to it."""
    entered, left, clock = [0] * len(successors), [0] * len(successors), 0
    predecessors: list[list[int]] = [[] for _ in successors]
    latches: dict[int, list[int]] = {}
    for root in range(len(successors)):
        if entered[root]:
            continue
        entered[root] = clock = clock + 1
        stack = [(root, iter(successors[root]))]
        while stack:
            block, pending = stack[-1]
            target = next(pending, None)
            if target is None:
                left[stack.pop()[0]] = clock
                continue
            predecessors[target].append(block)
            if not entered[target]:
                entered[target] = clock = clock + 1
                stack.append((target, iter(successors[target])))
            elif not left[target]:
                latches.setdefault(target, []).append(block)
    loops = []
    for header in sorted(latches, key=entered.__getitem__):
        body, waiting = {header}, latches[header]
        while waiting:
            block = waiting.pop()
            if block not in body and entered[header] <= entered[block] <= left[header]:
                body.add(block)
                waiting += predecessors[block]
        loops.append(Loop(header, body))
    return loops
