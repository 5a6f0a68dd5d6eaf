"""The ranked list of motifs, as it is stored. Quick: it imports no arrays unless a scope must be counted afresh."""

from shadermotif.cypher.database import Database, Row, Tables, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import say
from shadermotif.cypher.selection import Selection

_COUNTS = ("shaders", "applications", "occurrences", "instructionShare", "cycleShare", "maximal")
_FLAG = ("lowEfficiency", "score", "evidence", "reason")
_ALL = 1 << 30


def ranked_motifs(database: Database, selection: Selection, view: str | None, limit: int | None) -> list[Row]:
    """Up to `limit` rows for each instruction set. With no view given, data flow if it was mined, else flow."""
    isas = [
        row["isa"] for row in database.read("MATCH (s:Scope:Shadermotif) RETURN DISTINCT s.isa AS isa ORDER BY isa")
    ]
    if not isas:
        raise ShadermotifError("No motifs are stored yet. Run 'shadermotif mine', or 'shadermotif analyze PATH'.")
    views = [view] if view else ["dataflow", "flow"]
    rows: list[Row] = []
    for isa in isas:
        name = selection.scope_name(isa)
        stored = (database.read(statement("motifs/ranked"), scope=name, view=v, limit=limit or _ALL) for v in views)
        found = next(filter(None, stored), [])
        if selection != Selection() and (not found or found[0]["stale"]):
            from shadermotif.analytics.motifs.recount import rank_stored

            found = rank_stored(database, isa, selection, views)[:limit]
        elif not found:
            say(f"Nothing is ranked in {' or '.join(views)} for all of {isa}. Run 'shadermotif mine', or give a scope.")
        elif found[0]["stale"]:
            say(f"These counts for {name} are stale: shaders changed after they were made. Run 'shadermotif mine'.")
        elif found[0]["cutShort"]:
            say(f"The search in {name} was cut short: {found[0]['cutShort']}. The counts shown are exact.")
        rows += [_row(name, row) for row in found]
    return rows


def top_findings(database: Database, selection: Selection, limit: int) -> Tables:
    ranked = ranked_motifs(database, selection, None, None)
    flagged = [row for row in ranked if row["lowEfficiency"]][: limit // 2]
    return {"motifs": [row for row in ranked if row["rank"] <= limit], "flagged": flagged}


def _row(scope: str, found: Row) -> Row:
    motif, counts = found["motif"], found["counts"]
    driver = counts.get("driverCodeShare")
    return {
        "rank": counts["rank"],
        **{name: motif[name] for name in ("id", "view", "size")},
        "name": motif["name"] or (driver and f"stands for the driver's culling code, {driver:.1%} of all instructions"),
        **{name: counts.get(name) for name in _COUNTS},
        **{name: motif[name] for name in _FLAG},
        "addedByDriver": bool(motif["addedByDriver"]),
        "family": found["family"],
        "foundBy": motif["foundBy"],
        "scope": scope,
        "stale": found["stale"],
        "pattern": motif["pattern"],
    }
