"""The report and Neo4j Browser, in Chromium."""

import html
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from listings import NORMALISE, varied, write_release
from playwright.sync_api import expect, sync_playwright

from shadermotif.analytics.motifs.browsing import browser_address
from shadermotif.analytics.motifs.pictures import write_picture
from shadermotif.analytics.reports.pages import write_report

GUIDE = Path(__file__).parents[2] / "cypher/server/browser/guide.html"
PATIENCE = 90_000


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(chromium):
    """A request that the page's own policy lets out to another host is stopped here, and fails the test."""
    page, outside = chromium.new_page(viewport={"width": 1300, "height": 1000}), []
    page.route(
        lambda url: urlsplit(url).hostname not in (None, "127.0.0.1"),
        lambda route: (outside.append(route.request.url), route.abort()),
    )
    yield page
    page.close()
    assert outside == []


def test_release_report(sample, page, tmp_path):
    write_report(sample.database, [], tmp_path / "report.html", limit=5)
    page.goto((tmp_path / "report.html").as_uri())
    for motif in sample.motifs(limit=5):
        card = page.locator(f"#{motif['id']}")
        assert card.locator("svg rect").count() == card.locator("mark").count() == motif["size"]
        assert f"{motif['occurrences']} occurrences in {motif['shaders']} shaders" in card.inner_text()
    assert page.locator(".heat td").count() == 5 * 3
    assert "estimated" in page.locator(".flags").inner_text()
    assert page.locator(".families td").count() > 0
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_diff_report(sample, page, tmp_path):
    write_report(sample.database, ["mesa-22.3.6-gfx1030", "mesa-25.0.7-gfx1030"], tmp_path / "diff.html", limit=3)
    page.goto((tmp_path / "diff.html").as_uri())
    assert page.locator("#findings li").count() > 0
    assert page.locator(".changed svg").count() > 0
    assert page.get_by_role("heading", name="Causes").is_visible()


def test_names_stay_text_in_a_report(workspace, page, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    workspace.ingest([write_release(tmp_path / "r", varied(NORMALISE, 4, (name, "b")))], release=name, target="gfx1030")
    workspace.mine()
    write_report(workspace.database, [], tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    assert page.locator("h1").inner_text() == name
    assert name in page.locator(".heat").inner_text()
    assert page.locator("img").count() == 0


def test_drawings_have_every_node_and_edge(sample, tmp_path):
    for motif in sample.motifs(limit=3) + sample.motifs(view="flow", limit=10):
        arrows = len(re.findall("[-~=]>", motif["pattern"]))
        for name in ("motif.svg", "motif.dot"):
            write_picture(sample.database, motif["id"], tmp_path / name)
        drawn = ElementTree.parse(tmp_path / "motif.svg").getroot()
        assert (len(drawn.findall("{*}text")), len(drawn.findall("{*}path"))) == (motif["size"], arrows)
        assert (tmp_path / "motif.dot").read_text().count(" -> ") == arrows


def test_every_query_of_the_guide_answers(sample):
    queries = re.findall(r"<pre[^>]*>(.*?)</pre>", GUIDE.read_text(), re.DOTALL)
    assert queries
    assert [query for query in queries if not list(sample.query(html.unescape(query)))] == []


def test_browser_opens_with_the_guide_and_draws_a_motif(sample, page):
    motif = next(motif for motif in sample.motifs() if motif["name"] == "pow")
    page.goto(browser_address(sample.database, motif["id"]))
    page.get_by_test_id("password").fill(sample.database.credentials.password, timeout=PATIENCE)
    page.get_by_test_id("connect").click()
    expect(page.get_by_text("The top motifs")).to_be_visible(timeout=PATIENCE)
    page.get_by_test_id("editor-Run").first.click()
    expect(page.locator("g.node")).to_have_count(motif["size"] + 3, timeout=PATIENCE)
    expect(page.locator("g.node", has_text="v_log_f32").locator("circle.b-outline")).to_have_attribute(
        "fill", "#CFE3FA"
    )
    page.locator("pre.runnable").first.click()
    expect(page.locator("#monaco-main-editor")).to_contain_text("m.pattern")
