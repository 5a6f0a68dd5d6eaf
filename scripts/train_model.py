"""Rebuild the shipped models: python scripts/train_model.py FOLDER

FOLDER holds, at any depth, a folder of profiles for each origin in SOURCES; docs/flags.md says where they come from.
Other origins in it are never trained on. They decide whether a model ships: it must beat the static estimate on them.
"""

import sys
from pathlib import Path

from shadermotif.analytics.flags import evaluation, from_profiles
from shadermotif.analytics.flags.captures import Capture, by_family
from shadermotif.analytics.flags.model import SHIPPED
from shadermotif.cli.printing.tables import TABLE, emit
from shadermotif.ingest.profiles.unstored import read_profiles

#: All under the MIT licence.
SOURCES = {"cdna": {"hipkittens", "compute-viewer", "rocm-triton"}, "nvidia": {"self-join-mistic", "speedy_scan"}}


def main(folder: Path) -> None:
    families = by_family([Capture(*profile) for profile in read_profiles([folder])])
    for family, origins in SOURCES.items():
        training = [capture for capture in families.get(family, []) if capture.origin in origins]
        unseen = [capture for capture in families.get(family, []) if capture.origin not in origins]
        if {capture.origin for capture in training} != origins or not unseen:
            sys.exit(f"{folder} needs {family} profiles from {', '.join(sorted(origins))}, and from one other origin.")
        model = from_profiles.train(training)
        rows = {row["model"]: row for row in evaluation.score(model, training, unseen)}
        emit(rows.values(), TABLE)
        if any(rows["catboost"][figure] <= rows["static-estimate"][figure] for figure in ("auc", "spearman")):
            sys.exit(f"The {family} model does not beat the static estimate, so it was not saved.")
        model.save(SHIPPED)


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
