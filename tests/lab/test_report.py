from html.parser import HTMLParser

import pytest

from boomtable.lab import Pairing, Trial, simulate
from boomtable.lab.report import page

NAME = "<script>$x^$&"


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data.strip())


@pytest.mark.parametrize(("paired", "games", "charts"), [(False, 6, 4), (True, 6, 4), (True, 1, 3)])
def test_a_page_stands_alone_and_keeps_names_as_text(paired, games, charts):
    trial = Trial("kaboom", ["normal", "easy"])
    series = Pairing(trial, {"twos": "reset"}) if paired else trial
    result = simulate(series, games)
    trial.bots = [NAME, "easy"]
    findings = result._findings()
    read = Reader(page(findings))
    assert read.tags.count("svg") == charts
    assert "script" not in read.tags
    assert all(link.startswith("#") for link in read.links)
    assert read.texts.count(NAME) == 2  # in a table and in a chart
    for lines in findings.sections.values():
        assert all(cell in read.texts for line in lines for cell in line.cells.values())
