"""From paths to named shaders: folders, archives, encodings, stats.csv and files that are no listings."""

import bz2
import gzip
import io
import lzma
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from syntax_examples import ACO, CUOBJDUMP, LLVM, NVDISASM, OBJDUMP, RADV_LOG

from shadermotif.cypher.errors import InputError
from shadermotif.ingest.finding import unpacking
from shadermotif.ingest.reading import read_shaders
from shadermotif.ingest.shaders import Findings, Options
from shadermotif.ingest.tables import spreadsheet

OTHER = ACO.replace("v0, v0", "v0, v1")
STATS = "application,shader,stage,VGPRs,Code size,Hash\ngame,05123456,ps,8,1234,007\ngame,12345e10,ps,16,20000,9\n"
RELEASE = {"r-gfx1030/game/05123456.ps.s": ACO, "r-gfx1030/game/12345e10.ps.s": OTHER, "r-gfx1030/stats.csv": STATS}


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            tar.addfile(member, io.BytesIO(as_bytes(content)))
    return packed.getvalue()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def read(*paths, **options):
    findings = Findings()
    return list(read_shaders(paths, Options(**options), findings)), findings


def names(shaders):
    return [f"{one.release}/{one.application}/{one.name}.{one.stage} {one.decoded.target}" for one in shaders]


def facts(path):
    shaders, findings = read(path)
    assert findings.failures == findings.notes == []
    return names(shaders), [(one.decoded.hash, one.listing.statistics) for one in shaders]


@pytest.fixture
def clean(tmp_path):
    return facts(write(tmp_path / "clean", RELEASE) / "r-gfx1030")


def test_a_release_folder(clean):
    assert clean[0] == ["r-gfx1030/game/05123456.ps gfx1030", "r-gfx1030/game/12345e10.ps gfx1030"]
    assert clean[1][0][1] == {"VGPRs": 8, "Code size": 1234, "Hash": "007"}


@pytest.mark.parametrize(
    ("files", "given", "expected"),
    [
        (RELEASE, "r-gfx1030/game/05123456.ps.s", ["r-gfx1030/game/05123456.ps gfx1030"]),
        ({"a/x/s.vs.s": ACO, "b/x/s.vs.s": ACO}, ".", ["a/x/s.vs gfx10", "b/x/s.vs gfx10"]),
        ({"é r/x y/s.frag.s": ACO}, "é r", ["é r/x y/s.ps gfx10"]),
        ({"r/gfx1031/lib/x.s": OBJDUMP}, "r", ["r/lib/add.cs gfx1031"]),
        ({"r/gfx1031/lib/x.s": OBJDUMP}, "r/gfx1031/lib/x.s", ["r/lib/add.cs gfx1031"]),
        ({"r/gfx906/lib/x.s": LLVM}, "r", ["r/lib/add.cs gfx1030"]),
        ({"r/one/sm_86/k.sass": CUOBJDUMP, "r/two/sm_86/k.sass": NVDISASM}, "r", ["r/k/scale.cs sm_86"]),
        ({"r/game/navi21.log": RADV_LOG}, "r", ["r/game/navi21-1.ps gfx1030", "r/game/navi21-2.vs gfx1030"]),
        ({"r-sm_86/game/s.cs.s": ACO}, "r-sm_86", ["r-sm_86/game/s.cs gfx10"]),
    ],
)
def test_names(tmp_path, files, given, expected):
    assert names(read(write(tmp_path, files) / given)[0]) == expected


def test_a_shell_pattern_gives_the_same_release(tmp_path, clean):
    shaders, findings = read(*sorted(write(tmp_path, RELEASE).glob("r-gfx1030/*")))
    assert (names(shaders), shaders[0].listing.statistics["VGPRs"], findings.failures) == (clean[0], 8, [])


def test_a_cut_between_kernels_is_refused_and_an_excerpt_is_noted(tmp_path):
    write(tmp_path, {"a.s": OBJDUMP + "0000000000002000 <next>:\n"})
    write(tmp_path, {"b.sass": NVDISASM.replace("/*0030*/", "//")})
    _, findings = read(tmp_path)
    assert "before the code of next" in str(findings.failures[0]) and "excerpts" in findings.notes[0]


def test_options_come_first(tmp_path):
    write(tmp_path, {"k.s": LLVM})
    assert names(read(tmp_path, release="r", application="a", target="Navi22")[0]) == ["r/a/add.cs gfx1031"]
    assert "not sm_86" in str(read(tmp_path, target="sm_86")[1].failures[0])
    with pytest.raises(InputError, match="names no GPU"):
        read(tmp_path, target="fast")


def test_other_code_under_one_name_gets_a_suffix(tmp_path):
    shaders, findings = read(write(tmp_path, {"a/s.ps.s": ACO, "a/s.ps.txt": OTHER}), target="gfx1030")
    assert [one.name for one in shaders] == ["s", f"s-{shaders[1].decoded.hash[:8]}"]
    assert "suffix" in findings.notes[0]


@pytest.mark.parametrize(
    "pack",
    [
        tarred,
        zipped,
        lambda files: gzip.compress(tarred(files)),
        lambda files: bz2.compress(tarred(files)),
        lambda files: lzma.compress(tarred(files)),
        lambda files: zipped({"inner.tar": tarred(files)}),
        lambda files: tarred({f"{name}.gz": gzip.compress(text.encode()) for name, text in files.items()}),
    ],
)
def test_archives_by_content(tmp_path, clean, pack):
    assert facts(write(tmp_path, {"download": pack(RELEASE)}) / "download") == clean


def test_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(gzip.compress(CUOBJDUMP.encode()))))
    assert names(read(Path("-"), release="r")[0]) == ["r/stdin/scale.cs sm_86"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("s_endpgm", "\x1b[1;31ms_endpgm\x1b[0m"),
        lambda text: text.replace(" ", "\t") if "BB0" in text else text,
    ],
)
def test_encodings_give_the_clean_result(tmp_path, clean, save):
    assert facts(write(tmp_path, {name: save(text) for name, text in RELEASE.items()}) / "r-gfx1030") == clean


@pytest.mark.parametrize(
    "table",
    [
        "Run 7;;\n\nAPPLICATION;Shader;Stage;vgprs;CODE SIZE;Hash\n;;;\ngame;5123456;PS;8,00;1.234;007\n"
        "game;1,23E+14;PS;16;20.000;9\n",
        'application,shader,stage,VGPRs,Code size,Hash\ngame,"5,123,456",ps,8.0,"1,234",007\n'
        'game,123450000000000,ps,16,"20,000",9\n',
        "application\tshader\tstage\tVGPRs\tcode_size\tHash\t\ngame\t5123456\tps\t 8\t1 234\t007\t\n"
        "game\t1.2345E+14\tps\t16\t20\xa0000\t9\t\n",
    ],
)
def test_stats_as_spreadsheets_save_it(tmp_path, clean, table):
    assert facts(write(tmp_path, {**RELEASE, "r-gfx1030/stats.csv": table}) / "r-gfx1030") == clean


def test_faults_in_stats_name_their_line(tmp_path):
    write(tmp_path, {**RELEASE, "r-gfx1030/stats.csv": STATS + "game,gone,ps,1,1,1\n"})
    assert "1 row(s) match no shader, the first on line 4" in read(tmp_path)[1].notes[0]
    write(tmp_path, {"r-gfx1030/stats.csv": STATS.replace("16", "many")})
    assert "stats.csv:3: VGPRs is 'many'" in str(read(tmp_path)[1].failures[0])


def test_an_ambiguous_number_is_not_guessed():
    alone, explained = (
        spreadsheet.read_table(f"a;b\n1.234;{other}\n", lambda keys: "a" in keys) for other in ("2", "2,5")
    )
    assert explained.number(explained.rows[0], "a") == 1234
    with pytest.raises(InputError, match="can mean"):
        alone.number(alone.rows[0], "a")


def test_the_papers_lists(tmp_path):
    nodes, links = "4,OTHERS\n7,SMEM\n9,EXPORT\n", "4,7\n7,9\n7,9\n"
    (shader,), _ = read(write(tmp_path, {"hash/f0_PS_1_nodelist": nodes, "edgelist/f0_PS_1_edgelist": links}))
    assert (shader.name, shader.stage, shader.decoded.listing.flow_edges) == ("f0_PS_1", "ps", [(0, 1), (1, 2)])
    assert "no edge list" in str(read(tmp_path / "hash")[1].failures[0])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x03\x02\x23\x07\0\0\1\0", "SPIR-V"),
        ("#version 450\nvoid main() {}\n", "source code"),
        (".version 8.0\n.target sm_86\n.visible .entry k()\n", "PTX"),
        ("//.kernel k\n//.platform XE2\n", "Intel"),
        ("", "empty"),
    ],
)
def test_other_files_say_what_they_are(tmp_path, content, cause):
    write(tmp_path, {"other": content})
    assert cause in str(read(tmp_path / "other")[1].failures[0])
    assert "no listing in it" in str(read(tmp_path)[1].failures[0])
    shaders, findings = read(write(tmp_path, {"k.s": LLVM}))
    assert (len(shaders), findings.failures) == (1, []) and "passed over 1" in findings.notes[0]
    assert cause in str(read(write(tmp_path, {"other.s": content}))[1].failures[0])


def test_a_file_is_all_or_nothing(tmp_path):
    shaders, findings = read(write(tmp_path, {"cut.log": RADV_LOG[: RADV_LOG.rindex("s_endpgm")], "k.s": LLVM}))
    assert [one.name for one in shaders] == ["add"]
    assert "cut off" in findings.failures[0].cause and findings.failures[0].line


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (tarred({"../escape.s": ACO}), "outside the archive"),
        (zipped({"a/../../escape.s": ACO}), "outside the archive"),
        (gzip.compress(tarred(RELEASE))[:-30], "cut off"),
        (tarred(RELEASE)[:1024], "cut off"),
        (zipped(RELEASE)[:-30], "cut off"),
        (zipped({"a": zipped({"b": zipped({"c": zipped(RELEASE)})})}), "nested"),
        (bz2.compress(b"v_nop\n" * 400_000), "over a limit"),
        (zipped({"inner": zipped({"big.s": "v_nop\n" * 400_000})}), "over a limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_archives_give_nothing(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(unpacking, "ALWAYS_ALLOWED_BYTES", 1 << 20)
    shaders, findings = read(write(tmp_path, {"bad": content}) / "bad")
    assert shaders == [] and cause in str(findings.failures[0])


def test_links_in_an_archive_are_not_followed(tmp_path):
    write(tmp_path, {"k.s": LLVM})
    with tarfile.open(tmp_path / "links.tar", "w") as tar:
        link = tarfile.TarInfo("k.s")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "k.s")
        tar.addfile(link)
    shaders, findings = read(tmp_path / "links.tar")
    assert shaders == [] and "no listing" in str(findings.failures[0])


def test_a_missing_path_is_a_failure(tmp_path):
    assert "No such file" in str(read(tmp_path / "absent")[1].failures[0])


def test_a_code_object_needs_objdump(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    write(tmp_path, {"k.co": b"\x7fELF" + bytes(14) + b"\xe0\x00" + bytes(60)})
    assert "needs llvm-objdump" in str(read(tmp_path)[1].failures[0])


@pytest.mark.skipif(not (shutil.which("llvm-mc") and shutil.which("llvm-objdump")), reason="needs LLVM")
def test_a_code_object(tmp_path):
    command = ["llvm-mc", "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1030", "-filetype=obj", "-o", tmp_path / "lib.o"]
    subprocess.run(command, input=".type add,@function\nadd:\n" + ACO.replace("BB", ".LBB"), text=True, check=True)
    (shader,), _ = read(tmp_path / "lib.o")
    assert (shader.name, shader.decoded.target, len(shader.decoded.code)) == ("add", "gfx1030", 7)
