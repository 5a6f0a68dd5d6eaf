"""Savings worked out by hand. In wave64 on gfx1030 a vector instruction is 2 clocks, and a scalar one is 1."""

from listings import write_release

from shadermotif.cli.workbench import Workbench

CODE = [
    "s_mov_b64 s[8:9], exec",
    "v_mul_f32_e64 v1, s2, s3",
    "v_add_f32_e32 v1, 1.0, v1",
    "v_mul_f32_e32 v2, v0, v1",
    "v_add_f32_e32 v3, v2, v7",
    "v_max_f32_e32 v0, v2, v3",
]


def bench_of(workspace, folder, code):
    workspace.ingest([write_release(folder / "r", {"app/one": code})], target="gfx1030")
    return Workbench(workspace)


def test_savings_are_on_the_limiting_unit_and_never_counted_twice(workspace, tmp_path):
    # The vector unit is busy for 36 clocks, and the scalar unit for 31.
    bench = bench_of(workspace, tmp_path, CODE + ["v_floor_f32_e32 v0, v0"] * 13 + ["s_add_u32 s10, s10, 1"] * 30)

    def saved(*arguments):
        total = bench.what_if(*arguments)["total"][0]
        return total["occurrences"], total["instructionsSaved"], total["estimatedCyclesSaved"]

    # The second product is also read by the maximum, so it stays.
    assert saved(["v_mul_f32 -> v_add_f32"]) == (2, 1, 2)
    assert saved(["v_mul_f32 -> v_add_f32", "v_mul_f32 -> v_add_f32"]) == (2, 1, 2)
    # The scalar unit, now at 33, takes over.
    assert saved(["scalar-float"], "scalar") == (2, 0, 3)
    assert saved(["v_max_f32"], None, 3) == (1, 0, -4)
    # Below 31 clocks, the scalar unit is the limit.
    (shader,) = bench.what_if(["v_floor_f32"], None, 0)["shaders"]
    assert (shader["estimatedCyclesSaved"], shader["limitingUnitAfter"]) == (5, "scalar")


def test_fusion_keeps_to_its_budget_and_to_convex_groups(workspace, tmp_path):
    around = [
        "v_mov_b32_e32 v4, 0",
        "v_mov_b32_e32 v9, 1.0",
        "v_mul_f32_e32 v1, v4, v9",
        "v_add_f32_e32 v2, v4, v1",
        "v_floor_f32_e32 v3, v2",
        "v_max_f32_e32 v0, v2, v3",
    ]
    bench = bench_of(workspace, tmp_path, around)
    pairs = {row["pattern"]: row for row in bench.fuse(max_size=2, outputs=2)}
    # The way from the sum to the maximum through the floor leaves that pair and comes back.
    assert pairs.keys() == {"v_mul_f32 -> v_add_f32", "v_add_f32 -> v_floor_f32", "v_floor_f32 -> v_max_f32"}
    assert [pairs[name]["exists"] for name in ("v_mul_f32 -> v_add_f32", "v_add_f32 -> v_floor_f32")] == [
        "v_fma_f32",
        None,
    ]
    assert pairs["v_add_f32 -> v_floor_f32"]["outputs"] == 2
    assert "v_add_f32 -> v_floor_f32" not in {row["pattern"] for row in bench.fuse(max_size=2)}
    assert {row["pattern"] for row in bench.fuse(inputs=1, max_size=2)} == {"v_floor_f32 -> v_max_f32"}
    assert any(row["instructionsSaved"] == 2 for row in bench.fuse())
