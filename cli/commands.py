"""Importing a module of commands adds them to the application, in this order."""

from importlib import import_module

from shadermotif.cli.app import app

for _group in ("main", "flag", "query", "workbench", "release", "study", "server"):
    import_module(f"shadermotif.cli.{_group}_commands")

__all__ = ["app"]
