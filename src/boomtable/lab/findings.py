"""A result in figures and words, once, for the terminal, for JSON and for the report."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import isinf
from typing import NamedTuple

from boomtable.bots.reaction import Pace
from boomtable.games import BOXES
from boomtable.lab.intervals import Estimate, mean, paired_share, wilson
from boomtable.lab.pairing import Contrast, Pairing
from boomtable.lab.tally import Tally, counts
from boomtable.lab.tournament import Ranking
from boomtable.lab.trial import MOST_MOVES, Trial, as_cell, labels
from boomtable.sentences.english import counted, either

# The headings of sections. In lower case, with underscores, they are keys in JSON.
BOTS, SEATS = "Wins by bot", "Wins by seat"
LIMIT, AVERAGES = "At the move limit", "In each game"
RATINGS, MATCHES = "Ratings", "Games won against"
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
    sections: dict[str, list[Line]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    matches: dict[str, dict[str, float | None]] = field(default_factory=dict)
    """In a tournament: the share of their games that each bot won against each other."""
    points: Sequence[Mapping[str, object]] = ()
    """In a sweep: the rules for each line of every section."""

    def match_lines(self) -> list[Line]:
        """The rivals go by their ranks, since their names would make the table too wide."""
        return [
            Line(
                f"{rank}. {name}",
                self.estimates()[name],
                {
                    f"{at}.": "" if it is None else f"{it:.0%}"
                    for at, it in enumerate(row.values(), 1)
                },
            )
            for rank, (name, row) in enumerate(self.matches.items(), 1)
        ]

    def estimates(self) -> dict[str, Estimate]:
        return {line.label: line.estimate for lines in self.sections.values() for line in lines}


class Measure(NamedTuple):
    section: str
    label: str
    place: int
    """In a tally's counts, and in their squares."""


def of_trial(trial: Trial, tally: Tally) -> Findings:
    games = tally.games
    fair = sum(tally.wins) / games / len(trial.bots)
    title = f"{counted(games, 'game')} of {BOXES[trial.game].title}"
    findings = Findings(title, _setup(trial), {"Games": tally.lengths}, fair)
    for measure in _measures(trial, unfinished=tally.unfinished > 0):
        (section, label, _), (estimate, cells) = measure, _measured(measure, tally)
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


def of_tournament(trials: list[Trial], seed: int, ranking: Ranking) -> Findings:
    ratings, wins = ranking.ratings, ranking.wins
    places = {name: ranking.bots.index(name) for name in ratings}
    paces = {bot: pace for trial in trials for bot, pace in trial.paces.items()}
    setup = f"Each pair played {counted(ranking.games, 'game')}, with each deal from both sides."
    findings = Findings(
        f"A tournament of {len(ratings)} bots at {BOXES[trials[0].game].title}",
        [f"{setup} Seed {seed}.", *_terms(trials[0], paces)],
        lengths={},
        fair_share=None,
    )
    findings.sections[RATINGS] = [
        Line(
            name,
            rating,
            {
                "Elo": f"{round(rating.value):+}",
                INTERVAL: _span(rating, "+.0f"),
                "Wins": str(sum(wins[places[name]])),
            },
        )
        for name, rating in ratings.items()
    ]
    findings.matches = {
        name: {
            rival: wins[at][other] / played
            if (played := wins[at][other] + wins[other][at])
            else None
            for rival, other in places.items()
        }
        for name, at in places.items()
    }
    first, second = list(ratings)[:2]
    won, lost = wins[places[first]][places[second]], wins[places[second]][places[first]]
    clear = won + lost > 0 and wilson(won, won + lost).side_of(0.5) > 0
    findings.notes.append(
        f"{first} is rated highest. Against {second} it won {won} and lost {lost}, "
        + ("which is a clear lead." if clear else "which is no clear lead.")
    )
    if ranking.unfinished:
        given_up = counted(ranking.unfinished, "game")
        findings.notes.append(f"{given_up} reached {MOST_MOVES:,} moves, and counted for nobody.")
    return findings


def of_sweep(
    trial: Trial, points: Sequence[Mapping[str, object]], tallies: list[Tally]
) -> Findings:
    """A section for each figure, with a line for each point."""
    games = tallies[0].games
    findings = Findings(
        f"{BOXES[trial.game].title} by {either(list(points[0]), 'and')}",
        [
            f"{counted(games, 'deal')}, each played at {counted(len(points), 'point')}.",
            *_setup(trial),
        ],
        lengths={},
        fair_share=None,
        points=points,
    )
    measures = list(_measures(trial, any(tally.unfinished for tally in tallies)))
    if len(set(trial.bots)) == 1:  # twins can differ only by chance
        measures = [each for each in measures if each.section != BOTS]
    changing = []
    for measure in sorted(measures, key=lambda each: each.section != AVERAGES):
        title = f"Wins for {measure.label}" if measure.section in (BOTS, SEATS) else measure.label
        findings.sections[title] = lines = [
            Line(_spell(point), *_measured(measure, tally))
            for point, tally in zip(points, tallies, strict=True)
        ]
        if max(line.estimate.low for line in lines) > min(line.estimate.high for line in lines):
            changing.append(title[0].lower() + title[1:])
    findings.notes.append(
        f"Some points differ clearly in {either(changing, 'and')}."
        if changing
        else "No two points differ clearly in anything measured. More games could show a change."
    )
    return findings


def _measured(measure: Measure, tally: Tally) -> tuple[Estimate, dict[str, str]]:
    count = counts(tally)[measure.place]
    if measure.section != AVERAGES:
        share = wilson(count, tally.games)
        return share, {
            "Games": str(count),
            "Share": f"{share.value:.1%}",
            INTERVAL: _span(share, ".1%"),
        }
    average = mean(count, tally._squares[measure.place], tally.games)
    average = average._replace(low=max(0.0, average.low))
    return average, {"Average": f"{average.value:.2f}", INTERVAL: _span(average, ".2f")}


def _measures(trial: Trial, unfinished: bool) -> Iterator[Measure]:
    bots = labels(trial.bots)
    names = [
        *((BOTS, bot) for bot in bots),
        *((SEATS, f"seat {seat}") for seat in range(len(bots))),
        (LIMIT, "Unfinished games"),
        (AVERAGES, "Moves"),
        *((AVERAGES, figure.label) for figure in BOXES[trial.game].figures),
    ]
    for place, (section, label) in enumerate(names):
        if unfinished or section != LIMIT:
            yield Measure(section, label, place)


def _setup(trial: Trial) -> list[str]:
    sentences = [
        f"Played by {either(trial.bots, 'and')}, with seats and order balanced. Seed {trial.seed}."
    ]
    return sentences + _terms(trial, trial.paces)


def _terms(trial: Trial, paces: Mapping[str, Pace]) -> list[str]:
    sentences = []
    if trial.rules:
        sentences.append(f"House rules: {_spell(trial.rules)}.")
    if BOXES[trial.game].race:
        times = [f"{bot} {pace.median:g} s" for bot, pace in paces.items()]
        sentences.append(f"Median reaction times: {', '.join(times)}.")
    return sentences


def _spell(rules: Mapping[str, object]) -> str:
    return ", ".join(
        f"{name}={'null' if value is None else as_cell(value)}" for name, value in rules.items()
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


def _leaders(sections: dict[str, list[Line]], fair: float) -> str:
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
