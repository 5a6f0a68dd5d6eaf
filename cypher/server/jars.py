"""Fetch Neo4j, Browser and GDS against the checksums in jars.lock. They are GPL-3.0, so they are never shipped."""

import hashlib
import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.home import cache_folder, prepare_folder
from shadermotif.cypher.progress import stage

_LOCK = Path(__file__).with_name("jars.lock")


def installation() -> Path:
    """The folder that holds lib/, plugins/ and web/, fetched if need be."""
    pins = dict(line.split() for line in _LOCK.read_text().splitlines())
    folder = cache_folder() / f"neo4j-{hashlib.sha256(repr(pins).encode()).hexdigest()[:12]}"
    # A whole cache is only read, so it may be read-only.
    if _lacking(folder, pins) or not (folder / "web").exists():
        prepare_folder(folder, "XDG_CACHE_HOME")
        _complete(folder, pins)
    return folder


def _lacking(folder: Path, pins: dict[str, str]) -> dict[str, str]:
    return {path: checksum for path, checksum in pins.items() if _checksum(_destination(folder, path)) != checksum}


def _complete(folder: Path, pins: dict[str, str]) -> None:
    with FileLock(folder / "fetch.lock"):
        if wanted := _lacking(folder, pins):
            for part in ("lib", "plugins"):
                (folder / part).mkdir(exist_ok=True)
            if given := os.environ.get("SHADERMOTIF_JARS"):
                _copy(Path(given).expanduser(), folder, wanted)
            else:
                _fetch(folder, wanted)
        if not (folder / "web").exists():
            with zipfile.ZipFile(next((folder / "lib").glob("*neo4j-browser-*.jar"))) as jar:
                jar.extractall(folder / "web.partial", [name for name in jar.namelist() if name.startswith("browser/")])
            (folder / "web.partial").rename(folder / "web")


def _destination(folder: Path, path: str) -> Path:
    *group, _artifact, _version, name = path.split("/")
    # File names collide across groups.
    return folder / ("plugins" if path.startswith("org/neo4j/gds/") else "lib") / f"{'.'.join(group)}.{name}"


def _checksum(jar: Path) -> str | None:
    return hashlib.sha256(jar.read_bytes()).hexdigest() if jar.is_file() else None


def _copy(source: Path, folder: Path, pins: dict[str, str]) -> None:
    """Jars are known by their content, so any names and any layout will do."""
    if not source.is_dir():
        raise ShadermotifError(
            f"SHADERMOTIF_JARS names {source}, which is no folder. Correct it, or unset it to download."
        )
    with stage("Copying Neo4j and GDS, once"):
        offered = {_checksum(jar): jar for jar in source.rglob("*.[jJ][aA][rR]")}
        if missing := [path for path, checksum in pins.items() if checksum not in offered]:
            raise ShadermotifError(
                f"{source} lacks {len(missing)} of the jars, or has damaged copies; the first is {missing[0]}. "
                f"{_LOCK} lists them all. Copy the cache folder of a machine where this version has run."
            )
        for path, checksum in pins.items():
            shutil.copyfile(offered[checksum], _destination(folder, path))


def _fetch(folder: Path, pins: dict[str, str]) -> None:
    import jgo
    import pooch

    base = (os.environ.get("SHADERMOTIF_MAVEN_URL") or jgo.MAVEN_CENTRAL_URL).rstrip("/")
    pooch.get_logger().setLevel("WARNING")
    places = {path: _destination(folder, path).relative_to(folder).as_posix() for path in pins}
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
            "Run the command again to resume. Or set SHADERMOTIF_MAVEN_URL to a Maven mirror, or SHADERMOTIF_JARS to a "
            "folder of the jars."
        ) from error
