"""Time `ingest` from files against the usual batched UNWIND loader, which is given the same graph as parsed rows.

    python benchmarks/loading.py FIRST_RELEASE SECOND_RELEASE

The first goes into an empty database and the second on top of it. Each loader has a new server of its own.
"""

import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from shadermotif.cli.api import Workspace
from shadermotif.cypher.schema import versions
from shadermotif.cypher.server.managed import ManagedServer
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.reading import read_shaders
from shadermotif.ingest.shaders import Findings, Options
from shadermotif.ingest.store.programs import columns

BATCH = 10_000
NAMES = ("opcode", "operation", "kind", "flowClass")
OWN = ("text", "uniform", "constants", "modifiers", "width", "offset")


@contextmanager
def new_server():
    with tempfile.TemporaryDirectory() as home, Workspace(Path(home)) as space:
        try:
            versions.prepare(space.database)
            yield space
        finally:
            ManagedServer(Path(home)).stop()


def parsed_rows(folder, seen):
    """Yields the nodes and then the relationships of about a hundred thousand instructions at a time."""
    nodes, links = defaultdict(list), defaultdict(list)
    for shader in read_shaders([folder], Options(), Findings()):
        if shader.decoded.hash in seen:
            continue
        seen.add(shader.decoded.hash)
        c, first = columns(build(shader.decoded)), len(seen) << 22
        rare, program, block = dict(c["rare"]), first + (1 << 22) - 1, first + (1 << 21)
        nodes["Program"].append({"uid": program, **c["properties"]})
        for i, op in enumerate(c["op"]):
            names = dict(zip(NAMES, c["opcodes"][op], strict=True))
            own = {name: c[name][i] for name in OWN if c[name][i] is not None}
            nodes["Instruction"].append({"uid": first + i, "index": i, **names, **own, **rare.get(i, {})})
        for index, start, end, depth, *_ in c["blocks"]:
            nodes["Block"].append({"uid": block + index, "index": index, "loopDepth": depth})
            links["Program", "HAS_BLOCK", "Block"].append({"a": program, "b": block + index})
            links["Block", "CONTAINS", "Instruction"] += [
                {"a": block + index, "b": first + i} for i in range(start, end)
            ]
        links["Block", "FLOWS_TO", "Block"] += [{"a": block + a, "b": block + b} for a, b in c["jumps"]]
        for kind, pairs in {
            "NEXT": [(i, i + 1) for i in c["next"]],
            "AWAITED_BY": c["waits"],
            "THEN": c["then"],
        }.items():
            links["Instruction", kind, "Instruction"] += [{"a": first + a, "b": first + b} for a, b in pairs]
        for slots, writers, readers in c["feeds"]:
            pairs = zip(writers, readers, strict=True)
            links["Instruction", "FEEDS", "Instruction"] += [
                {"a": first + a, "b": first + b, "slots": slots} for a, b in pairs
            ]
        if len(nodes["Instruction"]) > 100_000:
            yield nodes, links
            nodes, links = defaultdict(list), defaultdict(list)
    yield nodes, links


def usual_loader(database, folder, seen):
    """Only the time in the database counts."""
    seconds = 0
    for nodes, links in parsed_rows(folder, seen):
        work = [(f"CREATE (n:{label}) SET n = row", rows) for label, rows in nodes.items()]
        for (a, kind, b), rows in links.items():
            match = f"MATCH (a:{a} {{uid: row.a}}) MATCH (b:{b} {{uid: row.b}})"
            work.append((f"{match} CREATE (a)-[:{kind}{' {slots: row.slots}' * (kind == 'FEEDS')}]->(b)", rows))
        started = time.perf_counter()
        for query, rows in work:
            for first in range(0, len(rows), BATCH):
                database.write(f"UNWIND $rows AS row {query}", rows=rows[first : first + BATCH])
        seconds += time.perf_counter() - started
    return seconds


def main(folders):
    ours, usual, sizes, seen = [], [], [], set()
    with new_server() as space:
        for folder in folders:
            started = time.perf_counter()
            space.ingest([folder])
            ours.append(time.perf_counter() - started)
            sizes.append(space.database.read("MATCH (i:Instruction) RETURN count(i) AS n")[0]["n"] - sum(sizes))
    with new_server() as space:
        for label in ("Program", "Block", "Instruction"):
            space.database.write(f"CREATE INDEX FOR (n:{label}) ON (n.uid)")
        space.database.read("CALL db.awaitIndexes()")
        usual = [usual_loader(space.database, folder, seen) for folder in folders]
    for folder, size, own, other in zip(folders, sizes, ours, usual, strict=True):
        rates = f"ingest {own:.1f} s, {size / own:,.0f}/s; usual loader {other:.1f} s, {size / other:,.0f}/s"
        print(f"{folder.name}: {size:,} new instructions; {rates}; {other / own:.2f}x")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
