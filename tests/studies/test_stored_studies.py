"""The studies from end to end, on small synthetic releases."""

from xml.etree import ElementTree

import pytest
from listings import NORMALISE, POW, graph_size, varied, write_release

from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.reports.studies import sections
from shadermotif.analytics.studies.clusters import study_clusters
from shadermotif.analytics.studies.neighbours import study_neighbours
from shadermotif.analytics.studies.newcomer import study_application
from shadermotif.analytics.studies.representatives import study_representatives
from shadermotif.analytics.studies.scenes import study_scenes
from shadermotif.analytics.studies.similar import similar_shaders
from shadermotif.cypher.errors import InputError, ShadermotifError
from shadermotif.cypher.selection import Selection
from shadermotif.ingest.store.frames import load_frames

WAVE = ["v_fract_f32_e32 v1, v0", "v_sin_f32_e32 v1, v1", "v_max_f32_e32 v1, s3, v1", "v_sqrt_f32_e32 v0, v1"]
DATAFLOW = Settings(views=("dataflow",))
HOSTILE = "<b>&{new}"


def one(space, query):
    (row,) = space.query(query)
    (value,) = row.values()
    return value


def test_constants_tell_near_copies_apart_without_mining(workspace, tmp_path):
    def shader(constant, *more):
        return [*POW, f"v_add_f32_e32 v0, {constant}, v0", *more]

    old = {"game/a": shader("0x3e991687"), "game/b": shader("0x3f1645a2")}
    new = {"game/a": shader("0x3e991687", "s_nop 0"), "game/b": shader("0x3f1645a2", "s_nop 0"), "game/c": NORMALISE}
    workspace.ingest([write_release(tmp_path / "old", old), write_release(tmp_path / "new", new)], target="gfx1030")
    rows = similar_shaders(workspace.database, tmp_path, "old/game/b.ps", "new")
    assert [row["shader"] for row in rows] == ["new/game/b.ps", "new/game/a.ps", "new/game/c.ps"]
    assert rows[0]["sharedMotifs"] is None
    with pytest.raises(ShadermotifError, match="Run 'shadermotif mine'"):
        study_representatives(workspace.database, Selection(), 1)


def test_frames_come_from_the_papers_names(workspace, cli, tmp_path):
    codes = [NORMALISE] * 3 + [POW] * 3
    shaders = {f"game/f{n}_d{draw}_ps_7a{n}{draw}": code for n, code in enumerate(codes, 8) for draw in (1, 2)}
    workspace.ingest([write_release(tmp_path / "r", shaders)], target="gfx1030")
    workspace.mine(settings=DATAFLOW)
    assert cli(workspace, "frames", data=True) == [
        {"capture": "r/game", "frames": 6, "draws": 12, "shaders": 12, "timed": False}
    ]
    tables = study_scenes(workspace.database, None, None, maximal=True)
    assert [(row["ranges"], row["weight"]) for row in tables["scenes"]] == [("8-10", 0.5), ("11-13", 0.5)]
    assert one(workspace, "MATCH (:Scene {scene: 2})-[:REPRESENTED_BY]->(f:Frame) RETURN f.index") == 11
    with pytest.raises(ShadermotifError, match="Only 2 of the frames differ"):
        study_scenes(workspace.database, None, 3, maximal=True)
    load_frames(workspace.database, None, None, Selection())
    assert one(workspace, "MATCH (n:Frame|Scene|Study) RETURN count(n)") == 6


def test_faulty_frame_tables_name_their_line_and_store_nothing(workspace, tmp_path):
    workspace.ingest([write_release(tmp_path / "r", varied(POW, 1))], target="gfx1030")
    before, path = graph_size(workspace), tmp_path / "frames.csv"
    for text, message in {
        "frame,shader\n1,one/s0": "frames.csv: there are no draws",
        "frame,draw,shader\n1,1,one/s0\n1,2,lost": "frames.csv:3: 'lost' matches no stored shader",
        "frame,draw,shader\n1,1,s0": "frames.csv:2: 's0' matches 2 shaders",
        "frame,draw,shader\nfirst,1,one/s0": "frames.csv:2: frame is 'first'",
        "frame,draw,shader,time\n1,1,one/s0,2\n1,2,one/s0,": "frames.csv:3: time is ''",
    }.items():
        path.write_text(text)
        with pytest.raises(InputError, match=message):
            load_frames(workspace.database, path, None, Selection())
    with pytest.raises(InputError, match="cannot be read"):
        load_frames(workspace.database, tmp_path / "absent.csv", None, Selection())
    assert graph_size(workspace) == before


def test_every_study_is_stored_once_and_plotted(workspace, tmp_path):
    shaders = varied(NORMALISE, 4, ["lit"]) | varied(POW, 4, ["post"]) | varied(NORMALISE + WAVE, 4, [HOSTILE])
    workspace.ingest([write_release(tmp_path / "r", shaders)], target="gfx1030")
    workspace.mine(settings=DATAFLOW)
    database, path = workspace.database, tmp_path / "run.csv"
    # The same draws in every frame, so only their times make two scenes.
    rows = [f"{n};1;lit/s0;{'9,5' if n < 3 else '0,5'}\n{n};2;post/s0;{'0,5' if n < 3 else '29,5'}" for n in range(6)]
    path.write_text("\n".join(["Frame;Draw;Shader;GPU time (ms)", *rows]), "utf-16")
    load_frames(database, path, None, Selection())
    on_motifs = "MATCH (m:Motif) RETURN sum(size(keys(m)) + COUNT { (m)--() })"
    before = one(workspace, on_motifs)

    timed = study_scenes(database, "run", None, maximal=False)["scenes"]
    assert [(row["ranges"], row["weight"]) for row in timed] == [("0-2", 0.25), ("3-5", 0.75)]

    study_neighbours(database, Selection(), 2)
    pairs = "MATCH (a)<-[:OF]-(:Neighbourhood)-[:NEAR]->(b) RETURN collect(a.application = b.application)"
    assert one(workspace, pairs) == [True] * 24

    members = study_clusters(database, Selection(), None, "both", None)["members"]
    stored = one(workspace, "MATCH (c:MotifCluster) UNWIND c.members AS id WITH id ORDER BY id RETURN collect(id)")
    assert stored and stored == sorted(row["motif"] for row in members)

    chosen = study_representatives(database, Selection(), 3)
    assert {row["shader"].split("/")[1]: row["weight"] for row in chosen["shaders"]} == pytest.approx(
        {"lit": 4, "post": 4, HOSTILE: 4}
    )
    size = graph_size(workspace)
    assert study_representatives(database, Selection(), 3) == chosen and graph_size(workspace) == size

    assessed = study_application(database, Selection(application=HOSTILE), 100)
    assert assessed["resembles"][0]["application"] == "lit"
    assert any("v_sin_f32" in row["pattern"] for row in assessed["newMotifs"])
    assert all(any(line.split("_e32")[0] in row["pattern"] for line in WAVE) for row in assessed["newMotifs"])

    assert one(workspace, on_motifs) == before
    ours = "MATCH (s:Study|Capture)-->(n) RETURN collect(DISTINCT [s.releases, n.releases, n:Shadermotif])"
    assert one(workspace, ours) == [[["r"], ["r"], True]]
    plots = [ElementTree.fromstring(f"<div>{html}</div>") for _, html in sections(database, "r")]
    assert len(plots) == 5 and all(plot.findall(".//rect") and not plot.findall(".//b") for plot in plots)
    assert any(HOSTILE in "".join(plot.itertext()) for plot in plots)
    assert sections(database, "another") == []
