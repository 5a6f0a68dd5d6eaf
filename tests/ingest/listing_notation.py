"""Listings with their expected edges beside them.

`<- 0 2` after an instruction says that exactly instructions 0 and 2 feed it, and `waits 1` that it is the wait for
instruction 1. Instructions count from 0; labels do not count, and a dual-issue line counts twice.
"""

import re

from shadermotif.cypher.kinds import AWAITED_BY, FEEDS
from shadermotif.ingest.graph.build import Built, build
from shadermotif.ingest.graph.decoding import decode
from shadermotif.ingest.listing import Listing
from shadermotif.ingest.readers import reader_of, sass

_NOTE = re.compile(r"\s+(<-|waits)((?: \d+)+)")


def listings(text: str) -> list[Listing]:
    return list(reader_of(text).read(text))


def built(code: str, target: str = "gfx1030", stage: str = "cs") -> Built:
    """Build bare lines of either vendor, closed with an end instruction."""
    lines = [_NOTE.sub("", line).strip() for line in code.strip().split("\n")]
    if target.startswith("sm"):
        text = "\n".join(line if line.endswith(":") else f"{line} ;" for line in [*lines, "EXIT"])
        (listing,) = sass.read(text)
    else:
        (listing,) = listings("\n".join([*lines, "s_endpgm"]))
    listing.stage = stage
    return build(decode(listing, target))


def edges(result: Built, kind: int = FEEDS) -> set[tuple[int, int]]:
    table = result.program.edges
    return set(table[table["type"] == kind][["source", "target"]].tolist())


def flagged(result: Built, flag: int) -> list[int]:
    return [index for index, flags in enumerate(result.program.instructions["flags"]) if flags & flag]


def check_edges(code: str, target: str = "gfx1030") -> Built:
    expected: dict[str, set[tuple[int, int]]] = {"<-": set(), "waits": set()}
    halves = [half for line in code.strip().split("\n") if not line.endswith(":") for half in line.split("::")]
    for index, half in enumerate(halves):
        for kind, sources in _NOTE.findall(half):
            expected[kind] |= {(int(source), index) for source in sources.split()}
    result = built(code, target)
    assert {"<-": edges(result), "waits": edges(result, AWAITED_BY)} == expected
    return result
