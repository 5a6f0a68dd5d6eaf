"""What the user's own timings and labels say."""

from dataclasses import dataclass

import numpy as np

from shadermotif.analytics.flags.groups import LOW_EFFICIENCY
from shadermotif.analytics.flags.model import TooLittle
from shadermotif.cypher.database import Row
from shadermotif.cypher.program import Program

_FEWEST_OF_A_CLASS = 3


@dataclass
class Labels:
    """True is low efficiency. Programs go by their number, and motifs by their id."""

    programs: dict[int, bool]
    motifs: dict[str, bool]

    def teacher(self) -> str:
        """Which labels a model can learn from."""
        for name, labels in (("motifs", list(self.motifs.values())), ("shaders", list(self.programs.values()))):
            if min(sum(labels), len(labels) - sum(labels)) >= _FEWEST_OF_A_CLASS:
                return name
        raise TooLittle(
            f"{sum(self.programs.values())} of {len(self.programs)} labelled or timed shaders and "
            f"{sum(self.motifs.values())} of {len(self.motifs)} labelled motifs have low efficiency, where training "
            f"needs {_FEWEST_OF_A_CLASS} with and {_FEWEST_OF_A_CLASS} without"
        )


def program_labels(shaders: list[Row], numbers: dict[str, int], programs: list[Program]) -> dict[int, bool]:
    """A label stands as given. A timing is low efficiency at twice the median time for each instruction run."""
    own = [(numbers[shader["hash"]], shader) for shader in shaders if shader["hash"] in numbers]
    costs = {
        number: shader["timing"] / programs[number].blocks["weight"][programs[number].instructions["block"]].sum()
        for number, shader in own
        if shader["timing"] is not None
    }
    limit = LOW_EFFICIENCY * np.median(list(costs.values())) if costs else 0
    timed = {number: bool(cost >= limit) for number, cost in costs.items()}
    return timed | {number: shader["label"] for number, shader in own if shader["label"] is not None}
