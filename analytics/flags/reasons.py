"""SHAP values in an architect's words.

The topics that move a score most are worded by the first of their rules whose fact holds for the occurrence.
"""

import math
from typing import NamedTuple

import pandas as pd

from shadermotif.analytics.flags.code import FAR
from shadermotif.analytics.flags.model import Model


class Rule(NamedTuple):
    """Applies where `least <= feature < below`. The words can show the value, or count instructions with it."""

    feature: str
    least: float
    below: float
    words: str


_ANY = math.inf
_RAISING = (
    Rule("memory.distance.min", 0, FAR, "it waits for a memory or texture read with {instructions} in between"),
    Rule("shared.distance.min", 0, FAR, "it waits for shared memory (LDS) with {instructions} in between"),
    Rule("constant.distance.min", 0, FAR, "it waits for a constant load with {instructions} in between"),
    Rule("memory.anyAwaited.max", 1, _ANY, "it waits for memory"),
    Rule("slow.distance.min", 0, 16, "it needs a slow operation's result with {instructions} in between"),
    Rule("chain.distance.min", 0, 3, "it needs an arithmetic result with {instructions} in between"),
    Rule("chain.depth.max", 8, _ANY, "it ends a dependent chain of {instructions}"),
    Rule("loads.depth.max", 2, _ANY, "it depends on {value:.0f} memory reads, each needing the one before"),
    Rule("own.barrier.max", 1, _ANY, "it waits at a barrier for the slowest wave"),
    Rule("own.matrix.max", 1, _ANY, "it queues for the matrix unit"),
    Rule("own.memory.max", 1, _ANY, "it queues for the memory unit"),
    Rule("own.shared.max", 1, _ANY, "it queues for shared memory (LDS)"),
    Rule("own.slow.max", 1, _ANY, "it uses the slow transcendental or double-precision unit"),
    Rule("unit.sinceSame.min", 1, 5, "it uses a unit that was given work just before"),
    Rule("barrier.sinceBarrier.min", 1, 4, "it comes just after a barrier"),
    Rule("branch.inBlock.min", 0, 2, "it starts a block, where a branch has to resolve"),
    Rule("loop.depth.max", 1, _ANY, "it is in a loop, at depth {value:.0f}"),
    Rule("start.position.min", 0, 32, "it is at the start of the program, before caches are warm"),
    Rule("registers.live.max", 64, _ANY, "{value:.0f} registers are live, which leaves room for few waves"),
    Rule(
        "estimate.relative.max", 2, _ANY, "the static estimate has one instruction at {value:.0f} times the mean stall"
    ),
    Rule("program.memory.max", 0, 0.02, "the rest of its program seldom touches memory"),
    Rule("program.memory.max", 0.02, _ANY, "{value:.0%} of its program is memory operations"),
    Rule("shape.size", 0, 5, "it has only {instructions} to spread a stall over"),
)
_LOWERING = (
    Rule("memory.awaited.max", 0, 1, "it waits for no memory or texture read"),
    Rule("memory.earlierWaits.min", 1, FAR, "an earlier wait has absorbed most of its read's latency"),
    Rule("memory.distance.min", 16, FAR, "{instructions} of work hide its read's latency"),
    Rule("shared.distance.min", 8, FAR, "{instructions} of work hide its shared-memory read"),
    Rule("constant.distance.min", 8, FAR, "{instructions} of work hide its constant load"),
    Rule("chain.distance.min", 3, FAR, "its inputs are computed {instructions} or more ahead"),
    Rule("own.vector.min", 1, _ANY, "it is plain vector arithmetic"),
    Rule("own.scalar.min", 1, _ANY, "it is all scalar work"),
    Rule("own.latency.max", 0, 40, "it has no long-latency instruction"),
    Rule("unit.recentMemory.max", 0, 1, "no memory operation comes shortly before it"),
    Rule("estimate.relative.max", 0, 2, "the static estimate shows little stall in it"),
    Rule("program.memory.max", 0.02, _ANY, "memory operations elsewhere in its program stall more"),
    Rule("shape.size", 5, _ANY, "any stall is spread over {instructions}"),
)
_SOURCES = {
    "simulation": "Estimated from a simulation, not measured",
    "profiles": "Predicted from profiles of other code",
    "labels": "Predicted from your labels",
}


def explain(model: Model, features: pd.DataFrame, flagged: list[bool]) -> list[str]:
    """A sentence for each row."""
    if not flagged:
        return []
    topics = model.contributions(features).T.groupby(_topic).sum().T.to_dict("records")
    sentences = []
    for facts, pulls, low in zip(features.to_dict("records"), topics, flagged, strict=True):
        rules, sign = (_RAISING, 1) if low else (_LOWERING, -1)
        words: dict[str, str] = {}
        for feature, least, below, text in rules:
            if least <= (value := facts.get(feature, math.nan)) < below and sign * pulls[_topic(feature)] > 0:
                counted = f"{value:.0f} instruction{'s' * (value != 1)}" if value else "no instructions"
                words.setdefault(_topic(feature), text.format(value=value, instructions=counted))
        causes = [words[topic] for topic in sorted(words, key=lambda topic: -abs(pulls[topic]))[:2]]
        verdict = "Typically " if low else "Not flagged: typically "
        told = verdict + ", and ".join(causes) if causes else "No single cause drives the score"
        sentences.append(f"{told}. {_SOURCES[model.card.source]}.")
    return sentences


def _topic(feature: str) -> str:
    return feature.partition(".")[0]
