"""What is measured, in order. Words in capitals stand for things of the corpus."""

import shlex
import sys
import time
from functools import partial
from statistics import median

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.parts import shader_parts
from shadermotif.analytics.scopes import default_scope
from shadermotif.cli.notebook import Notebook
from shadermotif.cypher.library import library

CHAIN = "v_rcp_f32 -> v_mul_f32 -> v_cvt_u32_f32"
ABOUT_ONE = f"""
--help
schema
patterns
server start
server status
server credentials
query readers
query listing --param shader=SHADER
find '{CHAIN}' --release RELEASE
find MOTIF --release RELEASE
find '{CHAIN}' --shader SHADER
check SHADER
check --release RELEASE
resources SHADER
resources --release RELEASE
whatif scalar-float --unit scalar --release RELEASE
fuse --release RELEASE
show MOTIF --shader SHADER
similar SHADER --release RELEASE
motifs --release RELEASE --stage ps
report RELEASE -o WORK/report.html
"""
ABOUT_ALL = f"""
releases list
motifs
show MOTIF
draw MOTIF
browse MOTIF
similar SHADER
find '{CHAIN}'
check
resources
whatif scalar-float --unit scalar
fuse
trend Instructions
trend MOTIF
mine-file WORK/flow.txt --min-support QUARTER
"""
WRITING = """
verify PATHS
mine
flag
neighbours
frames WORK/frames.csv
scenes
clusters
select 50
assess APPLICATION
"""
NEXT_RELEASE = "ingest BEFORE_PATH"
COMPARING = """
diff BEFORE RELEASE --quick
diff BEFORE RELEASE --shader SHADER
diff BEFORE RELEASE
report BEFORE RELEASE -o WORK/diff.html
"""
LAST = """
mine --paper
releases order BEFORE RELEASE
releases remove BEFORE
releases rename RELEASE renamed
evaluate PROFILES
server stop
backup WORK/backup.zip
restore WORK/backup.zip --replace
demo
"""
FIRST = "analyze PATHS"
COMMANDS = "\n".join([FIRST, ABOUT_ONE, ABOUT_ALL, WRITING, NEXT_RELEASE, COMPARING, LAST])
PYTHON = {
    "query": lambda notebook, w: notebook.query("readers", release=w["RELEASE"]),
    "motifs": lambda notebook, w: notebook.motifs(),
    "find": lambda notebook, w: notebook.find(CHAIN, release=w["RELEASE"]),
    "check": lambda notebook, w: notebook.check(shader=w["SHADER"]),
    "resources": lambda notebook, w: notebook.resources(release=w["RELEASE"]),
    "what_if": lambda notebook, w: notebook.what_if("scalar-float", unit="scalar", release=w["RELEASE"]),
    "fuse": lambda notebook, w: notebook.fuse(release=w["RELEASE"]),
    "diff": lambda notebook, w: notebook.diff(w["BEFORE"], w["RELEASE"]),
    "svg": lambda notebook, w: notebook.svg(w["MOTIF"]),
    "report": lambda notebook, w: notebook.report(f"{w['WORK']}/report.html", w["RELEASE"]),
    "release": lambda notebook, w: next(iter(notebook.release(w["RELEASE"]).shaders)).program.blocks[0].instructions,
}
_MOTIF_QUERIES = 26
_TYPICAL = """
MATCH (m:Motif {view: 'dataflow', rank: 3})<-[:HAS_MOTIF]-(p)<-[:COMPILED_TO]-(s {release: $release})
WITH m, s ORDER BY p.instructionCount, s.id WITH m, collect(s) AS shaders WITH m, shaders[size(shaders) / 2] AS s
RETURN m.id AS MOTIF, s.id AS SHADER, s.application AS APPLICATION
"""


def commands(meter, lines, words, **how):
    for line in lines.strip().splitlines():
        arguments = []
        for word in shlex.split(line):
            start, name, rest = (
                ("shader=", "SHADER", "") if word == "shader=SHADER" else ("", *word.partition("/")[::2])
            )
            value = words.get(name, name)
            arguments += value if isinstance(value, list) else [f"{start}{value}" + f"/{rest}" * bool(rest)]
        if "PROFILES" not in arguments:
            meter.measure(line, partial(meter.run, arguments), in_process=False, **how)


def write_inputs(space, work, release):
    """The flow view in gSpan's format, and 240 frames that draw the release's shaders. Returns the graphs' number."""
    scope = default_scope(space.database, "amd")
    with (work / "flow.txt").open("w") as file:
        numbers = {}
        for part in shader_parts(scope.shaders):
            for program in Corpus.of(space.database, part).programs:
                corpus = Corpus([program])
                (names, labels), edges = corpus.labels("flow"), corpus.edges("flow")
                used, ends = np.unique(edges[:, :2], return_inverse=True)
                file.write("t # 0\n")
                file.writelines(
                    f"v {n} {numbers.setdefault(names[own], len(numbers))}\n"
                    for n, own in enumerate(labels[used].tolist())
                )
                file.writelines(f"e {a} {b} 0\n" for a, b in ends.tolist())
    chance = np.random.default_rng(0)
    scenes = np.array_split([shader["id"] for shader in scope.shaders if shader["release"] == release][:120], 3)
    draws = (
        f"{frame},{draw},{name}"
        for frame in range(240)
        for draw, name in enumerate(chance.choice(scenes[frame // 80], 100))
    )
    (work / "frames.csv").write_text("\n".join(["frame,draw,shader", *draws]))
    return len(scope.shaders)


def library_queries(meter, space, words):
    given = {name: words[name.upper()] for name in ("release", "shader", "motif")}
    for query in library().values():
        own = {name: given[name] for name in query.parameters if name in given}
        meter.measure(f"Cypher: {query.name}", lambda query=query, own=own: list(space.query(query.name, own)))


def motif_queries(meter, space):
    """Every tenth motif's own Cypher, which must give its stored number of shaders."""
    motifs = list(
        space.query("MATCH (m:Motif) RETURN m.id AS id, m.cypher AS cypher, m.shaders AS shaders ORDER BY id")
    )
    seconds = []
    for motif in motifs[:: max(len(motifs) // _MOTIF_QUERIES, 1)] if meter.only.search("Cypher: a motif's own") else ():
        started = time.perf_counter()
        if len({row["shader"] for row in space.query(motif["cypher"])}) != motif["shaders"]:
            sys.exit(f"The Cypher of {motif['id']} does not give its stored number of shaders.")
        seconds.append(time.perf_counter() - started)
    for title, measure in (("median", median), ("slowest", max)) if seconds else ():
        meter.results[f"Cypher: a motif's own, {title}"] = {"seconds": measure(seconds)}


def run_all(meter, size, profiles):
    work = meter.home
    words = {"PATHS": size.paths, "RELEASE": size.paths[0].name, "BEFORE": size.before.name, "BEFORE_PATH": size.before}
    words |= {"WORK": work} | ({"PROFILES": profiles} if profiles else {})
    commands(meter, FIRST, words, once=True, always=True)
    meter.store_size()
    with Notebook(meter.home) as notebook:
        space = notebook.workspace
        words |= next(space.query(_TYPICAL, {"release": words["RELEASE"]}))
        commands(meter, ABOUT_ONE, words)
        library_queries(meter, space, words)
        motif_queries(meter, space)
        words["QUARTER"] = write_inputs(space, work, words["RELEASE"]) // 4
        commands(meter, ABOUT_ALL, words)
        commands(meter, WRITING, words, once=True)
        commands(meter, NEXT_RELEASE, words, once=True, always=True)
        commands(meter, COMPARING, words)
        for name, call in PYTHON.items():
            meter.measure(f"Python: {name}", partial(call, notebook, words))
    commands(meter, LAST, words, once=True)
