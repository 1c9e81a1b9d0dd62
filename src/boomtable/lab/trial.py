"""A numbered series of games between bots. Any one of them can be played on its own."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from boomtable.bots.reaction import PACES, Pace
from boomtable.bots.seating import level_of
from boomtable.games import BOXES, find_box
from boomtable.games.errors import SetupError, quote
from boomtable.games.integers import read_seed
from boomtable.lab.batch import Kept, Series
from boomtable.lab.dealer import Dealer
from boomtable.lab.entrants import Entrants, behind, names_of
from boomtable.lab.findings import AVERAGES, BOTS, LIMIT, SEATS, Findings, Line, percentile, spell
from boomtable.lab.result import Row
from boomtable.lab.tally import Measure, Tally, measured, tally_of
from boomtable.sentences.english import counted, either

MOST_MOVES = 20_000


@dataclass(init=False)
class Trial(Series[Tally]):
    """Who plays what. Raises :class:`SetupError` if no such game can be set up."""

    game: str
    bots: Sequence[str]
    """A name for each seat's bot."""
    seed: int
    rules: Mapping[str, object]
    paces: Mapping[str, Pace]
    """Reaction times in place of a bot's usual ones. They decide races."""

    def __init__(
        self,
        game: str,
        bots: Entrants,
        *,
        seed: int | None = 0,
        rules: Mapping[str, object] | None = None,
        paces: Mapping[str, Pace] | None = None,
    ) -> None:
        """Each bot is a name, a class, or a function that makes one. A dict gives them names."""
        box = find_box(game)
        self.game, self.bots = box.name, names_of(bots)
        self.seed = secrets.randbits(32) if seed is None else read_seed(seed)
        self.rules = box.open(len(self.bots), rules).rules.changes()
        self.paces = paces_of(self.bots, paces)

    def _prefixes(self) -> list[str]:
        return [self._prefix("")]

    def _prefix(self, folder: str) -> str:
        return f"{folder}{self.game}-{self.seed}-"

    def _dealer(
        self,
        kept: Kept,
        folder: str = "",
        bots: Sequence[str] | None = None,
        paces: Mapping[str, Pace] | None = None,
    ) -> Dealer:
        """Other ``bots``, with their ``paces``, may take turns at this trial's seats."""
        return Dealer(
            BOXES[self.game],
            self.rules,
            self.seed,
            len(self.bots),
            bots=bots or self.bots,
            labels=labels(bots or self.bots),
            paces=paces or self.paces,
            most_moves=MOST_MOVES,
            kept=kept,
            prefix=self._prefix(folder),
        )

    def _counts(self, numbers: range, kept: Kept, folder: str, columns: Row) -> list[list[int]]:
        """Play these games, and give each one's counts."""
        dealer = self._dealer(kept, folder)
        return [dealer.play(number, columns).counts() for number in numbers]

    def _tally(self, games: list[list[int]]) -> Tally:
        figures = [figure.name for figure in BOXES[self.game].figures]
        return tally_of(games, len(self.bots), figures)

    def _play(
        self, numbers: range, kept: Kept, folder: str = "", columns: Row | None = None
    ) -> Tally:
        return self._tally(self._counts(numbers, kept, folder, columns or {}))

    def _findings(self, tally: Tally) -> Findings:
        games = tally.games
        fair = sum(tally.wins) / games / len(self.bots)
        title = f"{counted(games, 'game')} of {BOXES[self.game].title}"
        findings = Findings(title, self._setup(), {"Games": tally.lengths}, fair)
        for measure in self._measures(unfinished=tally.unfinished > 0):
            (section, label, _), (estimate, cells) = measure, measured(measure, tally)
            side = estimate.side_of(fair) if section == SEATS else 0
            verdict = ""
            if section == SEATS:
                words = ("no clear advantage", "an advantage", "a disadvantage")[side]
                verdict = f"{estimate.value - fair:+.1%}: {words}"
            line = Line(label, estimate, cells, verdict, clear=side != 0)
            findings.sections.setdefault(section, []).append(line)
        findings.notes += [_leaders(findings.sections, fair), _length_note(tally.lengths)]
        return findings

    def _measures(self, unfinished: bool) -> list[Measure]:
        bots = labels(self.bots)
        names = [
            *((BOTS, bot) for bot in bots),
            *((SEATS, f"seat {seat}") for seat in range(len(bots))),
            (LIMIT, "Unfinished games"),
            (AVERAGES, "Moves"),
            *((AVERAGES, figure.label) for figure in BOXES[self.game].figures),
        ]
        measures = [Measure(section, label, place) for place, (section, label) in enumerate(names)]
        return [each for each in measures if unfinished or each.section != LIMIT]

    def _setup(self) -> list[str]:
        who = f"Played by {either(self.bots, 'and')}, with seats and order balanced."
        return [f"{who} Seed {self.seed}.", *terms(self, self.paces)]


def check_trial(trial: object, taker: str) -> None:
    if not isinstance(trial, Trial):
        raise SetupError("not-a-trial", f"{taker} takes a Trial, not a {type(trial).__name__}.")


def terms(trial: Trial, paces: Mapping[str, Pace]) -> list[str]:
    sentences = []
    if trial.rules:
        sentences.append(f"House rules: {spell(trial.rules)}.")
    if BOXES[trial.game].race:
        times = [f"{bot} {pace.median:g} s" for bot, pace in paces.items()]
        sentences.append(f"Median reaction times: {', '.join(times)}.")
    return sentences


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


def paces_of(bots: Sequence[str], given: Mapping[str, Pace] | None) -> dict[str, Pace]:
    if given and not (
        isinstance(given, Mapping) and all(isinstance(pace, Pace) for pace in given.values())
    ):
        sentence = f'Give the paces as in {{"easy": Pace(2.2)}}, not {quote(given)}.'
        raise SetupError("bad-pace", sentence)
    return {str(bot): (given or {}).get(bot) or _usual_pace(bot) for bot in bots}


def _usual_pace(name: str) -> Pace:
    bot = behind(name)
    return PACES[(level_of(bot) if isinstance(bot, str) else None) or "normal"]


def labels(bots: Sequence[str]) -> list[str]:
    """Twins are told apart by their places in the list."""
    return [f"{bot} #{n}" if bots.count(bot) > 1 else str(bot) for n, bot in enumerate(bots, 1)]
