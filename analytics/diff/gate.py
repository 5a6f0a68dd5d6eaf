"""Thresholds for a build: how much worse a statistic may get."""

import re

from shadermotif.analytics.diff.pairs import known_statistic
from shadermotif.analytics.diff.statistics import worse
from shadermotif.cypher.database import Row
from shadermotif.cypher.errors import ShadermotifError

_RULE = re.compile(r"\s*(.+?)\s*=\s*(\d+(?:\.\d*)?|\.\d+)\s*(%?)\s*")
_LOST = "Lost shaders"


def gate(rules: list[str], totals: list[Row], shared: int, lost: int) -> list[Row]:
    """A statistic with no better direction is held to its threshold both ways."""
    rows = {row["statistic"]: row for row in totals} | {_LOST: {"before": shared + lost, "change": lost}}
    table = []
    for rule in rules:
        parts = _RULE.fullmatch(rule)
        if not parts:
            raise ShadermotifError(f"'{rule}' is no threshold. Write it as 'Instructions=0.5%' or 'Spilled VGPRs=0'.")
        statistic = known_statistic(parts[1], list(rows))
        before, change = rows[statistic]["before"], rows[statistic]["change"]
        harm = change * worse(statistic) if worse(statistic) else abs(change)
        allowed = float(parts[2]) * (before / 100 if parts[3] else 1)
        table.append(
            {
                "statistic": statistic,
                "threshold": parts[2] + parts[3],
                "allowed": allowed,
                "worseBy": harm,
                "passed": harm <= allowed,
            }
        )
    return table
