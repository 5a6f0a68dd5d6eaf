"""What a study looks at: some shaders, with their programs, motif counts and statistics."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.scopes import Scope, select
from shadermotif.analytics.tallies import find_occurrences
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.kinds import KINDS, VIEWS
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import say, stage
from shadermotif.cypher.selection import Selection


def one_scope(database: Database, selection: Selection) -> Scope:
    """Instruction sets share no motifs, so a study takes the one with the most shaders."""
    scope, *others = sorted(select(database, selection), key=lambda scope: -len(scope.shaders))
    if others:
        left = " or ".join(other.isa for other in others)
        say(f"This study is of the {scope.isa} shaders. For those of {left}, give their --release or --target.")
    return scope


def title_of(motif: Row) -> str:
    return str(motif["name"] or motif["pattern"])


def shares(counts: Array) -> Array:
    """Each row divided by its sum. A row of zeros stays."""
    return np.asarray(counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1e-30))


@dataclass
class Subject:
    database: Database
    isa: str
    #: Rows as in a scope. Each table below has a row for each.
    shaders: list[Row]

    @classmethod
    def of(cls, database: Database, selection: Selection) -> "Subject":
        scope = one_scope(database, selection)
        return cls(database, scope.isa, scope.shaders)

    def part(self, keep: Array) -> "Subject":
        places = np.flatnonzero(keep).tolist()
        part = Subject(self.database, self.isa, [self.shaders[place] for place in places])
        part.corpus = Corpus([self.corpus.programs[place] for place in places])
        return part

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus.of(self.database, self.shaders)

    @cached_property
    def sizes(self) -> Array:
        return np.diff(self.corpus.starts)

    @cached_property
    def motifs(self) -> list[Row]:
        """The stored motifs, data flow first and then by rank."""
        rows = self.database.read(statement("studies/motifs"), isa=self.isa)
        if not rows:
            raise ShadermotifError(f"No {self.isa} motifs are stored yet. Run 'shadermotif mine' first.")
        return rows

    @cached_property
    def motif_counts(self) -> Array:
        """Counted afresh, since stored links cover only the scopes that were mined."""
        counts, programs = np.zeros((len(self.shaders), len(self.motifs))), self.corpus.programs
        with stage("Counting motifs"):
            for view in VIEWS:
                if own := [column for column, motif in enumerate(self.motifs) if motif["view"] == view]:
                    found = find_occurrences(programs, view, [Shape.of_stored(self.motifs[column]) for column in own])
                    counts[:, own] = np.transpose([np.bincount(rows[:, 0], minlength=len(programs)) for rows in found])
        return counts

    def tally(self, classes: Array, width: int, weights: Array | None = None) -> Array:
        """For each shader, how many of its instructions are in each class, or their total weight."""
        cells = self.corpus.program_of.astype(np.int64) * width + classes
        return np.bincount(cells, weights, len(self.shaders) * width).reshape(-1, width)

    def by_kind(self, weights: Array | None = None) -> Array:
        kinds = np.array([list(KINDS).index(opcode.kind) for opcode in self.corpus.opcodes])
        return self.tally(kinds[self.corpus.op], len(KINDS), weights)

    @cached_property
    def properties(self) -> list[Row]:
        keys = [shader["key"] for shader in self.shaders]
        query = "UNWIND $keys AS k MATCH (shader:Shadermotif {key: k}) RETURN k, properties(shader) AS properties"
        found = {row["k"]: row["properties"] for row in self.database.read(query, keys=keys)}
        return [found[name] for name in keys]

    def statistic(self, name: str) -> Array:
        """A numeric property of the shaders, with NaN where one lacks it."""
        values = [row.get(name) for row in self.properties]
        return np.array([value if isinstance(value, int | float) else np.nan for value in values], float)
