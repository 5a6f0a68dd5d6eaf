"""The Typer application, and what its commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from shadermotif.cli.api import Workspace

app = typer.Typer(
    help="Find, count and flag recurring instruction motifs in compiled GPU shaders.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@contextmanager
def workspace() -> Iterator["Workspace"]:
    # Imported here so that --help stays quick.
    from shadermotif.cli.api import Workspace

    with Workspace() as opened:
        yield opened
