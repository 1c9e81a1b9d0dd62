"""Countdown: a stack for each number, two piles, and the reveal."""

from collections import Counter
from typing import ClassVar

from rich.text import Text

from boomtable.games.countdown.moves import PILES
from boomtable.games.countdown.view import CountdownView
from boomtable.sentences.english import counted, some
from boomtable.terminal import art
from boomtable.terminal.boards.board import Board, Keys, card_for_key, key_of, listed

VERBS = {"d": "draw", "p": "take", "c": "countdown", "o": "blastoff"}


class CountdownBoard(Board[CountdownView]):
    COLOUR = art.TEAL
    HELP: ClassVar[Keys] = [
        ("0-9 t", "Choose a number to discard (t is ten). So do ← and →."),
        ("↑ ↓", "Discard more or fewer of it."),
        ("l r", "Discard on the left or right pile. You may then take from the other."),
        ("d p", "Draw from the deck, or pick up the other pile's card."),
        ("c o", "Call Countdown, or Blastoff."),
    ]

    _card: str | None = None
    _count = 0

    def choose_afresh(self) -> None:
        self._card, self._count = None, 0

    def _most(self, card: str | None) -> int:
        return max((len(move.cards) for move in self.legal if card in move.cards), default=0)

    def press(self, key: str) -> str | None:
        cards = [card for card in dict.fromkeys(self.view.hand) if self._most(card)]
        if card := card_for_key(cards, self._card, key):
            self._card, self._count = card, self._most(card)
        elif self._card and key in ("up", "down"):
            self._count = (self._count - (2 if key == "down" else 0)) % self._most(self._card) + 1
        elif self._card and key in ("l", "r"):
            return self.move("discard", *[self._card] * self._count, place=int(key == "r"))
        return self.move(VERBS[key]) if key in VERBS else None

    def _top(self, pile: int) -> str | None:
        return next(reversed(self.view.piles[pile]), None)

    def keys(self) -> Keys:
        if self.legal and self.view.covered is not None:
            other = self._top(1 - self.view.covered)
            return [("d", "draw from the deck"), ("p", f"pick up the {other}")]
        keys = []
        if self._card:
            for pile, side in enumerate(PILES):
                if any(move.place == pile for move in self.legal):
                    keys.append((side[0], f"{side}, keeping the {self._top(1 - pile)} open"))
            keys += [("↑ ↓", "how many")] * (self._most(self._card) > 1)
        elif self.legal:
            keys.append(("← →", "or a card's key: choose"))
            keys += [(k, f"call {verb.title()}") for k, verb in VERBS.items() if self.offered(verb)]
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
        can_call = self.offered("countdown", "blastoff")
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
