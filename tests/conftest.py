"""Two real servers: one holds the analysed sample, and the other is emptied for each test that writes."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import settings

from shadermotif import cypher

# As on the command line, so that a numpy value in a query's parameters fails here too.
cypher.quick_start = True

from shadermotif.cli.api import Workspace  # noqa: E402
from shadermotif.cli.demo import sample_releases  # noqa: E402
from shadermotif.cypher.server.managed import ManagedServer  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
for name in ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD"):
    os.environ.pop(name, None)
# These servers are too short-lived to repay Java's optimising compiler, which would take a core from the tests.
os.environ["JAVA_TOOL_OPTIONS"] = "-XX:TieredStopAtLevel=1"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Only one worker analyses the sample."""
    for item in items:
        if "sample" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("sample"))


def _managed(home):
    try:
        with Workspace(home) as space:
            yield space
    finally:
        ManagedServer(home).stop()


@pytest.fixture(scope="session")
def _sample_server(tmp_path_factory):
    yield from _managed(tmp_path_factory.mktemp("sample"))


@pytest.fixture(scope="session")
def _scratch_server(tmp_path_factory):
    yield from _managed(tmp_path_factory.mktemp("scratch"))


@pytest.fixture(scope="session")
def sample(_sample_server):
    """Both releases of the sample, mined and flagged. Tests only read it."""
    _sample_server.analyze(_sample_server.ingest(sample_releases()))
    return _sample_server


@pytest.fixture
def workspace(_scratch_server):
    """An empty database."""
    _scratch_server.database.write("MATCH (n) DETACH DELETE n")
    for model in _scratch_server.home.rglob("*.cbm"):
        model.unlink()
    return _scratch_server


@pytest.fixture(scope="session")
def cli():
    """Run the command in a workspace's home. With `data`, it must succeed, and its JSON is returned."""

    def run(space, *arguments, data=False, environment=None, **options):
        home = {"SHADERMOTIF_HOME": str(space.home if isinstance(space, Workspace) else space), **(environment or {})}
        command = [sys.executable, "-m", "shadermotif.cli", *map(str, arguments), *["--format", "json"] * data]
        result = subprocess.run(command, env=os.environ | home, capture_output=True, text=True, **options)
        assert "Traceback" not in result.stderr, result.stderr
        assert not data or result.returncode == 0, result.stderr
        return json.loads(result.stdout) if data else result

    return run
