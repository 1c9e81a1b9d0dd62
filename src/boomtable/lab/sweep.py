"""One or two house rules over lists of values, all on the same deals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from boomtable.games import BOXES
from boomtable.games.errors import SetupError, quote
from boomtable.lab.batch import Kept, Series
from boomtable.lab.findings import (
    AVERAGES,
    BOTS,
    SEATS,
    Findings,
    Line,
    as_cell,
    spell,
)
from boomtable.lab.result import Presented
from boomtable.lab.tally import Tally, measured
from boomtable.lab.trial import Trial
from boomtable.sentences.english import counted, either

MOST_POINTS = 400


@dataclass(frozen=True)
class Curve(Presented):
    """What came of a sweep."""

    points: Sequence[Mapping[str, object]]
    """The swept rules' values at each point. The first rule changes fastest."""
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

    def __add__(self, other: "Curve") -> "Curve":
        return Curve(self.points, tuple(map(Tally.__add__, self._tallies, other._tallies)))


class Sweep(Series[Curve]):
    """A trial with each of these values of one rule, or each pair of values of two."""

    def __init__(self, trial: Trial, values: Mapping[str, Iterable[object]]) -> None:
        if not 1 <= len(values) <= 2:
            raise SetupError("bad-sweep", f"A sweep is over one or two rules, not {len(values)}.")
        lists = {name: _listed(name, each) for name, each in values.items()}
        combined = list(product(*reversed(lists.values())))
        if len(combined) > MOST_POINTS:
            raise SetupError("bad-sweep", f"A sweep can have at most {MOST_POINTS} points.")
        self._trial, self.bots = trial, trial.bots
        self._points = [dict(zip(lists, reversed(each), strict=True)) for each in combined]
        self._trials = [replace(trial, rules={**trial.rules, **point}) for point in self._points]
        rules = [each.rules for each in self._trials]
        if twice := next(
            (it for at, it in enumerate(self._points) if rules[at] in rules[:at]), None
        ):
            spelled = ", ".join(f"{name}={value}" for name, value in twice.items())
            raise SetupError("bad-sweep", f"The sweep would play {spelled} twice.")

    def _prefixes(self) -> list[str]:
        return [trial._prefix(f"{at}/") for at, trial in enumerate(self._trials, 1)]

    def _play(self, numbers: range, kept: Kept) -> Curve:
        tallies = [
            trial._play(numbers, kept, f"{at}/", {name: as_cell(it) for name, it in point.items()})
            for at, (trial, point) in enumerate(zip(self._trials, self._points, strict=True), 1)
        ]
        return Curve(self._points, tuple(tallies))

    def _findings(self, curve: Curve) -> Findings:
        """A section for each figure, with a line for each point."""
        trial, points, tallies = self._trial, self._points, curve._tallies
        findings = Findings(
            f"{BOXES[trial.game].title} by {either(list(points[0]), 'and')}",
            [
                f"{counted(curve.games, 'deal')}, each played at {counted(len(points), 'point')}.",
                *trial._setup(),
            ],
            lengths={},
            fair_share=None,
            points=points,
        )
        measures = trial._measures(any(tally.unfinished for tally in tallies))
        if len(set(trial.bots)) == 1:  # twins can differ only by chance
            measures = [each for each in measures if each.section != BOTS]
        changing = []
        for measure in sorted(measures, key=lambda each: each.section != AVERAGES):
            title = (
                f"Wins for {measure.label}" if measure.section in (BOTS, SEATS) else measure.label
            )
            findings.sections[title] = lines = [
                Line(spell(point), *measured(measure, tally))
                for point, tally in zip(points, tallies, strict=True)
            ]
            if max(line.estimate.low for line in lines) > min(line.estimate.high for line in lines):
                changing.append(title[0].lower() + title[1:])
        findings.notes.append(
            f"Some points differ clearly in {either(changing, 'and')}."
            if changing
            else "No two points differ clearly in anything measured. "
            "More games could show a change."
        )
        return findings


def _listed(name: str, values: Iterable[object]) -> list[object]:
    if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
        raise SetupError("bad-sweep", f"Give {name} a list of values, not {quote(values)}.")
    # NumPy's numbers become Python's.
    found = [getattr(it, "item", lambda it=it: it)() for it in islice(values, MOST_POINTS + 1)]
    if not found:
        raise SetupError("bad-sweep", f"The list of values for {name} is empty.")
    return found
