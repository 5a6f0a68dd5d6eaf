"""The stored releases: their order, and the names of their statistics."""

import re

from natsort import natsort_key

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError

NOTHING_STORED = "No shaders are stored yet. Load some with 'shadermotif ingest PATH'."
_NAMES = "MATCH (r:Release:Shadermotif {complete: true}) RETURN r.name AS name, r.position AS position"
_OWN_PROPERTIES = ("key", "id", "name", "stage", "target", "file", "release", "application", "score", "evidence")


def property_name(statistic: str) -> str:
    """'Spilled VGPRs' is stored as spilledVgprs."""
    first, *rest = re.findall(r"\w+", statistic.lower()) or ["unnamed"]
    name = first + "".join(word.capitalize() for word in rest)
    return f"driver{name.capitalize()}" if name in _OWN_PROPERTIES else name


def age(name: str, position: int | None) -> tuple[object, ...]:
    """Sorts oldest first: releases that the user has put in order, then the others by version-aware name."""
    return position is None, position, natsort_key(name)


def list_releases(database: Database) -> list[Row]:
    rows = database.read(statement("releases/list_releases"))
    return sorted(rows, key=lambda row: age(row["release"], row["position"]))


def release_names(database: Database) -> list[str]:
    """Oldest first. There is at least one."""
    rows = sorted(database.read(_NAMES), key=lambda row: age(row["name"], row["position"]))
    if not rows:
        raise ShadermotifError(NOTHING_STORED)
    return [row["name"] for row in rows]


def stored_shaders(database: Database, release: str | None = None, name: str | None = None) -> list[Row]:
    """Of one release or all, and with one name or any."""
    return database.read_many(statement("releases/all_shaders"), release=release, name=name)


def find_release(database: Database, name: str) -> Row:
    """Its key, name and statistics. Letter case is ignored where that leaves one release."""
    rows = [row["r"] for row in database.read("MATCH (r:Release:Shadermotif) RETURN r {.key, .name, .statistics} AS r")]
    found = [row for row in rows if row["name"] == name] or [row for row in rows if row["name"].lower() == name.lower()]
    if len(found) != 1:
        known = ", ".join(sorted((row["name"] for row in rows), key=natsort_key)) or "none yet"
        raise ShadermotifError(f"No release is called '{name}'. Stored releases: {known}.")
    return dict(found[0])
