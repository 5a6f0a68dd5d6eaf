"""Mining small releases whose answers are known."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from listings import NORMALISE, POW, varied, write_release

from shadermotif.analytics.counting import canonical_shape
from shadermotif.analytics.discovery.ground import grounds
from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.scopes import default_scope
from shadermotif.analytics.tallies import tally_counter
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns import notation
from shadermotif.cypher.patterns.query import literal, motif_query
from shadermotif.cypher.selection import Selection


def shaders_by_both(space, ground, labels, edges):
    shape = canonical_shape(labels, edges)
    counted = {
        ground.scope.shaders[own]["id"] for own in ground.corpus.program_of[ground.counter.occurrences(shape)[:, 0]]
    }
    query = motif_query(
        shape, ground.view, ground.counter.steps(shape), "amd", tally_counter(ground.counter, []).opcodes
    )
    queried = {row["shader"] for row in space.query(query)}
    assert counted == queried, notation.write(shape)
    return {name.split("/")[-1] for name in counted}


def test_cypher_and_the_counter_agree_on_hubs(workspace, tmp_path):
    def hub(leaves, tails):
        muls = [
            f"v_mul_f32_e32 v{2 + n % 200}, v1, v0" + ("\n\tv_sqrt_f32_e32 v250, v" + str(2 + n % 200)) * (n < tails)
            for n in range(leaves)
        ]
        return ["v_rcp_f32_e32 v1, v0", *muls]

    workspace.ingest(
        [write_release(tmp_path / "r-gfx1030", {"a/three": hub(3, 3), "a/four": hub(4, 1), "a/hub": hub(412, 2)})]
    )
    workspace.mine()
    ground = grounds(workspace.database, default_scope(workspace.database, "amd"))["dataflow"]

    def star(leaves, tails):
        labels = ["v_rcp_f32", *["v_mul_f32"] * leaves, *["v_sqrt_f32"] * tails]
        edges = [(0, 1 + n, 0) for n in range(leaves)] + [(1 + n, 1 + leaves + n, 0) for n in range(tails)]
        return shaders_by_both(workspace, ground, labels, edges)

    assert star(4, 0) == {"four.ps", "hub.ps"}
    assert star(9, 2) == {"hub.ps"}
    assert star(3, 3) == {"three.ps"}
    assert star(9, 3) == set()
    four = canonical_shape(["v_rcp_f32", *["v_mul_f32"] * 4], [(0, n, 0) for n in range(1, 5)])
    assert len(ground.counter.occurrences(four)) == 2


@pytest.fixture(scope="module")
def sample_grounds(sample):
    return grounds(sample.database, default_scope(sample.database, "amd"))


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["dataflow", "flow"]), st.integers(1, 7), st.integers(0, 10**6))
def test_any_piece_of_the_sample_is_counted_alike(sample, sample_grounds, view, size, seed):
    ground, chance = sample_grounds[view], np.random.default_rng(seed)
    edges = ground.counter.edges
    piece = edges[chance.integers(len(edges))][None]
    for _ in range(size):
        near = edges[np.isin(edges[:, :2], piece[:, :2]).any(axis=1)]
        piece = np.unique(np.vstack([piece, near[chance.integers(len(near))]]), axis=0)
    nodes, ends = np.unique(piece[:, :2], return_inverse=True)
    labels = [ground.counter.names[label] for label in ground.counter.labels[nodes]]
    assert shaders_by_both(
        sample, ground, labels, [tuple(edge) for edge in np.column_stack([ends, piece[:, 2]]).tolist()]
    )


def test_the_papers_settings_are_one_command(workspace, cli, tmp_path):
    load = [
        "s_load_dwordx8 s[8:15], s[0:1], 0",
        "s_waitcnt lgkmcnt(0)",
        "image_load v0, v[0:1], s[8:15] dmask:0x1",
        "s_waitcnt vmcnt(0)",
    ]
    shaders = varied(load, 1) | varied(POW, 3, ("three", "four"))
    workspace.ingest([write_release(tmp_path / "r-gfx1030", shaders)])
    (motif,) = cli(workspace, "mine", "--paper", data=True)["motifs"]
    assert motif["pattern"] == "OTHERS => SMEM => WAIT => IMAGE_LOAD => WAIT => EXPORT => OTHERS"
    assert (motif["shaders"], motif["maximal"], motif["foundBy"]) == (2, True, ["miner"])


def test_a_new_ingest_marks_counts_stale_until_the_next_mine(workspace, tmp_path, capsys):
    workspace.ingest([write_release(tmp_path / "r-9-gfx1030", varied(POW))])
    workspace.mine()
    before = workspace.motifs()[0]
    workspace.ingest([write_release(tmp_path / "r-10-gfx1030", varied(NORMALISE))])
    assert workspace.motifs()[0] == {**before, "stale": True}
    assert "stale" in capsys.readouterr().err
    workspace.mine()
    after = workspace.motifs()[0]
    assert ("v_rsq_f32" in after["pattern"], after["shaders"], after["stale"]) == (True, 8, False)
    assert not list(workspace.query("MATCH (m:Motif) WHERE 'v_log_f32' IN m.labels RETURN m"))


def test_a_narrow_scope_leaves_the_motifs_own_counts_to_the_default_one(workspace, tmp_path):
    workspace.ingest([write_release(tmp_path / "r-gfx1030", varied(POW))])
    workspace.mine(Selection(application="one"))
    top = workspace.motifs(Selection(application="one"))[0]
    assert (top["shaders"], top["applications"], top["scope"]) == (4, 1, "amd application=one")
    assert workspace.show(top["id"])["motif"][0]["shaders"] == 8


def test_what_an_architect_adds_to_a_motif_survives(workspace, tmp_path):
    workspace.analyze(workspace.ingest([write_release(tmp_path / "r-1-gfx1030", varied(POW))]))
    noted, labelled = (row["id"] for row in workspace.motifs(limit=2))
    workspace.database.write("MATCH (m:Motif {id: $id}) SET m.note = 'gamma'", id=noted)
    workspace.database.write("MATCH (m:Motif {id: $id}) SET m:Reviewed", id=labelled)
    workspace.analyze(workspace.ingest([write_release(tmp_path / "r-2-gfx1030", varied(NORMALISE))]))
    rows = workspace.query(
        "MATCH (m:Motif) WHERE m.note IS NOT NULL OR m:Reviewed RETURN m.id AS id, m.shaders AS shaders"
    )
    assert {row["id"]: row["shaders"] for row in rows} == {noted: 0, labelled: 0}


def test_mining_twice_gives_the_same_list(workspace, tmp_path):
    workspace.ingest([write_release(tmp_path / "r-gfx1030", varied(NORMALISE + POW))])
    lists = [(workspace.mine(), workspace.motifs(limit=None)) for _ in range(2)]
    assert lists[0] == lists[1]


def test_settings_that_cannot_finish_are_cut_short(workspace, tmp_path):
    code = [
        f"v_{name}_f32_e32 v{1 + n}, v{n // 4}"
        for n, name in enumerate(["log", "exp", "sin", "cos", "rcp", "rsq", "sqrt"] * 8)
    ]
    workspace.ingest([write_release(tmp_path / "r-gfx1030", varied(["v_floor_f32_e32 v0, v0", *code], 1))])
    (summary,) = workspace.mine(settings=Settings(("dataflow",), 1, maximal=True, seconds=0.3))
    assert "stopped" in summary["cutShort"]


def test_an_empty_database_says_what_to_do(workspace):
    with pytest.raises(ShadermotifError, match="ingest"):
        workspace.mine()
    with pytest.raises(ShadermotifError, match="mine"):
        workspace.motifs()


@settings(max_examples=30, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(['"', "'", "\\", "\\u0022", "u005C", "é", "\n", "}", "$x", "//"])).map("".join))
def test_names_stay_text_in_generated_cypher(sample, text):
    assert list(sample.query(f"RETURN {literal(text)} AS text")) == [{"text": text}]
