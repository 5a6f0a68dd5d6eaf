"""Where work runs: on this machine's cores, or on the Dask cluster that SHADERMOTIF_DASK names."""

import hashlib
import os
import uuid
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from shadermotif.cypher.batches import batched
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.progress import say

Item = TypeVar("Item")
Result = TypeVar("Result")

# A smaller task spends more on its journey than on its work.
_INSTRUCTIONS_A_TASK = 20_000
_CONNECTING_SECONDS = 10


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    pool = ThreadPoolExecutor(cores())
    try:
        return list(pool.map(work, items))
    finally:
        pool.shutdown(cancel_futures=True)


def cluster_address() -> str | None:
    return os.environ.get("SHADERMOTIF_DASK") or None


def spread(
    work: Callable[[Item], Result], items: Iterable[Item], size: Callable[[Item], int]
) -> Iterator[tuple[Item, Result]]:
    """Each item with its result, in order, on the cluster if there is one. `size` gives an item's instructions."""
    if address := cluster_address():
        return _on_cluster(address, work, batched(items, size, _INSTRUCTIONS_A_TASK))
    return ((item, work(item)) for item in items)


@cache
def _code_digest() -> str:
    package = Path(__file__).parents[1]
    files = (file for part in ("cypher", "ingest", "analytics") for file in sorted((package / part).rglob("*")))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.suffix in (".py", ".table"))).hexdigest()


def _each(digest: str, work: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    # Other code could build other graphs, and nothing would show it.
    if digest != _code_digest():
        raise ShadermotifError("A Dask worker has another version of shadermotif. Install this one on all of them.")
    return [work(item) for item in items]


def _on_cluster(
    address: str, work: Callable[[Item], Result], tasks: Iterator[list[Item]]
) -> Iterator[tuple[Item, Result]]:
    """Few tasks are under way at once, which keeps memory flat."""
    under_way: deque[tuple[list[Item], Any]] = deque()

    def finished(may_remain: int) -> Iterator[tuple[Item, Result]]:
        while len(under_way) > may_remain:
            items, future = under_way.popleft()
            try:
                results = future.result()
            except ShadermotifError:
                raise
            except Exception as error:
                raise ShadermotifError(
                    f"A task failed on the Dask cluster at {address}: {error!r}\n"
                    "Check that its workers run and have this version of shadermotif, or unset SHADERMOTIF_DASK."
                ) from error
            yield from zip(items, results, strict=True)

    with _connect(address) as client:
        if not client.nthreads():
            say(f"Waiting for a worker to join the Dask cluster at {address}.")
        for task in tasks:
            # Packed in one object, so that the scheduler does not search the items for tasks of its own.
            under_way.append(
                (task, client.submit(partial(_each, _code_digest(), work, task), key=f"shadermotif-{uuid.uuid4().hex}"))
            )
            yield from finished(sum(client.nthreads().values()) + 1)
        yield from finished(0)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ShadermotifError(
            "SHADERMOTIF_DASK is set, but Dask is not installed. Install shadermotif[dask]."
        ) from None
    # A task's size is chosen here, and Dask's advice on large ones is not for our users.
    warnings.filterwarnings("ignore", "Sending large graph")
    try:
        return Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ShadermotifError(
            f"No Dask scheduler answers at {address}: {error}\nStart one there, or unset SHADERMOTIF_DASK."
        ) from error
