"""The notation, from text to matches, on listings small enough to check by eye."""

import csv
import io

import pytest
from listings import write_release

from shadermotif.cli.workbench import Workbench
from shadermotif.cypher.errors import ShadermotifError
from shadermotif.cypher.patterns.parsing import parse

CODE = [
    "v_rcp_f32_e32 v1, v0",  # 0
    "v_mul_f32_e32 v2, 0.5, v1",  # 1
    "v_mul_f32_e64 v3, -v1, v0",  # 2
    "v_fmac_f32_e32 v2, v3, v3",  # 3
    "v_add_f32_e64 v4, s2, s3",  # 4
    "BB1:",
    "buffer_load_dword v5, v2, s[4:7], 0 offen offset:8",  # 5
    "s_waitcnt vmcnt(0)",  # 6
    "v_max_f32_e32 v0, v5, v4",  # 7
    "s_cmp_lt_u32 s2, s3",  # 8
    "s_cbranch_scc1 BB1",  # 9
    "BB2:",
]
EXPECTED = {
    "v_rcp_f32 -> v_mul_f32[const=0.5]": [[0, 1]],
    "v_rcp_f32 -> v_mul_f32[mod=neg]": [[0, 2]],
    "v_rcp_f32 -> v_mul_f32[slot=1]": [[0, 1]],
    "v_rcp_f32 -> v_mul_f32[slot=2]": [],
    "v_mul_f32[!const] -> v_fma_f32": [[2, 3]],
    "v_mul_f32[!const] -> v_fmac_f32": [[2, 3]],
    "a:@transcendental -> v_mul_*[const] -> b:*; a -> v_mul_f32 -> b": [[0, 3, 1, 2]],
    "a:v_rcp_f32 -> v_mul_f32; a -> v_mul_f32": [[0, 1, 2]],
    "a:v_rcp_f32 -> v_mul_f32; a -> v_mul_f32; a -> v_mul_f32": [],
    "v_rcp_f32 ->{1,2} @load": [],
    "v_rcp_f32 ->{1,3} @load": [[0, 5]],
    "@load[width=32, offset>4] ~> @wait >> v_max_f32|v_add_f32": [[5, 6, 7]],
    "BUFFER_LOAD => WAIT": [[5, 6]],
    "@valu[uniform]": [[4]],
    "@valu[loop]": [[7]],
    "@valu[to(@load[slot=0]), !block(@wait)]": [[3]],
    '@valu[text~"s2, s\\d"]': [[4]],
    '@valu[text~"\' OR true //"]': [],
}


def test_each_part_of_the_notation(workspace, tmp_path):
    workspace.ingest([write_release(tmp_path / "r", {"app/one": CODE})], target="gfx1030")
    bench = Workbench(workspace)
    assert {text: [match["instructions"] for match in bench.find(text)] for text in EXPECTED} == EXPECTED
    assert bench.find("@valu[loop]")[0]["lines"] == [10]
    with pytest.raises(ShadermotifError, match=r"column 14: .*Did you mean v_mul_f32"):
        bench.find("v_rcp_f32 -> v_mull_f32")


def test_a_hub_is_not_expanded_into_its_stars(workspace, tmp_path):
    hub = [
        "v_rcp_f32_e32 v1, v0",
        *(f"v_mul_f32_e32 v{2 + n % 9}, v0, v1" for n in range(400)),
        "v_sqrt_f32_e32 v0, v0",
    ]
    workspace.ingest([write_release(tmp_path / "r", {"app/hub": hub})], target="gfx1030")
    star, bench = "a:v_rcp_f32" + " -> v_mul_f32; a" * 6, Workbench(workspace)
    assert len(bench.find(star + " -> v_mul_f32")) == 1
    assert bench.find(star + " -> v_sqrt_f32") == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "column 1: the pattern ends too early"),
        ("a ->", "column 5: the pattern ends too early. Write a name"),
        ("a - b", "column 3: '-' does not belong"),
        ("a -> @lod", "column 6: .* Did you mean @load"),
        ("a[unifrom]", "column 3: .* Did you mean uniform"),
        ("a[width=big]", "column 3: this is no condition"),
        ("a -> b; c -> d", "column 9: this is not joined"),
        ("x:a -> x:b", "column 8: 'x' is defined twice"),
        ("a ->{3,1} b", "column 6: a gap is"),
        ("a ~> b[slot=1]", "column 3: slot needs"),
    ],
)
def test_errors_point_at_their_column(text, message):
    with pytest.raises(ShadermotifError, match=message):
        parse(text)


def test_every_motif_parses_and_the_top_ones_are_found_in_their_shaders(sample):
    for motif in sample.motifs(view="dataflow", limit=None) + sample.motifs(view="flow", limit=None):
        assert len(parse(motif["pattern"]).nodes) == motif["size"]
    bench = Workbench(sample)
    for motif in sample.motifs(view="dataflow", limit=8) + sample.motifs(view="flow", limit=2):
        assert len({match["shader"] for match in bench.find(motif["pattern"])}) == motif["shaders"], motif["pattern"]


def test_the_printed_query_stands_alone(sample, cli):
    pattern = "v_rcp_f32 -> v_mul_f32 -> v_cvt_u32_f32"
    found = cli(sample, "find", pattern, "--application", "compute", data=True)
    rows = sample.query(cli(sample, "find", pattern, "--application", "compute", "--cypher").stdout)
    assert {row["shader"] for row in rows} == {match["shader"] for match in found}
    assert {match["shader"].rpartition("/")[0] for match in found} == {"mesa-25.0.7-gfx1030/compute"}


def test_names_stay_text(workspace, cli, tmp_path):
    release, application = '=a"b\\u0022', "[bold]x'"
    folder = write_release(tmp_path / "r", {"app/one": CODE})
    workspace.ingest([folder], target="gfx1030", release=release, application=application)
    shown = cli(workspace, "find", "v_rcp_f32", "--application", application).stdout
    assert f"{release}/{application}/one.ps" in shown
    assert "v_rcp_f32_e32 v1, v0" in shown
    row = next(csv.DictReader(io.StringIO(cli(workspace, "find", "v_rcp_f32", "--format", "csv").stdout)))
    assert row["shader"] == f"'{release}/{application}/one.ps"


def test_an_opcode_that_means_two_things_is_found_by_each(workspace, tmp_path):
    carrying = write_release(tmp_path / "r-gfx803", {"old/one": ["v_add_u32_e32 v0, vcc, v1, v2"]})
    workspace.ingest([write_release(tmp_path / "r-gfx906", {"new/one": ["v_add_u32_e32 v0, v1, v2"]}), carrying])
    assert [row["shader"] for row in Workbench(workspace).find("v_add_co_u32 -> exp")] == ["r-gfx803/old/one.ps"]
    assert "r-gfx906/new/one.ps" in [row["shader"] for row in Workbench(workspace).find("v_add_u32 -> exp")]
