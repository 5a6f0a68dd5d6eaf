"""Compiled kernels: cached on disk, free of the interpreter lock, and announced when they are first built."""

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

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


def kernel(function: Function) -> Function:
    """A compiled function that Python calls."""
    return cast(Function, numba.njit(cache=True, nogil=True, no_cfunc_wrapper=True, error_model="numpy")(function))


def helper(function: Function) -> Function:
    """A compiled function that only kernels call. It may not allocate, which spares it all reference counting."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, numba.njit(**options)(function))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
