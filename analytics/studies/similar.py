"""The shaders nearest to one. It only reads, and its default path imports nothing heavier than numpy."""

from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from shadermotif.analytics.corpus import load_programs
from shadermotif.analytics.studies.catalogue import cached_fingerprints, shelves
from shadermotif.analytics.studies.fingerprints import FAMILIES, Index
from shadermotif.analytics.studies.texts import (
    Operands,
    operand_similarity,
    read_operands,
    read_texts,
    tf_idf_similarity,
)
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.releases import NOTHING_STORED, find_release

_PROGRAM = "MATCH (:Shader:Shadermotif {id: $id})-[:COMPILED_TO]->(p) RETURN p.isa AS isa, p.hash AS hash"
_SHORTLIST, _MOTIFS_NAMED = 30, 3
# Each family of features and each of the two counts of operands has an equal say.
_STRUCTURE_SHARE = FAMILIES / (FAMILIES + 2)


def best_first(scores: Array, limit: int) -> Array:
    """A negative score leaves its shader out. Rounding keeps ties in the order of ids."""
    order = np.argsort(-scores.round(6), kind="stable")[:limit]
    return order[scores[order] >= 0]


def refined(
    structure: Array, query: str, hashes: list[str], operands: Callable[[list[str]], list[Operands]], limit: int
) -> Array:
    """Scores for the nearest by structure, with their operands counted in; -1 for the rest."""
    shortlist, scores = best_first(structure, max(limit, _SHORTLIST)), np.full(len(structure), -1.0)
    own, *others = operands([query, *(hashes[place] for place in shortlist)])
    alike = operand_similarity(own, others)
    scores[shortlist] = _STRUCTURE_SHARE * structure[shortlist] + (1 - _STRUCTURE_SHARE) * alike
    return scores


def similar_shaders(
    database: Database,
    home: Path,
    shader: str,
    release: str | None = None,
    limit: int = 10,
    method: str = "combined",
    *,
    recount: bool = False,
) -> list[Row]:
    isa, query = _find(database, shader)
    searched = [s for s in shelves(database, release and find_release(database, release)["name"]) if s.isa == isa]
    if not searched:
        raise ShadermotifError(f"{release} has no {isa} shader to compare with. Choose another release.")
    ids, hashes = [name for s in searched for name in s.ids], [name for s in searched for name in s.hashes]
    if method == "text":
        with stage("Reading all text"):
            own, *others = read_texts(database, [query, *hashes])
        scores = tf_idf_similarity([own], others)[0]
    else:
        index = Index([cached_fingerprints(database, home, s) for s in searched], [len(s.ids) for s in searched])
        scores = index.similarity(load_programs(database, [query])[0])
    scores[[name == shader for name in ids]] = -1
    if method == "combined":
        scores = refined(scores, query, hashes, lambda wanted: read_operands(database, wanted), limit)
    nearest = best_first(scores, limit).tolist()
    own_facts, *facts = _facts(database, isa, [query, *(hashes[place] for place in nearest)], recount=recount)
    rows = []
    for place, other in zip(nearest, facts, strict=True):
        counted = own_facts["motifs"] is not None and other["motifs"] is not None
        shared = [motif for motif in own_facts["motifs"] if motif in other["motifs"]] if counted else []
        rows.append(
            {
                "shader": ids[place],
                "similarity": round(float(scores[place]), 4),
                "identical": hashes[place] == query,
                "instructions": other["size"],
                "sharedMotifs": len(shared) if counted else None,
                "largestShared": shared[:_MOTIFS_NAMED] if counted else None,
            }
        )
    if any(row["sharedMotifs"] is None for row in rows):
        say("Some of these shaders were not mined. For their shared motifs, run 'shadermotif mine' or add --recount.")
    return rows


def _find(database: Database, shader: str) -> tuple[str, str]:
    """The shader's instruction set and program."""
    for row in database.read(_PROGRAM, id=shader):
        return row["isa"], row["hash"]
    ids = [name for shelf in shelves(database) for name in shelf.ids]
    if not ids:
        raise ShadermotifError(NOTHING_STORED)
    near = [name for name in ids if shader in name][:5] or get_close_matches(shader, ids, 1, 0.9) or ids[:1]
    raise ShadermotifError(f"No stored shader has the id '{shader}'. Give a whole id, such as {', '.join(near)}.")


def _facts(database: Database, isa: str, hashes: list[str], *, recount: bool) -> list[Row]:
    """Each program's size, and its motifs from the largest down, or None if they were never counted."""
    found = {row["hash"]: row for row in database.read(statement("studies/program_motifs"), hashes=hashes)}
    facts = [found[name] for name in hashes]
    if recount:
        # The counter takes a second to import.
        from shadermotif.analytics.studies.subject import Subject

        subject = Subject(database, isa, facts)
        for row, counts in zip(facts, subject.motif_counts, strict=True):
            own = [subject.motifs[column] for column in np.flatnonzero(counts)]
            row["motifs"] = [m["id"] for m in sorted(own, key=lambda m: (m["view"], -m["size"], m["id"]))]
    return facts
