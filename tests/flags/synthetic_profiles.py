"""Made-up captures with a planted rule: the wait after a global load stalls, and so does the barrier."""

import csv
import io
import json
import random

HITS = 32
STALLS = {"s_waitcnt vmcnt(0)": 900, "s_barrier": 500, "s_waitcnt lgkmcnt(0)": 4}
NSIGHT = """"Kernel Name","scale(float *)",""
"Address","Source","Sampling Data (All)","Instructions Executed","stall_long_sb","stall_wait","stall_selected"
"0x7f00","      MOV R1, c[0x0][0x28]","1","10","0","0","1"
"0x7f10","      LDG.E R4, [R2.64]","4","1,000","0","2","2"
"0x7f20","      FMUL R4, R4, R4","100","1,000","90","7","3"
"0x7f30","@P0   BRA `(.L_x_0) 0x7f10","5","1,000","-","5","0"
"0x7f40","      EXIT","0","10","0","0","0"
"0x7f50","      BRA 0x7f50","0","0","0","0","0"
"0x7f60","      NOP","0","0","0","0","0"
"""


def kernel(seed, rounds=8):
    """CDNA code. The simulation sees no stall at a barrier, and a long one at a constant load's wait."""
    chance = random.Random(seed)
    code = ["v_mov_b64 v[0:1], 0"]
    for _ in range(rounds):
        code += ["s_buffer_load_dword s8, s[4:7], 0x0", "s_waitcnt lgkmcnt(0)", "v_add_f32_e32 v4, s8, v4"]
        code += ["global_load_dword v2, v[0:1], off", "s_waitcnt vmcnt(0)", "v_mul_f32_e32 v3, v2, v2"]
        code += ["v_fma_f32 v3, v3, v3, v4", "v_max_f32_e32 v4, v3, v4"]
        code += [f"v_xor_b32_e32 v5, {chance.randrange(64)}, v5" for _ in range(chance.randrange(2, 9))]
        code += ["s_barrier"] * chance.randrange(2)
    return [*code, "global_store_dword v[0:1], v4, off", "s_endpgm"]


def rows(code, name="kernel", seed=0):
    """As in code.json."""
    chance, found = random.Random(seed), [[f"; {name}", 0, 0, "", 1, 256, 0, 0, 0, 0]]
    for index, text in enumerate(code):
        stall = STALLS.get(text, 0) * HITS + (chance.randrange(HITS) if seed else 0)
        issue = 0 if text in STALLS else 4 * HITS
        found.append([text, 0, index + 1, f"a.cpp:{index}", 1, 256 + 4 * index, HITS, stall + issue, stall, 0])
    return found


def as_json(table):
    header = "ISA, _, LineNumber, Source, Codeobj, Vaddr, Hit, Latency, Stall, Idle"
    return json.dumps({"code": table, "header": header, "version": "3.0.0"})


def as_csv(table, separator=","):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["CodeObj", "Vaddr", "Instruction", "Hitcount", "Latency", "Stall", "Idle", "Source"])
    writer.writerows([row[4], row[5], row[0], *row[6:], row[3]] for row in table)
    return text.getvalue()


def write_origin(folder, seeds):
    folder.mkdir(parents=True)
    for seed in seeds:
        (folder / f"k{seed}.code.json").write_text(as_json(rows(kernel(seed), f"k{seed}", seed)))
    return folder


def write_listing(path, code):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("BB0:\n" + "".join(f"\t{text}\n" for text in code))
    return path
