"""One or two house rules, or the number of players, over lists of values."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, islice, product
from typing import Any

from boomtable.games import BOXES
from boomtable.games.errors import SetupError, quote
from boomtable.lab.batch import Kept, Series
from boomtable.lab.findings import (
    AVERAGES,
    BOTS,
    PLAYERS,
    SEATS,
    Findings,
    Line,
    as_cell,
    judged,
    spell,
)
from boomtable.lab.intervals import Estimate, wilson
from boomtable.lab.result import Presented, Row
from boomtable.lab.tally import Tally, measured
from boomtable.lab.trial import Trial, check_trial, terms
from boomtable.sentences.english import counted, either

MOST_POINTS = 400


@dataclass(frozen=True)
class Curve(Presented):
    """What came of a sweep."""

    points: Sequence[Mapping[str, object]]
    """The swept values at each point. The first changes fastest."""
    _tallies: tuple[Tally, ...]

    @property
    def games(self) -> int:
        """At each point."""
        return self._tallies[0].games

    @property
    def tallies(self) -> list[Tally]:
        """One for each point."""
        trials = self._series._trials if self._series else [None] * len(self._tallies)
        return [replace(it, _series=trial) for it, trial in zip(self._tallies, trials, strict=True)]

    def __repr__(self) -> str:
        return f"Curve(points={self.points!r}, tallies={list(self._tallies)!r})"

    def __add__(self, other: "Curve") -> "Curve":
        return Curve(self.points, tuple(map(Tally.__add__, self._tallies, other._tallies)))


class Sweep(Series[Curve]):
    """A trial with each of these values of one rule, or each pair of values of two.

    ``players`` may take the place of a rule. The trial's last bot then has every further seat.
    """

    def __init__(self, trial: Trial, values: Mapping[str, Iterable[object]]) -> None:
        check_trial(trial, "Sweep")
        if not isinstance(values, Mapping):
            sentence = f'Say what to sweep, as in {{"players": [2, 3, 4]}}, not {quote(values)}.'
            raise SetupError("bad-sweep", sentence)
        if not 1 <= len(values) <= 2:
            counting = ", with the number of players as one" * (PLAYERS in values)
            raise SetupError(
                "bad-sweep", f"A sweep is over one or two rules{counting}, not {len(values)}."
            )
        lists = {name: _listed(name, each) for name, each in values.items()}
        combined = list(product(*reversed(lists.values())))
        if len(combined) > MOST_POINTS:
            raise SetupError("bad-sweep", f"A sweep can have at most {MOST_POINTS} points.")
        self._trial, self.bots = trial, trial.bots
        self._points = [dict(zip(lists, reversed(each), strict=True)) for each in combined]
        self._trials = [trial_at(trial, point) for point in self._points]
        played = [(len(each.bots), each.rules) for each in self._trials]
        if twice := next(
            (it for at, it in enumerate(self._points) if played[at] in played[:at]), None
        ):
            spelled = ", ".join(f"{name}={value}" for name, value in twice.items())
            raise SetupError("bad-sweep", f"The sweep would play {spelled} twice.")

    def _prefixes(self) -> list[str]:
        return [trial._prefix(f"{at}/") for at, trial in enumerate(self._trials, 1)]

    def _play(self, numbers: range, kept: Kept) -> Curve:
        tallies = [
            trial._play(numbers, kept, f"{at}/", _columns(trial, point))
            for at, (trial, point) in enumerate(zip(self._trials, self._points, strict=True), 1)
        ]
        return Curve(self._points, tuple(tallies))

    def _findings(self, curve: Curve) -> Findings:
        """A section for each figure, with a line for each point."""
        points, tallies = self._points, curve._tallies
        swept = ["number of players" if name == PLAYERS else name for name in points[0]]
        findings = Findings(
            f"{BOXES[self._trial.game].title} by {either(swept, 'and')}",
            self._setup(curve.games),
            lengths={},
            fair_share=None,
            points=points,
        )
        unfinished = any(tally.unfinished for tally in tallies)
        for point, trial, tally in zip(points, self._trials, tallies, strict=True):
            for title, line in dict(_lines_at(point, trial, tally, unfinished)).items():
                findings.sections.setdefault(title, []).append(line)
        changing = [
            title[0].lower() + title[1:]
            for title, lines in findings.sections.items()
            if _differ(lines, points)
        ]
        findings.notes.append(
            f"Some points differ clearly in {either(changing, 'and')}."
            if changing
            else "No two points differ clearly in anything measured. "
            "More games could show a change."
        )
        if uneven := list(_uneven(findings)):
            findings.notes += [*uneven, "About one point in twenty looks uneven by chance."]
        return findings

    def _setup(self, games: int) -> list[str]:
        trial, points = self._trial, counted(len(self._points), "point")
        if PLAYERS not in self._points[0]:
            return [f"{counted(games, 'deal')}, each played at {points}.", *trial._setup()]
        last = trial.bots[-1]
        first = [*dropwhile(last.__eq__, reversed(trial.bots))][::-1]
        who = (
            f"{either(first, 'and')}, with {last} in all the other seats"
            if first
            else f"{last} in every seat"
        )
        return [
            f"{counted(games, 'game')} at each of {points}, with seats and order balanced.",
            f"Played by {who}. Seed {trial.seed}.",
            *terms(trial, trial.paces),
        ]


def trial_at(trial: Trial, point: Mapping[str, Any]) -> Trial:
    """With these house rules on top, and its last bot in every further seat up to ``players``."""
    rules, bots = {**trial.rules, **point}, trial.bots
    players = rules.pop(PLAYERS, len(bots))
    BOXES[trial.game].open(players, rules)  # it refuses what is no number of players
    if players < len(bots):
        raise SetupError("bad-players", f"A table of {players} has no room for {len(bots)} bots.")
    return replace(trial, bots=[*bots, *[bots[-1]] * (players - len(bots))], rules=rules)


def _columns(trial: Trial, point: Mapping[str, object]) -> Row:
    """Countdown has both a rule and a figure called rounds, and a row needs both."""
    taken = {figure.name for figure in BOXES[trial.game].figures}
    return {f"rule_{name}" if name in taken else name: as_cell(it) for name, it in point.items()}


def _lines_at(
    point: Mapping[str, object], trial: Trial, tally: Tally, unfinished: bool
) -> Iterator[tuple[str, Line]]:
    """Each with its section's title."""
    label, rivals = spell(point), len(set(trial.bots)) > 1  # twins can differ only by chance
    for measure in sorted(trial._measures(unfinished), key=lambda each: each.section != AVERAGES):
        if measure.section not in (BOTS, SEATS):
            yield measure.label, Line(label, *measured(measure, tally))
        elif PLAYERS not in point and (measure.section == SEATS or rivals):
            yield f"Wins for {measure.label}", Line(label, *measured(measure, tally))
    if PLAYERS in point:
        # Only these are at tables of every size. A bot's seats count together.
        seats: dict[str, list[int]] = {}
        for bot, wins in zip(trial.bots, tally.wins, strict=True) if rivals else ():
            seats.setdefault(bot, []).append(wins)
        seats |= {"the first seat": [tally.seat_wins[0]], "the last seat": [tally.seat_wins[-1]]}
        fair = sum(tally.wins) / tally.games / len(trial.bots)
        for who, each in seats.items():
            share = wilson(sum(each), tally.games)
            yield f"Wins for {who}", judged(label, sum(each), share, fair * len(each))


def _differ(lines: list[Line], points: Sequence[Mapping[str, object]]) -> bool:
    """Any seat's share falls as a table grows, so shares are compared only at one size."""
    alike: dict[object, list[Estimate]] = {}
    for line, point in zip(lines, points, strict=True):
        alike.setdefault(None if line.even is None else point[PLAYERS], []).append(line.estimate)
    return any(max(it.low for it in each) > min(it.high for it in each) for each in alike.values())


def _uneven(findings: Findings) -> Iterator[str]:
    for title, lines in findings.sections.items():
        for side, word in ((1, "above"), (-1, "below")):
            sizes = [
                str(point[PLAYERS])
                for point, line in zip(findings.points, lines, strict=True)
                if line.even is not None and line.estimate.side_of(line.even) == side
            ]
            if not sizes:
                continue
            if len(findings.points[0]) == 1:
                where = f"{either(sizes, 'and')} players"
            else:
                where = f"{len(sizes)} of {counted(len(lines), 'point')}"
            yield f"{title} are clearly {word} an even share at {where}."


def _listed(name: str, values: Iterable[object]) -> list[object]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise SetupError("bad-sweep", f"Give {name} a list of values, not {quote(values)}.")
    # NumPy's numbers become Python's.
    found = [getattr(it, "item", lambda it=it: it)() for it in islice(values, MOST_POINTS + 1)]
    if not found:
        raise SetupError("bad-sweep", f"The list of values for {name} is empty.")
    return found
