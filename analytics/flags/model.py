"""A trained model: CatBoost's trees, their calibration, and a card that says what they learned from."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import catboost
import numpy as np
import pandas as pd

from shadermotif.analytics.flags.groups import Groups
from shadermotif.analytics.flags.tables import Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array
from shadermotif.cypher.workers import cores

#: Raise this whenever a feature, or the way that outputs are combined, changes.
FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "models"
_STALL_WEIGHT = 1.5


class TooLittle(ShadermotifError):
    """There is not enough to learn from. The message says what is lacking."""


@dataclass
class Card:
    family: str
    #: profiles, labels or simulation.
    source: str
    trained_on: str
    held_out: str | None = None
    auc: float | None = None
    opcode_table_auc: float | None = None
    #: The logit of a score is this times (1, margin, log size).
    calibration: list[float] = field(default_factory=lambda: [0.0, 1.0, 0.0])
    #: Only for profiles: their origins and digests, the motifs that gave examples, and the baseline's table.
    origins: list[str] = field(default_factory=list)
    captures: list[str] = field(default_factory=list)
    motifs: str = ""
    opcode_table: dict[str, float] = field(default_factory=dict)

    @property
    def inputs(self) -> tuple[object, ...]:
        """Training on the same again would give the same model."""
        return self.source, self.origins, self.captures, self.motifs


@dataclass
class Model:
    card: Card
    #: Tells whether a group has low efficiency.
    classifier: catboost.CatBoost
    #: Gives an instruction's rank in its kernel by stall per execution, and log(1 + that stall over the kernel's mean).
    regressor: catboost.CatBoost | None = None

    @property
    def evidence(self) -> str:
        return "estimated" if self.card.source == "simulation" else "predicted"

    def instruction_scores(self, tables: Tables) -> Array:
        """Higher for more stall per execution."""
        if not self.regressor:
            return self.margins(tables.of_groups(Groups.of(tables.code.index[:, None])))
        return np.asarray(self.regressor.predict(tables.instructions) @ (1, 1 / 3))

    def expected(self, tables: Tables, groups: Groups) -> Array:
        """What the members' own predicted stalls add to each group's margin."""
        if not self.regressor or not len(groups):
            return np.zeros(len(groups))
        stall = np.expm1(np.maximum(self.regressor.predict(tables.instructions)[:, 1], 0))
        return np.asarray(_STALL_WEIGHT * np.log(groups.mean(stall, tables.code.weight) + 0.05))

    def margins(self, features: pd.DataFrame, expected: Array | float = 0.0) -> Array:
        if not len(features):
            return np.zeros(0)
        known = features[self.classifier.feature_names_].to_numpy()
        return np.asarray(self.classifier.predict(known, prediction_type="RawFormulaVal") + expected)

    def scores(self, features: pd.DataFrame, expected: Array | float = 0.0) -> Array:
        """The probability that each group has low efficiency."""
        return _sigmoid(_terms(self.margins(features, expected), features["shape.size"]) @ self.card.calibration)

    def contributions(self, features: pd.DataFrame) -> pd.DataFrame:
        """SHAP values."""
        known = features[self.classifier.feature_names_]
        values = self.classifier.get_feature_importance(catboost.Pool(known), type="ShapValues", thread_count=cores())
        return pd.DataFrame(values[:, :-1], columns=known.columns)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for trees, path in zip((self.regressor, self.classifier), _files(folder, self.card.family), strict=True):
            if trees:
                trees.get_metadata()["shadermotif"] = json.dumps({"format": FORMAT_VERSION, **asdict(self.card)})
                trees.save_model(str(path.with_suffix(".part")))
                path.with_suffix(".part").replace(path)
            else:
                path.unlink(missing_ok=True)

    @staticmethod
    def forget(folder: Path, family: str) -> None:
        for path in _files(folder, family):
            path.unlink(missing_ok=True)

    @classmethod
    def load(cls, folder: Path, family: str) -> "Model | None":
        instructions, groups = _files(folder, family)
        if not groups.exists():
            return None
        classifier, card = _read(groups)
        regressor, other = _read(instructions) if card.source == "profiles" else (None, card)
        if other != card:
            raise ShadermotifError(f"{instructions} belongs to another model. Run 'shadermotif flag' to train again.")
        return cls(card, classifier, regressor)


def _files(folder: Path, family: str) -> tuple[Path, Path]:
    return folder / f"{family}-instructions.cbm", folder / f"{family}.cbm"


def _read(path: Path) -> tuple[catboost.CatBoost, Card]:
    remedy = "Run 'shadermotif flag' to train again."
    try:
        trees = catboost.CatBoost().load_model(str(path))
        card = json.loads(trees.get_metadata()["shadermotif"])
    except (catboost.CatBoostError, KeyError, ValueError) as error:
        raise ShadermotifError(f"{path} is missing, damaged or not a shadermotif model. {remedy}") from error
    if (version := card.pop("format", None)) != FORMAT_VERSION:
        raise ShadermotifError(f"{path} has model format {version}, and this version reads {FORMAT_VERSION}. {remedy}")
    return trees, Card(**card)


def fit(
    features: pd.DataFrame | Array, targets: Array, weights: Array | None, trees: dict[str, Any]
) -> catboost.CatBoost:
    """Seeded trees: a classifier for true and false, a regressor for columns of numbers."""
    if not len(targets) or not np.ptp(targets.astype(float), axis=0).all():
        raise TooLittle("the examples do not include both low and normal efficiency")
    if not np.ptp(np.asarray(features), axis=0).any():
        raise TooLittle("the examples all look the same")
    settings = trees | {"loss_function": "Logloss" if targets.ndim == 1 else "MultiRMSE", "border_count": 32}
    settings |= {"random_seed": 0, "thread_count": cores(), "allow_writing_files": False, "verbose": False}
    return catboost.CatBoost(settings).fit(features, targets.astype(float), sample_weight=weights)


def calibrate(margins: Array, sizes: Array, labels: Array, weights: Array) -> list[float]:
    """Platt scaling on held-out margins, pulled towards no change so that a few examples cannot upset it."""
    terms, prior = _terms(margins, sizes), np.array([0.0, 1.0, 0.0])
    curvature = np.linalg.inv(terms.T @ (terms * weights[:, None]) / 4 + np.eye(3))
    found = prior.copy()
    # Steps by a bound on the curvature always improve the fit, where Newton's can overshoot.
    for _ in range(200):
        found += curvature @ (terms.T @ (weights * (labels - _sigmoid(terms @ found))) + prior - found)
    if found[1] <= 0:
        # The trees were no help on held-out examples, so every score is the base rate.
        rate = (weights @ labels + 1) / (weights.sum() + 2)
        return [float(np.log(rate / (1 - rate))), 0.0, 0.0]
    return [round(value, 6) for value in found.tolist()]


def folds(units: Array, count: int) -> Array:
    """A fold for each example. Examples of one unit stay together, and folds are about the same size."""
    numbers, _ = pd.factorize(units, sort=True)
    sizes, totals = np.bincount(numbers), np.zeros(count)
    fold = np.zeros(len(sizes), np.int64)
    for unit in np.argsort(-sizes, kind="stable"):
        fold[unit] = totals.argmin()
        totals[fold[unit]] += sizes[unit]
    return np.asarray(fold[numbers])


def _terms(margins: Array, sizes: Array) -> Array:
    return np.column_stack([np.ones(len(margins)), margins, np.log(sizes / 2)])


def _sigmoid(logits: Array) -> Array:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)
