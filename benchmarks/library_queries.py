"""Time every named query on a warm server: python benchmarks/library_queries.py RELEASE"""

import sys
import time
from statistics import median

from shadermotif.cli.api import Workspace
from shadermotif.cypher.library import library

with Workspace() as space:
    given = {"release": sys.argv[1]}
    given["shader"] = next(space.query("largest-shaders", given | {"limit": 1}))["shader"]
    given["motif"] = next(space.query("widespread-motifs", {"limit": 1}))["motif"]
    for query in library().values():
        seconds = []
        for _ in range(4):
            started = time.perf_counter()
            rows = list(space.query(query.name, {name: given[name] for name in query.parameters if name in given}))
            seconds.append(time.perf_counter() - started)
        census = " (census)" * query.question.startswith("Census")
        print(f"{query.name:<22}{median(seconds[1:]):6.2f} s {len(rows):>7,} rows{census}")
