"""The Python API, and the commands that parse and print."""

import atexit
import gc
import os
import sys

from shadermotif import cypher


def main() -> None:
    # Imports and ingest make millions of objects and few cycles; collecting them, also at exit, costs a tenth of a run.
    gc.set_threshold(200_000, 20, 100)
    atexit.register(gc.freeze)
    cypher.quick_start = True

    from shadermotif.cli import commands
    from shadermotif.cypher.errors import ShadermotifError
    from shadermotif.cypher.progress import say

    try:
        try:
            commands.app(prog_name="shadermotif")
        finally:
            # Left to the interpreter's exit, a closed pipe would be reported there.
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ShadermotifError, OSError) as error:
        say(f"error: {error}")
        sys.exit(1)
    except MemoryError:
        say("error: out of memory. Close other programs, or narrow the work with --release or --application.")
        sys.exit(1)
