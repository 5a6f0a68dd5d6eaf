"""Run stored motifs' own Cypher, compare the shaders with the stored counts, and report the times.

python benchmarks/motif_queries.py [EVERY]      # in the home that SHADERMOTIF_HOME names; every EVERYth motif
"""

import statistics
import sys
import time

from shadermotif.cli.api import Workspace

with Workspace() as space:
    motifs = list(
        space.query("MATCH (m:Motif) RETURN m.id AS id, m.cypher AS cypher, m.shaders AS shaders ORDER BY id")
    )
    seconds, wrong = {}, []
    for motif in motifs[:: int(sys.argv[1]) if sys.argv[1:] else 1]:
        started = time.perf_counter()
        shaders = {row["shader"] for row in space.query(motif["cypher"])}
        seconds[motif["id"]] = time.perf_counter() - started
        wrong += [motif["id"]] * (len(shaders) != motif["shaders"])
slowest = ", ".join(f"{name} {seconds[name]:.1f} s" for name in sorted(seconds, key=seconds.get)[:-6:-1])
print(f"{len(seconds)} queries, median {statistics.median(seconds.values()):.1f} s; slowest: {slowest}; wrong: {wrong}")
sys.exit(bool(wrong))
