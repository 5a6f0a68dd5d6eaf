"""Time one shadermotif command, and follow the memory of it and of its managed server.

python benchmarks/command.py analyze mesa-26.2.6-gfx1030
"""

import sys
import time
from contextlib import suppress

import psutil

from shadermotif.cypher.home import default_home
from shadermotif.cypher.server.managed import ManagedServer

server, peak, started = ManagedServer(default_home()), 0, time.perf_counter()
command = psutil.Popen([sys.executable, "-m", "shadermotif.cli", *sys.argv[1:]])
while command.poll() is None:
    with suppress(psutil.Error):
        peak = max(peak, sum(process.memory_info().rss for process in (command, server.process()) if process))
    time.sleep(0.05)
print(f"{time.perf_counter() - started:.1f} s, peak {peak / 2**30:.1f} GiB with the server", file=sys.stderr)
sys.exit(command.returncode)
