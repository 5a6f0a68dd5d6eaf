"""Progress and messages, on standard error."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from shadermotif.cypher.text import printable

_TERMINAL_SECONDS, _LOG_SECONDS = 0.2, 5.0
_CLEAR_LINE = "\r\x1b[K"


def say(message: str) -> None:
    print((_CLEAR_LINE if sys.stderr.isatty() else "") + printable(message), file=sys.stderr, flush=True)


class Stage:
    def __init__(self, title: str, total: int | None) -> None:
        self.title, self.total, self.done = title, total, 0
        self.started = time.monotonic()

    def advance(self, steps: int = 1) -> None:
        self.done += steps

    def __str__(self) -> str:
        count = f" {self.done:,}/{self.total:,}" if self.total else ""
        return f"{self.title}{count} ({time.monotonic() - self.started:.1f} s)"


@contextmanager
def stage(title: str, total: int | None = None) -> Iterator[Stage]:
    """Show that a step is under way, and leave a line with its time if it was long enough to notice."""
    step, finished, terminal = Stage(title, total), threading.Event(), sys.stderr.isatty()

    def tick() -> None:
        while not finished.wait(_TERMINAL_SECONDS if terminal else _LOG_SECONDS):
            if terminal:
                print(f"{_CLEAR_LINE}{printable(str(step))} ...", end="", file=sys.stderr, flush=True)
            else:
                say(f"{step} ...")

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield step
    finally:
        finished.set()
        ticker.join()
    if time.monotonic() - step.started >= _TERMINAL_SECONDS:
        say(str(step))
