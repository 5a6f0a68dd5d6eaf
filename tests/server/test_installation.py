"""Getting Neo4j onto a machine, and what can go wrong there."""

import hashlib
import io
import os
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.server import jars
from shadermotif.cypher.server.managed import ManagedServer

BROWSER, GDS = "org/neo4j/client/neo4j-browser/1/neo4j-browser-1.jar", "org/neo4j/gds/proc/1/proc-1.jar"


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """Two small jars in Maven's layout, a lock of them, and an empty cache."""
    browser = io.BytesIO()
    with zipfile.ZipFile(browser, "w") as archive:
        archive.writestr("browser/index.html", "<html>")
    contents = {BROWSER: browser.getvalue(), GDS: b"procedures"}
    for path, data in contents.items():
        (tmp_path / "maven" / path).parent.mkdir(parents=True)
        (tmp_path / "maven" / path).write_bytes(data)
    lock = "".join(f"{path} {hashlib.sha256(data).hexdigest()}\n" for path, data in contents.items())
    (tmp_path / "jars.lock").write_text(lock)
    monkeypatch.setattr(jars, "_LOCK", tmp_path / "jars.lock")
    monkeypatch.setattr(jars, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.delenv("SHADERMOTIF_JARS", raising=False)
    return tmp_path / "maven"


@pytest.fixture
def mirror(repository, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=repository)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("SHADERMOTIF_MAVEN_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield repository
        server.shutdown()


def plugin(folder):
    (jar,) = (folder / "plugins").iterdir()
    return jar


def test_a_broken_download_is_refused_and_a_damaged_jar_is_fetched_again(mirror):
    (mirror / GDS).write_bytes(b"proce")
    with pytest.raises(ShadermotifError, match=r"(?s)could not be downloaded.*SHADERMOTIF_JARS"):
        jars.installation()
    (mirror / GDS).write_bytes(b"procedures")
    (mirror / BROWSER).unlink()
    plugin(jars.installation()).write_bytes(b"")
    assert plugin(jars.installation()).read_bytes() == b"procedures"


def test_a_folder_of_jars_serves_under_any_names_and_nothing_is_downloaded(mirror, tmp_path, monkeypatch):
    folder = tmp_path / "stick"
    monkeypatch.setenv("SHADERMOTIF_JARS", str(folder))
    with pytest.raises(ShadermotifError, match="no folder"):
        jars.installation()
    (folder / "deep").mkdir(parents=True)
    (folder / "A.JAR").write_bytes((mirror / BROWSER).read_bytes())
    with pytest.raises(ShadermotifError, match=f"lacks 1 .* {GDS}"):
        jars.installation()
    (folder / "deep/b.jar").write_bytes(b"procedures")
    assert plugin(jars.installation()).read_bytes() == b"procedures"
    assert (jars.installation() / "web/browser/index.html").exists()


def test_a_home_that_cannot_be_written_says_what_to_set(tmp_path, cli):
    (tmp_path / "file").touch()
    result = cli(tmp_path / "file" / "home", "motifs")
    assert (result.returncode, "Set SHADERMOTIF_HOME" in result.stderr) == (1, True)


def test_too_little_memory_says_what_to_change(tmp_path):
    (tmp_path / "neo4j.local.conf").write_text("server.memory.heap.max_size = 8m\n")
    server = ManagedServer(tmp_path)
    try:
        with pytest.raises(ShadermotifError, match=r"out of memory.*heap\.max_size"):
            server.start()
    finally:
        server.stop()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("mo", "motifs"), ("find --no-d", "--no-driver-code"), ("query hot", "hot-loops"), ("find fill", "fill-loop")],
)
def test_the_shell_completes_without_a_server(typed, offered, tmp_path):
    asked = {"_SHADERMOTIF_COMPLETE": "complete_bash", "COMP_WORDS": f"shadermotif {typed}"}
    asked |= {"COMP_CWORD": str(len(typed.split())), "SHADERMOTIF_HOME": str(tmp_path)}
    result = subprocess.run([sys.executable, "-m", "shadermotif.cli"], env=os.environ | asked, capture_output=True)
    assert result.stdout.decode().split() == [offered]
    assert not list(tmp_path.iterdir())
