"""Findings as one page of HTML, which needs no other file and runs no script."""

from collections import Counter
from html import escape
from importlib.resources import files
from math import isfinite

from boomtable.lab import charts
from boomtable.lab.findings import AVERAGES, LIMIT, Findings, Line, percentile
from boomtable.lab.intervals import Estimate

METHOD = (
    "A dot is what was measured, and its bar is a 95% interval. Orange marks an interval that "
    "lies wholly to one side of the dashed line: about one in twenty will do so by chance alone. "
    "The last bar of the game lengths also holds the longest 1%. "
    "These are games between bots, and people may play differently."
)


def page(findings: Findings) -> str:
    title = escape(findings.title)
    sheet = (files("boomtable.lab") / "report.css").read_text("utf-8")
    sections = [
        _section(name, _table(lines), _chart(name, lines, findings.fair_share))
        for name, lines in findings.sections.items()
    ]
    spread = _table([_spread(name, counts) for name, counts in findings.lengths.items()])
    sections.append(_section("Game length, in moves", spread, charts.lengths(findings.lengths)))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title} · Boomtable lab</title>
<style>{sheet}</style>
</head>
<body>
<header><p class="brand">Boomtable lab</p><h1>{title}</h1>{_paragraphs(findings.setup)}</header>
<main>
<div class="notes">{_paragraphs(findings.notes)}</div>
{"".join(sections)}
</main>
<footer>{_paragraphs([METHOD])}</footer>
</body>
</html>
"""


def _paragraphs(sentences: list[str]) -> str:
    return "".join(f"<p>{escape(sentence)}</p>" for sentence in sentences)


def _section(title: str, body: str, chart: str) -> str:
    return f'<section><h2>{escape(title)}</h2><div class="figures">{body}</div>{chart}</section>\n'


def _spread(label: str, lengths: Counter[int]) -> Line:
    marks = {"Shortest": 0, "5%": 5, "Median": 50, "95%": 95, "Longest": 100}
    cells = {head: str(percentile(lengths, percent)) for head, percent in marks.items()}
    return Line(label, Estimate(*(percentile(lengths, percent) for percent in (50, 5, 95))), cells)


def _table(lines: list[Line]) -> str:
    heads = "".join(f'<th scope="col">{escape(head)}</th>' for head in lines[0].cells)
    rows = "".join(map(_row, lines))
    return f"<table><thead><tr><td></td>{heads}</tr></thead><tbody>{rows}</tbody></table>"


def _row(line: Line) -> str:
    kind = ' class="clear"' if line.clear else ""
    verdict = f"<small{kind}>{escape(line.verdict)}</small>" if line.verdict else ""
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in line.cells.values())
    return f'<tr><th scope="row">{escape(line.label)}{verdict}</th>{cells}</tr>'


def _chart(section: str, lines: list[Line], fair_share: float | None) -> str:
    rows = {line.label: line.estimate for line in lines}
    if fair_share is not None:
        if section == LIMIT:
            return ""
        if section == AVERAGES:  # Moves come first. They would dwarf the rest, and have a chart.
            return charts.bars({line.label: line.estimate.value for line in lines[1:]})
        return charts.intervals(rows, fair_share, "Share of games won (dashed: an even share)")
    if section != AVERAGES:
        return charts.intervals(rows, 0, "Change, in percentage points")
    # Moves come in hundreds and Blastoffs in ones, so each change is shown as a share.
    rows = {
        line.label: Estimate(*(number / line.base for number in line.estimate))
        for line in lines
        if line.base and isfinite(line.estimate.high)
    }
    return charts.intervals(rows, 0, "Change, against the figure without") if rows else ""
