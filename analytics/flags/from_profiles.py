"""Training on measured stalls."""

import hashlib
from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from shadermotif.analytics.flags import metrics
from shadermotif.analytics.flags.baselines import look_up, opcode_table
from shadermotif.analytics.flags.captures import Capture
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY, Groups
from shadermotif.analytics.flags.model import Card, Model, TooLittle, calibrate, fit, folds
from shadermotif.cypher.program import Array

_FEWEST_KERNELS, _FEWEST_INSTRUCTIONS, _FOLDS = 3, 300, 3
_GROUP_TREES = {"iterations": 300, "depth": 6, "learning_rate": 0.05, "rsm": 0.15}
_INSTRUCTION_TREES = {"iterations": 400, "depth": 5, "learning_rate": 0.06, "rsm": 0.25}


class Examples(NamedTuple):
    features: pd.DataFrame | Array
    targets: Array
    weights: Array


def group_examples(captures: list[Capture]) -> Examples:
    own = [(capture, capture.training_groups()) for capture in captures]
    features = pd.concat([capture.tables.of_groups(groups) for capture, groups in own], ignore_index=True)
    labels = np.concatenate([capture.ratios(groups) >= LOW_EFFICIENCY for capture, groups in own])
    return Examples(features, labels, _weights(captures, [len(groups) for _, groups in own]))


def instruction_examples(captures: list[Capture]) -> Examples:
    own = [(capture, capture.training_instructions()) for capture in captures]
    stalls = [capture.relative[rows] for capture, rows in own]
    targets = [np.column_stack([2 * metrics.ranks(stall) / len(stall), np.log1p(stall)]) for stall in stalls]
    features = np.concatenate([capture.tables.instructions[rows] for capture, rows in own])
    return Examples(features, np.concatenate(targets), _weights(captures, [len(stall) for stall in stalls]))


def _weights(captures: list[Capture], counts: list[int]) -> Array:
    """An origin's kernels are much alike, and so are a kernel's instructions, so more of either count for less."""
    origins = Counter(capture.origin for capture in captures)
    each = [max(count, 100) ** -0.75 / origins[c.origin] ** 0.5 for c, count in zip(captures, counts, strict=True)]
    weights = np.repeat(each, counts)
    return weights / weights.mean() if len(weights) else weights


def describe_training(captures: list[Capture]) -> Card:
    origins = sorted({capture.origin for capture in captures})
    motifs = sorted({motif for capture in captures for motif in capture.occurrences})
    named = ", ".join(origins) if len(origins) <= 4 else f"{len(origins)} origins"
    return Card(
        captures[0].family,
        "profiles",
        f"{len(captures)} profiles from {named}",
        origins=origins,
        captures=[capture.digest for capture in captures],
        motifs=hashlib.sha256(repr(motifs).encode()).hexdigest()[:24],
    )


def train_uncalibrated(captures: list[Capture]) -> Model:
    card = describe_training(captures)
    card.opcode_table = opcode_table(
        np.concatenate([capture.tables.opcodes[capture.ran] for capture in captures]),
        np.log1p(np.concatenate([capture.relative[capture.ran] for capture in captures])),
    )
    classifier = fit(*group_examples(captures), _GROUP_TREES)
    return Model(card, classifier, fit(*instruction_examples(captures), _INSTRUCTION_TREES))


def margins(model: Model, capture: Capture, groups: Groups) -> Array:
    return model.margins(capture.tables.of_groups(groups), model.expected(capture.tables, groups))


def train(captures: list[Capture]) -> Model:
    """A model of all these captures, calibrated on what models of some origins say of the others."""
    kernels, executed = len({capture.hash for capture in captures}), sum(int(c.ran.sum()) for c in captures)
    if kernels < _FEWEST_KERNELS or executed < _FEWEST_INSTRUCTIONS:
        raise TooLittle(
            f"{kernels} profiled kernels with {executed} executed instructions, where training needs "
            f"{_FEWEST_KERNELS} and {_FEWEST_INSTRUCTIONS}"
        )
    model = train_uncalibrated(captures)
    by_origin = len(model.card.origins) > 1
    fold = folds(np.array([capture.origin if by_origin else capture.hash for capture in captures]), _FOLDS)
    tested, seen, aucs, table_aucs = [], [], [], []
    for number in np.unique(fold):
        try:
            part = train_uncalibrated([c for c, own in zip(captures, fold, strict=True) if own != number])
        except TooLittle:
            continue
        for capture in (c for c, own in zip(captures, fold, strict=True) if own == number):
            groups, pairs = capture.training_groups(), capture.pairs
            tested.append(capture)
            seen.append((margins(part, capture, groups), groups.sizes, capture.ratios(groups) >= LOW_EFFICIENCY))
            low, table = (
                capture.ratios(pairs) >= LOW_EFFICIENCY,
                look_up(part.card.opcode_table, capture.tables.opcodes),
            )
            aucs.append(metrics.auc(low, margins(part, capture, pairs)))
            table_aucs.append(metrics.auc(low, pairs.mean(table, capture.tables.code.weight)))
    if not tested:
        raise TooLittle("no profile can be held out, because the others then show no low efficiency")
    held_out, sizes, labels = (np.concatenate(column) for column in zip(*seen, strict=True))
    model.card.calibration = calibrate(held_out, sizes, labels, _weights(tested, [len(own[0]) for own in seen]))
    model.card.held_out = "origins" if by_origin else "kernels of the same origin"
    model.card.auc, model.card.opcode_table_auc = metrics.median(aucs), metrics.median(table_aucs)
    return model
