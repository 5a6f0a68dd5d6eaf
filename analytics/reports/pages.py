"""One self-contained HTML page for a release, or for the difference between two."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.counting import Counter
from shadermotif.analytics.motifs.drawing import svg
from shadermotif.analytics.motifs.showing import excerpt
from shadermotif.analytics.reports import studies
from shadermotif.analytics.scopes import Scope, select
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError, check_destination
from shadermotif.cypher.patterns.parsing import parse
from shadermotif.cypher.patterns.shape import Shape
from shadermotif.cypher.releases import release_names
from shadermotif.cypher.selection import Selection
from shadermotif.cypher.text import readable
from shadermotif.cypher.workers import in_parallel

_DIFF_TABLES = ("totals", "causes", "applications", "stages", "shaders")


def _render(**content: Any) -> str:
    pages = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    pages.filters["cell"] = readable
    return pages.get_template("report.html").render(**content)


def _section(database: Database, scope: Scope, limit: int) -> Row:
    """The ranking is the stored one. Counts are made afresh, since the stored ones may be of another scope."""
    names = [scope.name, scope.isa]
    view = "flow" if scope.isa == "paper" else "dataflow"
    motifs = [
        row["motif"] for row in database.read(statement("motifs/reported"), isa=scope.isa, view=view, scopes=names)
    ]
    flagged = sorted((m for m in motifs if m["lowEfficiency"]), key=lambda m: -(m["cycleShare"] or 0))[:limit]
    # Some of the top motifs may be absent from this release.
    wanted = list({motif["id"]: motif for motif in motifs[: 2 * limit] + flagged}.values())
    corpus = Corpus.of(database, scope.shaders)
    applications, application = np.unique([shader["application"] for shader in scope.shaders], return_inverse=True)
    lengths, counter = np.diff(corpus.starts), Counter(corpus, view)
    shapes = [Shape.of_stored(motif) for motif in wanted]
    for motif, shape, rows in zip(wanted, shapes, in_parallel(counter.occurrences, shapes), strict=True):
        if rows is None or not len(rows):
            continue
        holder = corpus.program_of[rows[:, 0]]
        tightest = np.ptp(rows, axis=1).argmin()
        shader = scope.shaders[holder[tightest]]["id"]
        covered = np.bincount(application[holder], minlength=len(applications)) * len(shape.labels)
        motif |= {
            "occurrences": len(rows),
            "shaders": len(np.unique(holder)),
            "applications": int((covered > 0).sum()),
            "share": rows.size / len(corpus.op),
            "heat": (covered / np.bincount(application, lengths)).tolist(),
            "svg": svg(shape, motif["id"]),
            "shader": shader,
            "listing": excerpt(database, shader, (rows[tightest] - corpus.starts[holder[tightest]]).tolist()),
        }
    top = [motif for motif in motifs[: 2 * limit] if "svg" in motif][:limit]
    flagged = [motif for motif in flagged if "svg" in motif]
    families = defaultdict(list)
    for motif in motifs:
        families[motif["family"]].append(motif)
    by_id = {motif["id"]: motif for motif in motifs}
    return {
        "isa": scope.isa,
        "shaders": len(scope.shaders),
        "instructions": len(corpus.op),
        "applications": applications.tolist(),
        "top": top,
        "flagged": flagged,
        "cards": list({motif["id"]: motif for motif in top + flagged}.values()),
        "families": [(by_id[head], members) for head, members in families.items() if head in by_id and members[1:]][
            :limit
        ],
    }


def _sections(database: Database, release: str, limit: int) -> list[Row]:
    return [_section(database, scope, limit) for scope in select(database, Selection(release=release))]


def write_report(database: Database, releases: list[str], path: Path, limit: int = 20) -> None:
    """Of the newest release, of the one given, or of the difference between two."""
    check_destination(path)
    if len(releases) > 2:
        raise ShadermotifError("A report is of one release, or of two to compare. Give no more.")
    if len(releases) == 2:
        page = _diff_page(database, releases[0], releases[1], limit)
    else:
        page = _release_page(database, (releases or release_names(database))[-1], limit)
    path.write_text(page, encoding="utf-8")


def _release_page(database: Database, release: str, limit: int) -> str:
    sections = _sections(database, release, limit)
    if not any(section["cards"] for section in sections):
        raise ShadermotifError(f"No stored motif occurs in {release}. Run 'shadermotif mine' first.")
    return _render(title=release, sections=sections, studies=studies.sections(database, release))


def _diff_page(database: Database, before: str, after: str, limit: int) -> str:
    from shadermotif.analytics.diff.compare import compare

    tables = compare(database, before, after, limit=limit)
    changed = []
    for number, row in enumerate(tables["motifs"]):
        pattern = parse(row["pattern"])
        shape = Shape(tuple(test.names[0].text for test in pattern.nodes), tuple(link[:3] for link in pattern.links))
        changed.append(
            {
                "facts": {name: row[name] for name in row if name != "pattern"},
                "pattern": row["pattern"],
                "svg": svg(shape, f"change{number}"),
            }
        )
    return _render(
        title=f"{before} to {after}",
        findings=[row["finding"] for row in tables["summary"]],
        tables={name: tables[name] for name in _DIFF_TABLES if tables.get(name)},
        changed=changed,
        release=after,
        sections=_sections(database, after, limit),
    )
