"""Flags to the database, all in one transaction."""

from dataclasses import dataclass, field

from shadermotif.analytics.flags.verdicts import Place, Verdict
from shadermotif.analytics.motifs.occurrences import store_occurrences
from shadermotif.cypher.database import Database, Row, Transaction, statement

_MOST_OCCURRENCES = 50


@dataclass
class Results:
    motifs: dict[str, Verdict] = field(default_factory=dict)
    #: Score and evidence, by hash.
    programs: dict[str, Row] = field(default_factory=dict)


def stored_places(database: Database) -> dict[str, dict[Place, str]]:
    """By motif id, its Occurrence nodes and their element ids."""
    return {
        row["motif"]: {(program, tuple(members)): node for program, members, node in row["occurrences"]}
        for row in database.read(statement("flags/stored_occurrences"))
    }


def store_results(database: Database, results: Results, stored: dict[str, dict[Place, str]]) -> None:
    """A flagged motif gets its worst occurrences as nodes. Other motifs keep the nodes that they have."""
    motifs, replaced, updated = [], {}, []
    for motif, verdict in results.motifs.items():
        flag = {"lowEfficiency": verdict.low, "score": verdict.score, "evidence": verdict.evidence}
        motifs.append({"id": motif, "properties": flag | {"reason": verdict.reason} | verdict.measured})
        nodes, judged = stored.get(motif, {}), verdict.occurrences
        if verdict.low and set(worst := _worst(judged)) != nodes.keys():
            replaced[motif] = [{"hash": p[0], "instructions": list(p[1]), "properties": judged[p]} for p in worst]
        else:
            updated += [{"node": node, "properties": judged[place]} for place, node in nodes.items() if place in judged]
    programs = [{"hash": name, "properties": properties} for name, properties in results.programs.items()]

    def write(tx: Transaction) -> None:
        tx.run(statement("flags/clear")).consume()
        for motif, rows in replaced.items():
            store_occurrences(tx, motif, rows)
        tx.run(statement("flags/store"), motifs=motifs, occurrences=updated, programs=programs).consume()

    database.atomically(write)


def _worst(judged: dict[Place, Row]) -> list[Place]:
    """Those that have low efficiency themselves, unless none does; measured ones first."""

    def order(place: Place) -> tuple[float, float, Place]:
        return -judged[place].get("stallRatio", 0), -judged[place]["score"], place

    low = [place for place, row in judged.items() if row["lowEfficiency"]]
    return sorted(low or judged, key=order)[:_MOST_OCCURRENCES]
