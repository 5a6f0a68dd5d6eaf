"""Small releases that tests write for themselves."""

NORMALISE = [
    "v_mul_f32_e32 v3, v0, v0",
    "v_fmac_f32_e32 v3, v1, v1",
    "v_fmac_f32_e32 v3, v2, v2",
    "v_rsq_f32_e32 v3, v3",
    "v_mul_f32_e32 v0, v0, v3",
]
POW = ["v_log_f32_e32 v0, v0", "v_mul_f32_e32 v0, s2, v0", "v_exp_f32_e32 v0, v0"]


def write_release(folder, shaders):
    """`shaders` maps 'application/name' to a pixel shader's instructions, to which the end is added."""
    for name, code in shaders.items():
        path = folder / f"{name}.ps.s"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = [
            line if line.endswith(":") else f"\t{line}"
            for line in ("BB0:", *code, "exp mrt0 v0, v0, v0, v0 done vm", "s_endpgm")
        ]
        path.write_text("\n".join(lines) + "\n")
    return folder


def varied(code, count=4, applications=("one", "two")):
    """Distinct shaders that all hold `code`."""
    return {
        f"{application}/s{n}": [f"s_mov_b32 s9, {n + 10 * place}", *code]
        for place, application in enumerate(applications)
        for n in range(count)
    }


def graph_size(space):
    rows = space.query("MATCH (n) RETURN count(n) AS nodes, sum(COUNT { (n)-->() }) AS relationships")
    return next(iter(list(rows)))
