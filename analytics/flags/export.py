"""The features of the sampled occurrences, as a file."""

from pathlib import Path

import pandas as pd

from shadermotif.analytics.flags.family import Family
from shadermotif.analytics.flags.results import Results
from shadermotif.analytics.flags.survey import Survey
from shadermotif.cypher.errors import ShadermotifError, check_destination

_WRITERS = {".csv": pd.DataFrame.to_csv, ".parquet": pd.DataFrame.to_parquet}


def check(file: Path) -> None:
    check_destination(file, *_WRITERS)


def features(family: Family, survey: Survey, sampled: pd.DataFrame, results: Results) -> pd.DataFrame:
    own = [results.motifs[motif] for motif in sampled["motif"]]
    named = sampled[["motif", "score"]].assign(
        family=family.name,
        program=[family.hashes[number] for number in sampled["program"]],
        application=family.applications[sampled["program"]],
        simulatedStallRatio=sampled["simulated"],
        lowEfficiency=[verdict.low for verdict in own],
        evidence=[verdict.evidence for verdict in own],
    )
    return named.join(survey.features)


def write(tables: list[pd.DataFrame], file: Path) -> None:
    try:
        _WRITERS[file.suffix.lower()](pd.concat(tables), file, index=False)
    except OSError as error:
        raise ShadermotifError(f"{file} cannot be written ({error}). The flags are stored.") from error
