"""Each named pattern, and the resources, on compiled code that has it and on code that does not."""

from collections import defaultdict
from pathlib import Path

import pytest

from shadermotif.analytics.studies.subject import Subject
from shadermotif.cli.workbench import Workbench
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.named import named_patterns
from shadermotif.cypher.selection import Selection

COMPILED = Path(__file__).parent / "compiled"
PROBLEMS = {name for name, row in named_patterns().items() if row.remedy}
#: Shaders that have it, and shaders that come close but do not.
MESA = {
    "integer-division": ("hash_insert tensor_permute cloth_normals", "nbody tonemap"),
    "division-in-loop": ("bitonic_sort hash_insert tensor_permute decal_atlas", "cloth_normals nbody"),
    "int64-arithmetic": ("hash_insert morton_keys", "oil_paint mandelbrot tensor_permute"),
    "register-spill": ("", "bvh_shadow_rays label_vote"),
    "scratch-array": ("bvh_shadow_rays label_vote oil_paint transparency_resolve", "nbody"),
    "fill-loop": ("label_vote oil_paint", "bvh_shadow_rays transparency_resolve"),
    "uniform-vector": ("gaussian_blur sparse_multiply", "label_vote matrix_multiply"),
    "divergent-constant": ("", "sparse_multiply"),
    "double-precision": ("terrain row_statistics", "mandelbrot"),
    "load-awaited-at-once": ("hash_insert sparse_multiply", "mandelbrot"),
    "dependent-texture-read": ("water tonemap", "gaussian_blur"),
    "narrow-loads": ("label_vote", "sparse_multiply"),
    "waterfall-loop": ("gbuffer_bindless clustered_lights overlay", "tensor_permute bitonic_sort"),
    "barrier-in-loop": ("bitonic_sort matrix_multiply nbody", "hash_insert"),
}
#: Exactly the kernels that have it.
NVIDIA = {
    "integer-division": "divide divide_in_loop",
    "division-in-loop": "divide_in_loop",
    "int64-arithmetic": "wide",
    "register-spill": "spill recursive",
    "scratch-array": "local_array calls",
    "fill-loop": "local_array",
    "divergent-constant": "lookup",
    "double-precision": "double_literal",
    "dependent-texture-read": "dependent",
    "narrow-loads": "narrow",
    "waterfall-loop": "bindless",
    "barrier-in-loop": "barrier",
}


def holders(bench, *names):
    found = defaultdict(set)
    for row in bench.check(list(names))["findings"]:
        found[row["pattern"]].add(bench.search.shaders[row["shader"]]["name"])
    return found


def test_mesa_shaders(sample):
    bench = Workbench(sample)
    found, names = holders(bench), {shader["name"] for shader in bench.search.shaders.values()}
    assert MESA.keys() == PROBLEMS
    for pattern, (has, lacks) in MESA.items():
        assert set(lacks.split()) <= names
        assert found[pattern] & {*has.split(), *lacks.split()} == set(has.split()), pattern


def test_check_gives_the_lines_and_how_often_they_run(sample, cli):
    shader = "mesa-22.3.6-gfx1030/compute/label_vote.cs"
    (finding,) = cli(sample, "check", shader, "--pattern", "fill-loop", data=True)["findings"]
    file = next(sample.query("MATCH (s:Shader {id: $id}) RETURN s.file AS file", {"id": shader}))["file"]
    assert "scratch_store_dword" in Path(file).read_text().splitlines()[finding["lines"][0] - 1]
    assert finding["trips"] == 256


def test_nvidia_kernels(workspace):
    workspace.ingest([COMPILED / "kernels.sass"], release="r")
    bench = Workbench(workspace)
    found = holders(bench)
    assert {pattern: found[pattern] for pattern in NVIDIA} == {p: set(names.split()) for p, names in NVIDIA.items()}
    assert "uniform" in found["uniform-vector"]
    assert found["load-awaited-at-once"] & {"wide", "double_literal"} == {"wide"}
    assert not any("plain" in names for names in found.values())
    stacks = {bench.search.shaders[row["shader"]]["name"]: row["stackBytes"] for row in bench.resources()}
    assert {name: size for name, size in stacks.items() if size != 0} == {
        "calls": 64, "spill": 24, "local_array": 1024, "recursive": None,
    }  # fmt: skip


def test_llvm_functions(workspace):
    workspace.ingest([COMPILED / "functions.s"], release="r")
    bench = Workbench(workspace)
    found = holders(bench, "register-spill", "divergent-constant")
    assert found["divergent-constant"] == {"lookup"}
    assert found["register-spill"] & {"spill", "again", "leaf", "lookup", "calls"} == {"spill", "again"}
    rows = {bench.search.shaders[row["shader"]]["name"]: row for row in bench.resources()}
    assert {name for name, row in rows.items() if row["stackBound"] == "unbounded"} == {
        "again",
        "recursive",
        "indirect",
    }
    assert rows["spill"]["stackBytes"] == rows["spill"]["reportedStackBytes"] == 36
    # The leaf stores one word, two calls down. LLVM sets another aside that no instruction touches.
    assert (rows["calls"]["stackBytes"], rows["calls"]["reportedStackBytes"]) == (4, 8)


def test_resources_agree_with_the_driver(sample):
    rows = Workbench(sample, Selection(release="mesa-22.3.6-gfx1030")).resources()
    for row in rows:
        assert row["peakLiveRegisters"] <= row["registers"] <= row["reportedRegisters"]
        assert row["occupancy"] >= row["reportedOccupancy"]
        assert row["stackBytes"] <= row["reportedStackBytes"]
        assert (row["stackBound"] == "at least") == (row["reportedStackBytes"] > 0)
    assert sum(row["occupancy"] == row["reportedOccupancy"] for row in rows) >= 0.9 * len(rows)
    assert "vector registers" in {row["limit"] for row in rows}


def test_motifs_take_a_pattern_name(sample):
    names = {motif["pattern"]: motif["name"] for motif in sample.motifs(limit=None)}
    assert names["v_log_f32 -> v_mul_legacy_f32 -> v_exp_f32"] == "pow"
    assert all("v_rcp_f32" in pattern for pattern, name in names.items() if "integer division" in (name or ""))
    assert "integer division or modulo" in names.values()


def test_users_add_rows(tmp_path):
    (tmp_path / "patterns.toml").write_text('[roots]\nremedy = "Use rsq."\namd = "v_sqrt_f32 -> v_rcp_f32"\n')
    assert named_patterns(tmp_path).keys() - named_patterns().keys() == {"roots"}
    (tmp_path / "patterns.toml").write_text('[roots]\namd = "v_sqrt_f32 ->"\n')
    with pytest.raises(ShadermotifError, match=r"patterns.toml, \[roots\]: column 14"):
        named_patterns(tmp_path)


def test_with_two_instruction_sets_a_rank_and_a_study_say_which_they_took(workspace, capsys):
    workspace.ingest([COMPILED / "kernels.sass", COMPILED / "functions.s"], release="r")
    workspace.mine()
    amd, nvidia = (row["id"] for row in workspace.motifs(limit=1))
    assert workspace.show("1")["motif"][0]["id"] == amd
    assert f"{nvidia} in nvidia" in capsys.readouterr().err
    assert Subject.of(workspace.database, Selection()).isa == "nvidia"
    assert "For those of amd" in capsys.readouterr().err
