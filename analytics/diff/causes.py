"""Why a statistic changed. Each shader joins one group, by its loops or else by the operations it gained and lost."""

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.diff.pairs import Pairs, mostly
from shadermotif.analytics.diff.statistics import number
from shadermotif.cypher.database import Row
from shadermotif.cypher.program import Array

_ALIKE, _MOST_GROUPS, _MOST_SEEDS = 0.7, 10, 1500


def causes(pairs: Pairs, statistic: str, changed: Array, corpus: Corpus, motif_changes: dict[str, Array]) -> list[Row]:
    """`corpus` holds the `changed` pairs' programs, those before first. The rows' changes add up to the total."""
    names, labels = corpus.labels("dataflow")
    counts = np.bincount(corpus.program_of * np.int64(len(names)) + labels, minlength=2 * len(changed) * len(names))
    before, after = counts.reshape(2, len(changed), len(names))
    delta, change = after - before, pairs.change(statistic)[changed]
    loops = pairs.change("Loops")[changed] if "Loops" in pairs.values else np.zeros(len(changed))
    growth = delta.sum(axis=1)
    groups = {
        "loops unrolled": (loops < 0) & (growth > 0),
        "loops removed": (loops < 0) & (growth <= 0),
        "loops added or no longer unrolled": loops > 0,
    }
    left = (loops == 0) & delta.any(axis=1)
    rows = list(groups.items())
    for members in _alike(delta, np.abs(change), left):
        rows.append((_in_words(names, delta[members].sum(axis=0)), members))
        left = left & ~members
    rows.sort(key=lambda row: -abs(change[row[1]].sum()))
    rows += [
        ("other changes of operations", left),
        ("the same operations, in other registers or order", (loops == 0) & ~delta.any(axis=1)),
    ]
    table = []
    for cause, members in rows:
        if members.any():
            shaders, own = [pairs.after[n] for n in changed[members]], change[members]
            example = int((own * (np.sign(own.sum()) or 1)).argmax())
            motif = max(motif_changes, key=lambda name: abs(motif_changes[name][members].sum()), default=None)
            table.append(
                {
                    "cause": cause,
                    "shaders": len(shaders),
                    "change": number(own.sum()),
                    "mostly": mostly(shaders),
                    "example": shaders[example]["id"],
                    "exampleChange": number(own[example]),
                    "motif": motif if motif and motif_changes[motif][members].any() else None,
                }
            )
    return table


def unexplained(pairs: Pairs, statistic: str, changed: Array) -> list[Row]:
    """A statistic can change with no change in the code."""
    change = pairs.change(statistic)
    change[changed] = 0
    if not change.any():
        return []
    example = int(np.abs(change).argmax())
    counts = {"shaders": int(np.count_nonzero(change)), "change": number(change.sum()), "mostly": None}
    place = {"example": pairs.after[example]["id"], "exampleChange": number(change[example]), "motif": None}
    return [{"cause": "the same code, with another value from the driver", **counts, **place}]


def _alike(delta: Array, weight: Array, eligible: Array) -> list[Array]:
    """Groups of shaders whose changes point the same way, those that account for most first."""
    direction = (delta / np.maximum(np.linalg.norm(delta, axis=1, keepdims=True), 1)).astype(np.float32)
    seeds = np.argsort(-weight * eligible, kind="stable")[: min(_MOST_SEEDS, eligible.sum())]
    near, groups = (direction[seeds] @ direction.T >= _ALIKE).astype(np.float32), list[Array]()
    while len(groups) < _MOST_GROUPS and eligible[seeds].any():
        members = (near[((near @ ((weight + 0.01) * eligible)) * eligible[seeds]).argmax()] > 0) & eligible
        for _ in range(3):
            centre = direction[members].sum(axis=0)
            members = (direction @ centre >= _ALIKE * np.linalg.norm(centre)) & eligible
        groups.append(members)
        eligible = eligible & ~members
    return groups


def _in_words(names: list[str], delta: Array) -> str:
    order = np.argsort(-np.abs(delta), kind="stable")[:4]
    main = [n for n in order if abs(delta[n]) >= 0.25 * abs(delta[order[0]])]
    fewer, more = (
        ", ".join(f"{names[n]} ({delta[n]:+,})" for n in main if np.sign(delta[n]) == sign) for sign in (-1, 1)
    )
    return f"{fewer} became {more}" if fewer and more else f"fewer {fewer}" if fewer else f"more {more}"
