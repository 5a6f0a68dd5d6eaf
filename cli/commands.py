"""Importing a module of commands adds them to the application."""

from shadermotif.cli import flag_commands, main_commands, query_commands, server_commands
from shadermotif.cli.app import app

__all__ = ["app", "flag_commands", "main_commands", "query_commands", "server_commands"]
