"""Registers, occupancy and stack for each shader, beside what its compiler reported."""

from shadermotif.analytics.workbench.searching import Search
from shadermotif.cypher.database import Row, statement

_SAME_FILE = "MATCH (s:Shader:Shadermotif) WHERE s.file IN $files RETURN s.id AS id"
_BOUNDS = ("exact", "at least", "unbounded")


def _reported(shader: Row) -> tuple[int | None, int | None]:
    """Waves and stack bytes. RADV counts a wave64 as two on RDNA, and scratch for the whole wave."""
    waves, scratch, lanes = shader["subgroupsPerSimd"], shader["scratchSize"], shader["subgroupSize"]
    if lanes == 64 and waves and shader["target"].startswith("gfx1"):
        waves //= 2
    return waves, scratch and scratch // (lanes or 1)


def resources(search: Search) -> list[Row]:
    """The lowest occupancy comes first."""
    database = search.database
    found = database.read_many(statement("workbench/resources"), ids=list(search.shaders))
    files = sorted({row["shader"]["file"] for row in found if row["program"]["callees"]})
    ids = [row["id"] for row in database.read(_SAME_FILE, files=files)] if files else []
    functions = {
        (row["shader"]["file"], row["shader"]["target"], row["shader"]["name"]): row
        for row in (database.read_many(statement("workbench/resources"), ids=ids) if ids else ())
    }
    stacks: dict[str, tuple[int, str]] = {}

    def stack(row: Row) -> tuple[int, str]:
        shader, program = row["shader"], row["program"]
        if shader["id"] not in stacks:
            # Met again before it is settled, it is recursive.
            stacks[shader["id"]] = 0, "unbounded"
            callees = [functions.get((shader["file"], shader["target"], name)) for name in program["callees"] or []]
            below = [stack(callee) if callee else (0, "at least") for callee in callees]
            bound = max([program["stackBound"] or "at least", *(bound for _, bound in below)], key=_BOUNDS.index)
            stacks[shader["id"]] = (program["stackBytes"] or 0) + max((size for size, _ in below), default=0), bound
        return stacks[shader["id"]]

    rows = []
    for row in found:
        shader, program = row["shader"], row["program"]
        (waves, scratch), (size, bound) = _reported(shader), stack(row)
        lower = waves and program["occupancy"] and waves < program["occupancy"]
        outside = "shared memory" if shader["ldsSize"] else "inputs, workgroup size or reserved registers"
        rows.append(
            {
                "shader": shader["id"],
                **{name: program[name] for name in ("peakLiveRegisters", "registers")},
                "reportedRegisters": shader["vgprs"],
                "occupancy": program["occupancy"],
                "reportedOccupancy": waves,
                "limit": outside if lower else program["occupancyLimit"],
                "stackBytes": None if bound == "unbounded" else size,
                "stackBound": bound,
                "reportedStackBytes": scratch,
            }
        )
    return sorted(rows, key=lambda row: (row["reportedOccupancy"] or row["occupancy"] or 1 << 10, row["shader"]))
