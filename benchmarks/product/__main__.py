"""Time the whole product at three sizes: python -m benchmarks.product CORPUS"""

import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.product import corpora, jobs
from benchmarks.product.measuring import Meter
from shadermotif.cli.printing.tables import Style, emit
from shadermotif.cypher.server.managed import ManagedServer

SIZES = ("sample", "release", "tenfold")


def table(results):
    for title in dict.fromkeys(title for own in results.values() for title in own):
        figures = {name: own.get(title, {}) for name, own in results.items()}
        seconds = {f"{name}, s": own.get("seconds") for name, own in figures.items()}
        yield {"job": title} | seconds | {f"{name}, GB": own.get("gigabytes") for name, own in figures.items()}


def main(
    corpus: Annotated[Path, typer.Argument(exists=True, help="An AMD release, or a folder of them; may be archives.")],
    size: Annotated[list[str] | None, typer.Option(help=f"{', '.join(SIZES)}; by default all.")] = None,
    profiles: Annotated[Path | None, typer.Option(exists=True, help="Unseen profiles, for `evaluate`.")] = None,
    only: Annotated[str, typer.Option(help="Only the jobs that match this regular expression.")] = "",
    work: Annotated[Path | None, typer.Option(help="Keep the variants and results here. Tenfold needs 30 GB.")] = None,
):
    os.environ.pop("NEO4J_URI", None)
    with tempfile.TemporaryDirectory() as scratch:
        work, results = (work or Path(scratch)).resolve(), {}
        work.mkdir(parents=True, exist_ok=True)
        for name in size or SIZES:
            if name not in SIZES:
                raise typer.BadParameter(f"choose a size from {', '.join(SIZES)}")
            given, home = corpora.size(name, corpus, work), Path(tempfile.mkdtemp(prefix=f"home-{name}-", dir=work))
            meter = Meter(home, only)
            try:
                jobs.run_all(meter, given, profiles)
            finally:
                for own in (home, home / "demo"):
                    ManagedServer(own).stop()
                (work / f"{name}.json").write_text(json.dumps(meter.results, indent=1))
            (home / "messages.log").replace(work / f"{name}.log")
            shutil.rmtree(home)
            results[name] = meter.results
    emit(table(results), Style.MARKDOWN)
    raise typer.Exit(any(row.get("seconds") == "failed" for own in results.values() for row in own.values()))


typer.run(main)
