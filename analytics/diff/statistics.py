"""Totals, helped and hurt, and whether a change is more than noise."""

import numpy as np

from shadermotif.analytics.diff.pairs import Pairs
from shadermotif.cypher.database import Row
from shadermotif.cypher.program import Array

_MORE_IS_BETTER = ("subgroups per simd", "max waves", "maxwaves", "waves", "occupancy", "vopd")
_NEITHER = ("subgroup size", "combined inputs", "combined outputs", "loops")


def worse(statistic: str) -> int:
    """The sign of a change for the worse; 0 if there is none."""
    return -1 if statistic.lower() in _MORE_IS_BETTER else 0 if statistic.lower() in _NEITHER else 1


def number(value: float) -> int | float:
    return int(value) if float(value).is_integer() else round(float(value), 4)


def _sums(statistic: str, before: Array, after: Array) -> Row:
    harm = (after - before) * worse(statistic)
    return {
        "before": number(before.sum()),
        "after": number(after.sum()),
        "change": number(after.sum() - before.sum()),
        "percent": number(100 * (after.sum() / before.sum() - 1)) if before.sum() else None,
        "helped": int((harm < 0).sum()),
        "hurt": int((harm > 0).sum()),
    }


def _interval(values: Array) -> tuple[float, float] | None:
    """Student's 95% interval for the mean."""
    from scipy.special import stdtrit

    if len(values) < 2:
        return None
    margin = stdtrit(len(values) - 1, 0.975) * values.std(ddof=1) / np.sqrt(len(values))
    return values.mean() - margin, values.mean() + margin


def _changes(before: Array, after: Array) -> dict[str, Array]:
    """Absolute and relative. A rise from zero has no relative size."""
    return {"": after - before, "Percent": 100 * (after[before > 0] / before[before > 0] - 1)}


def totals(pairs: Pairs) -> list[Row]:
    """The verdict is inconclusive if either interval spans zero, or if the two disagree."""
    rows = []
    for statistic, (before, after) in pairs.values.items():
        affected = before != after
        intervals = {suffix: _interval(own) for suffix, own in _changes(before[affected], after[affected]).items()}
        signs = {np.sign(end) for interval in intervals.values() if interval for end in interval}
        verdict = "inconclusive" if affected.any() else "unchanged"
        if signs in ({1}, {-1}):
            sign = signs.pop()
            verdict = {1: "hurt", -1: "helped", 0: "rose" if sign > 0 else "fell"}[sign * worse(statistic)]
        row = {
            "statistic": statistic,
            **_sums(statistic, before, after),
            "verdict": verdict,
            "affected": int(affected.sum()),
        }
        row |= {"affectedBefore": number(before[affected].sum()), "affectedAfter": number(after[affected].sum())}
        for suffix, interval in intervals.items():
            row |= {f"{end}{suffix}": interval and number(interval[n]) for n, end in enumerate(("low", "high"))}
        rows.append(row)
    return rows


def spread(pairs: Pairs) -> list[Row]:
    """How large the changes are, among the shaders that were affected, helped and hurt."""
    rows = []
    for statistic, (before, after) in pairs.values.items():
        harm = (after - before) * worse(statistic)
        for group, chosen in {"affected": before != after, "helped": harm < 0, "hurt": harm > 0}.items():
            if chosen.any():
                row: Row = {"statistic": statistic, "group": group, "shaders": int(chosen.sum())}
                for suffix, own in _changes(before[chosen], after[chosen]).items():
                    for measure in ("min", "max", "mean", "median"):
                        row[measure + suffix] = number(getattr(np, measure)(own)) if len(own) else None
                positive = chosen & (before > 0) & (after > 0)
                logs = np.log(after[positive] / before[positive])
                rows.append(row | {"geometricMeanPercent": number(100 * np.expm1(logs.mean())) if len(logs) else None})
    return rows


def grouped(pairs: Pairs, statistic: str, column: str) -> list[Row]:
    before, after = pairs.values[statistic]
    names, group = np.unique([shader[column] for shader in pairs.after], return_inverse=True)
    return [
        {
            column: name,
            "statistic": statistic,
            "shaders": int((group == n).sum()),
            **_sums(statistic, before[group == n], after[group == n]),
        }
        for n, name in enumerate(names.tolist())
    ]


def extremes(pairs: Pairs, statistic: str, limit: int) -> list[Row]:
    """The shaders that changed most, in each direction."""
    (before, after), change = pairs.values[statistic], pairs.change(statistic)
    order = np.argsort(-change, kind="stable")
    chosen = [*order[change[order] > 0][:limit], *order[change[order] < 0][::-1][:limit]]
    rows = [
        {"shader": pairs.after[n]["id"], "statistic": statistic, **_sums(statistic, before[[n]], after[[n]])}
        for n in chosen
    ]
    return [{name: value for name, value in row.items() if name not in ("helped", "hurt")} for row in rows]
