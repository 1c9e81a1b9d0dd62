"""The same deals played twice: without some house rules, and with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from boomtable.games.errors import SetupError
from boomtable.lab.tally import Tally, add_rows, counts
from boomtable.lab.trial import Trial


@dataclass(frozen=True)
class Contrast:
    """What came of some pairs of games."""

    before: Tally
    after: Tally
    _squares: tuple[int, ...] = field(repr=False)
    """The change in each of the tallies' :func:`counts`, squared pair by pair and summed."""

    @property
    def games(self) -> int:
        return self.before.games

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

    def _play(self, number: int, records: dict[str, str] | None) -> Contrast:
        """Play one deal both ways, with the same seats and the same dice."""
        before = _play_side(self.before, "without", number, records)
        after = _play_side(self.after, "with", number, records)
        pairs = zip(counts(before), counts(after), strict=True)
        return Contrast(before, after, tuple((new - old) ** 2 for old, new in pairs))


def _play_side(trial: Trial, folder: str, number: int, records: dict[str, str] | None) -> Tally:
    if records is None:
        return trial._play(number, None)
    own: dict[str, str] = {}
    tally = trial._play(number, own)
    records.update({f"{folder}/{name}": text for name, text in own.items()})
    return tally
