"""The lab's results as lines of text, and as JSON."""

from collections.abc import Mapping
from math import isfinite
from textwrap import wrap

from boomtable.cli.output import say
from boomtable.lab import Contrast, Curve, Ranking, Tally
from boomtable.lab.findings import PLAYERS, Findings, Line

WIDTH = 80


def print_findings(findings: Findings) -> None:
    for sentence in [findings.title, *findings.setup]:
        _say_wrapped(sentence)
    tables = [_rows(title, lines) for title, lines in findings.tables().items()]
    first = max(len(row[0]) for table in tables for row in table)
    for table in tables:
        say()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        for label, *cells, verdict in table:
            figures = map(str.rjust, cells, widths[1:])
            say("  ".join([label.ljust(first), *figures, verdict]).rstrip())
    say()
    for note in findings.notes:
        _say_wrapped(note)


def _rows(title: str, lines: list[Line]) -> list[list[str]]:
    body = [[f"  {line.label}", *line.cells.values(), line.verdict] for line in lines]
    return [[title, *lines[0].cells, ""], *body]


def _say_wrapped(sentence: str) -> None:
    for line in wrap(sentence, WIDTH):
        say(line)


def totals(result: Tally | Contrast | Curve | Ranking) -> dict[str, object]:
    match result:
        case Tally():
            keys = ["games", "unfinished", "moves", "wins", "seat_wins", "figures"]
            return {key: getattr(result, key) for key in keys}
        case Contrast():
            before, after = totals(result.before), totals(result.after)
            return {"games": result.games, "without": before, "with": after}
        case Curve():
            pairs = zip(result.points, result.tallies, strict=True)
            points = [_point(point) | totals(tally) for point, tally in pairs]
            return {"games": result.games, "points": points}
        case Ranking():
            ratings = [
                {"name": name, **{end: round(figure) for end, figure in rating._asdict().items()}}
                for name, rating in result.ratings.items()
            ]
            counts: dict[str, object] = {"games": result.games, "unfinished": result.unfinished}
            if result.players > 2:
                counts |= {"players": result.players, "won": result.won}
            return {"bots": result.bots, "wins": result.wins, "ratings": ratings, **counts}


def _point(point: Mapping[str, object]) -> dict[str, object]:
    """Its rules apart from its players, so that they can be given to a game as they are."""
    rules = dict(point)
    seats = {PLAYERS: rules.pop(PLAYERS)} if PLAYERS in rules else {}
    return {"rules": rules, **seats}


def estimates(findings: Findings) -> dict[str, object]:
    return {
        section.lower().replace(" ", "_"): [
            {"name": line.label, **_numbers(line)} for line in lines
        ]
        for section, lines in findings.sections.items()
    }


def _numbers(line: Line) -> dict[str, float | None]:
    numbers = [*line.estimate._asdict().items()]
    if line.even is not None:
        numbers.append(("even", line.even))
    return {name: round(number, 6) if isfinite(number) else None for name, number in numbers}
