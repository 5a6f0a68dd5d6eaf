"""How well predictions order what was observed. Each gives NaN where it is undefined."""

import math

import numpy as np
import pandas as pd

from shadermotif.cypher.program import Array

_TOP = 0.05


def ranks(values: Array) -> Array:
    """From 1; ties share their mean rank."""
    return np.asarray(pd.Series(values, dtype=float).rank())


def auc(labels: Array, scores: Array) -> float:
    positives = int(labels.sum())
    if positives in (0, len(labels)):
        return math.nan
    above = ranks(scores)[labels].sum() - positives * (positives + 1) / 2
    return float(above / positives / (len(labels) - positives))


def spearman(observed: Array, scores: Array) -> float:
    if len(observed) < 3 or not np.ptp(observed):
        return math.nan
    return float(np.corrcoef(ranks(observed), ranks(scores))[0, 1]) if np.ptp(scores) else 0.0


def top_share(stall: Array, scores: Array) -> float:
    """The share of all stall in the top 5% of scores. Ties at the cut count in proportion."""
    count = math.ceil(_TOP * len(scores))
    cut = np.sort(scores)[-count]
    above = scores > cut
    return float((stall[above].sum() + (count - above.sum()) * stall[scores == cut].mean()) / stall.sum())


def median(values: list[float]) -> float | None:
    """Of those that are defined, rounded for a report."""
    defined = [value for value in values if not math.isnan(value)]
    return round(float(np.median(defined)), 3) if defined else None
