"""Compiled kernels: cached on disk, free of the interpreter lock, and announced when they are first built."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import caching, event
from numba.core.runtime import rtsys

from shadermotif.cypher.progress import say

Function = TypeVar("Function", bound=Callable[..., Any])

#: Widens an integer inside a kernel, so that a helper is compiled for one type only.
wide = cast(Callable[[Any], int], np.int64)


class _Announcer(event.Listener):  # type: ignore[misc]
    announced = False

    def on_start(self, _: object) -> None:
        if not self.announced:
            self.announced = True
            say("Compiling for this machine; this happens once after installing.")

    def on_end(self, _: object) -> None:
        pass


event.register("numba:compile", _Announcer())


class _QuickCache(caching.FunctionCache):  # type: ignore[misc]
    """numba spends half a second on its whole compiler before it loads cached code, which needs only the runtime."""

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: Function) -> Function:
    """A compiled function that Python calls."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True, error_model="numpy")(function)
    compiled._cache = _QuickCache(function)
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """A compiled function that only kernels call. It may not allocate, which spares it all reference counting."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, numba.njit(**options)(function))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
