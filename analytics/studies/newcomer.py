"""One application, seen against all the others: what it resembles, what is new in it, and what may run badly."""

from dataclasses import replace

import numpy as np

from shadermotif.analytics import gds
from shadermotif.analytics.scopes import select
from shadermotif.analytics.studies import suspects
from shadermotif.analytics.studies.fingerprints import Index
from shadermotif.analytics.studies.novelty import new_motifs
from shadermotif.analytics.studies.store import Finding, Link, releases_of, store_study
from shadermotif.analytics.studies.subject import Subject, one_scope, shares
from shadermotif.cypher.database import Database, Row, Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.selection import Selection

_LIKELY = 0.5


def resemblance(subject: Subject, known: Array) -> list[Row]:
    """Each new shader votes for the application of its nearest known one, as strongly as they are alike."""
    own, others = subject.part(~known), subject.part(known)
    index = Index.of(others.corpus.programs)
    alike = np.array([index.similarity(program) for program in own.corpus.programs])
    names, application = np.unique([shader["application"] for shader in others.shaders], return_inverse=True)
    best = np.column_stack([alike[:, application == number].max(axis=1) for number in range(len(names))])
    votes = shares(np.bincount(best.argmax(axis=1), best.max(axis=1), len(names)))
    mix, counts = shares(subject.motif_counts[~known].sum(axis=0)), subject.motif_counts[known]
    rows = []
    for number in np.lexsort((-best.mean(axis=0), -votes)).tolist():
        shader = int(best[:, number].argmax())
        rows.append(
            {
                "application": str(names[number]),
                "share": float(votes[number]),
                "similarity": float(best[:, number].mean()),
                "motifOverlap": float(np.minimum(mix, shares(counts[application == number].sum(axis=0))).sum()),
                "closest": own.shaders[shader]["id"],
                "to": others.shaders[np.where(application == number, alike[shader], -1).argmax()]["id"],
            }
        )
    return rows


def study_application(database: Database, selection: Selection, limit: int) -> Tables:
    """The known applications are those of the same release, or if it has no others, all that are stored."""
    gds.require(database)
    scope = one_scope(database, selection)
    name = scope.shaders[0]["application"]
    for wider in (replace(selection, application=None), Selection()):
        same_isa = [shader for own in select(database, wider) if own.isa == scope.isa for shader in own.shaders]
        if others := [shader for shader in same_isa if shader["application"].lower() != name.lower()]:
            break
    else:
        raise ShadermotifError(f"No other {scope.isa} application is stored to compare '{name}' with. Ingest some.")
    subject = Subject(database, scope.isa, scope.shaders + others)
    known = np.arange(len(subject.shaders)) >= len(scope.shaders)
    teacher, table = suspects.best_teacher(subject, known), suspects.features(subject)
    with stage("Comparing applications"):
        resembles = resemblance(subject, known)
    new, motifs = new_motifs(subject.part(~known), subject.corpus.programs[len(scope.shaders) :])
    if not teacher:
        say("The other applications have too few efficient or inefficient shaders to learn from, so none is scored.")
    scores = suspects.scores(table, teacher.labels, known) if teacher else np.zeros(0)
    # Tiny shaders are the surest to stall and the least worth a look, so the likely ones come by their cost.
    cycles = subject.by_kind(subject.corpus.cycles).sum(axis=1)[: len(scores)]
    worst = np.lexsort((-scores * cycles, scores < _LIKELY)).tolist()
    suspected = [
        {
            "shader": scope.shaders[k]["id"],
            "score": round(float(scores[k]), 4),
            "instructions": int(subject.sizes[k]),
            "estimatedCycles": round(cycles[k]),
        }
        for k in worst
    ]
    summary = {
        "application": name,
        "shaders": len(scope.shaders),
        "motifs": motifs,
        "newMotifs": len(new),
        "likelyInefficient": int((scores >= _LIKELY).sum()) if teacher else None,
        "evidence": teacher and teacher.evidence,
        "learnedFrom": teacher and teacher.meaning,
    }
    findings = [Finding("Resemblance", row) for row in resembles] + [Finding("NewMotif", row) for row in new]
    findings += [
        Finding("Assessment", row | {"evidence": summary["evidence"]}, [Link("OF", scope.shaders[k]["key"])])
        for k, row in zip(worst, suspected, strict=True)
    ]
    shown = {"application": [summary], "resembles": resembles, "newMotifs": new, "suspects": suspected}
    tables = {title: rows[:limit] for title, rows in shown.items()}
    store_study(database, "application", scope.name, releases_of(subject.shaders), tables, findings)
    return tables
