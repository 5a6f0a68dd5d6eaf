"""NVIDIA's AWAITED_BY, which comes from data flow, against the scoreboard bits that the compiler encoded.

From sm_70 on, the upper word of an instruction names the scoreboard that its result releases (7 for none), and has a
mask of the scoreboards that it waits for.
"""

from collections.abc import Iterator

from shadermotif.cypher.kinds import AWAITED_BY
from shadermotif.ingest.checks.faults import Faults
from shadermotif.ingest.graph.build import Built
from shadermotif.ingest.graph.decoding import Decoded

_RELEASES, _WAITS, _NONE = 46, 52, 7


def _waits(decoded: Decoded, index: int, scoreboard: int) -> bool:
    text = decoded.code[index].text
    named = "DEPBAR" in text and f"SB{scoreboard}" in text
    return named or bool(decoded.listing.upper_words.get(index, 0) >> _WAITS + scoreboard & 1)


def _before_any_wait(decoded: Decoded, load: int, scoreboard: int) -> tuple[set[int], set[int]]:
    """What can run after a load with its scoreboard not yet waited for; and the waits that end those paths."""
    control, passed, waits, waiting = decoded.control, set[int](), set[int](), [load]
    while waiting:
        index = waiting.pop()
        block = control.block_of(index)
        inside = index + 1 < control.starts[block + 1]
        for after in [index + 1] if inside else [control.starts[way] for way in control.successors[block]]:
            if _waits(decoded, after, scoreboard):
                waits.add(after)
            elif after not in passed:
                passed.add(after)
                waiting.append(after)
    return passed, waits


def _loads(built: Built) -> Iterator[tuple[int, set[int], set[int], set[int]]]:
    decoded, edges = built.decoded, built.program.edges
    awaited: dict[int, set[int]] = {}
    for load, reader in edges[edges["type"] == AWAITED_BY][["source", "target"]].tolist():
        awaited.setdefault(load, set()).add(reader)
    for load, readers in awaited.items():
        scoreboard = decoded.listing.upper_words.get(load, -1) >> _RELEASES & 7
        if scoreboard != _NONE:
            yield load, readers, *_before_any_wait(decoded, load, scoreboard)


def readers_before_the_wait(built: Built) -> Faults:
    """Loads said to be awaited where the hardware has not waited yet."""
    loads = list(_loads(built)) if built.decoded.listing.upper_words else []
    return Faults([load for load, readers, passed, _ in loads if readers & passed], len(loads))


def readers_after_the_wait(built: Built) -> Faults:
    """Loads that the hardware waits for sooner, mostly because six scoreboards are shared among all loads."""
    loads = list(_loads(built)) if built.decoded.listing.upper_words else []
    return Faults([load for load, readers, _, waits in loads if not readers & waits], len(loads))
