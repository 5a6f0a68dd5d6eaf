"""The graph of each shader's nearest neighbours in a scope, by GDS kNN on its structure."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from shadermotif.analytics import gds
from shadermotif.analytics.studies.fingerprints import Index, fingerprints
from shadermotif.analytics.studies.store import Finding, Link, releases_of, store_study
from shadermotif.analytics.studies.subject import Subject
from shadermotif.cypher.database import Database, Row, Tables, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array, Program
from shadermotif.cypher.progress import stage
from shadermotif.cypher.selection import Selection

# Asked for fewer, GDS's approximate search often misses the nearest.
_DIMENSIONS, _FEWEST_SEARCHED = 128, 15


def embed(programs: list[Program]) -> Array:
    """GDS compares dense vectors, so the fingerprints are reduced to their main directions."""
    prints = fingerprints(programs)
    columns = np.unique(prints.feature, return_inverse=True)[1]
    table = normalize(sparse.csr_array((Index([prints], [len(programs)]).weights(prints), (prints.program, columns))))
    directions, lengths, _ = randomized_svd(table, min(_DIMENSIONS, *table.shape), n_iter=2, random_state=0)
    return np.asarray(normalize(directions * lengths))


def nearest(database: Database, vectors: Array, count: int) -> list[Row]:
    """For each vector in order, the `others` that are nearest and their `cosines`."""
    with gds.projected(database, "project_vectors", vectors=vectors) as name:
        return database.write(
            statement("gds/stream_nearest"), name=name, count=count, searched=max(count, _FEWEST_SEARCHED)
        )


def study_neighbours(database: Database, selection: Selection, count: int) -> Tables:
    gds.require(database)
    subject = Subject.of(database, selection)
    shaders, programs = subject.shaders, subject.corpus.programs
    if len(shaders) < 2:
        raise ShadermotifError("This scope has only one shader, so it has no neighbours. Choose a wider one.")
    with stage("Finding neighbours"):
        found = nearest(database, embed(programs), count)
    findings, by_application = [], dict[str, list[tuple[float, bool]]]()
    for row in found:
        own, others = shaders[row["node"]], [shaders[other] for other in row["others"]]
        links = [
            Link("NEAR", other["key"], {"rank": rank, "similarity": round(cosine, 4)})
            for rank, (other, cosine) in enumerate(zip(others, row["cosines"], strict=True), 1)
        ]
        findings.append(Finding("Neighbourhood", {"shader": own["id"]}, [Link("OF", own["key"]), *links]))
        abroad = others[0]["application"] != own["application"]
        by_application.setdefault(own["application"], []).append((row["cosines"][0], abroad))
    rows = [
        {"application": name, "shaders": len(pairs)}
        | dict(zip(("similarity", "nearestIsElsewhere"), np.mean(pairs, axis=0).round(4).tolist(), strict=True))
        for name, pairs in sorted(by_application.items())
    ]
    tables = {"applications": rows}
    store_study(database, "neighbours", selection.scope_name(subject.isa), releases_of(shaders), tables, findings)
    return tables
