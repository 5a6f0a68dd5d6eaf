"""A stored motif as a picture, in a file or as text."""

from pathlib import Path

from shadermotif.analytics.motifs.drawing import dot, svg
from shadermotif.analytics.motifs.showing import find_motif
from shadermotif.cypher.database import Database
from shadermotif.cypher.errors import check_destination
from shadermotif.cypher.patterns.shape import Shape

_FORMATS = {".svg": svg, ".dot": dot, ".gv": dot}


def picture(database: Database, name: str, ending: str = ".svg") -> str:
    motif = find_motif(database, name)
    return _FORMATS[ending](Shape.of_stored(motif), motif["id"])


def write_picture(database: Database, name: str, path: Path) -> None:
    check_destination(path, *_FORMATS)
    path.write_text(picture(database, name, path.suffix.lower()), encoding="utf-8")
