"""The same deals played twice: without some house rules, and with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from operator import mul, sub

from boomtable.games import BOXES
from boomtable.games.errors import SetupError, quote
from boomtable.lab.batch import Kept, Series
from boomtable.lab.findings import AVERAGES, BOTS, INTERVAL, SEATS, Findings, Line, span, spell
from boomtable.lab.intervals import Estimate, mean, paired_share
from boomtable.lab.result import Presented
from boomtable.lab.tally import Tally, add_rows, counts
from boomtable.lab.trial import Trial, check_trial
from boomtable.sentences.english import counted, either


@dataclass(frozen=True)
class Contrast(Presented):
    """What came of some pairs of games."""

    before: Tally
    after: Tally
    _squares: tuple[int, ...] = field(repr=False)
    """The change in each of the tallies' :func:`counts`, squared pair by pair and summed."""

    @property
    def games(self) -> int:
        return self.before.games

    @property
    def intervals(self) -> dict[str, Estimate]:
        """The change in each figure, by its printed name."""
        return self._findings().estimates()

    def __add__(self, other: "Contrast") -> "Contrast":
        squares = add_rows(self._squares, other._squares)
        return Contrast(self.before + other.before, self.after + other.after, squares)


class Pairing(Series[Contrast]):
    """A trial, and its twin with these ``rules`` on top. They must change something."""

    before: Trial
    after: Trial

    def __init__(self, trial: Trial, rules: Mapping[str, object]) -> None:
        check_trial(trial, "Pairing")
        if not isinstance(rules, Mapping):
            raise SetupError("bad-rule", f"House rules are names with values, not {quote(rules)}.")
        self.before, self.bots = trial, trial.bots
        self.after = replace(trial, rules={**trial.rules, **rules})
        if self.after.rules == trial.rules:
            raise SetupError(
                "same-rules", "The game is played that way already, so there is nothing to compare."
            )

    def _prefixes(self) -> list[str]:
        return [self.before._prefix("without/"), self.after._prefix("with/")]

    def _play(self, numbers: range, kept: Kept) -> Contrast:
        """Play each deal both ways, with the same seats and the same dice."""
        before = self.before._counts(numbers, kept, "without/", {"changed": False})
        after = self.after._counts(numbers, kept, "with/", {"changed": True})
        changes = (map(sub, new, old) for old, new in zip(before, after, strict=True))
        squares = tuple(sum(map(mul, column, column)) for column in zip(*changes, strict=True))
        return Contrast(self.before._tally(before), self.after._tally(after), squares)

    def _findings(self, contrast: Contrast) -> Findings:
        trial, before, after, pairs = self.before, contrast.before, contrast.after, contrast.games
        box = BOXES[trial.game]
        changed = {
            name: self.after.rules.get(name, rule.default)
            for name, rule in box.rules.described().items()
            if self.after.rules.get(name) != trial.rules.get(name)
        }
        findings = Findings(
            f"{box.title} with {spell(changed)}",
            [
                f"{counted(pairs, 'deal')}, each played without the change and with it.",
                *trial._setup(),
            ],
            {"Without": before.lengths, "With": after.lengths},
            fair_share=None,
        )
        moved = []
        for section, label, place in trial._measures(before.unfinished + after.unfinished > 0):
            old, new = counts(before)[place], counts(after)[place]
            average = section == AVERAGES
            change = (mean if average else paired_share)(new - old, contrast._squares[place], pairs)
            level, step = (".2f", "+.2f") if average else (".1%", "+.1%")
            cells = {
                "Without": format(old / pairs, level),
                "With": format(new / pairs, level),
                "Change": format(change.value, step),
                INTERVAL: span(change, step),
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
