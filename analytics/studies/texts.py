"""Comparing the text of programs: their operands, and the paper's baseline of TF-IDF."""

import re
from collections import Counter
from typing import Any

import numpy as np

from shadermotif.cypher.database import Database, statement
from shadermotif.cypher.program import Array

# Enough to tell near-copies apart, and few enough to read thirty long shaders at once.
_FIRST_INSTRUCTIONS, _ALL = 1500, 1 << 30
_HOUSEKEEPING = ["wait", "branch", "control"]
_REGISTER_NUMBERS = re.compile(r"(?<=\b[vsaRP])(?:\d+\b|\[[\d:]+\])|(?<=\bU[RP])\d+|_e32|_e64|_sdwa|\.reuse")
_OPERAND = re.compile(r"(?<=[ ,\[+])(?:-?(?:0x[0-9a-f]+|\d[\d.]*)\b|[a-z_]{3,}\d*[.:]?\w*)")
_WORD_BUT_NO_REGISTER = r"(?<![\w\[:.])(?!(?:[vs]|u?[rp])\d+\b)\w[\w.]*"

Operands = tuple[Counter[str], Counter[str]]


def read_texts(database: Database, hashes: list[str], first: int = _ALL, without: list[str] | None = None) -> list[str]:
    rows = database.read(statement("studies/texts"), hashes=sorted(set(hashes)), first=first, without=without or [])
    texts = {row["hash"]: "\n".join(row["lines"]) for row in rows}
    return [texts[name] for name in hashes]


def read_operands(database: Database, hashes: list[str]) -> list[Operands]:
    """For each program, counts of its lines without register numbers, and of its constants and modifiers."""
    texts = [
        _REGISTER_NUMBERS.sub("", text) for text in read_texts(database, hashes, _FIRST_INSTRUCTIONS, _HOUSEKEEPING)
    ]
    return [(Counter(text.split("\n")), Counter(_OPERAND.findall(text))) for text in texts]


def operand_similarity(query: Operands, others: list[Operands]) -> Array:
    """Weighted Jaccard indexes, averaged. Rarity is judged among the others, so what tells them apart counts most."""
    scores = []
    for counters in zip(query, *others, strict=True):
        columns: dict[str, int] = {}
        places = [[columns.setdefault(word, len(columns)) for word in counter] for counter in counters]
        table = np.zeros((len(counters), len(columns)), np.float32)
        for row, own, counter in zip(table, places, counters, strict=True):
            row[own] = list(counter.values())
        table = np.log1p(table) * np.log1p(len(table) / (1 + (table[1:] > 0).sum(axis=0)))
        shared, either = (ufunc(table[0], table[1:]).sum(axis=1) for ufunc in (np.minimum, np.maximum))
        scores.append((shared + 1e-9) / (either + 1e-9))
    return np.asarray(np.mean(scores, axis=0))


def tf_idf_similarity(queries: list[str], others: list[str], *, tuned: bool = True) -> Array:
    """Cosines, a row for each query. Tuned, it drops register names and takes logarithms of counts."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    options: dict[str, Any] = {"token_pattern": _WORD_BUT_NO_REGISTER, "sublinear_tf": True} if tuned else {}
    vectorizer = TfidfVectorizer(dtype=np.float32, **options)
    known = vectorizer.fit_transform(others)
    return np.asarray((vectorizer.transform(queries) @ known.T).toarray())
