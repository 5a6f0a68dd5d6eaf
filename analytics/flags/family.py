"""The programs of one hardware family, and the motifs that are mostly found in them."""

from dataclasses import dataclass, field

import numpy as np

from shadermotif.analytics.corpus import load_programs
from shadermotif.analytics.flags.captures import occurrences_of
from shadermotif.analytics.flags.groups import spaced
from shadermotif.analytics.flags.labels import Labels, program_labels
from shadermotif.analytics.flags.survey import Survey
from shadermotif.analytics.flags.verdicts import Place
from shadermotif.analytics.motifs.stored import StoredMotif
from shadermotif.analytics.parts import fair_parts
from shadermotif.analytics.scopes import Scope
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.hardware import family_of
from shadermotif.cypher.program import Array, Program
from shadermotif.cypher.progress import stage

_OCCURRENCES_A_MOTIF, _HOLDERS_A_MOTIF = 64, 4


@dataclass
class Family:
    name: str
    hashes: list[str]
    applications: Array
    programs: list[Program]
    #: The first so many programs are learned from. Those after them only have Occurrence nodes to score.
    fair: int
    #: In a family too large to hold, a shader for each of the other programs.
    rest: list[Row]
    #: By motif id, rows of a program's number and then instructions: all of them, and those to score.
    occurrences: dict[str, Array]
    chosen: dict[str, Array] = field(default_factory=dict)
    labels: Labels = field(default_factory=lambda: Labels({}, {}))

    def is_fair(self, survey: Survey) -> Array:
        """Pairs and sampled occurrences. Stored ones are left out, or one run's picks would bias the next."""
        counts = {motif: min(len(rows), _OCCURRENCES_A_MOTIF) for motif, rows in self.occurrences.items()}
        rows = survey.rows
        return np.asarray((rows["place"] < rows["motif"].map(counts | {"": 0})) & (rows["program"] < self.fair))

    def examples(self, survey: Survey) -> tuple[Survey, Array]:
        """What to learn from, and each of those programs' application."""
        return survey.where(self.is_fair(survey)), self.applications[: self.fair]


def families(
    database: Database, scope: Scope, motifs: list[StoredMotif], labelled: Row, stored: dict[str, dict[Place, str]]
) -> list[Family]:
    """Labelled shaders of older releases are there to learn from too."""
    taught = [row for row in labelled["shaders"] if row["isa"] == scope.isa]
    shaders: dict[str, dict[str, Row]] = {}
    for shader in scope.shaders + taught:
        shaders.setdefault(family_of(shader["target"]), {}).setdefault(shader["hash"], shader)
    labels, with_nodes = {row["hash"] for row in taught}, {name for own in stored.values() for name, _ in own}
    with stage("Finding occurrences"):
        found = [_family(database, name, own, motifs, labels, with_nodes) for name, own in sorted(shaders.items())]
    for motif in motifs:
        having = [family for family in found if motif.id in family.occurrences]
        for family in sorted(having, key=lambda f: len(np.unique(f.occurrences[motif.id][:, 0])))[:-1]:
            del family.occurrences[motif.id]
    for family in found:
        numbers = {name: number for number, name in enumerate(family.hashes)}
        of_motifs = {motif: label for motif, label in labelled["motifs"] if motif in family.occurrences}
        family.labels = Labels(program_labels(labelled["shaders"], numbers, family.programs), of_motifs)
        for own, rows in family.occurrences.items():
            nodes = [[numbers[name], *members] for name, members in stored.get(own, {}) if name in numbers]
            sample = rows[spaced(len(rows), _OCCURRENCES_A_MOTIF)]
            family.chosen[own] = np.concatenate([sample, np.array(nodes)]) if nodes else sample
    return found


def _family(
    database: Database,
    name: str,
    shaders: dict[str, Row],
    motifs: list[StoredMotif],
    labelled: set[str],
    with_nodes: set[str],
) -> Family:
    """Of a large one, a sample is held, with all that is labelled and a few holders of each motif, however rare."""
    sample, *others = fair_parts(list(shaders.values()))
    fair = {shader["hash"] for shader in sample} | labelled
    if others:
        rows = database.read(statement("flags/holders"), ids=[motif.id for motif in motifs], most=_HOLDERS_A_MOTIF)
        fair |= {row["hash"] for row in rows}
    learned = [own for own in shaders if own in fair]
    hashes = learned + [own for own in shaders if own in with_nodes and own not in fair]
    rest = [shader for own, shader in shaders.items() if own not in fair and own not in with_nodes]
    programs, applications = (
        load_programs(database, hashes),
        np.array([shaders[own]["application"] for own in hashes], object),
    )
    return Family(
        name, hashes, applications, programs, len(learned), rest, occurrences_of(motifs, programs[: len(learned)])
    )
