"""Check the graphs of a corpus against answers that come from elsewhere. No database is needed."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from shadermotif.cypher.progress import say
from shadermotif.ingest.checks import faults, scoreboards
from shadermotif.ingest.graph.build import Built, build
from shadermotif.ingest.graph.decoding import Decoded
from shadermotif.ingest.reading import work_on_shaders
from shadermotif.ingest.shaders import Findings, Options, Shader

Row = dict[str, Any]

#: Each check of instructions, with the share of faults that it allows. None only informs.
_SHARES: dict[str, tuple[Callable[[Built], faults.Faults], float | None]] = {
    "unknown opcodes": (faults.unknown_opcodes, 0.0),
    "unread vector results": (faults.unread_results, 0.005),
    "unwritten reads": (faults.unwritten_reads, 0.005),
    "unwaited loads": (faults.unwaited_loads, 0.005),
    "awaited before the scoreboard wait": (scoreboards.readers_before_the_wait, 0.005),
    "awaited after the scoreboard wait": (scoreboards.readers_after_the_wait, None),
    "misread by the disassembler": (faults.misread_instructions, None),
}
_MOST_COUNT_DIFFERENCE = 0.002
#: The driver's estimate, and ours of the same thing.
_ESTIMATES = {"Latency": "estimatedCycles", "Inverse Throughput": "busyCycles"}
_LEAST_CORRELATION, _FEWEST_SHADERS = 0.8, 10


@dataclass
class _Count:
    faults: int = 0
    among: int = 0
    #: The example comes from the shader with the most faults.
    worst: int = 0
    example: str | None = None

    def add(self, count: int, among: int, example: str) -> None:
        self.faults, self.among = self.faults + count, self.among + among
        if abs(count) > self.worst:
            self.worst, self.example = abs(count), example

    def row(self, check: str, limit: float | None) -> Row:
        share = abs(self.faults) / self.among
        return _row(check, share, limit, limit is None or share <= limit, self.faults, self.among, self.example)


def _row(
    check: str, value: float, limit: float | None, ok: bool, count: int | None, of: int, example: str | None
) -> Row:
    return {
        "check": check,
        "value": round(value, 5),
        "limit": limit,
        "ok": ok,
        "count": count,
        "of": of,
        "example": example,
    }


class _Checked(NamedTuple):
    """One shader's part in each check."""

    #: Faults, among how many, and the line of the first.
    shares: dict[str, tuple[int, int, int]]
    #: Opcodes with their lines.
    unknown: list[tuple[str, int]]
    estimates: dict[str, float]


def _check(decoded: Decoded) -> _Checked:
    built, lines = build(decoded), decoded.listing.lines
    found = {check: find(built) for check, (find, _) in _SHARES.items()}
    # The driver gives throughput for 64 lanes, whatever the wave size.
    waves = {"busyCycles": 64 / (decoded.wave_size or 64)}
    return _Checked(
        {check: (len(places), among, lines[places[0] if places else 0]) for check, (places, among) in found.items()},
        [(decoded.code[index].op.name.opcode, lines[index]) for index in decoded.unknown()],
        {name: built.summary[ours] * waves.get(ours, 1) for name, ours in _ESTIMATES.items() if ours in built.summary},
    )


@dataclass
class _Release:
    difference: _Count = field(default_factory=_Count)
    shares: dict[str, _Count] = field(default_factory=lambda: {check: _Count() for check in _SHARES})
    #: For each estimate, rows of (ours, the driver's, where), per instruction.
    estimates: dict[str, list[tuple[float, float, str]]] = field(default_factory=dict)
    unknown: Counter[str] = field(default_factory=Counter)
    unknown_places: dict[str, str] = field(default_factory=dict)

    def add(self, shader: Shader, checked: _Checked) -> None:
        listing = shader.listing
        start = f"{shader.file}:{listing.lines[0]}"
        for check, (count, among, line) in checked.shares.items():
            self.shares[check].add(count, among, f"{shader.file}:{line}")
        for opcode, line in checked.unknown:
            self.unknown[opcode] += 1
            self.unknown_places.setdefault(opcode, f"{shader.file}:{line}")
        # The driver counts a dual-issue line once.
        issued = max(len(listing.texts) - len(listing.dual), 1)
        if isinstance(stated := listing.statistics.get("Instructions"), int):
            self.difference.add(issued - stated, stated, start)
        for name, ours in checked.estimates.items():
            if isinstance(theirs := listing.statistics.get(name), int | float):
                self.estimates.setdefault(name, []).append((ours / issued, theirs / issued, start))

    def rows(self) -> Iterator[Row]:
        if self.difference.among:
            yield self.difference.row("instructions against stats.csv", _MOST_COUNT_DIFFERENCE)
        yield from (count.row(check, _SHARES[check][1]) for check, count in self.shares.items() if count.among)
        for name, shaders in self.estimates.items():
            if len(shaders) >= _FEWEST_SHADERS:
                value, furthest = _rank_correlation(shaders)
                check = f"rank correlation with {name}"
                yield _row(check, value, _LEAST_CORRELATION, value >= _LEAST_CORRELATION, None, len(shaders), furthest)


def _rank_correlation(shaders: list[tuple[float, float, str]]) -> tuple[float, str]:
    """Spearman's coefficient, and the shader whose ranks differ most."""
    from scipy.stats import rankdata

    ours, theirs = (rankdata([shader[side] for shader in shaders]) - (len(shaders) + 1) / 2 for side in (0, 1))
    spread = float(ours @ ours * (theirs @ theirs)) ** 0.5
    return float(ours @ theirs) / spread if spread else 0.0, shaders[abs(ours - theirs).argmax()][2]


def verify(paths: Sequence[Path], options: Options) -> dict[str, list[Row]]:
    """The tables `checks`, `unknown_opcodes` and `failures`. In `checks`, `value` is a share or a correlation."""
    findings, releases = Findings(), dict[str, _Release]()
    for shader, checked in work_on_shaders(paths, options, findings, _check):
        releases.setdefault(shader.release, _Release()).add(shader, checked)
    for note in findings.notes:
        say(note)
    return {
        "checks": [{"release": name, **row} for name, release in releases.items() for row in release.rows()],
        "unknown_opcodes": [
            {"release": name, "opcode": opcode, "count": count, "example": release.unknown_places[opcode]}
            for name, release in releases.items()
            for opcode, count in release.unknown.most_common()
        ],
        "failures": [{"file": error.file, "line": error.line, "cause": error.cause} for error in findings.failures],
    }
