"""On a local cluster, with worker processes of two threads each, the answers are those of one process."""

import pytest
from distributed import LocalCluster, get_task_stream
from listings import POW, graph_size, write_release

from shadermotif.analytics import parts
from shadermotif.cli.demo import sample_releases
from shadermotif.cypher import workers
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.ingest.checks.verify import verify
from shadermotif.ingest.shaders import Options

STORED = (
    "MATCH (s:Shader)-[c:COMPILED_TO]->(p)-[:PACKED_AS]->(a) RETURN s, c, p, a ORDER BY s.id",
    "MATCH (i:Instruction) RETURN i ORDER BY i.programNumber, i.index",
    "MATCH (p)-[link:HAS_MOTIF]->(m) RETURN p.hash, link, m.id ORDER BY p.hash, m.id",
    "MATCH (m:Motif) RETURN m ORDER BY m.id",
)


def test_reading_and_counting_give_identical_answers(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "INSTRUCTIONS_A_PART", 2500)
    monkeypatch.setattr(workers, "_INSTRUCTIONS_A_TASK", 500)
    odd = {"a/twin": POW, "a/unknown": ["v_novel_f32 v0, v1"], "a/cut": ["s_cbranch_scc1 BB9"]}
    paths = [sample_releases()[1], write_release(tmp_path / "odd-gfx1030", odd)]

    def answers():
        workspace.database.write("MATCH (n) DETACH DELETE n")
        loaded = workspace.ingest(paths)
        told = list(map(str, loaded.findings.failures)), loaded.findings.notes
        assert all(told)
        findings = workspace.analyze(loaded)
        stored = [row for query in STORED for row in workspace.query(query)]
        return told, findings, stored, graph_size(workspace), verify(paths, Options())

    alone = answers()
    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster, cluster.get_client() as client:
        monkeypatch.setenv("SHADERMOTIF_DASK", cluster.scheduler_address)
        with get_task_stream(client) as tasks:
            spread = answers()
        monkeypatch.setattr(workers, "_code_digest", lambda: "of another version")
        with pytest.raises(ShadermotifError, match="another version"):
            verify(paths, Options())
    for own, other in zip(alone, spread, strict=True):
        assert own == other
    assert len(tasks.data) > 30 and len({task["worker"] for task in tasks.data}) == 2


def test_a_wrong_address_is_explained(monkeypatch):
    monkeypatch.setenv("SHADERMOTIF_DASK", "nonsense://127.0.0.1:1")
    with pytest.raises(ShadermotifError, match="No Dask scheduler answers"):
        verify(sample_releases(), Options())
