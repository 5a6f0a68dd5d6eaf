"""Every example in the manual runs. The sample stands in for the corpus that most pages quote."""

import glob
import re
import shlex
import shutil
from pathlib import Path

import pytest
from flags.synthetic_profiles import NSIGHT, as_csv, kernel, rows, write_origin
from listings import POW, write_release
from typer.testing import CliRunner

from shadermotif.cli.commands import app
from shadermotif.cli.demo import sample_releases
from shadermotif.cypher.patterns.named import named_patterns

ROOT = Path(__file__).parents[2]
TUTORIAL = ROOT / "docs/tutorial.md"
PAGES = [ROOT / "README.md", *sorted(set((ROOT / "docs").glob("*.md")) - {TUTORIAL})]
OLD, NEW = "mesa-26.1.6-gfx1030", "mesa-26.2.6-gfx1030"
STAND_INS = {
    "BEFORE": OLD, "AFTER": NEW, "R": NEW, "PATH...": NEW, "supertuxkart": "lighting", "synthetic": "run",
    "R/godot/mobile-73c5d4c7.vs": f"{NEW}/lighting/terrain.vs", "50": "5",
}  # fmt: skip
#: A command, with the variables set for it left out, and the output that is shown under it.
COMMAND = re.compile(r"^    (\$ )?(?:\w+=\S+ )*shadermotif ((?:.*\\\n)*.*)\n((?:\n*    (?!\$ ).*\n)*)", re.MULTILINE)


def commands(page):
    text, position = page.read_text(), 0
    while found := COMMAND.search(text, position):
        position = found.end(2)
        yield shlex.split(found[2].replace("\\\n", ""), comments=True), found[3] if found[1] else ""


def run(arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, (arguments, result.output)
    return result.stdout


def run_blocks(page, space):
    scope = {}
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
        if language == "cypher":
            assert list(space.query(code)), code
        elif language == "python":
            exec(code, scope)
        else:
            Path("patterns.toml").write_text(code)
            assert named_patterns(Path()).keys() > named_patterns().keys()
    if "notebook" in scope:
        scope["notebook"].__exit__()


@pytest.fixture
def user(workspace, tmp_path, monkeypatch):
    """Commands run in an empty folder, with the workspace as their home."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHADERMOTIF_HOME", str(workspace.home))
    monkeypatch.setattr("webbrowser.open", print)
    (workspace.home / "is-demo").touch()
    yield workspace
    (workspace.home / "is-demo").unlink()


def test_the_tutorial_gives_the_output_that_it_shows(user):
    shown = 0
    for arguments, output in commands(TUTORIAL):
        printed = iter(" ".join(line.split()) for line in run(arguments).splitlines())
        for line in filter(None, (" ".join(line.split()) for line in output.splitlines())):
            wanted = ".*".join(map(re.escape, re.split(r" ?\.\.\. ?", line)))
            assert line == "..." or any(re.fullmatch(wanted, own) for own in printed), (arguments, line)
            shown += 1
    assert shown > 40
    run_blocks(TUTORIAL, user)


def test_the_other_pages_examples_run(user):
    for folder, name in zip(sample_releases(), (OLD, NEW), strict=True):
        shutil.copytree(folder, name)
    user.ingest([OLD, sample_releases()[1], write_release(Path("capture-gfx1030"), {"game/f1_d1_ps_7a00": POW})])
    Path("run.csv").write_text("frame,draw,shader\n1,1,sky\n2,1,water\n3,1,nbody\n")
    write_origin(Path("traces"), range(1, 4))
    write_origin(Path("other-traces"), [4])
    Path("trace").mkdir()
    Path("trace/stats_1.csv").write_text(as_csv(rows(kernel(5))))
    Path("report.csv").write_text(NSIGHT)
    count = 0
    for page in PAGES:
        for arguments, _ in commands(page):
            words = [STAND_INS.get(word, word) for word in arguments]
            run([name for word in words for name in glob.glob(word) or [word]])  # noqa: PTH207
            count += 1
        run_blocks(page, user)
    assert count > 40
