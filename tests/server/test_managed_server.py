import json
import os
import socket

import psutil
import pytest

from shadermotif.cli.api import Workspace
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.server import settings
from shadermotif.cypher.server.managed import ManagedServer


def test_it_listens_on_loopback_only_and_sends_no_telemetry(sample):
    sockets = ManagedServer(sample.home).process().net_connections()
    listening = [own.laddr.ip for own in sockets if own.status == psutil.CONN_LISTEN]
    assert [address.removeprefix("::ffff:") for address in listening] == ["127.0.0.1"] * 2
    rows = sample.query("SHOW SETTINGS YIELD name, value WHERE name =~ '.*(telemetry|usage_report).*' RETURN value")
    assert {row["value"] for row in rows} == {"false"}


def test_only_the_owner_reads_the_password(sample, cli):
    (credentials,) = cli(sample, "server", "credentials", data=True)
    assert list(credentials) == ["uri", "user", "password", "browser"]
    assert (sample.home / "password").read_text().strip() == credentials["password"]
    assert (sample.home / "password").stat().st_mode & 0o777 == 0o600
    assert credentials["password"] not in " ".join(ManagedServer(sample.home).process().cmdline())


def test_neo4j_uri_uses_that_server_and_starts_none(sample, cli, tmp_path):
    server = sample.database.credentials
    environment = {"NEO4J_URI": server.uri.replace("bolt:", "neo4j:"), "NEO4J_PASSWORD": server.password}
    assert len(cli(tmp_path, "motifs", data=True, environment=environment)) == 20
    assert not list(tmp_path.iterdir())
    refused = cli(tmp_path, "motifs", environment={**environment, "NEO4J_PASSWORD": "wrong"})
    assert (refused.returncode, "NEO4J_PASSWORD" in refused.stderr) == (1, True)


def test_query_is_read_only_unless_asked(workspace, cli):
    assert "--write" in cli(workspace, "query", "CREATE (:Note)").stderr
    assert cli(workspace, "query", "CREATE (n:Note {n: $n}) RETURN n", "--param", "n=4", "--write", data=True) == [
        {"n": {"n": 4}}
    ]


def test_users_text_stays_text_on_a_terminal_and_in_a_spreadsheet(sample, cli):
    query = "RETURN '=1+1' AS formula, '[bold]\\u001b[2J' AS markup"
    assert "[bold]?[2J" in cli(sample, "query", query).stdout
    assert "'=1+1" in cli(sample, "query", query, "--format", "csv").stdout


def test_a_newer_format_is_refused(workspace):
    workspace.database.write("CREATE (:Shadermotif {key: 'Store', formatVersion: 99})")
    with pytest.raises(ShadermotifError, match="format 99"), Workspace(workspace.home) as other:
        other.motifs()


def test_a_stale_process_id_is_not_taken_for_the_server(tmp_path):
    (tmp_path / "neo4j").mkdir()
    (tmp_path / "neo4j/server.json").write_text(json.dumps({"pid": os.getpid(), "bolt": 1, "http": 2}))
    assert not ManagedServer(tmp_path).stop()


def test_a_busy_port_is_given_up():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        assert len({busy, *settings.free_ports([busy, 0])}) == 3


def test_memory_follows_the_machine():
    assert sum(settings.memory_plan(2048)) < 1024 < sum(settings.memory_plan(8192)) < sum(settings.memory_plan(65536))
    with pytest.raises(ShadermotifError, match="NEO4J_URI"):
        settings.memory_plan(512)
