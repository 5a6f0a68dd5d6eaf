"""The Typer application, and what its commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperGroup

if TYPE_CHECKING:
    from shadermotif.cli.api import Workspace

#: Each module of commands, with its heading.
SECTIONS = {
    "loading": "Load",
    "motifs": "Motifs",
    "flags": "Flags",
    "queries": "Cypher",
    "workbench": "Search and report",
    "releases": "Releases",
    "studies": "Studies",
    "server": "Server",
}


class _InSections(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for module, heading in SECTIONS.items():
            own = {name: command for name, command in self.commands.items() if section_of(command) == module}
            with formatter.section(heading):
                formatter.write_dl([(f"{name:<10}", command.help or "") for name, command in own.items()])


def section_of(command: Any) -> str:
    leaf = next(iter(getattr(command, "commands", {}).values()), command)
    return str(leaf.callback.__module__.rpartition(".")[2])


app = typer.Typer(
    cls=_InSections,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    epilog="Start with 'shadermotif demo', or 'shadermotif analyze PATH' on your own listings.",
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
