"""Models and baselines, scored on profiles that they did not learn from."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

from shadermotif.analytics.flags import from_profiles, metrics
from shadermotif.analytics.flags.baselines import look_up
from shadermotif.analytics.flags.captures import Capture, by_family, match_motifs, stored_captures
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY, Groups
from shadermotif.analytics.flags.model import SHIPPED, Model, TooLittle
from shadermotif.analytics.motifs.stored import stored_motifs
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.hardware import isa_of
from shadermotif.cypher.home import MODELS
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.workers import cores

#: Gives a score for each of a capture's instructions, and one for each of the groups.
Predictor = Callable[[Capture, Groups], tuple[Array, Array]]
_MODELS = ("catboost", "random-forest", "opcode-table", "static-estimate")
_FIGURES = ("spearman", "auc", "motifSpearman", "motifAuc", "top5Share")


def evaluate_unseen(database: Database, home: Path, captures: list[Capture]) -> list[Row]:
    """Score the stored model of each family, or else the shipped one."""
    rows: list[Row] = []
    families, stored = by_family(captures), by_family(stored_captures(database))
    if not families:
        raise ShadermotifError(
            "These paths hold no profile with measured stalls. Give rocprof or Nsight Compute files."
        )
    for family, given in families.items():
        model = Model.load(home / MODELS, family) or Model.load(SHIPPED, family)
        card, training = model.card if model else None, []
        if card:
            say(f"{family}: the model learned from {card.trained_on}.")
            training = [capture for capture in stored.get(family, []) if capture.digest in card.captures]
            given = _unseen(given, card.captures, card.origins)
        if not given:
            continue
        match_motifs(given + training, stored_motifs(database, isa_of(family)))
        with stage(f"Evaluating {family}"):
            rows += (scored := score(model, training, given))
        if lacking := [row["model"] for row in scored if not row["kernels"]]:
            say(f"{family}: no figures for {', '.join(lacking)}. Ingest other {family} profiles and run 'flag' first.")
    if not rows:
        raise ShadermotifError("The model learned from all of these profiles. Give others, or no path at all.")
    return rows


def score(model: Model | None, training: list[Capture], captures: list[Capture]) -> list[Row]:
    """A row for the model and one for each baseline. The forest learns from `training`."""
    predictors = _predictors(model, training)
    return _summary(captures[0].family, "all", [_judge(capture, predictors) for capture in captures])


def _unseen(captures: list[Capture], digests: list[str], origins: list[str]) -> list[Capture]:
    new = [capture for capture in captures if capture.digest not in digests]
    if len(new) < len(captures):
        say(f"Left out {len(captures) - len(new)} profiles that the model learned from.")
    if known := sorted({capture.origin for capture in new} & set(origins)):
        say(f"The model learned from other profiles of {', '.join(known)}, so these figures flatter it.")
    return new


def evaluate_stored(database: Database) -> list[Row]:
    rows: list[Row] = []
    for family, captures in by_family(stored_captures(database)).items():
        match_motifs(captures, stored_motifs(database, isa_of(family)))
        rows += leave_origins_out(captures)
    if not rows:
        raise ShadermotifError(
            "Too little data: leaving an origin out needs profiles of one hardware family from two origins or more. "
            "Ingest more, or give the path of profiles to score."
        )
    return rows


def leave_origins_out(captures: list[Capture]) -> list[Row]:
    """Rows for all kernels together, and then for each origin."""
    family, origins = captures[0].family, sorted({capture.origin for capture in captures})
    if len(origins) < 2:
        say(f"{family}: all profiles come from {origins[0]}, so none can be left out.")
        return []
    judged = {}
    with stage(f"Leaving out each {family} origin", len(origins)) as progress:
        for origin in origins:
            training = [capture for capture in captures if capture.origin != origin]
            try:
                predictors = _predictors(from_profiles.train_uncalibrated(training), training)
                judged[origin] = [_judge(capture, predictors) for capture in captures if capture.origin == origin]
            except TooLittle as lack:
                say(f"{family}: too little to learn from without {origin}: {lack}.")
            progress.advance()
    parts = [("all", [kernel for kernels in judged.values() for kernel in kernels]), *judged.items()]
    return [row for origin, kernels in parts if kernels for row in _summary(family, origin, kernels)]


def _predictors(model: Model | None, training: list[Capture]) -> dict[str, Predictor]:
    found = {"static-estimate": _by_members(lambda capture: capture.program.instructions["stall"])}
    if model:
        found["catboost"] = lambda c, groups: (
            model.instruction_scores(c.tables),
            from_profiles.margins(model, c, groups),
        )
    if model and model.card.opcode_table:
        found["opcode-table"] = _by_members(lambda capture: look_up(model.card.opcode_table, capture.tables.opcodes))
    if training:
        found["random-forest"] = _forest(training)
    return found


def _by_members(predict: Callable[[Capture], Array]) -> Predictor:
    def predictor(capture: Capture, groups: Groups) -> tuple[Array, Array]:
        scores = predict(capture)
        # Rounded, so that the order of adding does not break ties.
        return scores, groups.mean(scores, capture.tables.code.weight).round(6)

    return predictor


def _forest(training: list[Capture]) -> Predictor:
    """The paper's learner, given the same features, labels and weights as CatBoost."""
    settings = {"n_estimators": 100, "max_features": "sqrt", "min_samples_leaf": 3, "random_state": 0}
    settings |= {"max_samples": 0.5, "n_jobs": cores()}
    features, stalls, weights = from_profiles.instruction_examples(training)
    regressor = RandomForestRegressor(**settings).fit(features, stalls[:, 1], weights)
    classifier = RandomForestClassifier(**settings).fit(*from_profiles.group_examples(training))

    def predictor(capture: Capture, groups: Groups) -> tuple[Array, Array]:
        low = classifier.predict_proba(capture.tables.of_groups(groups))[:, -1] if len(groups) else np.zeros(0)
        return regressor.predict(capture.tables.instructions).round(9), low.round(9)

    return predictor


def _judge(capture: Capture, predictors: dict[str, Predictor]) -> dict[str, tuple[float, ...]]:
    """Each predictor's `_FIGURES` on one kernel."""
    groups, count = Groups.join([capture.pairs, capture.motif_groups()]), len(capture.pairs)
    ratios, ran, figures = capture.ratios(groups), capture.ran, {}
    for name, predict in predictors.items():
        instructions, scores = predict(capture, groups)
        figures[name] = (
            metrics.spearman(capture.relative[ran], instructions[ran]),
            metrics.auc(ratios[:count] >= LOW_EFFICIENCY, scores[:count]),
            metrics.spearman(ratios[count:], scores[count:]),
            metrics.auc(ratios[count:] >= LOW_EFFICIENCY, scores[count:]),
            metrics.top_share(capture.stall[ran], instructions[ran]),
        )
    return dict(figures)


def _summary(family: str, origin: str, kernels: list[dict[str, tuple[float, ...]]]) -> list[Row]:
    rows = []
    for name in _MODELS:
        own = [kernel[name] for kernel in kernels if name in kernel]
        medians = {figure: metrics.median([row[column] for row in own]) for column, figure in enumerate(_FIGURES)}
        rows.append(
            {"isa": isa_of(family), "family": family, "origin": origin, "model": name, "kernels": len(own)} | medians
        )
    return rows
