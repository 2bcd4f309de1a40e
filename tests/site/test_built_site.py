"""The files of a build: links, titles and addresses."""

import re

import pytest

from tests.support.links import broken_links, parsed
from tests.support.project import ROOT, build, copy_project, edit

NAMES = sorted(page.name.partition(".")[0] for page in (ROOT / "docs").glob("*.es.md"))


def test_every_link_and_anchor_leads_somewhere(site):
    assert list(broken_links(site)) == []


def test_ids_are_unique(site):
    for file in site.rglob("*.html"):
        ids = parsed(file).ids
        assert len(ids) == len(set(ids)), file


def test_each_page_has_its_own_title_and_description_in_its_language(site):
    seen = []
    for language, folder in (("es", site), ("en", site / "en")):
        for name in NAMES:
            page = parsed(folder / f"{name}.html")
            assert f'<html lang="{language}"' in page.html
            seen += re.findall("<title>(.*?)</title>", page.html)
            seen += [tag["content"] for _, tag in page.tags if tag.get("name") == "description"]
    assert len(set(seen)) == len(seen) == 4 * len(NAMES)


def test_no_source_markup_reaches_a_page(site):
    for name in set(NAMES) - {"authoring"}:
        for folder in (site, site / "en"):
            html = (folder / f"{name}.html").read_text("utf-8")
            prose = re.sub(r"<(script|pre)\b.*?</\1>", "", html, flags=re.S)
            assert not re.findall(r"&lt;&lt;|&lt;%|arithmatex|\{ ?[.#]|§|\?\?\?|!!!|\]\(", prose)


@pytest.mark.parametrize("page", ["index.html", "en/index.html"])
def test_the_lesson_shows_the_reference_tables(site, page):
    html = (site / page).read_text("utf-8")
    tables = re.findall(r'<table class="results">.*?</table>', html, re.S)
    cells = [re.findall(r"<td[^>]*>((?:≈\s)?−.*?)</td>", table) for table in tables]
    assert cells == [
        ["−3, −2, −1", "−7, −6, −5, −4, −3, −2, −1"],
        ["−5", "−5", "−9", "−4", "−3.5", "−8", "−2", "≈\u00a0−1.67", "−5"],
        ["−9", "−3", "−8", "−2", "−5", "−1"],
        ["−3", "−3.47", "−2", "−2.47", "−1", "−1.25"],
    ]


def test_the_404_page_speaks_both_languages(site):
    html = (site / "404.html").read_text("utf-8")
    assert "Esta página no existe" in html
    assert "This page does not exist" in html


def test_the_addresses_and_the_name_come_from_the_settings(site, tmp_path):
    assert "canonical" not in (site / "index.html").read_text("utf-8")
    assert not list(site.glob("sitemap*"))
    assert "See the source" not in (site / "en/index.html").read_text("utf-8")
    project = copy_project(tmp_path / "Mi año #1", only_lesson=True)
    addresses = {"SITE_URL": "https://example.org/notes", "REPO_URL": "https://example.org/code"}
    edit(project / "mkdocs.yml", "site_name: Monte Carlo", "site_name: Robots <& learning>")
    assert build(project, **addresses).returncode == 0
    lesson = (project / "site/en/index.html").read_text("utf-8")
    assert '<a href="https://example.org/code">' in lesson
    assert lesson.count("Robots &lt;&amp; learning&gt;") == 3  # the tab, the header and the menu
    for file in ("en/index.html", "404.html", "sitemap.xml"):
        text = (project / "site" / file).read_text("utf-8")
        assert "https://example.org/notes/en/index.html" in text
