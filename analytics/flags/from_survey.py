"""Training on labels that whole groups carry: the simulation's, or the user's own."""

import numpy as np
import pandas as pd

from shadermotif.analytics.flags import metrics
from shadermotif.analytics.flags.baselines import look_up, opcode_table
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY, spaced
from shadermotif.analytics.flags.labels import Labels
from shadermotif.analytics.flags.model import Card, Model, TooLittle, calibrate, fit, folds
from shadermotif.analytics.flags.survey import Survey
from shadermotif.cypher.program import Array

_FEWEST_OF_A_CLASS, _MOST_EXAMPLES, _FOLDS = 20, 24_000, 3
_TREES = {"iterations": 120, "depth": 6, "learning_rate": 0.18, "rsm": 0.25}


def train_on_simulation(family: str, survey: Survey, applications: Array) -> Model:
    """`applications` has each program's. The survey must have been taken without the estimate."""
    labels, programs = (survey.rows["simulated"] >= LOW_EFFICIENCY).to_numpy(), survey.rows["program"].to_numpy()
    card = Card(family, "simulation", f"simulated stall in {len(applications)} programs")
    if min(labels.sum(), (~labels).sum()) < _FEWEST_OF_A_CLASS:
        raise TooLittle(f"{labels.sum()} of {len(labels)} examples stall, and {_FEWEST_OF_A_CLASS} of each are needed")
    units, card.held_out = _units(applications[programs], programs)
    fold = folds(units, _FOLDS)
    # Examples abound, so one fold is held out for good, which spares a second training.
    test = fold == fold.max()
    model = _fit(card, survey, labels, ~test)
    table = _table_scores(survey, np.log1p(survey.members["simulated"].to_numpy()), ~test)
    _assess(card, model.margins(survey.features[test]), table[test], survey.features[test], labels[test], None)
    return model


def train_on_labels(family: str, survey: Survey, applications: Array, given: Labels) -> Model:
    """An occurrence carries its motif's label, or else its shader's; whichever is used stays whole in a fold."""
    programs, by_motif = survey.rows["program"].to_numpy(), given.teacher() == "motifs"
    subjects = survey.rows["motif" if by_motif else "program"]
    carried = subjects.map(given.motifs if by_motif else given.programs)
    known, labels = carried.notna().to_numpy(), carried.eq(True).to_numpy()
    card = Card(family, "labels", f"your labels for {subjects[known].nunique()} {given.teacher()}")
    fold, margins, table = np.full(len(known), -1), np.full(len(known), np.nan), np.zeros(len(known))
    if by_motif:
        units, card.held_out = subjects.to_numpy()[known], "motifs"
        for label in (False, True):
            fold[known & (labels == label)] = folds(units[labels[known] == label], _FOLDS)
    else:
        units, card.held_out = _units(applications[programs][known], programs[known])
        fold[known] = folds(units, _FOLDS)
    for number in np.unique(fold[known]):
        test = fold == number
        try:
            margins[test] = _fit(card, survey, labels, known & ~test).margins(survey.features[test])
        except TooLittle:
            continue
        table[test] = _table_scores(survey, labels[survey.members["row"]], known & ~test)[test]
    test = ~np.isnan(margins)
    if len(np.unique(labels[test])) < 2:
        raise TooLittle(f"the labels cannot be checked on held-out {card.held_out}; label both kinds in each")
    # A label is one observation, however many occurrences carry it.
    weights = 1 / subjects.map(subjects.value_counts()).to_numpy()[test]
    _assess(card, margins[test], table[test], survey.features[test], labels[test], weights)
    return _fit(card, survey, labels, known)


def _units(applications: Array, programs: Array) -> tuple[Array, str]:
    if len(set(applications)) > 1:
        return applications, "applications"
    if len(set(programs)) < 2:
        raise TooLittle("there is one program, so none can be held out")
    return programs, "shaders of the same application"


def _fit(card: Card, survey: Survey, labels: Array, train: Array) -> Model:
    rows = np.flatnonzero(train)[spaced(int(train.sum()), _MOST_EXAMPLES)]
    return Model(card, fit(survey.features.iloc[rows], labels[rows], None, _TREES))


def _table_scores(survey: Survey, values: Array, train: Array) -> Array:
    """Each group's mean by an opcode table that was made from the members of the training groups."""
    row, opcodes, weight = (survey.members[name].to_numpy() for name in ("row", "opcode", "weight"))
    scores = look_up(opcode_table(opcodes[train[row]], values[train[row]]), opcodes)
    return np.asarray(np.bincount(row, scores * (weight + 1e-12)) / np.bincount(row, weight + 1e-12)).round(6)


def _assess(
    card: Card, margins: Array, table: Array, features: pd.DataFrame, labels: Array, weights: Array | None
) -> None:
    card.auc, card.opcode_table_auc = (metrics.median([metrics.auc(labels, scores)]) for scores in (margins, table))
    weights = np.ones(len(labels)) if weights is None else weights
    card.calibration = calibrate(margins, features["shape.size"].to_numpy(), labels, weights)
