"""Time and peak memory, with that of the managed server."""

import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from shadermotif.cypher.server.managed import ManagedServer

# What is quicker than this runs three times.
_REPEATED_SECONDS = 2.5


class Meter:
    def __init__(self, home, only):
        self.home, self.only, self.results = home, re.compile(only), {}
        self._server, self._client = ManagedServer(home), None

    def _watch(self, finished, peak):
        while True:
            with suppress(psutil.Error):
                peak.append(sum(one.memory_info().rss for one in (self._client, self._server.process()) if one))
            if finished.wait(0.1):
                return

    def measure(self, title, work, *, once=False, always=False, in_process=True):
        """`always` is for a job that later ones depend on. If another command fails, the run goes on."""
        if not (always or self.only.search(title)):
            return
        self._client = psutil.Process() if in_process else None
        finished, peak, seconds = threading.Event(), [0], []
        watcher = threading.Thread(target=self._watch, args=(finished, peak))
        watcher.start()
        try:
            while not seconds or (not once and len(seconds) < 3 and min(seconds) < _REPEATED_SECONDS):
                started = time.perf_counter()
                work()
                seconds.append(time.perf_counter() - started)
        except subprocess.CalledProcessError:
            if always:
                raise
            self.results[title] = {"seconds": "failed"}
            return
        finally:
            finished.set()
            watcher.join()
        self.results[title] = {"seconds": median(seconds), "first": seconds[0], "gigabytes": max(peak) / 1e9}
        print(f"{median(seconds):8.2f} s (first {seconds[0]:.2f}) {max(peak) / 1e9:5.1f} GB  {title}", file=sys.stderr)

    def run(self, arguments):
        """One command as a user runs it, with its output thrown away and its messages kept in the home."""
        environment = os.environ | {"SHADERMOTIF_HOME": str(self.home), "BROWSER": "true"}
        command = [sys.executable, "-m", "shadermotif.cli", *map(str, arguments)]
        with (self.home / "messages.log").open("a") as log:
            print("$", *arguments, file=log, flush=True)
            self._client = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=log)
            # psutil's own wait polls, which would add up to 40 ms.
            failed = os.waitpid(self._client.pid, 0)[1]
        self._client = None
        if failed:
            print("Failed:", *arguments, "\n", Path(log.name).read_text().splitlines()[-1], file=sys.stderr)
            raise subprocess.CalledProcessError(failed, command)

    def store_size(self):
        for title, folder in (("store", "databases"), ("transaction logs", "transactions")):
            files = (self.home / "neo4j/data" / folder).rglob("*")
            self.results[f"size of the {title}"] = {"gigabytes": sum(file.stat().st_size for file in files) / 1e9}
