"""Families: motifs that cover the same instructions with the same operations, as communities in GDS."""

import math

import numpy as np
from scipy import sparse

from shadermotif.analytics import gds, parts
from shadermotif.analytics.discovery.ground import Ground
from shadermotif.analytics.discovery.ranking import Find
from shadermotif.cypher.database import Database
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage

_KIN = 0.35


def kinship(ground: Ground, ranked: list[Find]) -> Array:
    """For each two motifs, how much code they share, or 0 if it is too little to make them kin."""
    # Where a ground is larger than a part, a part's worth of its programs tells as much.
    program_of = ground.corpus.program_of
    stride = math.ceil(len(program_of) / parts.INSTRUCTIONS_A_PART)
    covered = [find.rows[program_of[find.rows[:, 0]] % stride == 0].ravel() for find in ranked]
    sizes, columns = np.array([len(own) for own in covered]), np.concatenate(covered)
    cells = np.ones(len(columns), np.float32), columns, np.cumsum([0, *sizes])
    covers = sparse.csr_array(cells, shape=(len(ranked), len(program_of)))
    overlap = (covers @ covers.T).toarray() / np.minimum.outer(sizes, sizes).clip(1)
    # Rare operations say more about an idiom than common ones.
    weight = np.array(list(ground.surprise.values())) ** 2
    has = np.array([[name in find.shape.labels for name in ground.surprise] for find in ranked])
    shared = (has * weight) @ has.T
    alike = shared / np.maximum(np.add.outer(shared.diagonal(), shared.diagonal()) - shared, 1e-9)
    kin = np.sqrt(overlap) * alike
    np.fill_diagonal(kin, 0)
    return np.where(kin >= _KIN, kin, 0)


def representatives(database: Database, ground: Ground, ranked: list[Find]) -> list[int]:
    """For each motif, the position of the best-ranked one in its family."""
    if not ranked:
        return []
    with stage(f"Finding families, {ground.view}"):
        kin = kinship(ground, ranked)
    pairs = np.argwhere(np.triu(kin))
    community = gds.communities(database, pairs, kin[pairs[:, 0], pairs[:, 1]])
    best: dict[int, int] = {}
    return [best.setdefault(community.get(place, -1 - place), place) for place in range(len(ranked))]
