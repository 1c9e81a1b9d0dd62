"""Findings as one page of HTML, which needs no other file and runs no script."""

from collections import Counter
from html import escape
from importlib.resources import files
from math import isfinite

from boomtable.extras import MissingExtraError
from boomtable.lab.findings import AVERAGES, LIMIT, MATCHES, RATINGS, Findings, Line, percentile
from boomtable.lab.intervals import Estimate

LENGTHS = "Game length, in moves"
METHOD = (
    "A dot is what was measured, and its bar is a 95% interval. Orange marks an interval that "
    "lies wholly to one side of the dashed line: about one in twenty will do so by chance alone. "
    "The last bar of the game lengths also holds the longest 1%."
)
METHOD_OF_A_TOURNAMENT = (
    "Ratings are Bradley-Terry strengths on the Elo scale, which average 0. A gap of 100 means "
    "winning 64% of games. A bar is a 95% interval, and orange ones leave out the average."
)
METHOD_OF_A_CROWD = (
    "Ratings are strengths on the Elo scale, which average 0. With a gap of 100, the better of two "
    "seats wins 64% of the games that either wins. Games won against a bot are counted in that way "
    "too, seat for seat. A bar is a 95% interval, and orange ones leave out the dashed line."
)
METHOD_OF_A_SWEEP = "A dot is what was measured, and its band or bar is a 95% interval."
CAUTION = "These are games between bots, and people may play differently."


def page(findings: Findings) -> str:
    title = escape(findings.title)
    sheet = (files("boomtable.lab") / "report.css").read_text("utf-8")
    sections = [_section(*each) for each in _sections(findings, drawn=True)]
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
<footer>{_paragraphs([_method(findings), CAUTION])}</footer>
</body>
</html>
"""


def fragment(findings: Findings) -> str:
    """For a notebook, which has its own styles. Without matplotlib there are only tables."""
    try:
        sections = _sections(findings, drawn=True)
    except MissingExtraError:
        sections = _sections(findings, drawn=False)
    beside = "display:flex;flex-wrap:wrap;gap:1em 2em;align-items:start"
    parts = [
        f'<h4>{escape(title)}</h4><div style="{beside}"><div>{table}</div>'
        f'<div style="background:white">{chart}</div></div>'
        for title, table, chart in sections
    ]
    words = _paragraphs([*findings.setup, *findings.notes])
    return f"<h3>{escape(findings.title)}</h3>{words}{''.join(parts)}"


def _method(findings: Findings) -> str:
    if findings.matches:
        return METHOD_OF_A_TOURNAMENT if findings.fair_share is None else METHOD_OF_A_CROWD
    return METHOD_OF_A_SWEEP if findings.points else METHOD


def _sections(findings: Findings, drawn: bool) -> list[tuple[str, str, str]]:
    """Each has a title, a table and a chart."""
    tables = findings.tables()
    if findings.lengths:
        tables[LENGTHS] = [_spread(name, counts) for name, counts in findings.lengths.items()]
    return [
        (title, _table(lines), _chart(title, lines, findings) if drawn else "")
        for title, lines in tables.items()
    ]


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
    verdict = f" <small{kind}>{escape(line.verdict)}</small>" if line.verdict else ""
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in line.cells.values())
    return f'<tr><th scope="row">{escape(line.label)}{verdict}</th>{cells}</tr>'


def _chart(section: str, lines: list[Line], findings: Findings) -> str:
    from boomtable.lab import charts  # it needs an extra

    rows, fair_share = {line.label: line.estimate for line in lines}, findings.fair_share
    if findings.points:
        return charts.curves(section, findings.points, lines)
    if section == LENGTHS:
        return charts.lengths(findings.lengths)
    if section == MATCHES:
        return charts.heat_map(findings.matches)
    if section == RATINGS:
        return charts.intervals(rows, 0, "Elo (dashed: the average)", shares=False)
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
