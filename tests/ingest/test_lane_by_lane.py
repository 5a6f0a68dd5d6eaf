"""Generated programs, run on a simulated wave, which shows who really wrote each value that is read.

Every comparison gives random lanes, so every path can happen and the graph must hold exactly the pairs that are seen.
"""

import random
import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st
from listing_notation import built, edges, flagged

from shadermotif.cypher.program import UNIFORM

LANES, REGISTERS = 32, 3
ALL = (1 << LANES) - 1
FEWEST_RUNS, MOST_RUNS = 4, 1500

register = st.integers(0, REGISTERS - 1)
assignment = st.tuples(st.just("add"), register, register, register) | st.tuples(st.just("set"), register)


def bodies(statement):
    inner = st.lists(statement, min_size=1, max_size=2)
    return st.tuples(st.sampled_from(["if", "else", "llvm else", "cmpx", "loop", "break", "uniform"]), inner, inner)


amd_programs = st.lists(st.recursive(assignment, bodies, max_leaves=5), min_size=2, max_size=4)


def emit_amd(statements, names):
    for kind, *rest in statements:
        if kind in ("add", "set"):
            yield "v_add_nc_u32 v{}, v{}, v{}".format(*rest) if kind == "add" else f"v_mov_b32 v{rest[0]}, 7"
            continue
        n = next(names)
        first, second, mask = list(emit_amd(rest[0], names)), list(emit_amd(rest[1], names)), f"s{n}"
        test, skip = "v_cmp_lt_u32 vcc_lo, v9, v10", f"s_cbranch_execz A{n}"
        enter, restore = [test, f"s_and_saveexec_b32 {mask}, vcc_lo"], f"s_mov_b32 exec_lo, {mask}"
        rejoin, save = f"s_or_b32 exec_lo, exec_lo, {mask}", f"s_mov_b32 {mask}, exec_lo"
        yield from {
            "if": [*enter, skip, *first, f"A{n}:", rejoin],
            "else": [*enter, skip, *first, f"A{n}:", f"s_andn2_b32 exec_lo, {mask}, exec_lo", *second, restore],
            "llvm else": [
                *enter, f"s_xor_b32 {mask}, exec_lo, {mask}", skip, *first, f"A{n}:",
                f"s_or_saveexec_b32 {mask}, {mask}", f"s_xor_b32 exec_lo, exec_lo, {mask}", *second, rejoin,
            ],
            "cmpx": [save, "v_cmpx_lt_u32 v9, v10", *first, restore],
            "loop": [
                f"s_mov_b32 {mask}, 0", f"A{n}:", *first, test, f"s_or_b32 {mask}, vcc_lo, {mask}",
                f"s_andn2_b32 exec_lo, exec_lo, {mask}", f"s_cbranch_execnz A{n}", rejoin,
            ],
            "break": [
                save, f"A{n}:", *first, test, "s_andn2_b32 exec_lo, exec_lo, vcc_lo", f"s_cbranch_scc0 B{n}", *second,
                f"s_branch A{n}", f"B{n}:", restore,
            ],
            "uniform": [
                "s_cmp_eq_u32 s100, 0", f"s_cbranch_scc1 A{n}", *first, f"s_branch B{n}", f"A{n}:", *second, f"B{n}:",
            ],
        }[kind]  # fmt: skip


class Wave:
    """Each lane's registers, as (writer, value)."""

    def __init__(self, lines):
        self.code, self.labels = [], {}
        for line in lines:
            if line.endswith(":"):
                self.labels[line[:-1]] = len(self.code)
            else:
                self.code.append(line.replace(",", "").split())
        self.pairs, self.varying, self.chance = set(), set(), random.Random(0)

    def start(self):
        self.registers = [[(None, (number, lane)) for lane in range(LANES)] for number in range(REGISTERS)]

    def assign(self, index, lanes, destination, sources):
        inputs = set()
        for lane in lanes:
            read = [self.registers[source][lane] for source in sources]
            self.pairs.update((writer, index) for writer, _ in read if writer is not None)
            inputs.add(values := tuple(value for _, value in read))
            self.registers[destination][lane] = (index, hash((index, values)))
        if len(inputs) > 1:
            self.varying.add(index)

    def run_amd(self):
        masks, scc, index = {"exec_lo": ALL, "0": 0}, False, 0
        logic = {"and": int.__and__, "or": int.__or__, "xor": int.__xor__, "andn2": lambda a, b: a & ~b}
        while index < len(self.code):
            (opcode, *operands), active = self.code[index], masks["exec_lo"]
            name = opcode.split("_")[1]
            if name in ("cmp", "cmpx") and opcode[0] == "v":
                masks["exec_lo" if name == "cmpx" else "vcc_lo"] = self.chance.getrandbits(LANES) & active
            elif opcode[0] == "v":
                destination, *sources = (int(operand[1:]) for operand in operands if operand[0] == "v")
                self.assign(index, [lane for lane in range(LANES) if active >> lane & 1], destination, sources)
            elif name == "cmp":
                scc = self.chance.random() < 0.5
            elif name == "mov":
                masks[operands[0]] = masks[operands[1]]
            elif "saveexec" in opcode:
                masks["exec_lo"], masks[operands[0]] = logic[name](masks[operands[1]], active), active
            elif name in logic:
                masks[operands[0]] = scc = logic[name](masks[operands[1]], masks[operands[2]])
            else:
                tests = {"branch": True, "execz": not active, "execnz": active, "scc0": not scc, "scc1": scc}
                index = self.labels[operands[0]] - 1 if tests[opcode.split("_")[-1]] else index
            index += 1

    def run_sass(self):
        for lane in range(LANES):
            predicates, index = {name: self.chance.random() < 0.5 for name in ("P0", "P1")}, 0
            while index < len(self.code):
                words = self.code[index]
                guard = words[0] if words[0][0] == "@" else None
                opcode, *operands = words[bool(guard) :]
                if guard and predicates[guard[-2:]] == ("!" in guard):
                    pass
                elif opcode == "BRA":
                    index = self.labels[operands[0].strip("`()")] - 1
                elif opcode.startswith("ISETP"):
                    predicates[operands[0]] = self.chance.random() < 0.5
                else:
                    destination, *sources = (int(operand[1:]) for operand in operands if operand[0] == "R")
                    self.assign(index, [lane], destination, sources)
                index += 1


def compare(lines, target, run):
    result, wave = built("\n".join(lines), target), Wave(lines)
    data = {index for index, text in enumerate(result.decoded.texts) if re.search("v_add|v_mov|FADD|MOV", text)}
    graph = {(writer, reader) for writer, reader in edges(result) if writer in data}
    for runs in range(MOST_RUNS):
        if runs >= FEWEST_RUNS and wave.pairs >= graph:
            break
        wave.start()
        run(wave)
    assert wave.pairs - graph == set(), "missing edges"
    assert not wave.varying.intersection(flagged(result, UNIFORM))
    return graph - wave.pairs


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(amd_programs)
def test_masked_programs(program):
    lines = [*emit_amd(program, count()), "v_add_nc_u32 v0, v0, v1", "v_add_nc_u32 v0, v2, v2"]
    assert compare(lines, "gfx1030", Wave.run_amd) == set(), "surplus edges"


guards = st.sampled_from(["", "@P0 ", "@!P0 ", "@P1 ", "@!P1 "])
sass_line = st.one_of(
    st.builds("{}FADD R{}, R{}, R{}".format, guards, register, register, register),
    st.builds("{}MOV R{}, 0x1".format, guards, register),
    st.builds("ISETP.GT.AND P{}, PT, R9, R10, PT".format, st.integers(0, 1)),
)
sass_lines = st.lists(sass_line, min_size=1, max_size=8)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(sass_lines)
def test_predicated_programs(lines):
    assert compare([*lines, "FADD R0, R0, R1", "FADD R0, R2, R2"], "sm_86", Wave.run_sass) == set(), "surplus edges"


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(sass_lines, sass_lines, sass_lines)
def test_predicated_loops_and_branches_miss_no_edge(before, skipped, after):
    """Where paths join, what is known of the predicates is merged, so these may have surplus edges."""
    again = ["ISETP.GT.AND P1, PT, R9, R10, PT", "@P1 BRA `(top)"]
    lines = ["top:", *before, "@P0 BRA `(join)", *skipped, "join:", *after, *again, "FADD R0, R1, R2"]
    wave = Wave(lines)
    for _ in range(FEWEST_RUNS):
        wave.start()
        wave.run_sass()
    assert wave.pairs <= edges(built("\n".join(lines), "sm_86"))
