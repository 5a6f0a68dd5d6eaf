import re
import runpy
from pathlib import Path

import typer

from shadermotif.cli.commands import app
from shadermotif.cli.notebook import Notebook

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_generated_pages_are_fresh():
    script = runpy.run_path(str(ROOT / "scripts/write_reference.py"))
    for page, text in script["pages"]().items():
        assert page.read_text() == text, "run: make docs"


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    links = {page: re.findall(r"\]\((?!http)([^)#]+)", page.read_text()) for page in PAGES}
    assert [link for page, own in links.items() for link in own if not (page.parent / link).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links[PAGES[0]])


def test_the_files_that_pages_name_exist():
    named = re.findall(
        r"`((?:ingest|cypher|analytics|cli|tests|scripts|benchmarks)/[\w./-]*)",
        "".join(page.read_text() for page in PAGES),
    )
    assert len(named) > 20
    assert [path for path in named if not (ROOT / path).exists()] == []


def test_the_benchmark_covers_every_command_and_method():
    jobs = runpy.run_path(str(ROOT / "benchmarks/product/jobs.py"))
    commands = typer.main.get_command(app).commands
    names = [
        f"{name} {own}".strip() for name, command in commands.items() for own in getattr(command, "commands", [""])
    ]
    assert [name for name in names if not re.search(f"^{name}( |$)", jobs["COMMANDS"], re.MULTILINE)] == []
    assert set(jobs["PYTHON"]) == {name for name in vars(Notebook) if not name.startswith("_")}
