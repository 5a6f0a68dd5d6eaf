"""What discovery makes of the bundled sample."""

import csv
import io
from pathlib import Path

import pytest

from shadermotif.analytics.counting import canonical_shape
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.selection import Selection


def operations(row):
    return {word.rpartition(":")[2] for word in row["pattern"].replace(";", "").split()}


def test_every_motifs_own_cypher_gives_its_count(sample):
    motifs = list(
        sample.query("MATCH (m:Motif) RETURN m.id AS id, m.cypher AS cypher, m.shaders AS shaders, m.size AS size")
    )
    assert len(motifs) > 100
    for motif in motifs:
        rows = list(sample.query(motif["cypher"]))
        assert len({row["shader"] for row in rows}) == motif["shaders"], motif["id"]
        assert len({(row["shader"], row["anchor"]) for row in rows}) == len(rows)
        assert all(len(set(row["instructions"])) == motif["size"] for row in rows)


def test_a_second_release_does_not_double_a_count(sample):
    rows = list(
        sample.query("MATCH (:Scope {name: 'amd'})-[:SELECTS]->(s) RETURN s.release AS release, count(*) AS shaders")
    )
    stored = list(sample.query("MATCH (s:Shader) RETURN count(*) AS shaders"))
    assert rows == [{"release": "mesa-25.0.7-gfx1030", "shaders": stored[0]["shaders"] // 2}]


@pytest.mark.parametrize(
    "idiom",
    [
        {"v_rsq_f32", "v_fma_f32", "v_mul_f32"},
        {"v_log_f32", "v_exp_f32"},
        {"v_rcp_f32", "v_cvt_u32_f32"},
        {"v_cubema_f32"},
        {"v_interp_p2_f32", "image_sample"},
    ],
)
def test_known_idioms_are_found_untold(sample, idiom):
    assert any(idiom <= operations(row) for row in sample.motifs(limit=100))


def test_the_top_twenty_cover_different_instructions(sample):
    covered = set()
    for row in sample.motifs():
        places = sample.show(row["id"], everywhere=True)["occurrences"]
        own = {(place["shader"], index) for place in places for index in place["instructions"]}
        assert len(places) == row["occurrences"]
        assert len(own) == row["occurrences"] * row["size"]
        assert len(own & covered) <= len(own) / 2, row["pattern"]
        covered |= own


def test_every_engine_and_view_takes_part(sample):
    rows = sample.query("MATCH (m:Motif) UNWIND m.foundBy AS engine RETURN DISTINCT m.view AS view, engine")
    found = {(row["view"], row["engine"]) for row in rows}
    assert found >= {("dataflow", engine) for engine in ("census", "miner", "regions", "growth")} | {("flow", "miner")}


def test_each_family_is_represented_by_its_best_member(sample):
    rows = sample.motifs(limit=None)
    best = {}
    for row in rows:
        assert best.setdefault(row["family"], row["id"]) == row["family"]
    assert 10 < len(best) < len(rows)


def test_the_drivers_code_takes_one_place_and_can_be_left_out(sample):
    rows = sample.motifs(limit=None)
    (driver,) = [row for row in rows if row["addedByDriver"]]
    assert "culling" in driver["name"]
    assert driver["id"] not in {row["id"] for row in sample.motifs(Selection(without_driver_code=True), limit=None)}


def test_a_scope_that_was_not_mined_is_counted_on_the_spot(sample):
    for row in sample.motifs(Selection(application="Lighting", stage="ps"), limit=5):
        shaders = {place["shader"] for place in sample.show(row["id"], everywhere=True)["occurrences"]}
        assert row["shaders"] == sum("/lighting/" in shader and shader.endswith(".ps") for shader in shaders) > 0
    with pytest.raises(ShadermotifError, match="compute, lighting, postprocess"):
        sample.motifs(Selection(application="quake"))


def test_show_points_at_the_lines_of_the_file(sample, cli):
    shown = cli(sample, "show", "2", data=True)
    lines = Path(shown["occurrences"][0]["file"]).read_text().splitlines()
    marked = [row for row in shown["listing"] if row["node"] is not None]
    assert len(marked) == len(shown["shape"]) == shown["motif"][0]["size"]
    assert all(row["text"].split()[0] in lines[row["line"] - 1] for row in marked)
    assert f"0 > {shown['occurrences'][0]['lines'][0]:>6}" in cli(sample, "show", "2").stdout


def test_the_three_formats_agree(sample, cli):
    ids = [row["id"] for row in cli(sample, "motifs", "--limit", 3, data=True)]
    table, text = (cli(sample, "motifs", "--limit", 3, "--format", style).stdout for style in ("table", "csv"))
    assert [row["id"] for row in csv.DictReader(io.StringIO(text))] == ids
    assert len(ids) == 3
    assert all(name in table for name in ids)


def test_an_id_depends_only_on_the_shape():
    one = canonical_shape(["v_log_f32", "v_mul_f32", "v_exp_f32"], [(0, 1, 0), (1, 2, 0)])
    other = canonical_shape(["v_exp_f32", "v_log_f32", "v_mul_f32"], [(2, 0, 0), (1, 2, 0)])
    # Stored databases hold this id, so it may never change.
    assert one.identifier("amd", "dataflow") == other.identifier("amd", "dataflow") == "d14a109f1c"
