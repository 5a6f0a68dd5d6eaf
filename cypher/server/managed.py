"""Start, find and stop the Neo4j server that belongs to one home folder."""

import json
import os
import secrets
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.home import prepare_folder
from shadermotif.cypher.progress import stage

_START_SECONDS = 600
_OUT_OF_MEMORY = (
    "OutOfMemoryError",
    "ould not reserve enough space",
    "insufficient memory",
    "Could not allocate",
    "Invalid memory configuration",
)


@dataclass(frozen=True)
class Credentials:
    uri: str
    user: str
    password: str
    browser: str | None = None


class ManagedServer:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.folder = home / "neo4j"
        self._state_file = self.folder / "server.json"
        self._password_file = home / "password"

    def process(self) -> psutil.Process | None:
        """The running server. Its command line is checked, because process ids are reused and homes are copied."""
        try:
            process = psutil.Process(self._state()["pid"])
            return process if f"--home-dir={self.folder}" in process.cmdline() else None
        except (KeyError, psutil.Error):
            return None

    def start(self) -> Credentials:
        """Start the server unless it is running, and wait until it answers."""
        if not (self.process() and self._answers()):
            from filelock import FileLock

            prepare_folder(self.folder, "SHADERMOTIF_HOME")
            with FileLock(self.folder / "start.lock"):
                if not self.process():
                    self._launch()
                self._await_answer()
        state = self._state()
        return Credentials(
            f"bolt://127.0.0.1:{state['bolt']}",
            "neo4j",
            self._password(),
            f"http://127.0.0.1:{state['http']}/browser/",
        )

    def stop(self) -> bool:
        """Stop the server; False if it was not running."""
        process = self.process()
        if process:
            with stage("Stopping Neo4j"):
                process.terminate()
                while self.process():
                    time.sleep(0.05)
        return process is not None

    def status(self) -> dict[str, Any]:
        process = self.process()
        server = self.start() if process else None
        return {
            "running": bool(process),
            "pid": process and process.pid,
            "uri": server and server.uri,
            "browser": server and server.browser,
            "home": str(self.home),
        }

    def _state(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._state_file.read_text()))
        except (OSError, ValueError):
            return {}

    def _password(self) -> str:
        if not self._password_file.exists():
            raise ShadermotifError(
                f"{self._password_file} is missing. Restore it, or use the database through NEO4J_URI and its password."
            )
        return self._password_file.read_text().strip()

    def _launch(self) -> None:
        java, bolt, http = self._configure()
        if not (self.folder / "data/databases/system").exists():
            self._set_password(java)
        entry = ["org.neo4j.server.CommunityEntryPoint", f"--home-dir={self.folder}"]
        with (self.folder / "console.log").open("wb") as log:
            server = subprocess.Popen(
                [*java, *entry, f"--config-dir={self.folder / 'conf'}", "--console-mode"],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                start_new_session=True,
            )
        self._state_file.write_text(json.dumps({"pid": server.pid, "bolt": bolt, "http": http}))
        # The server outlives this process on purpose.
        server.returncode = 0

    def _set_password(self, java: list[str]) -> None:
        password = secrets.token_hex(16)
        self._password_file.unlink(missing_ok=True)
        self._password_file.touch(mode=0o600)
        self._password_file.write_text(password + "\n")
        # An argument file keeps the password out of the process list.
        arguments = self.folder / "password.args"
        arguments.write_text(f"org.neo4j.cli.AdminTool dbms set-initial-password {password}\n")
        try:
            self.administer(java, f"@{arguments}")
        finally:
            arguments.unlink()

    def administer(self, java: list[str], *arguments: str) -> None:
        environment = {**os.environ, "NEO4J_HOME": str(self.folder), "NEO4J_CONF": str(self.folder / "conf")}
        result = subprocess.run([*java, *arguments], env=environment, capture_output=True, text=True)
        if result.returncode:
            raise ShadermotifError(
                f"Neo4j's admin tool failed. {self._cause(result.stdout + result.stderr, 'It said')}"
            )

    @contextmanager
    def offline(self) -> Iterator[list[str]]:
        """Stop the server and keep other commands from starting it. Gives the command that runs the admin tool."""
        from filelock import FileLock

        with FileLock(self.folder / "start.lock"):
            self.stop()
            yield [*self._configure()[0], "org.neo4j.cli.AdminTool"]

    def _configure(self) -> tuple[list[str], int, int]:
        from shadermotif.cypher.server import jars, settings

        installation = jars.installation()
        bolt, http = settings.free_ports([self._state().get("bolt", 0), self._state().get("http", 0)])
        return settings.configure(self.folder, installation, bolt, http), bolt, http

    def _answers(self) -> bool:
        # HTTP is the last part of the server to start.
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._state()["http"])) == 0

    def _await_answer(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        with stage("Starting Neo4j"):
            while not self._answers():
                time.sleep(0.1)
                if not self.process() or time.monotonic() > deadline:
                    raise ShadermotifError(f"Neo4j did not start. {self.last_words()}")

    def last_words(self) -> str:
        log = self.folder / "console.log"
        return self._cause(log.read_text(errors="replace"), f"{log} ends")

    def _cause(self, text: str, source: str) -> str:
        if any(sign in text for sign in _OUT_OF_MEMORY):
            return (
                "It ran out of memory. Close other programs, or set server.memory.heap.max_size in "
                f"{self.home / 'neo4j.local.conf'}: lower if it cannot start, higher if a query was too large."
            )
        return f"{source}:\n" + "\n".join([line for line in text.splitlines() if line[:1] != "\t"][-6:])


def find_server(home: Path) -> Credentials:
    """The server that NEO4J_URI names, or else the home's own, started if need be."""
    if uri := os.environ.get("NEO4J_URI"):
        return Credentials(uri, os.environ.get("NEO4J_USERNAME", "neo4j"), os.environ.get("NEO4J_PASSWORD", ""))
    return ManagedServer(home).start()
