import math

import numpy as np
import pytest
from synthetic_profiles import kernel

from shadermotif.analytics.flags import metrics
from shadermotif.analytics.flags.code import Code
from shadermotif.analytics.flags.model import SHIPPED, Model, calibrate, folds
from shadermotif.analytics.flags.tables import Tables
from shadermotif.cypher.hardware import family_of
from shadermotif.ingest.graph.build import build
from shadermotif.ingest.graph.decoding import decode
from shadermotif.ingest.listing import Listing


def program(code, labels=None):
    listing = Listing("amd", texts=code, lines=list(range(len(code))), labels=labels or {})
    return build(decode(listing, "gfx942")).program


def test_distance_from_load_to_wait_goes_round_a_loop():
    code = [
        "s_mov_b32 s0, 0",
        "v_mov_b32_e32 v5, 0",  # the loop starts here
        "s_waitcnt vmcnt(0)",
        "v_add_f32_e32 v3, v2, v3",
        "global_load_dword v2, v[0:1], off",
        "s_cmp_lt_i32 s0, s1",
        "s_cbranch_scc1 BB1",
        "s_endpgm",
    ]
    tables = Tables(Code([program(code, {"BB1": 1})]), with_estimate=False)
    wait = dict(zip(tables.names, tables.instructions[2], strict=True))
    assert (wait["memory.awaited"], wait["memory.distance"], wait["loop.depth"]) == (1, 3, 1)


def test_features_do_not_depend_on_the_other_programs_in_a_batch():
    programs = [program(kernel(seed)) for seed in range(3)]
    apart = np.concatenate([Tables(Code([one]), with_estimate=True).instructions for one in programs])
    assert np.allclose(Tables(Code(programs), with_estimate=True).instructions, apart)


def test_simulated_stall_reaches_no_feature_of_the_estimated_model():
    one = program(kernel(1))
    before = [Tables(Code([one]), with_estimate=choice).instructions for choice in (False, True)]
    one.instructions["stall"] = np.arange(len(one.instructions))
    after = [Tables(Code([one]), with_estimate=choice).instructions for choice in (False, True)]
    assert [np.array_equal(*pair) for pair in zip(before, after, strict=True)] == [True, False]


def test_metrics_agree_with_scipy_and_scikit_learn():
    from scipy.stats import spearmanr
    from sklearn.metrics import roc_auc_score

    scores, noise = np.random.default_rng(0).integers(8, size=(2, 200))
    assert metrics.auc(scores + noise > 8, scores) == pytest.approx(roc_auc_score(scores + noise > 8, scores))
    assert metrics.spearman(scores + noise, scores) == pytest.approx(spearmanr(scores + noise, scores)[0])
    assert math.isnan(metrics.auc(scores > 99, scores))
    assert metrics.top_share(np.arange(100.0), np.zeros(100)) == pytest.approx(0.05)


def test_calibration_recovers_the_true_probability():
    random = np.random.default_rng(0)
    margins = random.normal(0, 3, 20_000)
    labels = random.random(20_000) < 1 / (1 + np.exp(1 - margins / 2))
    assert calibrate(margins, np.full(20_000, 2), labels, np.ones(20_000)) == pytest.approx([-1, 0.5, 0], abs=0.05)


def test_a_unit_is_never_split_between_folds():
    units = np.array(list("abcabdaaec"))
    fold = folds(units, 3)
    assert len(set(zip(units, fold, strict=True))) == 5
    assert set(fold) == {0, 1, 2}


def test_targets_have_their_hardware_family():
    families = {
        "cdna": "gfx908 gfx90a gfx942 gfx950 cdna",
        "gcn": "gfx8 gfx803 gfx9 gfx90c",
        "rdna": "gfx10 gfx1201",
        "nvidia": "sm sm_90",
    }
    assert {name: {family_of(target) for target in own.split()} for name, own in families.items()} == {
        name: {name} for name in families
    }


@pytest.mark.parametrize("family", ["cdna", "nvidia"])
def test_shipped_models_read_the_current_features(family):
    model, tables = Model.load(SHIPPED, family), Tables(Code([program(kernel(1))]), with_estimate=True)
    assert model.classifier.feature_names_[: len(tables.names)] == [f"{name}.max" for name in tables.names]
    assert len(model.instruction_scores(tables)) == len(kernel(1))
