"""A scope of several parts, made here by shrinking the part, gives the counts of the whole."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shadermotif.analytics import parts
from shadermotif.analytics.discovery import results
from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.scopes import default_scope
from shadermotif.analytics.studies.fingerprints import fingerprints
from shadermotif.analytics.studies.subject import Subject
from shadermotif.cli.demo import sample_releases
from shadermotif.cli.workbench import Workbench
from shadermotif.cypher.batches import batched
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.selection import Selection

LINKS = """
MATCH (m:Motif)<-[link:HAS_MOTIF]-(p)<-[:COMPILED_TO]-(s)
RETURN m {.*} AS motif, count(s) AS shaders, count(DISTINCT s.application) AS applications, sum(link.count) AS found
"""


@pytest.fixture
def shrink(monkeypatch):
    """The sample's 6,600 instructions become three parts."""
    return lambda: monkeypatch.setattr(parts, "INSTRUCTIONS_A_PART", 2500)


@given(st.lists(st.integers(0, 9)), st.integers(1, 20))
def test_batches_keep_everything_in_order_and_close_on_time(sizes, enough):
    batches = list(batched(sizes, int, enough))
    assert [size for batch in batches for size in batch] == sizes
    assert all(sum(batch[:-1]) < enough for batch in batches)
    assert all(sum(batch) >= enough for batch in batches[:-1])


def test_a_sampled_search_is_counted_and_flagged_in_the_whole_scope(workspace, shrink, capsys):
    shrink()
    workspace.ingest(sample_releases()[1:])
    workspace.mine(settings=Settings(min_support=5))
    assert "drawn at random" in capsys.readouterr().err
    workspace.flag()
    rows = workspace.database.read(LINKS)
    assert len(rows) > 40 and max(row["shaders"] for row in rows) == 47
    for row in rows:
        motif = row.pop("motif")
        assert (motif["shaders"], motif["applications"], motif["occurrences"]) == tuple(row.values())
        assert motif["shaders"] >= 5 and "maximal" not in motif and "score" in motif
        assert motif["instructionShare"] == pytest.approx(motif["occurrences"] * motif["size"] / 6594)
        if motif["rank"] <= 8:
            assert len({found["shader"] for found in workspace.query(motif["cypher"])}) == motif["shaders"]
    assert not workspace.database.read("MATCH (s:Shader) WHERE s.score IS NULL RETURN s")


def test_a_maximal_search_takes_the_whole_scope(workspace, shrink):
    def mined():
        (summary,) = workspace.mine(settings=Settings(("flow",), min_support=30, maximal=True))
        assert 1 < summary["families"] < summary["motifs"]
        return [(row["id"], row["shaders"], row["occurrences"]) for row in workspace.motifs(view="flow", limit=None)]

    workspace.ingest(sample_releases()[1:])
    whole = mined()
    shrink()
    assert mined() == whole


def test_a_large_mine_that_stops_half_way_says_so_and_a_rerun_finishes(workspace, monkeypatch):
    workspace.ingest(sample_releases()[1:])
    flow = Settings(("flow",))
    workspace.mine(settings=flow)
    whole = workspace.motifs(limit=None), workspace.database.read(f"{LINKS} ORDER BY motif.id")
    monkeypatch.setattr(results, "LINKS_A_TRANSACTION", 100)
    with monkeypatch.context() as broken, pytest.raises(ShadermotifError, match="by zero"):
        broken.setattr(results.Results, "_store_ranks", lambda _, tx: tx.run("RETURN 1 / 0").consume())
        workspace.mine(settings=flow)
    assert workspace.motifs(limit=None) == [row | {"stale": True} for row in whole[0]]
    workspace.mine(settings=flow)
    assert (workspace.motifs(limit=None), workspace.database.read(f"{LINKS} ORDER BY motif.id")) == whole


def test_questions_have_the_same_answers_in_parts(sample, shrink):
    def answers():
        bench, subject = Workbench(sample), Subject.of(sample.database, Selection())
        return (
            [row for rows in bench.what_if(["scalar-float", "pow"], "scalar").values() for row in rows],
            {row["pattern"]: row for row in bench.fuse(inputs=9, max_size=2, limit=None)},
            (subject.motif_counts > 0).tolist(),
            [column.tolist() for column in fingerprints(subject.corpus.programs)],
        )

    savings, candidates, *others = answers()
    shrink()
    assert len(parts.fair_parts(default_scope(sample.database, "amd").shaders)) == 3
    part_savings, part_candidates, *part_others = answers()
    assert part_savings == [pytest.approx(row) for row in savings]
    assert list(part_candidates)[:5] == list(candidates)[:5]
    for pattern, row in part_candidates.items():
        assert row | {"inputs": 0} == pytest.approx(candidates[pattern] | {"inputs": 0})
    assert part_others == others
