import pandas as pd
import pytest
from synthetic_profiles import HITS, as_csv, as_json, kernel, rows, write_listing, write_origin

from shadermotif.analytics.discovery.settings import Settings
from shadermotif.analytics.flags import model
from shadermotif.cli.demo import sample_releases
from shadermotif.cypher.errors import ShadermotifError

MOTIFS = "MATCH (m:Motif) WHERE m.scope IS NOT NULL RETURN m {.*} AS m ORDER BY m.id"


def motifs(space):
    return [row["m"] for row in space.database.read(MOTIFS)]


def column(space, query):
    return [value for row in space.database.read(query) for value in row.values()]


def flags_match_occurrences(space):
    flagged = column(space, "MATCH (i:Instruction {lowEfficiency: true}) RETURN elementId(i)")
    covered = column(space, "MATCH (:Motif {lowEfficiency: true})-[:OCCURS_AS]->()-[:COVERS]->(i) RETURN elementId(i)")
    return set(flagged) == set(covered)


def test_the_sample_is_flagged_on_estimates(sample):
    found = motifs(sample)
    assert {motif["evidence"] for motif in found} == {"estimated"}
    assert all(
        motif["lowEfficiency"] == (motif["score"] >= 0.5) and "not measured" in motif["reason"] for motif in found
    )
    flagged = [motif for motif in found if motif["lowEfficiency"]]
    assert 0 < len(flagged) < len(found) / 2
    assert sum("waits for" in motif["reason"] for motif in flagged) > len(flagged) / 2
    assert not column(sample, "MATCH (m:Motif {lowEfficiency: true}) WHERE NOT (m)-[:OCCURS_AS]->() RETURN m.id")
    assert flags_match_occurrences(sample)


def test_flagging_again_exporting_and_labelling(workspace, tmp_path, capsys):
    workspace.ingest(sample_releases()[-1:])
    workspace.mine(settings=Settings(max_size=4))
    workspace.database.write("MATCH (m:Motif) SET m.note = 'mine'")
    (summary,) = workspace.flag(tmp_path / "features.csv")
    assert (summary["evidence"], summary["heldOut"]) == ("estimated", "applications")
    assert summary["auc"] > summary["opcodeTableAuc"] > 0.5
    assert "estimated from a simulation" in capsys.readouterr().err
    first = motifs(workspace)
    assert workspace.flag(tmp_path / "features.parquet") == [summary]
    assert motifs(workspace) == first and {motif["note"] for motif in first} == {"mine"}
    text, binary = pd.read_csv(tmp_path / "features.csv"), pd.read_parquet(tmp_path / "features.parquet")
    assert text.shape == binary.shape and set(binary["motif"]) == {motif["id"] for motif in first}
    assert not [name for name in text if name.startswith("estimate.")]
    with pytest.raises(ShadermotifError, match="parquet"):
        workspace.flag(tmp_path / "features.xlsx")

    # The user holds that what was flagged is fine, and that transcendentals are the trouble.
    given = {motif["id"]: False for motif in first[::2]}
    given |= {m["id"]: True for m in first[::2] if {"v_rsq_f32", "v_rcp_f32", "v_exp_f32"} & set(m["labels"])}
    lines = [f"{name},{int(label)}" for name, label in given.items()]
    (tmp_path / "labels.csv").write_text("\n".join(["motif,label", "nothing,1", *lines]))
    notes = workspace.ingest([tmp_path / "labels.csv"]).findings.notes
    assert "labels.csv:2: 'nothing' matches no stored motif" in notes[0]
    (summary,) = workspace.flag()
    assert (summary["evidence"], summary["heldOut"]) == ("labelled, predicted", "motifs")
    assert summary["auc"] > 0.7
    assert {m["id"]: m["lowEfficiency"] for m in motifs(workspace) if m["evidence"] == "labelled"} == given
    assert flags_match_occurrences(workspace)


def test_timings_score_shaders_that_were_not_timed(workspace, tmp_path):
    lines = ["shader,time"]
    for seed in range(18):
        slow = seed % 3 == 0
        code = [
            text.replace("v_mul_f32_e32 v3, v2, v2", "v_sin_f32_e32 v3, v2") if slow else text for text in kernel(seed)
        ]
        write_listing(tmp_path / "r-gfx942" / f"app{seed % 2}" / f"s{seed}.cs.s", code)
        lines += [f"s{seed},{50 if slow else 5}"] * (seed < 15)
    (tmp_path / "timings.csv").write_text("\n".join(lines))
    assert not workspace.ingest([tmp_path / "r-gfx942", tmp_path / "timings.csv"]).findings.failures
    (summary,) = workspace.flag()
    assert summary["trainedOn"] == "your labels for 15 shaders"
    shaders = {row["s"]["name"]: row["s"] for row in workspace.database.read("MATCH (s:Shader) RETURN s {.*} AS s")}
    assert [shaders[name]["evidence"] for name in ("s0", "s15")] == ["labelled", "predicted"]
    assert shaders["s15"]["score"] > 0.5 > max(shaders["s16"]["score"], shaders["s17"]["score"])


def test_a_profile_is_stored_once_on_the_program_that_it_measured(workspace, tmp_path):
    workspace.ingest([write_listing(tmp_path / "r-gfx942" / "app" / "k.cs.s", kernel(1))])
    (lab := tmp_path / "lab").mkdir()
    (lab / "code.json").write_text(as_json(rows(kernel(1))))
    (lab / "stats_ui_output.csv").write_text(as_csv(rows(kernel(1))))
    workspace.ingest([lab])
    assert column(workspace, "MATCH (p:Profile) RETURN p.origin") == ["lab"]
    workspace.ingest([lab], origin="bench")
    assert column(workspace, "MATCH (p:Profile) RETURN p.origin") == ["bench"]
    found = workspace.database.read(
        "MATCH (:Profile)-[m:MEASURED]->(i)<-[:CONTAINS]-()<-[:HAS_BLOCK]-(p) "
        "RETURN p.target, m.executions, m.stall, m.blamedStall ORDER BY i.index"
    )
    assert len(found) == len(kernel(1))
    assert [list(row.values()) for row in found[4:6]] == [
        ["gfx942", HITS, 0, 900 * HITS],
        ["gfx942", HITS, 900 * HITS, 0],
    ]


def test_one_small_shader_is_too_little(workspace, tmp_path, capsys):
    workspace.ingest([write_listing(tmp_path / "r-gfx906" / "app" / "k.cs.s", kernel(1, rounds=1)[1:])])
    (summary,) = workspace.flag()
    assert (summary["evidence"], summary["auc"]) == ("estimated", None)
    assert "too little data" in capsys.readouterr().err
    with pytest.raises(ShadermotifError, match="two origins"):
        workspace.evaluate()


def test_profiles_give_measured_flags_and_a_model_for_their_family_alone(workspace, tmp_path, cli, monkeypatch):
    one, two = write_origin(tmp_path / "one", range(1, 4)), write_origin(tmp_path / "two", range(4, 7))
    write_listing(tmp_path / "r-gfx942" / "app" / "near.cs.s", kernel(20))
    write_listing(tmp_path / "r-gfx906" / "app" / "far.cs.s", kernel(21)[1:])
    workspace.ingest([one, two, tmp_path / "r-gfx942", tmp_path / "r-gfx906"])
    workspace.mine()
    summary = {row["family"]: row for row in workspace.flag()}
    assert (summary["cdna"]["heldOut"], summary["gcn"]["evidence"]) == ("origins", "estimated")
    evidence = column(workspace, "MATCH (s:Shader) RETURN s.evidence ORDER BY s.name")
    assert evidence == ["estimated", *["measured"] * 6, "predicted"]
    measured = [motif for motif in motifs(workspace) if motif["evidence"] == "measured"]
    assert {motif["lowEfficiency"] for motif in measured} == {True, False}
    assert all(m["lowEfficiency"] == (m["stallRatio"] >= 2) and m["stallSpread"] >= 0 for m in measured)
    assert any(m["lowEfficiency"] and m["blamedStallRatio"] == pytest.approx(m["stallRatio"], 0.05) for m in measured)
    quiet = [m for m in measured if m["view"] == "dataflow" and "global_load" not in m["pattern"]]
    assert quiet and min(motif["stallMedian"] for motif in quiet) < 0.1

    nodes, unseen = column(workspace, "MATCH (n) RETURN count(n)"), write_origin(tmp_path / "three", range(7, 9))
    scores = {row["model"]: row for row in cli(workspace, "evaluate", unseen, one, data=True)}
    assert list(scores) == ["catboost", "random-forest", "opcode-table", "static-estimate"]
    assert scores["catboost"]["kernels"] == 2
    assert scores["catboost"]["auc"] > 0.99 and scores["catboost"]["motifAuc"] > 0.9
    assert scores["catboost"]["top5Share"] > scores["opcode-table"]["top5Share"]
    assert column(workspace, "MATCH (n) RETURN count(n)") == nodes
    both_ways = workspace.evaluate()
    assert [(row["origin"], row["kernels"]) for row in both_ways[::4]] == [("all", 6), ("one", 3), ("two", 3)]

    monkeypatch.setattr(model, "FORMAT_VERSION", model.FORMAT_VERSION + 1)
    with pytest.raises(ShadermotifError, match="model format"):
        workspace.evaluate([unseen])
    (workspace.home / "models" / "cdna.cbm").write_bytes(b"damaged")
    assert workspace.flag() == list(summary.values())
