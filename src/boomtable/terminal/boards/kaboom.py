"""Kaboom: the swap, a stack for each rank, and the blind flips."""

from collections import Counter
from typing import ClassVar

from rich.text import Text

from boomtable.games.kaboom.moves import CARDS
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.kaboom.words import WILD_THREE
from boomtable.games.move_parts import MoveParts
from boomtable.sentences.english import counted, either, some
from boomtable.terminal import art
from boomtable.terminal.boards.board import Board, Keys, card_for_key, key_of, listed

# For each power: the three letters that a card wears, and its name in full.
MARKS = {
    "wild": ("any", "wild"),
    "mirror": ("see", "see-through"),
    "reset": ("new", "reset"),
    "low": ("low", "go low"),
    "skip": ("skp", "skip"),
    "reverse": ("rev", "reverse"),
    "mirror-reverse": ("s+r", "see-through and reverse"),
    "clear": ("clr", "clear"),
    "clear-in-order": ("clr", "clear, in order"),
}


class KaboomBoard(Board[KaboomView]):
    COLOUR = art.MUSTARD
    HELP: ClassVar[Keys] = [
        ("2-9 t j q k a", "Choose a rank (t is ten, o a joker). So do ← and →."),
        ("↑ ↓", "Play more or fewer, add wild 3s, or say what a 3 stands for."),
        ("Enter", "Play what is chosen."),
        ("p", "Pick up the pile. To take a face-up card too, choose it first."),
        ("c", "Take a chance on the draw pile, if the house rules allow."),
        ("1 to 6", "In the swap, choose three cards. At the end, flip one."),
    ]

    def __init__(self) -> None:
        self._rank: str | None = None
        self._way = 0
        self._raised = [3, 4, 5]  # of the six, those that were dealt face up

    def choose_afresh(self) -> None:
        self._choose("3" if self.view.flipped_wild else None)

    def at_leisure(self) -> bool:
        return self.situation.seat in self.view.swapping

    def _face_up(self) -> list[str]:
        return [] if self.situation.seat is None else self.view.face_up[self.situation.seat]

    def _face_down(self) -> list[int]:
        return [] if self.situation.seat is None else self.view.face_down[self.situation.seat]

    def _in_reach(self) -> list[str]:
        flipped = self.view.flipped_wild and self.view.turn == self.situation.seat
        return self.view.hand or self._face_up() or ["3"] * flipped

    def _ways(self, rank: str | None) -> list[MoveParts]:
        """The legal plays that begin with this card, those that spend no wild first."""
        ways = [play for play in self.offered("play") if play.cards[0] == rank]
        return sorted(ways, key=lambda play: (wilds_in(play), len(play.cards)))

    def _choose(self, rank: str | None) -> None:
        """As on the page: all of a plain rank at first, but only one of a card with a power."""
        natural = sum(not play.wild_as for play in self._ways(rank))
        self._rank, self._way = rank, 0 if rank in self.view.powers else max(0, natural - 1)

    def _pickup(self) -> MoveParts | None:
        """The one that P makes. Where several face-up cards could go too, one must be chosen."""
        ways = self.offered("pickup")
        return next((way for way in ways if len(ways) == 1 or self._rank in way.cards), None)

    def _is_stuck(self) -> bool:
        return bool(self.legal) and self.offered("pickup") == self.legal

    def _chosen(self) -> MoveParts | None:
        ways = self._ways(self._rank)
        return ways[self._way % len(ways)] if ways else None

    def press(self, key: str) -> str | None:
        if self.at_leisure():
            return self._swap(key)
        if key == "p" or (key == "enter" and self._is_stuck()):
            return pickup.text if (pickup := self._pickup()) else self.move("pickup")
        if key == "c" and self.view.rules.chance == "allowed":
            return self.move("chance")
        if key in self._flips():
            return self.move("flip", place=int(key))
        ranks = list(dict.fromkeys(self._in_reach()))
        usable = [rank for rank in ranks if self.legal and not self._is_dull(rank)]
        if rank := card_for_key(usable, self._rank, key):
            self._choose(rank)
        elif key in ("up", "down"):
            self._way += 1 if key == "up" else -1
        elif key == "enter" and (play := self._chosen()):
            return play.text
        elif key not in ("left", "right") and (rank := card_for_key(ranks, None, key)):
            return self.move("play", rank)  # it does not fit, and the server will say why
        return None

    def _flips(self) -> list[str]:
        return [str(move.place) for move in self.offered("flip")]

    def _swap(self, key: str) -> str | None:
        six = self.view.hand + self._face_up()
        if key == "enter" and len(self._raised) == 3:
            return self.move("ready", *(six[place] for place in self._raised))
        if key in list("123456"):
            place = int(key) - 1
            others = [each for each in self._raised if each != place]
            self._raised = others if place in self._raised else [*others[-2:], place]
        return None

    def keys(self) -> Keys:
        if self.at_leisure():
            return [("1-6", "choose")] + [("Enter", "ready")] * (len(self._raised) == 3)
        keys = []
        if play := self._chosen():
            keys.append(("Enter", f"play {cards_of(play)}"))
            if len(self._ways(self._rank)) > 1:
                keys.append(("↑ ↓", "other ways"))
        elif any(move.cards for move in self.legal):
            keys.append(("← →", "or a card's key: choose"))
        if flips := self._flips():
            keys.append((" ".join(flips), "flip"))
        if pickup := self._pickup():
            also = "".join(f" and the {card}" for card in pickup.cards)
            keys.append(("p", f"pick up {len(self.view.pile)}{also}"))
        if self.offered("chance"):
            keys.append(("c", "take a chance"))
        return keys

    def goal(self) -> str:
        return "First out wins" if self.view.rules.ending == "first-out" else "Do not be left last"

    def prompt(self) -> str:
        if self.at_leisure():
            return "Your turn: choose three cards to lie face up"
        if not self.legal:
            names = [self.situation.name(seat) for seat in self.movers()]
            return f"Waiting for {either(names, 'and')}" if names else ""
        if self._is_stuck():
            return "Your turn: nothing fits, so pick up"
        if self.offered("pickup", "chance") == self.legal:
            return "Your turn: nothing fits, so pick up or take a chance"
        if self.view.flipped_wild:
            return "Your turn: say what your wild 3 stands for"
        if not self._in_reach():
            return "Your turn: flip a card"
        return f"Your turn: {self.view.demand}" + (
            "" if self.view.hand else ", from your face-up cards"
        )

    def movers(self) -> list[int]:
        return self.view.swapping if self.view.turn is None else [self.view.turn]

    def badge(self, seat: int) -> Text:
        view = self.view
        if view.over and view.rules.ending == "last-left" and seat not in view.out:
            return Text("left holding cards", art.HAZE)
        if seat in view.out:
            return Text(f"out, in place {view.out.index(seat) + 1}", art.HAZE)
        return Text.assemble(
            (f"{view.hand_sizes[seat]:>2} held ", art.HAZE),
            (f"{'▮' * len(view.face_down[seat]):>4} ", art.HAZE),
            art.chips(map(_short, view.face_up[seat])),
        )

    def centre(self) -> art.Drawing:
        view = self.view
        deck = art.back(["╲ ╱", "─ ✶ ─", "╱ ╲"]) if view.draw_size else art.gap(["", "", ""])
        under = [[line[:3] for line in art.face(_short(card))] for card in view.pile[-3:-1]]
        top = self._face(view.pile[-1]) if view.pile else art.gap(["", "", ""])
        pile = [art.fit(line, 13, centre=True) for line in art.beside([*under, top], 0)]
        demand = "The swap" if view.swapping else view.demand
        words = [Text(), Text(demand, f"bold {art.MUSTARD}"), *map(Text, self._remarks())]
        drawings = [
            art.captioned(deck, f"{view.draw_size} left"),
            art.captioned(pile, counted(len(view.pile), "card")),
            [art.fit(line, 19) for line in words],
        ]
        return [Text(), *art.beside(drawings, 2)]

    def _face(self, card: str) -> art.Drawing:
        return art.face(_short(card), self._mark(card))

    def _mark(self, card: str) -> str:
        return MARKS[self.view.powers[card]][0] if card in self.view.powers else ""

    def _remarks(self) -> list[str]:
        view, remarks = self.view, []
        if view.pile and view.run_rank and view.run_rank != view.pile[-1]:
            remarks.append(f"The 3 counts as {view.run_rank}")
        if view.run_rank and view.run_rank != view.top:
            remarks.append(f"{_short(view.run_rank)} is see-through")
        if view.direction < 0:
            remarks.append("Play is reversed")
        if view.run_rank and view.run > 1:
            rank = some(1, view.run_rank, "name")
            remarks.append(f"1 more {rank} clears" if view.run == 3 else f"2 more {rank}s clear")
        return remarks

    def hand(self) -> art.Drawing:
        if self.at_leisure():
            six = enumerate(self.view.hand + self._face_up())
            return art.beside(
                [self._stack(card, 1, f"({n + 1})", n in self._raised) for n, card in six], 2
            )
        if not self._in_reach():
            backs = [(art.back(["", "?", ""]), str(slot)) for slot in self._face_down()]
            return art.beside([art.captioned(*each) for each in backs], 2)
        move = self._chosen() or self._pickup()
        chosen = Counter(move.cards if move and self._rank else [])
        stacks = [
            self._stack(rank, held, key_of(rank), chosen[rank], self._is_dull(rank))
            for rank, held in Counter(self._in_reach()).items()
        ]
        return art.beside(stacks, 1 if len(stacks) < len(CARDS) else 0)

    def _stack(
        self, card: str, held: int, key: str, chosen: int, dull: bool = False
    ) -> art.Drawing:
        return art.stack(_short(card), held, key, chosen=chosen, dull=dull, mark=self._mark(card))

    def _is_dull(self, rank: str) -> bool:
        return bool(self.legal) and all(move.cards[:1] != [rank] for move in self.legal)

    def pile(self) -> str:
        view = self.view
        if view.swapping:
            return "Choose three of your six cards to lie face up."
        top = f", with {listed(view.pile[-1:])} on top" if view.pile else ""
        remarks = "".join(f" {remark}." for remark in self._remarks())
        return f"The pile has {counted(len(view.pile), 'card')}{top}. {view.demand}.{remarks}"

    def holding(self) -> str:
        table = f"Face up: {listed(self._face_up())}. Face down: {len(self._face_down())}."
        own, powers = dict.fromkeys(self.view.hand + self._face_up()), self.view.powers
        special = [f"{card} {MARKS[powers[card]][1]}" for card in own if card in powers]
        told = f" Powers: {'; '.join(special)}." if special else ""
        return f"You hold {listed(self.view.hand)}. {table}{told}"

    def standing(self, seat: int) -> str:
        view = self.view
        if seat in view.out:
            return f"out, in place {view.out.index(seat) + 1}"
        table = f"{listed(view.face_up[seat])} face up, {len(view.face_down[seat])} face down"
        return f"{view.hand_sizes[seat]} in hand, {table}"


def _short(card: str) -> str:
    return "JK" if card == "joker" else card


def wilds_in(play: MoveParts) -> int:
    return play.cards.count("3") if play.wild_as else 0


def cards_of(play: MoveParts) -> str:
    """``"two 7s and a wild 3"``, ``"a wild 3 as a Queen"``."""
    card, wilds = play.wild_as or play.cards[0], wilds_in(play)
    if wilds == len(play.cards):
        return f"{some(wilds, WILD_THREE)} as {some(1, card, 'a' if wilds == 1 else 'plural')}"
    return some(len(play.cards) - wilds, card) + (
        f" and {some(wilds, WILD_THREE)}" if wilds else ""
    )
