"""The opcode table, which every model has to beat."""

import numpy as np
import pandas as pd

from shadermotif.cypher.program import Array

_UNSEEN = ""


def opcode_table(opcodes: Array, values: Array) -> dict[str, float]:
    """Each opcode's mean value."""
    means = pd.Series(values, dtype=float).groupby(opcodes).mean()
    return {**means.round(4).to_dict(), _UNSEEN: round(float(np.mean(values)), 4)}


def look_up(table: dict[str, float], opcodes: Array) -> Array:
    return np.asarray(pd.Series(opcodes).map(table).fillna(table[_UNSEEN]), float)
