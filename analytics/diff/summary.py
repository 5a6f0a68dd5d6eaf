"""A comparison in plain sentences."""

import numpy as np

from shadermotif.analytics.diff.pairs import Pairs, mostly
from shadermotif.analytics.diff.statistics import worse
from shadermotif.cypher.database import Row
from shadermotif.cypher.text import shaders_in_words

_FEW, _NOTABLE_PERCENT = 10, 0.5


def _concentration(pairs: Pairs, total: Row) -> str | None:
    """Said when up to ten shaders make most of a change. They are cut off where the next one matters much less."""
    share = pairs.change(total["statistic"]) / total["change"]
    order = np.argsort(-share, kind="stable")
    top = share[order][: min(_FEW, total["affected"] // 4) + 1]
    gaps = top[:-1] / np.maximum(top[1:], 1e-9) * (np.cumsum(top[:-1]) > 0.5)
    if not len(gaps) or gaps.max() < 1.5:
        return None
    count = int(gaps.argmax()) + 1
    shaders = [pairs.after[n] for n in order[:count]]
    way = "rise" if total["change"] > 0 else "fall"
    return (
        f"{shaders_in_words(count, mostly(shaders))} {'makes' if count == 1 else 'make'} {top[:count].sum():.0%} of "
        f"the {way} in {total['statistic']} ({total['percent']:+.2f}%), led by {shaders[0]['id']}."
    )


def summary(pairs: Pairs, statistic: str, totals: list[Row], causes: list[Row]) -> list[Row]:
    main = next(row for row in totals if row["statistic"] == statistic)
    percent = "" if main["percent"] is None else f" ({main['percent']:+.2f}%)"
    lines = [
        f"{statistic}: {main['before']:,.0f} to {main['after']:,.0f}{percent} in "
        f"{shaders_in_words(len(pairs.after), 'shared')}; {main['helped']:,} helped, {main['hurt']:,} hurt."
    ]
    lines += [
        f"{row['change']:+,.0f} in {shaders_in_words(row['shaders'], row['mostly'])}: {row['cause']}. "
        f"Most in {row['example']} ({row['exampleChange']:+,.0f})."
        for row in causes[:4]
        if row["change"]
    ]
    notable = [row for row in totals if abs(row["percent"] or 0) >= _NOTABLE_PERCENT and worse(row["statistic"])]
    lines += [line for row in notable if (line := _concentration(pairs, row))]
    if pairs.lost or pairs.gained:
        lines.append(
            f"{shaders_in_words(len(pairs.lost))} lost and {len(pairs.gained):,} gained; the totals leave them out."
        )
    if pairs.counted_from_listings:
        lines.append("Instructions are counted in the listings, since the driver's count is not on both sides.")
    if pairs.one_sided:
        lines.append(f"Only one release has these, so they are not compared: {', '.join(pairs.one_sided)}.")
    return [{"finding": line} for line in lines]
