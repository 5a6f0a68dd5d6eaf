"""What `find` and `check` report."""

from collections import defaultdict

from shadermotif.analytics.workbench.searching import Search
from shadermotif.cypher.database import Row, Tables, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.named import NamedPattern
from shadermotif.cypher.patterns.pattern import suggestion
from shadermotif.cypher.progress import stage
from shadermotif.cypher.workers import in_parallel


def totals(search: Search, matches: list[Row]) -> Row:
    shaders = {row["shader"] for row in matches}
    return {
        "shaders": len(shaders),
        "applications": len({search.shaders[name]["application"] for name in shaders}),
        "occurrences": len(matches),
        "inLoops": sum(row["loopDepth"] > 0 for row in matches),
    }


def listing(search: Search, match: Row) -> list[Row]:
    return search.database.read(
        statement("releases/listing_lines"), shader=match["shader"], indexes=match["instructions"]
    )


def _trips(search: Search, matches: list[Row]) -> dict[tuple[str, int], int | None]:
    """For each block in a loop, the product of the trip counts around it. None if one is not a constant."""
    ids = sorted({match["shader"] for match in matches if match["loopDepth"]})
    trips: dict[tuple[str, int], int | None] = {}
    for loop in search.database.read_many(statement("workbench/loops"), ids=ids) if ids else ():
        around = 1 if loop["depth"] == 1 else trips.get((loop["shader"], loop["enteredFrom"]))
        total = around and loop["trips"] and around * loop["trips"]
        trips |= {(loop["shader"], block): total for block in loop["blocks"]}
    return trips


def check(search: Search, names: list[str]) -> Tables:
    """A row for each problem, and one for each shader that has it: those that run most often first."""
    for name in (name for name in names if name not in search.named):
        raise ShadermotifError(
            f"No pattern is called '{name}'.{suggestion(name, search.named)} 'shadermotif patterns' lists them."
        )
    chosen = [search.named[name] for name in names] or [row for row in search.named.values() if row.remedy]
    with stage("Checking", len(chosen)) as progress:

        def examine(task: tuple[NamedPattern, list[str]]) -> tuple[Row, list[Row]]:
            row, matches = task[0], search.run(task[1])
            about = {"title": row.title, "explanation": row.explanation, "remedy": row.remedy}
            progress.advance()
            return {"pattern": row.name, **totals(search, matches), **about}, _by_shader(search, row.name, matches)

        found = in_parallel(examine, ((row, search.queries(row.name, needed=True)) for row in chosen))
    return {"patterns": [summary for summary, _ in found], "findings": [row for _, own in found for row in own]}


def _by_shader(search: Search, pattern: str, matches: list[Row]) -> list[Row]:
    by_shader, trips = defaultdict(list), _trips(search, matches)
    for match in matches:
        by_shader[match["shader"]].append(match)
    findings: list[Row] = [
        {
            "pattern": pattern,
            "shader": shader,
            "occurrences": len(found),
            "loopDepth": max(match["loopDepth"] for match in found),
            "trips": max(trips.get((shader, match["block"])) or 0 for match in found) or None,
            "runs": round(sum(match["runs"] for match in found), 1),
            "lines": sorted({line for match in found for line in match["lines"]}),
        }
        for shader, found in by_shader.items()
    ]
    return sorted(findings, key=lambda finding: -finding["runs"])
