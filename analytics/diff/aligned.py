"""One shader in two releases, line against line, whatever its registers and labels are called."""

import re

from rapidfuzz.distance import Indel

from shadermotif.analytics.diff.compare import pair
from shadermotif.cypher.database import Database, Row, statement
from shadermotif.cypher.errors import ShadermotifError

_CONTEXT = 2
# A register keeps its file and loses its number. vcc is one more scalar pair, and the encoding follows from the choice.
_RENAMED = (
    (re.compile(r"\bvcc(_lo|_hi)?\b"), "s"),
    (re.compile(r"\b([vsa]|U?[RP]|B)(\d+|\[\d+:\d+\])"), r"\1"),
    (re.compile(r"block \d+|_e32\b|_e64\b|\.reuse"), ""),
)


def _plain(text: str) -> str:
    for pattern, name in _RENAMED:
        text = pattern.sub(name, text)
    return text


def aligned(database: Database, before: str, after: str, shader: str) -> list[Row]:
    """The lines that differ, with a little context. `shader` is an id in either release, or the end of one."""
    pairs = pair(database, before, after)
    found = [
        (old["id"], new["id"])
        for old, new in zip(pairs.before, pairs.after, strict=True)
        if any(f"/{name}".endswith(f"/{shader}") for name in (old["id"], new["id"], new["id"].rpartition(".")[0]))
    ]
    if len(found) != 1:
        choices = ", ".join(new for _, new in found[:5]) or "an id from the diff's tables"
        raise ShadermotifError(f"'{shader}' names {len(found)} shaders that both releases have. Give one: {choices}.")
    old, new = (database.read(statement("releases/shader_listing"), shader=name) for name in found[0])
    rows: list[Row] = []
    for edit in Indel.opcodes(*([_plain(row["text"]) for row in side] for side in (old, new))):
        left, right = old[edit.src_start : edit.src_end], new[edit.dest_start : edit.dest_end]
        if edit.tag == "equal":
            rows += [
                {"change": "", "before": a["line"], "after": b["line"], "text": b["text"]}
                for a, b in zip(left, right, strict=True)
            ]
        else:
            rows += [{"change": "removed", "before": row["line"], "after": None, "text": row["text"]} for row in left]
            rows += [{"change": "added", "before": None, "after": row["line"], "text": row["text"]} for row in right]
    near = {place + step for place, row in enumerate(rows) if row["change"] for step in range(-_CONTEXT, _CONTEXT + 1)}
    return [row for place, row in enumerate(rows) if place in near]
