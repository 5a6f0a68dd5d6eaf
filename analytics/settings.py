"""What a user can ask of mine."""

import math
from dataclasses import dataclass

from shadermotif.cypher.errors import ShadermotifError


@dataclass(frozen=True)
class Settings:
    views: tuple[str, ...] = ("dataflow", "flow")
    #: A share of the shaders if it is below 1, else their number.
    min_support: float | None = None
    min_size: int = 1
    max_size: int | None = None
    #: List the exact miner's maximal motifs, and nothing else.
    maximal: bool = False
    seconds: float = 20

    def least(self, shaders: int, default: float) -> int:
        given = self.min_support
        if given is None:
            return max(math.ceil(default * shaders), min(2, shaders))
        return max(math.ceil(round(given * shaders, 6) if given < 1 else given), 1)

    @classmethod
    def given(
        cls,
        view: str | None,
        min_support: float | None,
        min_size: int,
        max_size: int | None,
        *,
        maximal: bool,
        paper: bool,
    ) -> "Settings":
        """`paper` fills in what is not given with the settings of the ShaderAnalyzer paper."""
        if paper:
            view, min_size, maximal = view or "flow", 5 if min_size == 1 else min_size, True
        if max_size and max_size < min_size:
            raise ShadermotifError(f"No motif has at least {min_size} and at most {max_size} instructions. Change one.")
        return cls((view,) if view else cls.views, min_support, min_size, max_size, maximal)
