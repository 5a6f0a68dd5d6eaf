"""The commands. They parse, call and print; each module is one section of --help."""

from importlib import import_module

from shadermotif.cli.commands.app import SECTIONS, app

for _module in SECTIONS:
    import_module(f"{__name__}.{_module}")

__all__ = ["app"]
