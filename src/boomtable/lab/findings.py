"""A result in figures and words, once, for the terminal, for JSON and for the report."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import isinf
from typing import NamedTuple

from boomtable.games import BOXES
from boomtable.games.errors import either
from boomtable.games.news import counted
from boomtable.lab.intervals import Estimate, mean, paired_share, wilson
from boomtable.lab.pairing import Contrast, Pairing
from boomtable.lab.tally import Tally, counts
from boomtable.lab.trial import MOST_MOVES, Trial


class Section(StrEnum):
    """The value is its heading, and the name in lower case its key in JSON."""

    WINS_BY_BOT = "Wins by bot"
    WINS_BY_SEAT = "Wins by seat"
    AT_THE_MOVE_LIMIT = "At the move limit"
    IN_EACH_GAME = "In each game"


BOTS, SEATS = Section.WINS_BY_BOT, Section.WINS_BY_SEAT
LIMIT, AVERAGES = Section.AT_THE_MOVE_LIMIT, Section.IN_EACH_GAME
INTERVAL = "95% interval"


@dataclass(frozen=True)
class Line:
    label: str
    estimate: Estimate
    """The figure itself, or in a comparison its change."""
    cells: dict[str, str]
    """By column."""
    verdict: str = ""
    clear: bool = False
    base: float = 0
    """In a comparison, the figure without the rule."""


@dataclass
class Findings:
    title: str
    setup: list[str]
    lengths: dict[str, Counter[int]]
    """For each way that the game was played."""
    fair_share: float | None
    """What each bot or seat would win if all were equal. A comparison has none."""
    sections: dict[Section, list[Line]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class Measure(NamedTuple):
    section: Section
    label: str
    place: int
    """In a tally's counts, and in their squares."""


def of_trial(trial: Trial, tally: Tally) -> Findings:
    games = tally.games
    fair = sum(tally.wins) / games / len(trial.bots)
    title = f"{counted(games, 'game')} of {BOXES[trial.game].title}"
    findings = Findings(title, _setup(trial), {"Games": tally.lengths}, fair)
    for section, label, place in _measures(trial, unfinished=tally.unfinished > 0):
        count = counts(tally)[place]
        if section == AVERAGES:
            estimate = mean(count, tally._squares[place], games)
            estimate = estimate._replace(low=max(0.0, estimate.low))
            cells = {"Average": f"{estimate.value:.2f}", INTERVAL: _span(estimate, ".2f")}
        else:
            estimate = wilson(count, games)
            share, span = f"{estimate.value:.1%}", _span(estimate, ".1%")
            cells = {"Games": str(count), "Share": share, INTERVAL: span}
        side = estimate.side_of(fair) if section == SEATS else 0
        verdict = ""
        if section == SEATS:
            words = ("no clear advantage", "an advantage", "a disadvantage")[side]
            verdict = f"{estimate.value - fair:+.1%}: {words}"
        line = Line(label, estimate, cells, verdict, clear=side != 0)
        findings.sections.setdefault(section, []).append(line)
    findings.notes += [_leaders(findings.sections, fair), _length_note(tally.lengths)]
    return findings


def of_pairing(pairing: Pairing, contrast: Contrast) -> Findings:
    trial, before, after, pairs = pairing.before, contrast.before, contrast.after, contrast.games
    box = BOXES[trial.game]
    changed = {
        name: pairing.after.rules.get(name, rule.default)
        for name, rule in box.rules.described().items()
        if pairing.after.rules.get(name) != trial.rules.get(name)
    }
    findings = Findings(
        f"{box.title} with {_spell(changed)}",
        [f"{counted(pairs, 'deal')}, each played without the change and with it.", *_setup(trial)],
        {"Without": before.lengths, "With": after.lengths},
        fair_share=None,
    )
    moved = []
    for section, label, place in _measures(trial, before.unfinished + after.unfinished > 0):
        old, new = counts(before)[place], counts(after)[place]
        average = section == AVERAGES
        change = (mean if average else paired_share)(new - old, contrast._squares[place], pairs)
        level, step = (".2f", "+.2f") if average else (".1%", "+.1%")
        cells = {
            "Without": format(old / pairs, level),
            "With": format(new / pairs, level),
            "Change": format(change.value, step),
            INTERVAL: _span(change, step),
        }
        side = change.side_of(0)
        verdict = ("no clear change", "more", "fewer")[side]
        line = Line(label, change, cells, verdict, side != 0, old / pairs)
        findings.sections.setdefault(section, []).append(line)
        if side:
            what = f"wins for {label}" if section in (BOTS, SEATS) else label.lower()
            moved.append(f"{verdict} {what}")
    findings.notes.append(
        f"The change brings {either(moved, 'and')}."
        if moved
        else "No clear change in anything measured. More games could show a small one."
    )
    return findings


def _measures(trial: Trial, unfinished: bool) -> Iterator[Measure]:
    bots = list(trial.bots)
    names = [
        *((BOTS, f"{bot} #{n}" if bots.count(bot) > 1 else bot) for n, bot in enumerate(bots, 1)),
        *((SEATS, f"seat {seat}") for seat in range(len(bots))),
        (LIMIT, "Unfinished games"),
        (AVERAGES, "Moves"),
        *((AVERAGES, figure.label) for figure in BOXES[trial.game].figures),
    ]
    for place, (section, label) in enumerate(names):
        if unfinished or section != LIMIT:
            yield Measure(section, label, place)


def _setup(trial: Trial) -> list[str]:
    sentences = [f"Played by {either(trial.bots, 'and')}, with seats rotated. Seed {trial.seed}."]
    if trial.rules:
        sentences.append(f"House rules: {_spell(trial.rules)}.")
    if BOXES[trial.game].race:
        times = [f"{bot} {pace.median:g} s" for bot, pace in trial.paces.items()]
        sentences.append(f"Median reaction times: {', '.join(times)}.")
    return sentences


def _spell(rules: Mapping[str, object]) -> str:
    return ", ".join(
        f"{name}={value if isinstance(value, str) else json.dumps(value)}"
        for name, value in rules.items()
    )


def _span(estimate: Estimate, style: str) -> str:
    if isinf(estimate.high):
        return "unknown"
    return f"{estimate.low:{style}} to {estimate.high:{style}}"


def percentile(lengths: Counter[int], percent: int) -> int:
    """The least length that this many games in a hundred do not exceed."""
    wanted, seen = percent * lengths.total(), 0
    for length in sorted(lengths):
        seen += 100 * lengths[length]
        if seen >= wanted:
            break
    return length


def _leaders(sections: dict[Section, list[Line]], fair: float) -> str:
    bots, seats = (
        [line.label for line in sections[section] if line.estimate.side_of(fair) > 0]
        for section in (BOTS, SEATS)
    )
    who = f"Wins for {either(bots, 'and')} are" if bots else "No bot's wins are"
    where = f"The advantage is with {either(seats, 'and')}" if seats else "No seat is clearly ahead"
    return f"{who} clearly above an even share. {where}."


def _length_note(lengths: Counter[int]) -> str:
    low, median, high = (percentile(lengths, percent) for percent in (5, 50, 95))
    note = f"The median game took {median} moves, and nine in ten took {low} to {high}."
    return note + (f" A game is given up at {MOST_MOVES:,}." if MOST_MOVES in lengths else "")
