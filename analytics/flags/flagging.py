"""The flag job: for each hardware family, learn from the best evidence, judge motifs and programs, and store it all."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from shadermotif.analytics.corpus import load_programs
from shadermotif.analytics.flags import from_profiles, from_survey, verdicts
from shadermotif.analytics.flags.captures import Capture, by_family, match_motifs, occurrences_of, stored_captures
from shadermotif.analytics.flags.families import family_of, isa_of
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY, spaced
from shadermotif.analytics.flags.labels import Labels, program_labels
from shadermotif.analytics.flags.model import SHIPPED, Model, TooLittle
from shadermotif.analytics.flags.results import Results, store_results, stored_places
from shadermotif.analytics.flags.survey import Survey, take_survey
from shadermotif.analytics.flags.verdicts import Place
from shadermotif.analytics.scopes import Scope, Selection, select
from shadermotif.analytics.stored import StoredMotif, stored_motifs
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.lease import writing
from shadermotif.cypher.program import Array, Program
from shadermotif.cypher.progress import say, stage

_OCCURRENCES_A_MOTIF = 64
_EVIDENCE = ("measured", "labelled", "predicted", "estimated")


@dataclass
class _Family:
    """The programs of one hardware family, and the motifs that are mostly found in them."""

    name: str
    hashes: list[str]
    applications: Array
    programs: list[Program]
    occurrences: dict[str, Array]
    labels: Labels = field(default_factory=lambda: Labels({}, {}))

    @property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.hashes)}


@dataclass
class Flagged:
    #: A row for each hardware family.
    summary: list[Row] = field(default_factory=list)
    #: For each family, if asked for: a row for each sampled occurrence, with its features.
    features: list[pd.DataFrame] = field(default_factory=list)


def flag(database: Database, folder: Path, *, keep_features: bool = False) -> Flagged:
    """`folder` holds the models."""
    flagged, results = Flagged(), Results()
    with writing(database):
        scopes, stored = select(database, Selection()), stored_places(database)
        labelled, captures = database.read(statement("flag_labels"))[0], stored_captures(database)
        usable = by_family(captures)
        for scope in scopes:
            motifs, inside = stored_motifs(database, scope.isa), {shader["hash"] for shader in scope.shaders}
            own = [capture for name, some in usable.items() if isa_of(name) == scope.isa for capture in some]
            match_motifs(own, motifs)
            if not motifs:
                say(f"No {scope.isa} motifs are stored, so only programs are scored. Run 'shadermotif mine' first.")
            for family in _families(database, scope, motifs, labelled):
                chosen = _choose(family, stored)
                model, survey = _learn(family, chosen, usable.get(family.name, []), folder)
                sampled = _judge(family, chosen, model, survey, results)
                for motif, rows in family.occurrences.items():
                    verdict, measured = results.motifs[motif], [capture for capture in own if capture.hash in inside]
                    verdicts.apply_labels(verdict, motif, rows[:, 0], family.labels)
                    verdicts.apply_measurements(verdict, motif, len(rows), measured, family.name)
                _measure_programs(usable.get(family.name, []), results)
                flagged.summary.append(_summary(family, model, results))
                if keep_features:
                    flagged.features.append(_features(family, survey, sampled, results))
        with stage("Storing flags"):
            store_results(database, results, stored)
    return flagged


def _families(database: Database, scope: Scope, motifs: list[StoredMotif], labelled: Row) -> list[_Family]:
    """Labelled shaders of older releases are there to learn from too."""
    shaders: dict[str, dict[str, str]] = {}
    for shader in scope.shaders + [row for row in labelled["shaders"] if row["isa"] == scope.isa]:
        shaders.setdefault(family_of(shader["target"]), {}).setdefault(shader["hash"], shader["application"])
    families = []
    with stage("Finding occurrences"):
        for name, own in sorted(shaders.items()):
            programs = load_programs(database, list(own))
            applications = np.array(list(own.values()), object)
            families.append(_Family(name, list(own), applications, programs, occurrences_of(motifs, programs)))
    for motif in motifs:
        having = [family for family in families if motif.id in family.occurrences]
        for family in sorted(having, key=lambda f: len(np.unique(f.occurrences[motif.id][:, 0])))[:-1]:
            del family.occurrences[motif.id]
    for family in families:
        of_motifs = {motif: label for motif, label in labelled["motifs"] if motif in family.occurrences}
        family.labels = Labels(program_labels(labelled["shaders"], family.numbers, family.programs), of_motifs)
    return families


def _choose(family: _Family, stored: dict[str, dict[Place, str]]) -> dict[str, Array]:
    """The occurrences to score: a fair sample, and after it those that are stored as nodes."""
    chosen, numbers = {}, family.numbers
    for motif, rows in family.occurrences.items():
        nodes = [[numbers[name], *members] for name, members in stored.get(motif, {}) if name in numbers]
        chosen[motif] = np.concatenate(
            [rows[spaced(len(rows), _OCCURRENCES_A_MOTIF)], *[np.array(nodes)] * bool(nodes)]
        )
    return chosen


def _learn(
    family: _Family, chosen: dict[str, Array], captures: list[Capture], folder: Path
) -> tuple[Model | None, Survey]:
    """Try the user's profiles, their labels, the shipped model and the simulation, in that order."""
    name = family.name

    def surveyed(model: Model | None, *, with_estimate: bool = True) -> Survey:
        return take_survey(family.programs, chosen, model, with_estimate=with_estimate)

    if captures:
        try:
            model = _profile_model(captures, folder)
            return model, surveyed(model)
        except TooLittle as lack:
            say(f"{name}: too little profile data to learn from: {lack}.")
    if family.labels.programs or family.labels.motifs:
        try:
            family.labels.teacher()
            survey = surveyed(None)
            model = from_survey.train_on_labels(name, _fair(family, survey), family.applications, family.labels)
            model.save(folder)
            return model, survey
        except TooLittle as lack:
            say(f"{name}: too little labelled data to learn from: {lack}.")
    Model.forget(folder, name)
    if shipped := Model.load(SHIPPED, name):
        shipped.card.trained_on += " (shipped model)"
        return shipped, surveyed(shipped)
    survey = surveyed(None, with_estimate=False)
    say(f"{name}: these flags are estimated from a simulation, not measured. Ingest {name} profiles for better ones.")
    try:
        with stage("Training on the simulation"):
            model = from_survey.train_on_simulation(name, _fair(family, survey), family.applications)
    except TooLittle as lack:
        say(f"{name}: too little data to learn from: {lack}. Scores come straight from the simulation.")
        return None, survey
    model.save(folder)
    return model, survey


def _profile_model(captures: list[Capture], folder: Path) -> Model:
    wanted = from_profiles.describe_training(captures)
    try:
        model = Model.load(folder, wanted.family)
    except ShadermotifError:
        # It is damaged or of another format, and training again is the remedy.
        model = None
    if not model or model.card.inputs != wanted.inputs:
        with stage(f"Training on {wanted.trained_on}"):
            model = from_profiles.train(captures)
        model.save(folder)
    return model


def _is_fair(family: _Family, survey: Survey) -> Array:
    """Pairs and sampled occurrences. Stored ones are left out, or one run's picks would bias the next."""
    counts = {motif: min(len(rows), _OCCURRENCES_A_MOTIF) for motif, rows in family.occurrences.items()}
    return np.asarray(survey.rows["place"] < survey.rows["motif"].map(counts | {"": 0}))


def _fair(family: _Family, survey: Survey) -> Survey:
    return survey.where(_is_fair(family, survey))


def _judge(
    family: _Family, chosen: dict[str, Array], model: Model | None, survey: Survey, results: Results
) -> pd.DataFrame:
    """Add the model's verdicts to the results, and return the rows of the sampled occurrences."""
    rows, evidence = survey.rows, model.evidence if model else "estimated"
    simulated = (rows["simulated"] >= LOW_EFFICIENCY).astype(float)
    rows["score"] = model.scores(survey.features, rows["expected"].to_numpy()) if model else simulated
    occurrences = rows[rows["motif"] != ""]
    sampled = rows[(rows["motif"] != "") & _is_fair(family, survey)]
    results.motifs |= verdicts.by_model(model, survey, sampled)
    for motif, place, score in zip(*(occurrences[name].tolist() for name in ("motif", "place", "score")), strict=True):
        number, *members = chosen[motif][place].tolist()
        results.motifs[motif].occurrences[family.hashes[number], tuple(members)] = verdicts.judgement(score, evidence)
    for number, score in rows[rows["motif"] == ""].groupby("program")["score"].mean().items():
        results.programs[family.hashes[number]] = {"score": round(score, 4), "evidence": evidence}
    for number, low in family.labels.programs.items():
        results.programs[family.hashes[number]] = {"score": float(low), "evidence": "labelled"}
    return sampled


def _measure_programs(captures: list[Capture], results: Results) -> None:
    for capture in (capture for capture in captures if len(capture.pairs)):
        runs = capture.executions[capture.pairs.members].reshape(-1, 2).min(axis=1)
        share = np.average(capture.ratios(capture.pairs) >= LOW_EFFICIENCY, weights=runs)
        results.programs[capture.hash] = {"score": round(float(share), 4), "evidence": "measured"}


def _summary(family: _Family, model: Model | None, results: Results) -> Row:
    own, card = [results.motifs[motif] for motif in family.occurrences], model.card if model else None
    found = {verdict.evidence for verdict in own} or {model.evidence if model else "estimated"}
    return {
        "isa": isa_of(family.name),
        "family": family.name,
        "evidence": ", ".join(evidence for evidence in _EVIDENCE if evidence in found),
        "motifs": len(own),
        "flagged": sum(verdict.low for verdict in own),
        "auc": card and card.auc,
        "opcodeTableAuc": card and card.opcode_table_auc,
        "heldOut": card and card.held_out,
        "trainedOn": card and card.trained_on,
    }


def _features(family: _Family, survey: Survey, sampled: pd.DataFrame, results: Results) -> pd.DataFrame:
    own = [results.motifs[motif] for motif in sampled["motif"]]
    named = sampled[["motif", "score"]].assign(
        family=family.name,
        program=[family.hashes[number] for number in sampled["program"]],
        application=family.applications[sampled["program"]],
        simulatedStallRatio=sampled["simulated"],
        lowEfficiency=[verdict.low for verdict in own],
        evidence=[verdict.evidence for verdict in own],
    )
    return named.join(survey.features)
