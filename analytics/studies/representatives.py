"""A few shaders whose weighted sums stand for those of a whole scope."""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import nnls

from shadermotif.analytics.studies.store import Finding, Link, releases_of, store_study
from shadermotif.analytics.studies.subject import Subject, shares
from shadermotif.cypher.database import Database, Row, Tables
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.selection import Selection

#: The driver's statistics that test a choice. None of them helps to make it.
STATISTICS = (
    "instructions", "codeSize", "vgprs", "subgroupsPerSimd", "latency", "inverseThroughput",
    "copies", "branches", "vmemClause", "smemClause", "valu", "salu", "vmem", "smem",
)  # fmt: skip
MOTIF_MIX, MEAN = "motif mix", "mean of the statistics"
_RANDOM_DRAWS, _SWEEPS, _MOST_SWAPS = 200, 3, 300


def describe(subject: Subject, motif_counts: Array) -> Array:
    """A row for each shader, of quantities that add up over a scope, scaled by how much their totals matter."""
    corpus = subject.corpus
    names, operations = corpus.labels("dataflow")
    live = np.maximum.reduceat(corpus.column("live"), corpus.starts[:-1]).astype(float)
    stages = np.unique([shader["stage"] for shader in subject.shaders], return_inverse=True)[1]
    cycles = [subject.by_kind(corpus.column(name) * subject.corpus.runs) for name in ("busy", "stall")]
    blocks = [len(program.blocks) for program in corpus.programs]
    totals = [np.ones(len(live)), subject.sizes, live, 1 / np.maximum(live, 16), blocks, *(c.sum(1) for c in cycles)]
    mixes = [(motif_counts, 3), (subject.tally(operations, len(names)), 1), (subject.by_kind(), 3)]
    mixes += [(np.eye(stages.max() + 1)[stages], 1), *((table, 1) for table in cycles)]
    # Within a mix this gives the chi-squared distance, which neither ignores rare columns nor chases them.
    parts = [weight * table / np.sqrt(np.maximum(table.sum(axis=0) * table.sum(), 1e-30)) for table, weight in mixes]
    return np.hstack([*parts, 3 * shares(np.array(totals, float)).T])


def choose(features: Array, count: int) -> tuple[Array, Array]:
    """Up to `count` rows and their positive weights: matching pursuit of the column sums, then swaps."""
    target = features.sum(axis=0)
    chosen: list[int] = []
    weights, error = np.zeros(0), np.inf

    def extended(rows: list[int]) -> tuple[list[int], Array, float]:
        rows = [*rows, *_best_addition(features, target, rows)]
        fitted, residual = nnls(features[rows].T, target, maxiter=30 * len(rows))
        return [row for row, weight in zip(rows, fitted, strict=True) if weight > 1e-9], fitted[fitted > 1e-9], residual

    for _ in range(2 * count):
        before = error
        chosen, weights, error = extended(chosen)
        if len(chosen) == count or error >= before:
            break
    for turn in range(min(_SWEEPS * count, _MOST_SWAPS)):
        place = turn % len(chosen)
        others = extended(chosen[:place] + chosen[place + 1 :])
        if others[2] < error - 1e-9 and len(others[0]) == len(chosen):
            order = [*range(place), len(chosen) - 1, *range(place, len(chosen) - 1)]
            chosen, weights, error = [others[0][k] for k in order], others[1][order], others[2]
    return np.array(chosen), weights


def _best_addition(features: Array, target: Array, rows: list[int]) -> list[int]:
    """The row that would cut the error most, if any would."""
    basis = np.linalg.qr(features[rows].T)[0]
    lengths = np.einsum("ij,ij->i", features, features)
    outside = lengths - ((features @ basis) ** 2).sum(axis=1)
    gain = features @ (target - basis @ (basis.T @ target)) / np.sqrt(np.maximum(outside, 1e-30))
    gain[outside <= 1e-9 * lengths] = 0
    return [int(gain.argmax())] if gain.max() > 1e-9 else []


def errors(subject: Subject, motif_counts: Array, chosen: Array, weights: Array) -> list[Row]:
    """The error of this choice, and of random and largest-first choices of as many shaders.

    For the motif mix it is the share of occurrences put on the wrong motif; for a statistic, that of its total.
    """
    values = {name: subject.statistic(name) for name in STATISTICS}
    values = {name: column for name, column in values.items() if column.sum() > 0}
    table, count = np.array(list(values.values())).reshape(len(values), len(subject.shaders)).T, len(chosen)
    mix, totals = shares(motif_counts.sum(axis=0)), table.sum(axis=0)

    def of(rows: Array, scale: Array) -> Array:
        wrong = np.abs(shares(scale @ motif_counts[rows]) - mix).sum() / 2
        return np.array([wrong, *np.abs(scale @ table[rows] / totals - 1)])

    def scaled(rows: Array) -> Iterator[Array]:
        for factor in (len(table) / count, subject.sizes.sum() / subject.sizes[rows].sum()):
            yield of(rows, np.full(count, factor))

    # A baseline is scaled up by shaders or by instructions, whichever suits each statistic better.
    random = np.random.default_rng(0)
    draws = [list(scaled(random.choice(len(table), count, replace=False))) for _ in range(_RANDOM_DRAWS)]
    results = {
        "selected": of(chosen, weights),
        "random": np.mean(draws, axis=0).min(axis=0),
        "largestFirst": np.min(list(scaled(np.argsort(-subject.sizes, kind="stable")[:count])), axis=0),
    }
    rows = [
        {"quantity": name} | {method: float(own[place]) for method, own in results.items()}
        for place, name in enumerate([MOTIF_MIX, *values])
    ]
    mean = [{"quantity": MEAN} | {method: float(own[1:].mean()) for method, own in results.items()}] if values else []
    return [rows[0], *mean, *rows[1:]]


def study_representatives(database: Database, selection: Selection, count: int) -> Tables:
    subject = Subject.of(database, selection)
    if count >= len(subject.shaders):
        chosen, weights = np.arange(len(subject.shaders)), np.ones(len(subject.shaders))
    else:
        features = describe(subject, subject.motif_counts)
        with stage("Choosing shaders"):
            chosen, weights = choose(features, count)
    if len(chosen) < count:
        say(f"{len(chosen)} shaders match this scope as well as {count} would.")
    work = shares(weights * subject.sizes[chosen])
    order = np.argsort(-work, kind="stable").tolist()
    rows = [
        {
            "shader": subject.shaders[chosen[k]]["id"],
            "weight": round(float(weights[k]), 6),
            "instructions": int(subject.sizes[chosen[k]]),
            "instructionShare": round(float(work[k]), 6),
        }
        for k in order
    ]
    tables = {"shaders": rows, "errors": errors(subject, subject.motif_counts, chosen, weights)}
    findings = [
        Finding("Representative", row, [Link("IS", subject.shaders[chosen[k]]["key"])])
        for k, row in zip(order, rows, strict=True)
    ]
    name = selection.scope_name(subject.isa)
    store_study(database, "representatives", name, releases_of(subject.shaders), tables, findings)
    return tables
