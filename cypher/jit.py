"""Compiled kernels: cached on disk, free of the interpreter lock, and announced when they are first built."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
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


@cache
def _stamp(folder: Path) -> list[tuple[str, int, int]]:
    return sorted((file.name, file.stat().st_size, int(file.stat().st_mtime)) for file in folder.glob("*.py"))


class _QuickCache(caching.FunctionCache):  # type: ignore[misc]
    """numba spends half a second on its whole compiler before it loads cached code, which needs only the runtime."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        # numba looks only at the kernel's own file, and would go on using the old code of a helper in another.
        self._cache_file._source_stamp = _stamp(Path(function.__code__.co_filename).parent)

    def load_overload(self, signature: object, context: object) -> object:
        rtsys.initialize(context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def kernel(function: Function) -> Function:
    """A compiled function that Python calls."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True, error_model="numpy")(function)
    # With a read-only install numba caches in the user's folder. If it cannot, each run compiles.
    with suppress(RuntimeError):
        compiled._cache = _QuickCache(function)
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """A compiled function that only kernels call. It may not allocate, which spares it all reference counting."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, numba.njit(**options)(function))
