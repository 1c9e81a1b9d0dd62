"""What each game's board does. A board holds no rules: the server says what is legal."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar, cast

from rich.text import Text

from boomtable.games.move_parts import MoveParts
from boomtable.games.view import View
from boomtable.sentences.english import either, some
from boomtable.terminal.art import Drawing
from boomtable.terminal.situation import Situation

V = TypeVar("V", bound=View)
Keys = list[tuple[str, str]]
"""Each key as it is shown, with what it does."""


class Board(ABC, Generic[V]):
    COLOUR: ClassVar[str]
    HELP: ClassVar[Keys]
    BEAT: ClassVar[str]
    """The banner during a beat, in a game whose timing has any."""

    situation: Situation
    view: V
    legal: Sequence[MoveParts] = ()

    def follow(self, situation: Situation) -> None:
        self.situation, self.view = situation, cast(V, situation.view)
        legal = [situation.box.parse(text).parts() for text in situation.state.legal]
        changed, self.legal = legal != self.legal, legal
        if changed:
            self.choose_afresh()

    def choose_afresh(self) -> None:
        """Drop what was chosen, since the legal moves have changed."""

    def offered(self, *verbs: str) -> list[MoveParts]:
        return [move for move in self.legal if move.verb in verbs]

    def move(
        self, verb: str, *cards: str, wild_as: str | None = None, place: int | None = None
    ) -> str:
        """The text of the move with these parts. If it is not legal, the table will say why."""
        wanted = verb, sorted(cards), wild_as, place
        moves = (move.parts() for move in self.situation.box.moves)
        return next(
            m.text for m in moves if (m.verb, sorted(m.cards), m.wild_as, m.place) == wanted
        )

    @abstractmethod
    def press(self, key: str) -> str | None:
        """Take a key, and give the move that it asks for, if it completes one."""

    @abstractmethod
    def keys(self) -> Keys:
        """Those that are of use just now."""

    @abstractmethod
    def goal(self) -> str: ...

    @abstractmethod
    def prompt(self) -> str:
        """Whose turn it is, and what to do with it."""

    @abstractmethod
    def movers(self) -> list[int]:
        """The seats that everyone is waiting for."""

    @abstractmethod
    def badge(self, seat: int) -> Text:
        """What follows a seat's name, in 25 columns."""

    @abstractmethod
    def centre(self) -> Drawing:
        """The middle of the table, in 7 lines of 44 columns."""

    @abstractmethod
    def hand(self) -> Drawing:
        """This seat's cards, in 6 lines of 78 columns."""

    @abstractmethod
    def pile(self) -> str:
        """The centre, in words."""

    @abstractmethod
    def holding(self) -> str:
        """The hand, in words."""

    @abstractmethod
    def standing(self, seat: int) -> str:
        """The badge, in words."""

    def at_leisure(self) -> bool:
        """Whether nothing that the others do can bear on this seat's move."""
        return False

    def results(self) -> list[str]:
        """Why the round ended as it did, where there is something to show."""
        return []

    def scores(self) -> list[str]:
        """Winners and leaders first."""
        view = self.view
        seats = sorted(
            range(len(view.scores)), key=lambda at: (at not in view.winners, -view.scores[at])
        )
        return [f"{self.situation.name(seat)}: {self.standing(seat)}." for seat in seats]


def listed(cards: list[str]) -> str:
    """``"a 4, two 7s and an 8"``."""
    kinds = [some(held, card) for card, held in Counter(cards).items()]
    return either(kinds, "and") if kinds else "no cards"


def key_of(card: str) -> str:
    """The one key for a card: its own letter or digit, T for ten, and O for a joker."""
    return {"10": "t", "joker": "o"}.get(card, card.lower())


def card_for_key(cards: list[str], chosen: str | None, key: str) -> str | None:
    """The card that a key chooses: by name, or with the arrows the next one along."""
    if cards and key in ("left", "right"):
        if chosen not in cards:
            return cards[0 if key == "right" else -1]
        return cards[(cards.index(chosen) + (1 if key == "right" else -1)) % len(cards)]
    return next((card for card in cards if key_of(card) == key), None)
