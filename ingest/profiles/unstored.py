"""Profiles from files, for scoring a model on them without storing them."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.program import Array, Program
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.reading import read_shaders
from shadermotif.ingest.shaders import Findings, Options


class Profile(NamedTuple):
    origin: str
    digest: str
    hash: str
    target: str
    program: Program
    executions: Array
    stall: Array


def read_profiles(paths: Sequence[Path], origin: str | None = None) -> list[Profile]:
    """Figures from some of the files would mislead, so a fault in any stops it."""
    profiles, findings = [], Findings()
    shaders = read_shaders([Path(path) for path in paths], Options(origin=origin), findings)
    for shader in chain(shaders, findings.captures):
        if measured := shader.listing.measurements:
            program = build(shader.decoded).program
            totals = measured.arrays(program.instructions["block"])
            profiles.append(Profile(shader.origin, measured.digest(), shader.hash, shader.target, program, *totals))
    if findings.failures:
        raise ShadermotifError("\n".join(map(str, findings.failures)))
    findings.tell()
    return profiles
