"""The Python API, and the commands that parse and print."""

import os
import sys


def main() -> None:
    from shadermotif.cli import commands
    from shadermotif.cypher.errors import ShadermotifError
    from shadermotif.cypher.progress import say

    try:
        commands.app(prog_name="shadermotif")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ShadermotifError, OSError) as error:
        say(f"error: {error}")
        sys.exit(1)
