"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


class ViewName(StrEnum):
    DATAFLOW = "dataflow"
    FLOW = "flow"


Paths = Annotated[list[Path], Argument(help="Files, folders and archives; - is standard input.", show_default=False)]
NewRelease = Annotated[str | None, Option("--release", help="The release's name. By default, its folder's.")]
NewApplication = Annotated[
    str | None, Option("--application", help="The application's name. By default, its folder's.")
]
NewTarget = Annotated[str | None, Option("--target", help="The GPU, such as gfx1030, where the files do not say.")]
Origin = Annotated[str | None, Option("--origin", help="Where profiles came from. By default, their folder's name.")]
Replace = Annotated[bool, Option("--replace", help="Swap a stored release of the same name for these files.")]

Release = Annotated[str | None, Option("--release", help="Only this release.")]
Application = Annotated[str | None, Option("--application", help="Only this application.")]
Stage = Annotated[str | None, Option("--stage", help="Only this stage, such as ps.")]
Target = Annotated[str | None, Option("--target", help="Only this GPU.")]
NoDriverCode = Annotated[bool, Option("--no-driver-code", help="Leave out the code that the driver adds.")]
View = Annotated[
    ViewName | None, Option("--view", case_sensitive=False, help="Data flow, or the paper's control flow.")
]
Limit = Annotated[int, Option("--limit", min=1, help="How many rows to show.")]
