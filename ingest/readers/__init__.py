"""One module for each syntax. To add one, write a module here that has what `Reader` lists; it is found by itself."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import Protocol, runtime_checkable

from shadermotif.ingest.listing import Listing

#: The order in which readers are asked: a profile or a log quotes code that a later reader would take for its own.
PROFILE, LOG, DRIVER, DISASSEMBLY, ASSEMBLY, BARE_AMD, BARE_NVIDIA = range(7)


@runtime_checkable
class Reader(Protocol):
    ORDER: int

    def recognises(self, text: str) -> bool: ...

    def read(self, text: str) -> Iterable[Listing]: ...


@cache
def readers() -> list[Reader]:
    modules: list[object] = [import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
    return sorted((module for module in modules if isinstance(module, Reader)), key=lambda reader: reader.ORDER)


def reader_of(text: str) -> Reader | None:
    return next((reader for reader in readers() if reader.recognises(text)), None)
