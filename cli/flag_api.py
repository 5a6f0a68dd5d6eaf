"""Flagging and evaluation, for Python callers."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import pandas as pd

from shadermotif.analytics.flags import flagging
from shadermotif.analytics.flags.captures import Capture
from shadermotif.cypher.database import Database, Row
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import say
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.shaders import Findings, Options, read_shaders

_MODELS = "models"
_WRITERS = {".csv": pd.DataFrame.to_csv, ".parquet": pd.DataFrame.to_parquet}


def flag(database: Database, home: Path, export: Path | None = None) -> list[Row]:
    """Train or load the models and store the flags. Returns a row for each hardware family."""
    if export and export.suffix.lower() not in _WRITERS:
        raise ShadermotifError(f"{export}: the name must end in .csv or .parquet, which chooses the format.")
    if export and not export.parent.is_dir():
        raise ShadermotifError(f"{export}: there is no such folder. Create it, or choose another.")
    flagged = flagging.flag(database, home / _MODELS, keep_features=bool(export))
    if export:
        try:
            _WRITERS[export.suffix.lower()](pd.concat(flagged.features), export, index=False)
        except OSError as error:
            raise ShadermotifError(f"{export} cannot be written ({error}). The flags are stored.") from error
    return flagged.summary


def evaluate(database: Database, home: Path, paths: Sequence[Path] = (), origin: str | None = None) -> list[Row]:
    """Score the stored models and the baselines on the profiles in `paths`; with none, leave out each stored origin."""
    # scikit-learn takes a second to import, and only this needs it.
    from shadermotif.analytics.flags import evaluation

    if not paths:
        return evaluation.evaluate_stored(database)
    return evaluation.evaluate_unseen(database, home / _MODELS, read_captures(paths, origin))


def read_captures(paths: Sequence[Path], origin: str | None = None) -> list[Capture]:
    """Profiles from files, without storing them. Figures from some of the files would mislead, so a fault stops it."""
    captures, findings = [], Findings()
    shaders = read_shaders([Path(path) for path in paths], Options(origin=origin), findings)
    for shader in chain(shaders, findings.captures):
        decoded = shader.decoded
        if measured := decoded.listing.measurements:
            program = build(decoded).program
            totals = measured.arrays(program.instructions["block"])
            captures.append(Capture(shader.origin, measured.digest(), decoded.hash, decoded.target, program, *totals))
    for note in findings.notes:
        say(note)
    if findings.failures:
        raise ShadermotifError("\n".join(map(str, findings.failures)))
    return captures
