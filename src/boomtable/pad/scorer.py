"""What the scorers of all games share."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal

from boomtable.games.errors import BoomtableError, quote
from boomtable.protocol.pad import PadAward, PadFeat, PadGame
from boomtable.sentences.english import either

SPELLING = re.compile(r"([a-z])([0-9])((?: (?:[0-9]{1,3}|-))*)")


class ImpossibleEntryError(Exception):
    """The entry cannot have happened at this point of the match. The message says why."""


@dataclass(frozen=True)
class Entry:
    feat: PadFeat
    seat: int
    totals: dict[int, int]
    """By seat, for those who took part."""


class Scorer(ABC):
    """Follows one match, an entry at a time."""

    feats: ClassVar[list[PadFeat]]
    asks_totals: ClassVar[bool] = False
    house_rules: ClassVar[list[str]] = []

    def __init__(self, players: int) -> None:
        self.scores = [0] * players
        self.playing = list(range(players))
        self.unit: Literal["point", "win"] = "point"
        self.target: int | None = None
        self.winner: int | None = None
        self.rounds: int | None = None
        self.playoff = False

    @abstractmethod
    def goal(self) -> str:
        """Where the match stands, by what decides it."""

    @abstractmethod
    def title(self) -> str:
        """What the next entry is called."""

    @abstractmethod
    def add(self, entry: Entry) -> list[PadAward]:
        """Count an entry, or raise ``ImpossibleEntryError`` and change nothing."""

    def finished(self) -> list[PadGame]:
        """The games that belong in a history."""
        return [] if self.winner is None else [PadGame(None, self.scores, self.winner)]

    def read(self, text: str) -> Entry:
        def unreadable(cause: str) -> BoomtableError:
            return BoomtableError("bad-entry", f"The entry {quote(text)} {cause}.")

        players = len(self.scores)
        feats = {feat.letter: feat for feat in self.feats}
        found = SPELLING.fullmatch(text)
        if not found or found[1] not in feats:
            raise unreadable(f"must be the letter {either(feats)}, a seat, and any totals")
        seat, totals = int(found[2]), found[3].split()
        if seat >= players:
            raise unreadable(f"names seat {seat}, but the seats are 0 to {players - 1}")
        if len(totals) != (players if self.asks_totals else 0):
            raise unreadable(f"must have {players if self.asks_totals else 'no'} totals")
        given = {at: int(total) for at, total in enumerate(totals) if total != "-"}
        return Entry(feats[found[1]], seat, given)
