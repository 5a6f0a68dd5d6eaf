"""Comparing releases whose differences are planted."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from listings import NORMALISE, POW, varied, write_release
from scipy import stats

from shadermotif.analytics.diff import statistics
from shadermotif.analytics.diff.aligned import aligned
from shadermotif.analytics.diff.compare import compare
from shadermotif.analytics.diff.pairs import Pairs, Side
from shadermotif.analytics.diff.trend import trend
from shadermotif.cypher.errors import ShadermotifError

OLD, NEW = "mesa-22.3.6-gfx1030", "mesa-25.0.7-gfx1030"
LOOP = ["s_mov_b32 s4, 0", "BB1:", *POW, "s_add_u32 s4, s4, 1", "s_cmp_lt_u32 s4, 20", "s_cbranch_scc1 BB1"]
FUSED = ["v_fma_f32 v0, v0, v1, v2"]
SPLIT = ["v_mul_f32_e32 v0, v0, v1", "v_add_f32_e32 v0, v0, v2"]


def paired(name, before, after):
    shaders = [{"application": "a", "name": str(n), "stage": "ps", "target": "t"} for n in range(len(before))]
    sides = (
        Side("r", shaders, {name: np.array(own, float), "Instructions listed": np.ones(len(own))})
        for own in (before, after)
    )
    return Pairs(*sides)


@given(st.lists(st.tuples(st.integers(1, 50), st.integers(1, 50)), min_size=1, max_size=30))
def test_totals_agree_with_scipy(values):
    before, after = np.array(values).T
    row = statistics.totals(paired("VGPRs", before, after))[1]
    change = (after - before)[before != after]
    assert (row["helped"], row["hurt"], row["change"]) == ((change < 0).sum(), (change > 0).sum(), change.sum())
    if len(set(change)) > 1:
        interval = stats.ttest_1samp(change, 0).confidence_interval()
        assert [row["low"], row["high"]] == pytest.approx(list(interval), abs=1e-3)
        assert row["verdict"] == "inconclusive" or not interval.low <= 0 <= interval.high


def test_more_waves_are_better_and_more_registers_worse():
    verdicts = {
        name: statistics.totals(paired(name, [8, 9, 8], [16, 16, 15]))[1]["verdict"]
        for name in ("Subgroups per SIMD", "VGPRs")
    }
    assert verdicts == {"Subgroups per SIMD": "helped", "VGPRs": "hurt"}


def test_planted_causes_and_a_new_motif_are_found(workspace, cli, tmp_path):
    before = varied(FUSED, 6) | varied(POW, 2, ["same"]) | {"big/loop": LOOP, "big/gone": POW, "big/new_idiom": POW}
    after = varied(SPLIT, 6) | varied(POW, 2, ["same"]) | {"big/loop": POW * 20, "big/new_idiom": NORMALISE}
    workspace.ingest([write_release(tmp_path / "a-gfx1030", before)])
    workspace.ingest([write_release(tmp_path / "b-gfx1031", after)])
    tables = compare(workspace.database, "a-gfx1030", "b-gfx1031")
    assert [(row["shaders"], row["change"]) for row in tables["causes"]] == [(1, 53), (12, 12), (1, 2), (2, 0)]
    assert tables["causes"][0]["cause"] == "loops unrolled"
    assert tables["causes"][1]["cause"] == "v_fma_f32 (-12) became v_add_f32 (+12), v_mul_f32 (+12)"
    assert any(row["status"] == "appeared" and "v_rsq_f32" in row["pattern"] for row in tables["motifs"])
    assert tables["lost"] == [{"shader": "a-gfx1030/big/gone.ps"}]
    assert any("1 big ps shader makes 79% of the rise in Instructions" in row["finding"] for row in tables["summary"])

    def gated(rule):
        return cli(workspace, "diff", "a-gfx1030", "b-gfx1031", "--quick", "--fail-above", rule, "--format", "markdown")

    assert [gated(rule).returncode for rule in ("instructions=67", "Instructions=5%", "Nonsense=1")] == [0, 3, 1]
    assert "| Lost shaders | 0 | 0 | 1 | no |" in gated("lost shaders=0").stdout


@pytest.mark.parametrize("statistic", ["Instructions", "inverse throughput"])
def test_every_breakdown_adds_up_to_the_total(sample, statistic):
    tables = compare(sample.database, OLD, NEW, statistic=statistic)
    (total,) = [row["change"] for row in tables["totals"] if row["statistic"].lower() == statistic.lower()]
    assert total
    assert [sum(row["change"] for row in tables[name]) for name in ("causes", "applications", "stages")] == [total] * 3
    assert "VALU" in tables["summary"][-1]["finding"]


def test_an_aligned_diff_ignores_registers_and_labels(workspace, tmp_path):
    renamed = [line.replace("v0", "v7").replace("s4", "s11").replace("BB1", "BB9") for line in LOOP]
    for release, code in (("a", LOOP), ("b", [*renamed[:4], "v_sqrt_f32_e32 v7, v7", *renamed[4:]])):
        workspace.ingest([write_release(tmp_path / f"{release}-gfx1030", {"app/x": code})])
    rows = aligned(workspace.database, "a-gfx1030", "b-gfx1030", "app/x")
    assert [row for row in rows if row["change"]] == [
        {"change": "added", "before": None, "after": 6, "text": "v_sqrt_f32_e32 v7, v7"}
    ]
    with pytest.raises(ShadermotifError, match="names 0 shaders"):
        aligned(workspace.database, "a-gfx1030", "b-gfx1030", "y")


def test_trends_run_in_release_order(sample):
    motif = sample.motifs(limit=3)[2]
    rows = trend(sample.database, motif["id"])
    assert [row["release"] for row in rows] == [OLD, NEW]
    assert (rows[1]["total"], rows[1]["shadersWithAny"]) == (motif["occurrences"], motif["shaders"])
    old, new = trend(sample.database, "code size")
    assert new["change"] == new["total"] - old["total"] != 0
