"""What narrows the stored shaders to a scope."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Selection:
    """What narrows a scope. With nothing set, it is all that is stored for an instruction set."""

    release: str | None = None
    application: str | None = None
    stage: str | None = None
    target: str | None = None
    without_driver_code: bool = False

    def filters(self) -> dict[str, str]:
        return {name: value for name, value in vars(self).items() if isinstance(value, str)}

    def scope_name(self, isa: str) -> str:
        parts = [f"{name}={value}" for name, value in self.filters().items()]
        return " ".join([isa, *parts, *["without driver code"] * self.without_driver_code])

    def admits(self, shader: Mapping[str, Any]) -> bool:
        return all(shader[name].lower() == value.lower() for name, value in self.filters().items())


EVERYTHING = Selection()
