"""A study in the graph: one Study node with its tables, and a node for each thing that it found."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from shadermotif.cypher.database import Database, Row, Tables, Transaction, statement
from shadermotif.cypher.lease import writing
from shadermotif.cypher.schema.keys import key


class Link(NamedTuple):
    type: str
    #: The key of a shader or a frame. Motifs are named in lists, since a relationship would pass for an annotation.
    target: str
    properties: Row | None = None


@dataclass
class Finding:
    label: str
    properties: Row
    links: list[Link] = field(default_factory=list)


def releases_of(shaders: Iterable[Row]) -> list[str]:
    return sorted({shader["release"] for shader in shaders})


def store_study(
    database: Database, kind: str, subject: str, releases: list[str], tables: Tables, findings: list[Finding]
) -> None:
    """Replaces the last study of this kind and subject."""
    name = key("Study", kind, subject)
    properties = {"key": name, "kind": kind, "subject": subject, "releases": releases, "tables": json.dumps(tables)}
    rows = [
        {
            "label": finding.label,
            "properties": finding.properties | {"key": key(finding.label, kind, subject, str(number))},
            "links": [[link.type, link.target, link.properties or {}] for link in finding.links],
        }
        for number, finding in enumerate(findings)
    ]

    def write(tx: Transaction) -> None:
        tx.run(statement("studies/delete"), key=name).consume()
        tx.run(statement("studies/store"), properties=properties, findings=rows).consume()

    with writing(database):
        database.atomically(write)


def stored_studies(database: Database, release: str | None) -> list[tuple[str, str, Tables]]:
    """The kind, subject and tables of each study that rests on the release, or of all."""
    rows = database.read(statement("studies/stored"), release=release)
    return [(row["kind"], row["subject"], json.loads(row["tables"])) for row in rows]
