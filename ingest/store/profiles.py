"""Profiles, timings and labels to the database. Callers hold the lease."""

from dataclasses import replace
from statistics import median

import numpy as np

from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import InputError
from shadermotif.cypher.progress import say
from shadermotif.cypher.releases import stored_shaders
from shadermotif.cypher.schema.keys import key
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.graph.decoding import decode
from shadermotif.ingest.isa.targets import UNNAMED
from shadermotif.ingest.profiles.blame import blame
from shadermotif.ingest.shaders import Shader
from shadermotif.ingest.tables.evidence import Entry, read_entries

_MOST_NOTES = 20


def take_stored_target(database: Database, shader: Shader) -> bool:
    """A profile that names no GPU takes the target of a stored program with the same code. False if there is none."""
    if shader.target not in UNNAMED:
        return False
    rows = database.read(statement("profiles/twins"), isa=shader.listing.vendor, size=len(shader.listing.texts))
    for row in (row for row in rows if row["target"] not in UNNAMED):
        try:
            twin = decode(replace(shader.listing, wave_size=row["waveSize"]), row["target"])
        except InputError:
            continue
        if twin.hash in row["hashes"]:
            shader.listing, shader.target, shader.hash = twin.listing, twin.target, twin.hash
            shader.opcodes = [op.name for op in twin.columns.ops]
            return True
    return False


def store_profile(database: Database, shader: Shader) -> None:
    """Attach a capture to its stored program. Loading it again, in any format, only updates its origin."""
    measurements = shader.listing.measurements
    if not measurements:
        return
    # Its twin may have been stored later in the same ingest.
    take_stored_target(database, shader)
    program = build(shader.decoded).program
    executions, stall = measurements.arrays(program.instructions["block"])
    if not executions.any():
        say(f"{shader.file}: nothing was measured in {shader.name}, so only its code is stored.")
        return
    blamed = blame(program, measurements, executions, stall)
    counted, number = ("executions", int) if measurements.executions else ("estimatedExecutions", float)
    measured: list[Row | None] = [None] * len(stall)
    for index in np.flatnonzero(executions).tolist():
        reasons = sorted(measurements.reasons.get(index, {}).items(), key=lambda item: -item[1])
        measured[index] = {
            counted: number(executions[index]),
            "stall": float(stall[index]),
            "stallPerExecution": float(stall[index] / executions[index]),
            "blamedStall": float(blamed[index]),
            "stallReasons": [name for name, _ in reasons] or None,
            "stallReasonCounts": [value for _, value in reasons] or None,
            **measurements.others.get(index, {}),
        }
    digest = measurements.digest()
    properties = {
        "origin": shader.origin,
        "file": shader.file,
        "kernel": shader.name,
        "digest": digest,
        "program": shader.hash,
        "tool": measurements.tool,
        "unit": measurements.unit,
        "stallDerived": measurements.derived,
        "stall": float(stall.sum()),
        "meanStall": float(stall.sum() / executions.sum()),
    }
    names = {"key": key("Profile", shader.hash, digest), "program": key("Program", shader.hash)}
    database.write(statement("profiles/store"), **names, properties=properties, rows=measured)


def store_table(database: Database, file: str, text: str) -> list[str]:
    """Put timings and labels on the shaders and motifs that they name. Returns notes on the rows that were left out."""
    entries = read_entries(text)
    known = _motifs(database) if entries[0].subject == "motif" else shaders_by_name(database)
    matched: dict[str, list[Entry]] = {}
    notes = []
    for entry in entries:
        wanted = entry.narrowing.items()
        rows = [row for row in known.get(entry.name, []) if all(row[name] == value for name, value in wanted)]
        if len(rows) == 1:
            matched.setdefault(rows[0]["key"], []).append(entry)
        elif rows:
            notes.append(
                f"{file}:{entry.line}: '{entry.name}' matches {len(rows)} shaders. Give an id, as in {rows[0]['id']}"
            )
        else:
            notes.append(f"{file}:{entry.line}: '{entry.name}' matches no stored {entry.subject}. Check its id")
    updates = [{"key": name, "properties": _merged(own)} for name, own in matched.items()]
    database.write("UNWIND $rows AS row MATCH (n:Shadermotif {key: row.key}) SET n += row.properties", rows=updates)
    total = f"{file}: {len(entries) - len(notes)} of {len(entries)} rows matched"
    more = f"; only the first {_MOST_NOTES} others are listed" if len(notes) > _MOST_NOTES else ""
    return [*notes[:_MOST_NOTES], total + more] if notes else []


def _merged(entries: list[Entry]) -> Row:
    """Repeated timings give their median; of repeated labels, the last counts."""
    timings = [entry.timing for entry in entries if entry.timing is not None]
    labels = [entry.label for entry in entries if entry.label is not None]
    return ({"timing": median(timings)} if timings else {}) | ({"label": labels[-1]} if labels else {})


def _motifs(database: Database) -> dict[str, list[Row]]:
    return {row["id"]: [row] for row in database.read("MATCH (m:Motif:Shadermotif) RETURN m.id AS id, m.key AS key")}


def shaders_by_name(database: Database) -> dict[str, list[Row]]:
    """Shaders under their id and each shorter way to name them."""
    known: dict[str, list[Row]] = {}
    for row in stored_shaders(database):
        file = f"{row['name']}.{row['stage']}"
        for name in {
            row["id"],
            f"{row['application']}/{file}",
            f"{row['application']}/{row['name']}",
            file,
            row["name"],
        }:
            known.setdefault(name, []).append(row)
    return known
