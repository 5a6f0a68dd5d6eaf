"""Each motif's flag, from the best evidence that there is for it."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from shadermotif.analytics.flags.captures import Capture
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY, Groups
from shadermotif.analytics.flags.labels import Labels
from shadermotif.analytics.flags.model import Model
from shadermotif.analytics.flags.reasons import explain
from shadermotif.analytics.flags.survey import Survey
from shadermotif.cypher.database import Row
from shadermotif.cypher.program import Array

FLAGGED_FROM = 0.5
_FEWEST_OBSERVATIONS = 3

#: A program's hash and instructions in it.
Place = tuple[str, tuple[int, ...]]


@dataclass
class Verdict:
    low: bool
    score: float
    evidence: str
    reason: str
    #: Measured figures, as properties of the motif.
    measured: Row = field(default_factory=dict)
    #: Properties of the occurrences that were judged.
    occurrences: dict[Place, Row] = field(default_factory=dict)


def judgement(score: float, evidence: str) -> Row:
    return {"score": round(float(score), 4), "lowEfficiency": bool(score >= FLAGGED_FROM), "evidence": evidence}


def by_model(model: Model | None, survey: Survey, sampled: pd.DataFrame) -> dict[str, Verdict]:
    """`sampled` is the survey's rows for a fair sample of occurrences, with their `score`."""
    means = sampled.groupby("motif")["score"].mean().round(4)
    flagged = (means >= FLAGGED_FROM).tolist()
    if model:
        middle = sampled.sort_values("score", kind="stable").groupby("motif")["score"]
        typical = [scores.index[len(scores) // 2] for _, scores in middle]
        reasons = explain(model, survey.features.loc[typical], flagged)
    else:
        reasons = [
            f"{score:.0%} of its occurrences stall at twice their program's mean or more in the simulation. "
            "Estimated with no model, as there was too little to learn from."
            for score in means
        ]
    evidence = model.evidence if model else "estimated"
    rows = zip(means.index, flagged, means.tolist(), reasons, strict=True)
    return {motif: Verdict(low, score, evidence, reason) for motif, low, score, reason in rows}


def apply_labels(verdict: Verdict, motif: str, programs: Array, labels: Labels) -> None:
    """`programs` has the program of each of the motif's occurrences."""
    if motif in labels.motifs:
        verdict.low = labels.motifs[motif]
        verdict.score, verdict.evidence = float(verdict.low), "labelled"
        verdict.reason = f"You labelled it as {'low' if verdict.low else 'normal'} in efficiency."
    elif len(set(labels.programs.values())) == 2:
        own = [labels.programs[number] for number in np.unique(programs).tolist() if number in labels.programs]
        if len(own) >= _FEWEST_OBSERVATIONS:
            share, usual = float(np.mean(own)), float(np.mean(list(labels.programs.values())))
            verdict.low, verdict.score = share >= FLAGGED_FROM and share > usual, round(share, 4)
            verdict.evidence = "labelled"
            verdict.reason = (
                f"By your labels and timings, {sum(own)} of the {len(own)} shaders that have it are low in "
                f"efficiency, against {usual:.0%} of all."
            )


def apply_measurements(verdict: Verdict, motif: str, count: int, captures: list[Capture], family: str) -> None:
    """`count` is the motif's number of occurrences in `family`. Captures of other families only add figures."""
    having = [capture for capture in captures if motif in capture.occurrences]
    having = [capture for capture in having if capture.family == family] or having
    if not having:
        return
    ratios, weights, waiting, blamed = [], [], 0.0, 0.0
    for capture in having:
        table = capture.occurrences[motif]
        groups, total = Groups.of(table), capture.executions.sum()
        ratios.append(capture.ratios(groups))
        # Every kernel counts alike, however long it was traced.
        weights.append(capture.executions[table].sum(axis=1) / total)
        waiting += float((capture.relative * capture.executions * capture.waits)[table].sum() / total)
        if capture.blamed is not None:
            blamed += float(capture.blamed[table].sum() / capture.stall.sum())
        for members, own in zip(table.tolist(), ratios[-1].tolist(), strict=True):
            measured = judgement(own >= LOW_EFFICIENCY, "measured") | {"stallRatio": round(own, 3)}
            verdict.occurrences[capture.hash, tuple(members)] = measured
    ratio, weight = np.concatenate(ratios), np.concatenate(weights)
    pooled = float(ratio @ weight / weight.sum())
    lower, middle, upper = np.percentile(ratio, [25, 50, 75]).round(3).tolist()
    verdict.measured = {
        "measuredOccurrences": len(ratio),
        "stallRatio": round(pooled, 3),
        "blamedStallRatio": round(blamed / float(weight.sum()), 3),
        "stallMedian": middle,
        "stallSpread": round(upper - lower, 3),
    }
    if having[0].family == family and len(ratio) >= min(_FEWEST_OBSERVATIONS, count / 2):
        verdict.low, verdict.evidence = pooled >= LOW_EFFICIENCY, "measured"
        verdict.score = round(float((ratio >= LOW_EFFICIENCY) @ weight / weight.sum()), 4)
        where = f"; {waiting / (ratio @ weight):.0%} of that is at waits for memory" if waiting else ""
        verdict.reason = (
            f"Measured: {len(ratio)} occurrences in {len(having)} profiles stall {pooled:.1f} times as much as their "
            f"kernels do on average (median {middle:.1f}, middle half {lower:.1f} to {upper:.1f}){where}."
        )
