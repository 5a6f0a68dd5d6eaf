"""A sample of one family's motif occurrences and joined pairs, with their features."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from shadermotif.analytics.flags.code import Code, batches
from shadermotif.analytics.flags.features import relative_estimate
from shadermotif.analytics.flags.groups import Groups
from shadermotif.analytics.flags.model import Model
from shadermotif.analytics.flags.tables import Tables
from shadermotif.cypher.program import Array, Program
from shadermotif.cypher.progress import stage

_PAIRS_A_PROGRAM = 32


@dataclass
class Survey:
    #: For each group: `motif` (empty for a pair), `place` in that motif's table, `program`, the `simulated` stall
    #: ratio, and what a given model `expected`.
    rows: pd.DataFrame
    features: pd.DataFrame
    #: For each member: its group's `row`, `opcode`, `weight` and `simulated` stall ratio.
    members: pd.DataFrame

    def where(self, keep: Array) -> "Survey":
        members = self.members[keep[self.members["row"]]]
        rows, features = (table[keep].reset_index(drop=True) for table in (self.rows, self.features))
        return Survey(rows, features, members.assign(row=(np.cumsum(keep) - 1)[members["row"]]))


def take_survey(
    programs: list[Program], chosen: dict[str, Array], model: Model | None, *, with_estimate: bool
) -> Survey:
    """`chosen` has, by motif id, rows of a program's number and then instructions."""
    everything = Groups.of(*(table[:, 1:] for table in chosen.values()))
    named = [
        pd.DataFrame({"motif": motif, "place": np.arange(len(table)), "program": table[:, 0]})
        for motif, table in chosen.items()
    ]
    occurrences = pd.concat([_pair_rows(np.zeros(0, np.int64)), *named], ignore_index=True)
    rows, features, members, count = [], [], [], 0
    with stage("Describing occurrences", len(programs)) as progress:
        for first, code in batches(programs):
            inside = occurrences["program"].between(first, first + len(code.programs) - 1).to_numpy()
            own, pairs = everything.where(inside), _sample_pairs(code)
            shift = code.starts[occurrences["program"].to_numpy()[inside] - first]
            groups = Groups.join([Groups(own.members + shift[own.owner], own.sizes), Groups.of(pairs)])
            tables, simulated = Tables(code, with_estimate=with_estimate), relative_estimate(code)
            part = pd.concat([occurrences[inside], _pair_rows(code.program_of[pairs[:, 0]] + first)])
            part["simulated"] = groups.mean(simulated, code.weight)
            part["expected"] = model.expected(tables, groups) if model else 0.0
            columns = {"opcode": tables.opcodes, "weight": code.weight, "simulated": simulated}
            taken = {name: values[groups.members] for name, values in columns.items()}
            members.append(pd.DataFrame({"row": groups.owner + count, **taken}))
            rows.append(part)
            features.append(tables.of_groups(groups))
            count += len(groups)
            progress.advance(len(code.programs))
    return Survey(*(pd.concat(parts, ignore_index=True) for parts in (rows, features, members)))


def _pair_rows(programs: Array) -> pd.DataFrame:
    return pd.DataFrame({"motif": "", "place": -1, "program": programs})


def _sample_pairs(code: Code) -> Array:
    """Pairs spread evenly over each program's assumed execution, so that a plain mean over them is a fair one."""
    pairs = code.pairs
    edges = np.searchsorted(pairs[:, 0], code.starts)
    weight, picked = code.weight[pairs].min(axis=1) + 1e-9, [np.zeros(0, np.int64)]
    for start, end in zip(edges[:-1].tolist(), edges[1:].tolist(), strict=True):
        if count := min(end - start, _PAIRS_A_PROGRAM):
            run = np.cumsum(weight[start:end])
            picked.append(start + np.searchsorted(run, (np.arange(count) + 0.5) * run[-1] / count))
    return np.asarray(pairs[np.concatenate(picked)])
