"""Word-sized arithmetic for the kernels."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from shadermotif.cypher.jit import helper


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _word: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, arguments: emit(builder, arguments[0])

    return cast(Callable[[int], int], intrinsic(typed))


count_ones = _instruction(lambda builder, word: builder.ctpop(word))
leading_zeros = _instruction(lambda builder, word: builder.ctlz(word, cgutils.false_bit))


@helper
def mix(word: int) -> int:
    """A 64-bit hash. Motif ids depend on it, so it cannot change."""
    word = (word + 0x1E3779B97F4A7C15) * 0x3F58476D1CE4E5B9
    word = (word ^ word >> 29 & 0x7FFFFFFFF) * 0x14D049BB133111EB
    return word ^ word >> 32 & 0xFFFFFFFF


@helper
def signature_bit(key: int, nth: int) -> int:
    """The bit that says a vertex has an nth arc of this key."""
    return (key * 0x1E3779B97F4A7C15 >> 40) + 11 * nth & 63
