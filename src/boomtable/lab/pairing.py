"""The same deals played twice: without some house rules, and with them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from boomtable.games.errors import SetupError
from boomtable.lab.batch import Kept
from boomtable.lab.intervals import Estimate
from boomtable.lab.result import Presented
from boomtable.lab.tally import Tally, add_rows, counts
from boomtable.lab.trial import Trial

if TYPE_CHECKING:
    from boomtable.lab.findings import Findings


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


class Pairing:
    """A trial, and its twin with these ``rules`` on top. They must change something."""

    before: Trial
    after: Trial

    def __init__(self, trial: Trial, rules: Mapping[str, object]) -> None:
        self.before = trial
        self.after = replace(trial, rules={**trial.rules, **rules})
        if self.after.rules == trial.rules:
            raise SetupError(
                "same-rules", "The game is played that way already, so there is nothing to compare."
            )

    def _entrants(self) -> Sequence[str]:
        return self.before.bots

    def _numbers(self, games: int) -> range:
        return range(games)

    def _prefixes(self) -> list[str]:
        return [self.before._prefix("without/"), self.after._prefix("with/")]

    def _findings(self, contrast: Contrast) -> "Findings":
        from boomtable.lab.findings import of_pairing

        return of_pairing(self, contrast)

    def _play(self, number: int, kept: Kept) -> Contrast:
        """Play one deal both ways, with the same seats and the same dice."""
        before = self.before._play(number, kept, "without/", {"changed": False})
        after = self.after._play(number, kept, "with/", {"changed": True})
        pairs = zip(counts(before), counts(after), strict=True)
        return Contrast(before, after, tuple((new - old) ** 2 for old, new in pairs))
