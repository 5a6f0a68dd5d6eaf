"""A large scope in parts, so that memory follows a part and not the whole."""

import random
from collections.abc import Iterable, Iterator
from operator import itemgetter

from shadermotif.cypher.batches import batched
from shadermotif.cypher.database import Row
from shadermotif.cypher.program import Program

#: Well above a release, which is therefore one part and never sampled.
INSTRUCTIONS_A_PART = 2_500_000


def size_of(program: Program) -> int:
    return len(program.instructions)


def program_parts(programs: Iterable[Program]) -> Iterator[list[Program]]:
    return batched(programs, size_of, INSTRUCTIONS_A_PART)


def shader_parts(shaders: Iterable[Row], instructions: int | None = None) -> Iterator[list[Row]]:
    return batched(shaders, itemgetter("size"), instructions or INSTRUCTIONS_A_PART)


def fair_parts(shaders: list[Row], instructions: int | None = None) -> list[list[Row]]:
    """Each is a seeded random sample, by id."""
    shuffled = random.Random(0).sample(shaders, len(shaders))
    return [sorted(part, key=itemgetter("id")) for part in shader_parts(shuffled, instructions)]
