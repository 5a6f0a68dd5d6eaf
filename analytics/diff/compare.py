"""The diff job: two releases to tables."""

from collections.abc import Sequence

import numpy as np

from shadermotif.analytics.diff import statistics
from shadermotif.analytics.diff.gate import gate
from shadermotif.analytics.diff.pairs import INSTRUCTIONS, Pairs, read_side
from shadermotif.analytics.diff.summary import summary
from shadermotif.cypher.database import Database, Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import stage
from shadermotif.cypher.selection import EVERYTHING, Selection


def pair(database: Database, before: str, after: str, selection: Selection = EVERYTHING) -> Pairs:
    sides = [read_side(database, name) for name in (before, after)]
    for side in sides:
        kept = [selection.admits(shader) for shader in side.shaders]
        side.shaders = [shader for shader, keep in zip(side.shaders, kept, strict=True) if keep]
        side.values = {name: own[kept] for name, own in side.values.items()}
    pairs = Pairs(*sides)
    if not pairs.after:
        raise ShadermotifError(
            f"{before} and {after} share no {'such ' * bool(selection.filters())}shader. "
            "Shaders pair by application, name and stage, so load both with the same folder layout."
        )
    return pairs


def compare(
    database: Database,
    before: str,
    after: str,
    selection: Selection = EVERYTHING,
    *,
    statistic: str = INSTRUCTIONS,
    thresholds: Sequence[str] = (),
    quick: bool = False,
    limit: int = 10,
) -> Tables:
    """With `quick`, only the statistics: no causes and no motifs."""
    pairs = pair(database, before, after, selection)
    statistic, totals = pairs.statistic(statistic), statistics.totals(pairs)
    gated = {"gate": gate(list(thresholds), totals, len(pairs.after), len(pairs.lost))} if thresholds else {}
    explained = {} if quick else _explain(database, pairs, statistic, limit)
    return {
        "summary": summary(pairs, statistic, totals, explained.get("causes", [])),
        **gated,
        "totals": totals,
        **explained,
        "applications": statistics.grouped(pairs, statistic, "application"),
        "stages": statistics.grouped(pairs, statistic, "stage"),
        "shaders": statistics.extremes(pairs, statistic, limit),
        "spread": statistics.spread(pairs),
        "lost": [{"shader": shader["id"]} for shader in pairs.lost],
        "gained": [{"shader": shader["id"]} for shader in pairs.gained],
    }


def _explain(database: Database, pairs: Pairs, statistic: str, limit: int) -> Tables:
    from shadermotif.analytics.corpus import Corpus, load_programs
    from shadermotif.analytics.diff.causes import causes, unexplained
    from shadermotif.analytics.diff.motifs import changed_motifs
    from shadermotif.analytics.motifs.stored import stored_motifs

    changed = np.flatnonzero([old["hash"] != new["hash"] for old, new in zip(pairs.before, pairs.after, strict=True)])
    if not len(changed):
        return {"causes": unexplained(pairs, statistic, changed), "motifs": []}
    with stage("Comparing the code"):
        # Motifs are counted in unchanged shaders too, or one that is only less common could seem to have vanished.
        programs = load_programs(database, [shader["hash"] for shader in pairs.before + pairs.after])
        isas = sorted({shader["isa"] for shader in pairs.after})
        stored = [motif.shape for isa in isas for motif in stored_motifs(database, isa) if motif.view == "dataflow"]
        by_cycles = any(word in statistic.lower() for word in ("cycles", "latency", "throughput"))
        motifs, changes = changed_motifs(pairs.before, pairs.after, Corpus(programs), stored, by_cycles, limit)
        corpus = Corpus([programs[n] for n in (*changed, *(changed + len(pairs.after)))])
        rows = causes(pairs, statistic, changed, corpus, {pattern: own[changed] for pattern, own in changes.items()})
    return {"causes": rows + unexplained(pairs, statistic, changed), "motifs": motifs}
