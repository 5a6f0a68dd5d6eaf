"""Which shaders are likely to be inefficient, learned from other applications as the paper does, by a random forest."""

from typing import NamedTuple

import numpy as np
from sklearn.ensemble import RandomForestClassifier

from shadermotif.analytics.flags.groups import LOW_EFFICIENCY
from shadermotif.analytics.flags.labels import program_labels
from shadermotif.analytics.studies.subject import Subject, shares
from shadermotif.cypher.database import statement
from shadermotif.cypher.program import Array
from shadermotif.cypher.workers import cores

_FEWEST_OF_A_CLASS = 3


class Teacher(NamedTuple):
    evidence: str
    meaning: str
    #: For each shader, 1 for low efficiency, 0 otherwise, and NaN where nothing is known.
    labels: Array


def best_teacher(subject: Subject, known: Array) -> Teacher | None:
    """The best source of labels that has enough of both classes among the known shaders."""
    numbers = {shader["hash"]: number for number, shader in enumerate(subject.shaders) if known[number]}
    given = program_labels(
        subject.database.read(statement("flags/labels"))[0]["shaders"], numbers, subject.corpus.programs
    )
    users = np.array([given.get(number, np.nan) for number in range(len(known))], float)
    stall, issue = (
        subject.by_kind(subject.corpus.column(name) * subject.corpus.runs).sum(1) for name in ("stall", "issue")
    )

    def far_above_the_median(over: Array, under: Array) -> Array:
        ratio = over / np.where(under > 0, under, np.nan)
        usable = ratio[known & np.isfinite(ratio)]
        return np.where(np.isnan(ratio), np.nan, ratio >= LOW_EFFICIENCY * (np.median(usable) if len(usable) else 0))

    drivers = far_above_the_median(subject.statistic("latency"), subject.statistic("inverseThroughput"))
    teachers = [
        Teacher("predicted", "your labels and timings", users),
        Teacher("estimated", "the driver's Latency over its Inverse Throughput", drivers),
        Teacher("estimated", "simulated stall over issue cycles", far_above_the_median(stall, issue)),
    ]
    return next((t for t in teachers if all((t.labels[known] == c).sum() >= _FEWEST_OF_A_CLASS for c in (0, 1))), None)


def features(subject: Subject) -> Array:
    """Motif densities, the mix of kinds and size. No cycle figure is among them, since one may be the label."""
    density = subject.motif_counts / subject.sizes[:, None]
    mixes = shares(subject.by_kind()), shares(subject.by_kind(subject.corpus.runs))
    return np.column_stack([density, *mixes, subject.sizes])


def scores(table: Array, labels: Array, known: Array) -> Array:
    """The chance of low efficiency for each shader that is not known."""
    taught = known & ~np.isnan(labels)
    forest = RandomForestClassifier(200, min_samples_leaf=2, random_state=0, n_jobs=cores()).fit(
        table[taught], labels[taught]
    )
    return np.asarray(forest.predict_proba(table[~known])[:, 1]).round(9)
