"""The feature tables that models read: a row for each instruction, or for each group."""

from functools import cached_property

import numpy as np
import pandas as pd

from shadermotif.analytics.flags.code import Code
from shadermotif.analytics.flags.features import describe
from shadermotif.analytics.flags.groups import Groups
from shadermotif.cypher.jit import kernel
from shadermotif.cypher.program import Array

# A member outside the loop that the others are in adds little to their stall, so it does not describe the group.
_COLD = 1 / 3


class Tables:
    def __init__(self, code: Code, *, with_estimate: bool) -> None:
        self.code = code
        columns = describe(code, with_estimate=with_estimate)
        self.names = list(columns)
        self.instructions = np.ascontiguousarray(np.array(list(columns.values()), np.float32).T)

    @cached_property
    def opcodes(self) -> Array:
        return np.take(np.array([opcode.opcode for opcode in self.code.opcodes], object), self.code.op)

    def of_groups(self, groups: Groups) -> pd.DataFrame:
        """The greatest and least value of each feature among a group's members, and the group's own shape."""
        names = [f"{name}.{end}" for end in ("max", "min") for name in self.names]
        names += ["shape.size", "shape.hotMembers", "shape.extent"]
        values = np.empty((len(groups), len(names)), np.float32)
        _extremes(self.instructions, self.code.weight, groups.members, groups.sizes, values)
        return pd.DataFrame(values, columns=names, copy=False)


@kernel
def _extremes(features: Array, weight: Array, members: Array, sizes: Array, rows: Array) -> None:
    width, start = features.shape[1], 0
    for group in range(len(sizes)):
        row, end, hottest, hot, first, last = rows[group], start + sizes[group], 0.0, 0, len(weight), 0
        for member in members[start:end]:
            hottest, first, last = max(hottest, weight[member]), min(first, member), max(last, member)
        for member in members[start:end]:
            if weight[member] >= hottest * _COLD:
                for column in range(width):
                    value = features[member, column]
                    row[column] = max(row[column], value) if hot else value
                    row[width + column] = min(row[width + column], value) if hot else value
                hot += 1
        row[-3], row[-2], row[-1], start = sizes[group], hot, last - first, end
