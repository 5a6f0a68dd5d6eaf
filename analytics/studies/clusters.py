"""Clusters of motifs, by shared code and by graph characteristics, with a comparison of GDS's algorithms."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.sparse.csgraph import shortest_path
from sklearn.metrics import adjusted_rand_score
from sklearn.neighbors import kneighbors_graph
from sklearn.preprocessing import StandardScaler

from shadermotif.analytics import gds
from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.discovery.families import kinship
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.ranking import Find
from shadermotif.analytics.scopes import Scope
from shadermotif.analytics.studies.store import Finding, releases_of, store_study
from shadermotif.analytics.studies.subject import Subject, one_scope, title_of
from shadermotif.analytics.tallies import find_occurrences
from shadermotif.cypher.database import Database, Row, Tables
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import AWAITED_BY, KINDS, UNITS, VIEWS
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage
from shadermotif.cypher.selection import Selection

_NEIGHBOURS, _TRIALS, _KEPT_EDGES = 8, 6, 0.9


def characteristics(shape: Shape, units: dict[str, str]) -> dict[str, float]:
    """`units` gives each label's functional unit."""
    size = len(shape.labels)
    joined = np.zeros((size, size))
    for source, target, _ in shape.edges:
        joined[source, target] = source != target
    distances = shortest_path(joined)
    return {
        "size": size,
        "depth": float(distances[np.isfinite(distances)].max()),
        "fanIn": float(joined.sum(axis=0).max()),
        "fanOut": float(joined.sum(axis=1).max()),
        "inputs": int((joined.sum(axis=0) == 0).sum()),
        "outputs": int((joined.sum(axis=1) == 0).sum()),
        "rejoins": len(shape.edges) - size + 1,
        "waits": sum(kind == AWAITED_BY for _, _, kind in shape.edges),
        **{unit: sum(units[label] == unit for label in shape.labels) / size for unit in UNITS},
    }


def _units(corpus: Corpus, view: str) -> dict[str, str]:
    """A label that spans several units goes with its commonest opcode."""
    rising = np.argsort(np.bincount(corpus.op, minlength=len(corpus.opcodes)), kind="stable")
    return {getattr(corpus.opcodes[op], VIEWS[view].label): KINDS[corpus.opcodes[op].kind].unit for op in rising}


@dataclass
class Motifs:
    """The stored motifs of one view that occur in a scope."""

    ground: Ground
    stored: list[Row]
    finds: list[Find]
    traits: list[dict[str, float]]

    @classmethod
    def of(cls, database: Database, scope: Scope, view: str | None) -> "Motifs":
        subject = Subject(database, scope.isa, scope.shaders)
        view = view or str(subject.motifs[0]["view"])
        ground, stored = Ground(scope, subject.corpus, view), [m for m in subject.motifs if m["view"] == view]
        with stage("Counting motifs"):
            shapes, starts = [Shape.of_stored(motif) for motif in stored], subject.corpus.starts.astype(np.int32)
            present = [
                (motif, Find(shape, rows[:, 1:] + starts[rows[:, :1]], np.unique(rows[:, 0])))
                for motif, shape, rows in zip(
                    stored, shapes, find_occurrences(subject.corpus.programs, view, shapes), strict=True
                )
                if len(rows)
            ]
        if not present:
            raise ShadermotifError(f"No stored {view} motif occurs in {scope.name}. Run 'shadermotif mine' on it.")
        finds, units = [find for _, find in present], _units(subject.corpus, view)
        return cls(ground, [motif for motif, _ in present], finds, [characteristics(f.shape, units) for f in finds])

    def likeness(self, basis: str) -> Array:
        """A symmetric matrix of weights. `basis` is code, shape or both, in which each has half the weight."""
        count, parts = len(self.finds), []
        if basis != "shape":
            parts.append(kinship(self.ground, self.finds))
        if basis != "code" and count > 1:
            points = StandardScaler().fit_transform(np.log1p([list(own.values()) for own in self.traits]))
            near = kneighbors_graph(points, min(_NEIGHBOURS, count - 1)).toarray()
            weights = near / (1 + np.linalg.norm(points[:, None] - points, axis=2))
            parts.append(np.maximum(weights, weights.T))
        return sum((count * part / part.sum() for part in parts if part.any()), np.zeros((count, count)))


def modularity(weights: Array, labels: Array) -> float:
    degrees, total = weights.sum(axis=1), weights.sum()
    return float((weights - np.outer(degrees, degrees) / total)[labels[:, None] == labels].sum() / total)


def cluster(database: Database, weights: Array, algorithms: list[str], trial: int = 0) -> dict[str, Array]:
    """Each motif's cluster, numbered by first member. A trial shuffles the motifs and drops a tenth of the edges."""
    pairs, random = np.argwhere(np.triu(weights, 1)), np.random.default_rng(trial)
    names = np.arange(len(weights))
    if trial:
        pairs, names = random.permutation(pairs)[: round(len(pairs) * _KEPT_EDGES)], random.permutation(names)
    found = gds.communities_by(database, names[pairs], weights[pairs[:, 0], pairs[:, 1]], algorithms)
    return {algorithm: _numbered([own.get(n, -1 - n) for n in names.tolist()]) for algorithm, own in found.items()}


def _numbered(labels: list[int]) -> Array:
    numbers: dict[int, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels])


def compare(database: Database, weights: Array) -> tuple[dict[str, Array], list[Row]]:
    """Each algorithm's clusters, and its figures. Stability is the mean adjusted Rand index between trials."""
    whole, *trials = (cluster(database, weights, list(gds.ALGORITHMS), trial) for trial in range(_TRIALS + 1))
    return whole, [
        {
            "algorithm": name,
            "clusters": int(labels.max()) + 1,
            "modularity": modularity(weights, labels) if weights.any() else None,
            "stability": float(np.mean([adjusted_rand_score(a[name], b[name]) for a, b in combinations(trials, 2)])),
            "default": name == gds.BEST_ALGORITHM,
        }
        for name, labels in whole.items()
    ]


def study_clusters(
    database: Database, selection: Selection, view: str | None, basis: str, algorithm: str | None
) -> Tables:
    gds.require(database)
    scope = one_scope(database, selection)
    found, algorithm = Motifs.of(database, scope, view), algorithm or gds.BEST_ALGORITHM
    motifs, finds, traits, weights = found.stored, found.finds, found.traits, found.likeness(basis)
    with stage("Comparing community algorithms"):
        clustered, algorithms = compare(database, weights)
    labels, rows, findings = clustered[algorithm], [], []
    for number in range(labels.max() + 1):
        own = np.flatnonzero(labels == number).tolist()
        mean = {name: float(np.mean([traits[k][name] for k in own])) for name in traits[0]}
        covered = np.zeros(len(found.ground.corpus.op), bool)
        covered[np.concatenate([finds[k].rows.ravel() for k in own])] = True
        row = {
            "cluster": number + 1,
            "motifs": len(own),
            "instructionShare": float(covered.mean()),
            **{name: mean[name] for name in ("size", "depth", "fanIn", "fanOut")},
            "units": ", ".join(f"{u} {mean[u]:.0%}" for u in sorted(UNITS, key=lambda u: -mean[u])[:2] if mean[u]),
            "representative": motifs[own[0]]["id"],
            "pattern": title_of(motifs[own[0]]),
        }
        rows.append(row)
        more = {"members": [motifs[k]["id"] for k in own], "algorithm": algorithm, "basis": basis}
        findings.append(Finding("MotifCluster", row | more))
    members = [
        {"cluster": int(labels[k]) + 1, "motif": motifs[k]["id"], **traits[k], "pattern": title_of(motifs[k])}
        for k in np.argsort(labels, kind="stable")
    ]
    tables = {"algorithms": algorithms, "clusters": rows, "members": members}
    store_study(
        database, "clusters", f"{scope.name}, {found.ground.view}", releases_of(scope.shaders), tables, findings
    )
    return tables
