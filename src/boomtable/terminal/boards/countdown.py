"""Countdown: a stack for each number, two piles, and the reveal."""

from collections import Counter
from typing import ClassVar

from rich.text import Text

from boomtable.games.countdown.moves import PILES
from boomtable.games.countdown.view import CountdownView
from boomtable.sentences.english import counted, some
from boomtable.terminal import art
from boomtable.terminal.boards.board import Board, Keys, card_for_key, key_of, listed
from boomtable.terminal.situation import Situation

MOVE_KEYS = {"d": "draw deck", "p": "draw discard", "c": "countdown", "o": "blastoff"}


class CountdownBoard(Board[CountdownView]):
    COLOUR = art.TEAL
    HELP: ClassVar[Keys] = [
        ("0-9 t", "Choose a number to discard (t is ten). So do ← and →."),
        ("↑ ↓", "Discard more or fewer of it."),
        ("l r", "Discard on the left or right pile. You may then take from the other."),
        ("d p", "Draw from the deck, or pick up the other pile's card."),
        ("c o", "Call Countdown, or Blastoff."),
    ]

    def __init__(self) -> None:
        self.legal = []
        self._card: str | None = None
        self._count = 0

    def follow(self, situation: Situation) -> None:
        if situation.state.legal != self.legal:
            self._card, self._count = None, 0
        super().follow(situation)

    def _most(self, card: str | None) -> int:
        discards = [move.split() for move in self.legal if move.startswith(f"discard {card} ")]
        return max((len(words) - 2 for words in discards), default=0)

    def _discard(self, pile: str) -> str:
        return f"discard {f'{self._card} ' * self._count}{pile}"

    def press(self, key: str) -> str | None:
        cards = [card for card in dict.fromkeys(self.view.hand) if self._most(card)]
        if card := card_for_key(cards, self._card, key):
            self._card, self._count = card, self._most(card)
        elif self._card and key in ("up", "down"):
            self._count = (self._count - (2 if key == "down" else 0)) % self._most(self._card) + 1
        elif self._card and key in ("l", "r"):
            return self._discard(PILES[key == "r"])
        return MOVE_KEYS.get(key)

    def _top(self, pile: int) -> str | None:
        return next(reversed(self.view.piles[pile]), None)

    def keys(self) -> Keys:
        if self.legal and self.view.covered is not None:
            other = self._top(1 - self.view.covered)
            return [("d", "draw from the deck"), ("p", f"pick up the {other}")]
        keys = []
        if self._card:
            for pile, side in enumerate(PILES):
                if self._discard(side) in self.legal:
                    keys.append((side[0], f"{side}, keeping the {self._top(1 - pile)} open"))
            keys += [("↑ ↓", "how many")] * (self._most(self._card) > 1)
        elif self.legal:
            keys.append(("← →", "or a card's key: choose"))
            keys += [
                (k, f"call {move.title()}") for k, move in MOVE_KEYS.items() if move in self.legal
            ]
        return keys

    def goal(self) -> str:
        view = self.view
        if view.playoff:
            return "Play-off"
        return f"Round {view.round}" + (
            f" of {view.rounds}" if view.rounds else ": first to 3 wins"
        )

    def prompt(self) -> str:
        if not self.legal:
            return "".join(f"Waiting for {self.situation.name(seat)}" for seat in self.movers())
        if self.view.covered is not None:
            return "Your turn: draw a card"
        if self._card:
            left = self.view.total - int(self._card) * self._count
            return f"Your turn: discard {some(self._count, self._card)}, leaving {left}. Where?"
        can_call = "countdown" in self.legal or "blastoff" in self.legal
        return "Your turn: discard, or call" if can_call else "Your turn: discard"

    def movers(self) -> list[int]:
        return [] if self.view.turn is None else [self.view.turn]

    def badge(self, seat: int) -> Text:
        return Text(self.standing(seat), art.HAZE)

    def centre(self) -> art.Drawing:
        view = self.view
        left, right = (
            art.captioned(art.face(top) if top else art.gap(["", "empty", ""]), side)
            for top, side in zip(map(self._top, (0, 1)), PILES, strict=True)
        )
        deck = art.captioned(art.back(["▲", "▐█▌", "╱ ╲"]), f"deck {view.draw_size}")
        total = [
            Text(),
            Text(f"Total {view.total:>4}" if view.hand else "", f"bold {art.MUSTARD}"),
            Text(f"Call at {view.rules.call_at:>2}", art.TEAL),
        ]
        return [Text(), *art.beside([left, deck, right, total], 3)]

    def hand(self) -> art.Drawing:
        return art.beside(
            [
                art.stack(card, held, key_of(card), chosen=self._count * (card == self._card))
                for card, held in Counter(self.view.hand).items()
            ]
        )

    def pile(self) -> str:
        left, right = (listed(pile[-1:]) for pile in self.view.piles)
        return f"The left pile shows {left}, and the right {right}."

    def holding(self) -> str:
        return f"You hold {listed(self.view.hand)}. Total {self.view.total}."

    def standing(self, seat: int) -> str:
        view = self.view
        score = (
            counted(view.scores[seat], "point") if view.rounds else counted(view.wins[seat], "win")
        )
        cards = counted(view.hand_sizes[seat], "card") if seat in view.playing else "sits out"
        return score if view.reveal else f"{score}, {cards}"

    def results(self) -> list[str]:
        return [
            f"{self.situation.name(shown.seat)} scored {shown.points}. {shown.reason}: "
            f"{shown.total}, from {' '.join(shown.hand)}."
            for shown in (self.view.reveal.hands if self.view.reveal else [])
        ]
