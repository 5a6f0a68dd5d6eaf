"""Which nodes and properties are ours.

Every node that is looked up or merged has the label Shadermotif and a unique `key`. Blocks, instructions and other
parts are reached only from such nodes, so other data in a shared database is never matched, whatever its labels.
"""

import json

#: Those that mine writes, and those that flag does. Any other property of a motif is an architect's own.
MOTIF_PROPERTIES = (
    "key", "id", "isa", "view", "pattern", "name", "size", "labels", "edges", "cypher", "scope", "stale", "foundBy",
    "addedByDriver", "rank", "maximal", "shaders", "applications", "occurrences", "instructionShare", "cycleShare",
    "driverCodeShare",
    "lowEfficiency", "score", "evidence", "reason",
    "measuredOccurrences", "stallRatio", "stallMedian", "stallSpread", "blamedStallRatio",
)  # fmt: skip


def key(label: str, *identity: str) -> str:
    return f"{label}:{identity[0] if len(identity) == 1 else json.dumps(identity, ensure_ascii=False)}"
