"""The structure of programs as hashed feature counts, and an index that compares one program with all the others."""

import zlib
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from shadermotif.analytics.corpus import Corpus
from shadermotif.analytics.parts import program_parts
from shadermotif.cypher.kinds import FEEDS, KINDS, THEN
from shadermotif.cypher.program import COPY, Array, Program

#: Raise it when the features change, so that cached ones are made again.
VERSION = 1
FAMILIES, _BITS = 3, 20
_HOUSEKEEPING = ("wait", "control", "branch", "salu")
_ARITHMETIC = ("valu", "double", "matrix", "crosslane", "constant_load", "unknown")


class Fingerprints(NamedTuple):
    """An entry for each feature of each program, sorted by feature. A feature's top bits are its family."""

    feature: Array
    program: Array
    times: Array


def _mix(values: Array) -> Array:
    values = values * np.uint32(0x9E3779B1)
    values ^= values >> 15
    values *= np.uint32(0x85EBCA77)
    values ^= values >> 13
    return values


def _codes(names: Iterable[str]) -> Array:
    return np.array([zlib.crc32(name.encode()) for name in names], np.uint32)


def fingerprints(programs: Iterable[Program]) -> Fingerprints:
    parts, first = [], 0
    for part in program_parts(programs):
        own = _of_part(part)
        parts.append(own._replace(program=own.program + first))
        first += len(part)
    joined = Fingerprints(*(np.concatenate(column) for column in zip(*parts, strict=True)))
    order = np.argsort(joined.feature, kind="stable")
    return Fingerprints(*(column[order] for column in joined))


def _of_part(programs: list[Program]) -> Fingerprints:
    """Three families: Weisfeiler-Lehman labels, working edges with their operand slots, and accesses by width."""
    corpus = Corpus(programs)
    kinds = np.array([opcode.kind for opcode in corpus.opcodes])
    operation = _mix(_codes(opcode.operation for opcode in corpus.opcodes))[corpus.op]
    edges = np.concatenate([program.edges for program in programs])
    shift = np.repeat(corpus.starts[:-1].astype(np.int32), [len(program.edges) for program in programs])
    # The paper's graphs have control flow only.
    kept = edges["type"] == (FEEDS if (edges["type"] == FEEDS).any() else THEN)
    source, target, slots = (edges["source"] + shift)[kept], (edges["target"] + shift)[kept], edges["slots"][kept]
    inputs = np.bincount(target, _mix(operation)[source], len(operation)).astype(np.uint64).astype(np.uint32)
    # Compilers differ most in their moves, scalar code and waits.
    works = ~np.isin(kinds, _HOUSEKEEPING)[corpus.op] & (corpus.flags & COPY == 0)
    working = works[source] & works[target]
    source, target, slots = source[working], target[working], slots[working]
    notable = np.isin(kinds, sorted(KINDS.keys() - {*_HOUSEKEEPING, *_ARITHMETIC}))[corpus.op]
    families = [
        (operation + _mix(inputs), corpus.program_of),
        (_mix(operation[source] + slots) + operation[target], corpus.program_of[source]),
        (_codes(kinds)[corpus.op[notable]] + corpus.column("width")[notable], corpus.program_of[notable]),
    ]
    keys = [
        (_mix(labels) >> (32 - _BITS) | family << _BITS).astype(np.int64) << 32 | owner
        for family, (labels, owner) in enumerate(families)
    ]
    entries, times = np.unique(np.concatenate(keys), return_counts=True)
    return Fingerprints((entries >> 32).astype(np.int32), entries.astype(np.int32), times.astype(np.float32))


class Index:
    """Programs are numbered through the parts, which hold `sizes` of them."""

    def __init__(self, parts: list[Fingerprints], sizes: list[int]) -> None:
        firsts, self.size = np.cumsum([0, *sizes]).tolist(), sum(sizes)
        self._parts = list(zip(parts, firsts, strict=False))
        holders = np.bincount(np.concatenate([part.feature for part in parts]), minlength=FAMILIES << _BITS)
        self._rarity = np.log((1 + self.size) / (1 + holders.astype(np.float32))) + 1

    @classmethod
    def of(cls, programs: list[Program]) -> "Index":
        return cls([fingerprints(programs)], [len(programs)])

    def weights(self, prints: Fingerprints) -> Array:
        return np.asarray(np.log1p(prints.times) * self._rarity[prints.feature])

    def _sums(self, prints: Fingerprints, first: int, weights: Array) -> Array:
        cells = (prints.feature >> _BITS) * self.size + prints.program + first
        return np.bincount(cells, weights, FAMILIES * self.size).reshape(FAMILIES, self.size)

    @cached_property
    def _totals(self) -> Array:
        return np.asarray(np.sum([self._sums(part, first, self.weights(part)) for part, first in self._parts], axis=0))

    def similarity(self, program: Program) -> Array:
        """To each indexed program, from 0 to 1: the weighted Jaccard index, averaged over the families."""
        query = fingerprints([program])
        own, shared = self.weights(query), np.zeros((FAMILIES, self.size))
        for part, first in self._parts:
            low = np.searchsorted(part.feature, query.feature)
            lengths = np.searchsorted(part.feature, query.feature, side="right") - low
            taken = np.repeat(low - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
            met = Fingerprints(*(column[taken] for column in part))
            shared += self._sums(met, first, np.minimum(self.weights(met), np.repeat(own, lengths)))
        either = np.bincount(query.feature >> _BITS, own, FAMILIES)[:, None] + self._totals - shared
        return np.asarray((shared / np.maximum(either, 1e-30)).sum(axis=0) / np.maximum((either > 0).sum(axis=0), 1))
