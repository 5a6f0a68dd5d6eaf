"""Hardware families: each has its own costs, and a model learned on one says nothing about another."""

import re

_TARGETS = {"nvidia": r"sm.*", "cdna": r"cdna|gfx9(08|0a|[45]\w)", "rdna": r"gfx1\d+", "gcn": r"gfx.*"}


def family_of(target: str) -> str:
    return next((family for family, pattern in _TARGETS.items() if re.fullmatch(pattern, target)), target)


def isa_of(family: str) -> str:
    return "amd" if family in ("cdna", "rdna", "gcn") else family
