"""The docs' links lead somewhere, and so do the mentions of a page in the source."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def tokens(page):
    return MarkdownIt("js-default").parse(page.read_text("utf-8"))


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    found = tokens(page)
    titles = [found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def relative_links(page):
    inline = [child for token in tokens(page) for child in token.children or []]
    links = [each.attrGet("href") or each.attrGet("src") for each in inline]
    return [link for link in links if link and "://" not in link]


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_the_readme_links_to_every_page():
    readme = ROOT / "README.md"
    linked = {ROOT / link.partition("#")[0] for link in relative_links(readme)}
    assert set(PAGES) - linked == {readme}


def test_every_page_that_the_source_mentions_exists():
    patterns = ["src/**/*.py", "src/**/*.ftl", "web/src/**/*.ts", "scripts/*.py", "deploy/*.*"]
    text = "".join(file.read_text("utf-8") for each in patterns for file in ROOT.glob(each))
    mentioned = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert mentioned
    assert [page for page in mentioned if not (ROOT / page).exists()] == []
