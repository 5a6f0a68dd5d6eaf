"""The shape of a motif."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple


class Shape(NamedTuple):
    labels: tuple[str, ...]
    #: (source, target, type), with nodes by position and types as in kinds.EDGE_TYPES.
    edges: tuple[tuple[int, int, int], ...]

    def identifier(self, isa: str, view: str) -> str:
        """Of a shape in canonical order, this is the same on every run and machine."""
        return f"{view[0]}{hashlib.sha256(repr((isa, view, tuple(self))).encode()).hexdigest()[:9]}"

    def flat_edges(self) -> list[int]:
        return [number for edge in self.edges for number in edge]

    @classmethod
    def of_stored(cls, motif: Mapping[str, Any]) -> "Shape":
        flat = motif["edges"]
        return cls(tuple(motif["labels"]), tuple(zip(flat[::3], flat[1::3], flat[2::3], strict=True)))
