"""Mine a file in gSpan's format, with no server."""

import bz2
import gzip
import lzma
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import webencodings

from shadermotif.analytics.mining.exact import Limits, Miner
from shadermotif.cypher.errors import InputError, ShadermotifError
from shadermotif.cypher.jit import kernel
from shadermotif.cypher.program import Array
from shadermotif.cypher.progress import stage

_OPENERS: dict[str, Any] = {".xz": lzma.open, ".gz": gzip.open, ".bz2": bz2.open}
_LARGEST_FILE, _LARGEST_LABEL = 1 << 31, 1 << 24
_FAULTS = (
    "expected 't # ID', 'v ID LABEL' or 'e FROM TO LABEL', with whole numbers",
    "a vertex or edge comes before any 't' line",
    "vertex ids must count up by one within a graph",
    "this edge names a vertex that its graph has not declared",
    f"labels must be below {_LARGEST_LABEL:,}",
)


@kernel
def _parse(data: Array) -> tuple[Array, Array, Array, int, int]:
    """Graph starts, labels and edges; then the line and number of the first fault, or zeros."""
    starts, label = np.empty(len(data) // 2 + 2, np.int32), np.empty(len(data) // 6 + 1, np.int32)
    edges, fields = np.empty((len(data) // 6 + 1, 3), np.int32), np.zeros(3, np.int64)
    graphs = vertices = count = at = line = base = fault = 0
    while at < len(data) and not fault:
        line += 1
        while data[at] <= 32 and data[at] != 10:
            at += 1
        kind, given, odd, number, digits = data[at] | 32, 0, False, 0, 0
        at += data[at] != 10
        while True:
            byte = data[at]
            at += 1
            if 48 <= byte <= 57:
                number, digits = min(10 * number + byte - 48, 1 << 40), 1
            else:
                if digits:
                    fields[min(given, 2)], given, number, digits = number, given + 1, 0, 0
                if byte == 10:
                    break
                odd |= byte > 32
        if kind == 116:
            starts[graphs], graphs = vertices, graphs + 1
        elif kind not in (42, 35):
            if odd or not ((kind == 118 and given == 2) or (kind == 101 and 2 <= given <= 3)):
                fault = 1
            elif not graphs:
                fault = 2
            elif fields[given - 1] >= _LARGEST_LABEL and (kind == 118 or given == 3):
                fault = 5
            elif kind == 118:
                base = vertices - fields[0] if vertices == starts[graphs - 1] else base
                label[vertices], fault = fields[1], 3 * (fields[0] + base != vertices)
                vertices += 1
            else:
                a, b = fields[0] + base, fields[1] + base
                edges[count, 0], edges[count, 1], edges[count, 2] = a, b, fields[2] * (given == 3)
                count, fault = count + 1, 4 * (min(a, b) < starts[graphs - 1] or max(a, b) >= vertices)
    starts[graphs] = vertices
    return starts[: graphs + 1], label[:vertices], edges[:count], line, fault


def _dense(labels: Array) -> Array:
    numbered: Array = (np.cumsum(np.bincount(labels) > 0, dtype=np.int32) - 1)[labels]
    return numbered


def read(path: Path) -> tuple[Array, Array, Array]:
    try:
        with _OPENERS.get(path.suffix, open)(path, "rb") as file:
            data = b"".join(iter(lambda: file.read(1 << 26) if file.tell() <= _LARGEST_FILE else b"", b""))
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"it cannot be read ({error}). Check the path and the file", file=str(path)) from error
    if len(data) > _LARGEST_FILE:
        raise InputError("it holds over 2 GiB, which is the limit. Split it", file=str(path))
    starts, label, edges, line, fault = _parse(
        np.frombuffer((webencodings.decode(data, "utf-8")[0] + "\n").encode(), np.uint8)
    )
    if fault or not len(label):
        cause = _FAULTS[fault - 1] if fault else "it holds no graph"
        raise InputError(
            f"{cause}. Correct the file; docs/mining.md gives the format", line if fault else None, str(path)
        )
    edges[:, 2], label = _dense(edges[:, 2]), _dense(label)
    if 2 * (int(edges[:, 2].max(initial=0)) + 1) * (int(label.max()) + 1) >= 1 << 31 or label.max() > 200_000:
        raise InputError("it has too many distinct labels. Merge the rare ones", file=str(path))
    return starts, label, edges


def mine_file(path: Path, support: int, directed: bool, limits: Limits) -> dict[str, int]:
    totals = dict.fromkeys(("frequent", "supportSum", "closed", "maximal"), 0)
    with stage("Mining") as step:
        miner = Miner(*read(path), support, directed, limits)
        for level in miner.levels():
            counts = len(level.support), level.support.sum(), level.closed.sum(), level.maximal.sum()
            totals = {name: total + int(count) for (name, total), count in zip(totals.items(), counts, strict=True)}
            step.title = f"Mining: {totals['frequent']:,} patterns of up to {level.patterns.shape[1] // 2 - 1} edges"
    if miner.cut_short:
        raise ShadermotifError(
            f"{path}: the search was cut short after {totals['frequent']:,} patterns, because {miner.cut_short}. "
            "Raise --min-support, or set --max-vertices."
        )
    return totals
