"""The flag job: for each hardware family, learn from the best evidence, judge motifs and programs, and store it all."""

from pathlib import Path

import numpy as np
import pandas as pd

from shadermotif.analytics.corpus import programs_of
from shadermotif.analytics.flags import export, verdicts
from shadermotif.analytics.flags.captures import Capture, by_family, match_motifs, stored_captures
from shadermotif.analytics.flags.family import Family, families
from shadermotif.analytics.flags.groups import LOW_EFFICIENCY
from shadermotif.analytics.flags.learning import learn
from shadermotif.analytics.flags.model import Model
from shadermotif.analytics.flags.results import Results, store_results, stored_places
from shadermotif.analytics.flags.survey import Survey, take_survey
from shadermotif.analytics.motifs.stored import stored_motifs
from shadermotif.analytics.parts import shader_parts
from shadermotif.analytics.scopes import select
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.hardware import isa_of
from shadermotif.cypher.home import MODELS
from shadermotif.cypher.lease import writing
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.selection import Selection

_EVIDENCE = ("measured", "labelled", "predicted", "estimated")


def flag(database: Database, home: Path, features_file: Path | None = None) -> list[Row]:
    """Returns a row for each hardware family."""
    if features_file:
        export.check(features_file)
    summary, features, results = [], [], Results()
    with writing(database):
        scopes, stored = select(database, Selection()), stored_places(database)
        labelled, usable = database.read(statement("flags/labels"))[0], by_family(stored_captures(database))
        for scope in scopes:
            motifs, inside = stored_motifs(database, scope.isa), {shader["hash"] for shader in scope.shaders}
            own = [capture for name, some in usable.items() if isa_of(name) == scope.isa for capture in some]
            match_motifs(own, motifs)
            measured = [capture for capture in own if capture.hash in inside]
            if not motifs:
                say(f"No {scope.isa} motifs are stored, so only programs are scored. Run 'shadermotif mine' first.")
            for family in families(database, scope, motifs, labelled, stored):
                model, survey = learn(family, usable.get(family.name, []), home / MODELS)
                sampled = _judge(family, model, survey, results)
                _judge_the_rest(database, family.rest, model, results)
                for motif, rows in family.occurrences.items():
                    verdicts.apply_labels(results.motifs[motif], motif, rows[:, 0], family.labels)
                    verdicts.apply_measurements(results.motifs[motif], motif, len(rows), measured, family.name)
                _measure_programs(usable.get(family.name, []), results)
                summary.append(_summary(family, model, results))
                if features_file:
                    features.append(export.features(family, survey, sampled, results))
        with stage("Storing flags"):
            store_results(database, results, stored)
    if features_file:
        export.write(features, features_file)
    return summary


def _score(model: Model | None, survey: Survey, hashes: list[str], results: Results) -> str:
    """Give every row of the survey a score, and every program the mean of its pairs'. Returns the evidence."""
    rows, evidence = survey.rows, model.evidence if model else "estimated"
    simulated = (rows["simulated"] >= LOW_EFFICIENCY).astype(float)
    rows["score"] = model.scores(survey.features, rows["expected"].to_numpy()) if model else simulated
    for number, score in rows[rows["motif"] == ""].groupby("program")["score"].mean().items():
        results.programs[hashes[number]] = {"score": round(score, 4), "evidence": evidence}
    return evidence


def _judge(family: Family, model: Model | None, survey: Survey, results: Results) -> pd.DataFrame:
    """Add the model's verdicts to the results, and return the rows of the sampled occurrences."""
    evidence, rows = _score(model, survey, family.hashes, results), survey.rows
    occurrences = rows[rows["motif"] != ""]
    sampled = rows[(rows["motif"] != "") & family.is_fair(survey)]
    results.motifs |= verdicts.by_model(model, survey, sampled)
    for motif, place, score in zip(*(occurrences[name].tolist() for name in ("motif", "place", "score")), strict=True):
        number, *members = family.chosen[motif][place].tolist()
        results.motifs[motif].occurrences[family.hashes[number], tuple(members)] = verdicts.judgement(score, evidence)
    for number, low in family.labels.programs.items():
        results.programs[family.hashes[number]] = {"score": float(low), "evidence": "labelled"}
    return sampled


def _judge_the_rest(database: Database, shaders: list[Row], model: Model | None, results: Results) -> None:
    with_estimate = model is not None and model.evidence != "estimated"
    for part in shader_parts(shaders):
        survey = take_survey(list(programs_of(database, part)), {}, model, with_estimate=with_estimate)
        _score(model, survey, [shader["hash"] for shader in part], results)


def _measure_programs(captures: list[Capture], results: Results) -> None:
    for capture in (capture for capture in captures if len(capture.pairs)):
        runs = capture.executions[capture.pairs.members].reshape(-1, 2).min(axis=1)
        share = np.average(capture.ratios(capture.pairs) >= LOW_EFFICIENCY, weights=runs)
        results.programs[capture.hash] = {"score": round(float(share), 4), "evidence": "measured"}


def _summary(family: Family, model: Model | None, results: Results) -> Row:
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
