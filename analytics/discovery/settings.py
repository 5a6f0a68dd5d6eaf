"""What a user can ask of mine."""

import math
from dataclasses import dataclass, replace

from shadermotif.cypher.errors import ShadermotifError

_LISTED_SHARE, _EXACT_SHARE = 0.01, 0.25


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

    def least_listed(self, shaders: int) -> int:
        """The fewest shaders that a motif must be in."""
        return self._least(shaders, _EXACT_SHARE if self.maximal else _LISTED_SHARE)

    def least_frequent(self, shaders: int) -> int:
        """The same for the exact miner."""
        return self._least(shaders, _EXACT_SHARE)

    def as_shares(self, shaders: int) -> "Settings":
        """The same for any sample of so many shaders."""
        if self.min_support is None or self.min_support < 1:
            return self
        return replace(self, min_support=min(self.min_support, shaders - 0.5) / shaders)

    def _least(self, shaders: int, default: float) -> int:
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
