"""AMD vector instructions that reach other lanes, single lanes, or one register of a pair."""

from shadermotif.ingest.isa import amd_halves, amd_masks
from shadermotif.ingest.isa import instruction as i
from shadermotif.ingest.isa.amd_operands import Operand, access
from shadermotif.ingest.isa.instruction import LANEWISE, SCALAR, WHOLE, WRITE, Instruction


def selected(opcode: str, options: dict[str, str], slot: int, operand: Operand) -> Operand:
    if len(operand.registers) != 2:
        return operand
    halves = amd_halves.packed_pair(options, slot)
    if "mov" in opcode:
        # v_pk_mov_b32 takes one register from each source, and op_sel names it.
        halves = amd_halves.packed_pair({**options, "op_sel_hi": options.get("op_sel", "[0,0]")}, slot)
    return operand._replace(registers=tuple(operand.registers[half] for half in sorted(halves)))


def shuffled(decoded: Instruction, destination: Operand, options: dict[str, str]) -> Instruction:
    """DPP leaves a lane unwritten if its row or bank is masked, or if it has no source lane and no bound_ctrl."""
    masked = options.get("row_mask", "0xf") != "0xf" or options.get("bank_mask", "0xf") != "0xf"
    shifted = any("_sh" in name or "bcast" in name for name in options) and "bound_ctrl" not in options
    accesses = decoded.accesses
    if (masked or shifted) and destination.registers and destination.registers[0] < SCALAR:
        accesses = access(destination.registers, 0, 3, WHOLE) + accesses
    return decoded._replace(accesses=accesses, traits=decoded.traits | i.VARYING)


def one_lane(decoded: Instruction, destination: Operand, source: Operand, lane: Operand) -> Instruction:
    """These ignore exec. With a constant lane they spill scalars, so each such lane is a register of its own."""
    writes = decoded.op.name.opcode == "v_writelane_b32"
    vector, scalar = (destination, source) if writes else (source, destination)
    if len(vector.registers) != 1 or vector.registers[0] >= 256:
        return decoded
    constant = isinstance(lane.constant, int) and 0 <= lane.constant < 64
    register = i.LANE + 64 * vector.registers[0] + int(lane.constant or 0) if constant else vector.registers[0]
    accesses = i.access(lane.registers, 0, 1)
    if writes:
        accesses += i.access(source.registers, LANEWISE) + i.access((register,), WRITE | (0 if constant else i.INDEXED))
    else:
        accesses += i.access((register,), LANEWISE if constant else 0) + i.access(destination.registers, WRITE)
    steps: tuple[i.MaskStep, ...] = ()
    if constant and scalar.registers:
        ends = (register, scalar.registers[0]) if writes else (scalar.registers[0], register)
        steps = ((ends[0], amd_masks.COPY, ends[1], i.ZERO, i.ZERO),)
    return decoded._replace(accesses=accesses, mask_steps=steps)
