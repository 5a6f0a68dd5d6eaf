"""Fetch Neo4j, Browser and GDS against the checksums in jars.lock. They are GPL-3.0, so they are never shipped."""

import hashlib
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.home import cache_folder
from shadermotif.cypher.progress import stage

_LOCK = Path(__file__).with_name("jars.lock")


def installation() -> Path:
    """The folder that holds lib/, plugins/ and web/, fetched if need be."""
    pins = dict(line.split() for line in _LOCK.read_text().splitlines())
    folder = cache_folder() / f"neo4j-{hashlib.sha256(repr(pins).encode()).hexdigest()[:12]}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "fetch.lock"):
        if not all(_intact(_destination(folder, path), checksum) for path, checksum in pins.items()):
            _fetch(folder, pins)
        if not (folder / "web").exists():
            with zipfile.ZipFile(next((folder / "lib").glob("*neo4j-browser-*.jar"))) as jar:
                jar.extractall(folder / "web.partial", [name for name in jar.namelist() if name.startswith("browser/")])
            (folder / "web.partial").rename(folder / "web")
    return folder


def _destination(folder: Path, path: str) -> Path:
    *group, _artifact, _version, name = path.split("/")
    # File names collide across groups.
    return folder / ("plugins" if path.startswith("org/neo4j/gds/") else "lib") / f"{'.'.join(group)}.{name}"


def _intact(jar: Path, checksum: str) -> bool:
    return jar.exists() and hashlib.sha256(jar.read_bytes()).hexdigest() == checksum


def _fetch(folder: Path, pins: dict[str, str]) -> None:
    import jgo
    import pooch

    base = (os.environ.get("SHADERMOTIF_MAVEN_URL") or jgo.MAVEN_CENTRAL_URL).rstrip("/")
    pooch.get_logger().setLevel("WARNING")
    places = {path: _destination(folder, path).relative_to(folder).as_posix() for path in pins}
    for part in ("lib", "plugins"):
        (folder / part).mkdir(exist_ok=True)
    fetcher = pooch.create(
        folder,
        "",
        registry={places[path]: checksum for path, checksum in pins.items()},
        urls={places[path]: f"{base}/{path}" for path in pins},
        retry_if_failed=2,
    )
    try:
        with stage("Downloading Neo4j and GDS, once (152 MB)", len(pins)) as step, ThreadPoolExecutor(8) as pool:
            for _ in pool.map(fetcher.fetch, places.values()):
                step.advance()
    except (OSError, ValueError) as error:
        raise ShadermotifError(
            f"Neo4j could not be downloaded: {error}\n"
            "Run the command again to resume, or set SHADERMOTIF_MAVEN_URL to a Maven mirror."
        ) from error
