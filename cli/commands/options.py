"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from shadermotif.cypher.selection import Selection

Command = Callable[..., None]


class ViewName(StrEnum):
    DATAFLOW = "dataflow"
    FLOW = "flow"


Paths = Annotated[list[Path], Argument(help="Files, folders and archives; - is standard input.", show_default=False)]
NewTarget = Annotated[str | None, Option("--target", help="The GPU, such as gfx1030, where the files do not say.")]
Origin = Annotated[str | None, Option("--origin", help="Where profiles came from. By default, their folder's name.")]
Motif = Annotated[str, Argument(help="A motif's id, or its rank in the data-flow list.")]
Release = Annotated[str | None, Option("--release", help="Only this release.")]
View = Annotated[
    ViewName | None, Option("--view", case_sensitive=False, help="Data flow, or the paper's control flow.")
]
Limit = Annotated[int, Option("--limit", min=1, help="How many rows to show.")]

_SCOPE = {
    "release": Release,
    "application": Annotated[str | None, Option(help="Only this application.")],
    "stage": Annotated[str | None, Option(help="Only this stage, such as ps.")],
    "target": Annotated[str | None, Option(help="Only this GPU.")],
    "without_driver_code": Annotated[bool, Option("--no-driver-code", help="Leave out the code that the driver adds.")],
}
_LOADING = {
    "release": Annotated[str | None, Option(help="The release's name. By default, its folder's.")],
    "application": Annotated[str | None, Option(help="The application's name. By default, its folder's.")],
    "target": NewTarget,
    "origin": Origin,
    "replace": Annotated[bool, Option("--replace", help="Swap a stored release of the same name for these files.")],
}
FILTERS = ("release", "application", "stage", "target")


def _grouped(parameter: str, options: dict[str, Any], gather: Callable[..., Any]) -> Callable[[Command], Command]:
    """Show these options in place of a command's parameter, which receives them gathered into one value."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def ungrouped(**given: Any) -> None:
            values = {name: given.pop(name) for name in options}
            command(**given, **{parameter: gather(**values)})

        shown = []
        for own in inspect.signature(command).parameters.values():
            members = [
                own.replace(name=name, annotation=kind, default=False if kind.__origin__ is bool else None)
                for name, kind in options.items()
            ]
            shown += [one.replace(kind=own.KEYWORD_ONLY) for one in (members if own.name == parameter else [own])]
        ungrouped.__signature__ = inspect.Signature(shown)  # type: ignore[attr-defined]
        ungrouped.__annotations__ = {own.name: own.annotation for own in shown}
        return ungrouped

    return decorate


def scoped(*names: str) -> Callable[[Command], Command]:
    """These scope options, or all, as the parameter `selection`."""
    return _grouped("selection", {name: _SCOPE[name] for name in names or _SCOPE}, Selection)


#: The options of an ingest, as the parameter `options`.
loading = _grouped("options", _LOADING, dict)
