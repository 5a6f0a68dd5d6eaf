"""Run `shadermotif mine-file` and any peers side by side, as whole processes, and compare answers and times.

    python benchmarks/miner.py FILE SUPPORT [--max-vertices K] [--undirected] --peer 'COMMAND {file} {support}'

A peer's command may use {file}, {support}, {vertices} and {direction}. Its answer is the numbers that follow the words
frequent, sum, closed and maximal in its output, or those that --answer captures, in that order.
"""

import argparse
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time

ANSWER = r"(?i)frequent\W+(\d+).*?sum\W+(\d+).*?closed\W+(\d+).*?maximal\W+(\d+)"


def run(command, answer):
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    output = process.stdout.read()
    peak = os.wait4(process.pid, 0)[2].ru_maxrss // 1024
    found = re.search(answer, output, re.DOTALL)
    return time.perf_counter() - started, peak, found and tuple(map(int, found.groups()))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file")
    parser.add_argument("support")
    parser.add_argument("--max-vertices")
    parser.add_argument("--undirected", action="store_true")
    parser.add_argument("--peer", action="append", default=[])
    parser.add_argument("--answer", default=ANSWER)
    parser.add_argument("--runs", type=int, default=3, help="of ours; a peer runs once")
    given = parser.parse_args()
    options = ["--undirected"] * given.undirected + ["--max-vertices", given.max_vertices] * bool(given.max_vertices)

    def ours(file, support, *more):
        command = [sys.executable, "-m", "shadermotif.cli", "mine-file", file, "--min-support", support]
        runs = [run([*command, *options, *more, "--format", "json"], ANSWER) for _ in range(given.runs)]
        return statistics.median(seconds for seconds, _, _ in runs), *runs[-1][1:]

    with tempfile.NamedTemporaryFile("w") as tiny:
        print("t # 0\nv 0 0\nv 1 0\nv 2 0\ne 0 1 0\ne 1 2 0", file=tiny, flush=True)
        start_up = ours(tiny.name, "1")[0]
    rows = {
        "one thread": ours(given.file, given.support, "--threads", "1"),
        "all threads": ours(given.file, given.support),
    }
    direction = "undirected" if given.undirected else "directed"
    for peer in given.peer:
        fields = {
            "file": given.file,
            "support": given.support,
            "vertices": given.max_vertices or 1000,
            "direction": direction,
        }
        rows[peer.split()[0]] = run([word.format(**fields) for word in shlex.split(peer)], given.answer)
    base, _, exact = rows["all threads"]
    print(f"start-up, included in ours: {start_up:.2f} s")
    agreed = {name: bool(answer) and answer == exact[: len(answer)] for name, (_, _, answer) in rows.items()}
    for name, (seconds, peak, answer) in rows.items():
        verdict = "" if agreed[name] else "  DIFFERS"
        print(f"{name:<24}{seconds:7.2f} s {seconds / base:6.1f}x {peak:6} MB  {answer}{verdict}")
    sys.exit(not all(agreed.values()))


if __name__ == "__main__":
    main()
