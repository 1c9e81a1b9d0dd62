"""Boom: a fuse, one huge count, and five slots that never slide."""

from collections import Counter
from typing import ClassVar

from rich.text import Text

from boomtable.games.boom.view import BoomView
from boomtable.sentences.english import counted, either
from boomtable.terminal import art
from boomtable.terminal.boards.board import Board, Keys, listed
from boomtable.terminal.situation import Situation

SLOT_KEYS = list("asdfg")
UP_KEYS = list("qwert")
COLOURS = art.COLOURS | {
    "shelter": art.LIME,
    "pause": art.SKY,
    "wild": art.VIOLET,
    "boom": art.ORANGE,
}
ICONS = {"boom": "\\ | /", "pause": "▌▐", "shelter": "╱‾‾‾╲"}
NUMERALS = {
    1: ["  ▄██  ", "   ██  ", "   ██  ", " ▄▄██▄▄"],
    2: ["▄█▀▀▀█▄", "    ▄█▀", "  ▄█▀  ", "▄██▄▄▄▄"],
    3: ["▄█▀▀▀█▄", "   ▄▄█▀", "     ██", "▀█▄▄▄█▀"],
    4: ["██   ██", "██   ██", "▀▀▀▀▀██", "     ██"],
    5: ["██▀▀▀▀▀", "██▄▄▄▄ ", "     ██", "▀█▄▄▄█▀"],
}


class BoomBoard(Board[BoomView]):
    COLOUR = art.ORANGE
    BEAT = "* * *  B O O M !  * * *"
    HELP: ClassVar[Keys] = [
        ("a s d f g", "Play the card in that slot. A Wild goes down."),
        ("q w e r t", "The keys above them: a Wild goes up."),
        ("1 to 5", "Play that number. When any number fits, play a Wild as it."),
        ("Enter", "End your own Pause."),
        ("Space", "Pass, in a paced race."),
    ]

    def __init__(self) -> None:
        self.slots = [""] * len(SLOT_KEYS)
        self._pressed = 0

    def follow(self, situation: Situation) -> None:
        """The server sorts a hand, but here a card stays put and a new one fills the gap."""
        super().follow(situation)
        unplaced = Counter(self.view.hand)
        # Of two cards alike, the one that has gone is the one that was pressed.
        for slot in sorted(range(len(self.slots)), key=lambda slot: slot == self._pressed):
            if unplaced[self.slots[slot]] > 0:
                unplaced[self.slots[slot]] -= 1
            else:
                self.slots[slot] = ""
        drawn = unplaced.elements()
        self.slots = [card or next(drawn, "") for card in self.slots]

    def press(self, key: str) -> str | None:
        if key == "enter" and self.offered("resume"):
            return self.move("resume")
        if key in ("1", "2", "3", "4", "5"):
            return self._play("wild", key) if self._wild_by_number() else self._play(key)
        if key not in SLOT_KEYS + UP_KEYS:
            return None
        self._pressed = (SLOT_KEYS + UP_KEYS).index(key) % len(self.slots)
        card = self.slots[self._pressed]
        if card == "wild":
            return self._play(card, str(self._wild(up=key in UP_KEYS)))
        return self._play(card) if card else None

    def _play(self, card: str, wild_as: str | None = None) -> str:
        return self.move("play", card, wild_as=wild_as)

    def _wild(self, up: bool) -> int:
        """One step from the count, as on the page, or else the nearest number that fits."""
        step = self.view.count + (1 if up else -1)
        return min(self.view.wanted or [self.view.count or 1], key=lambda n: abs(n - step))

    def _wild_by_number(self) -> bool:
        return sum(bool(move.wild_as) for move in self.legal) > 2

    def keys(self) -> Keys:
        keys = [("a s d f g", "play")]
        if "wild" in self.slots:
            keys.append(("1-5", "Wild as") if self._wild_by_number() else ("q w e r t", "Wild up"))
        if self.offered("resume"):
            keys.append(("Enter", "end your Pause"))
        return [*keys, ("Space", "pass")] if self.situation.state.choosing else keys

    def goal(self) -> str:
        return f"Hand {self.view.deals}: first to {self.view.rules.target}"

    def prompt(self) -> str:
        nudged = self.situation.state.you.nudge and self.view.paused_by is None
        return self._demand() + ("!" if nudged else "")

    def _demand(self) -> str:
        if self.view.paused_by is not None:
            whose = "your" if self.view.paused_by == self.situation.seat else "their"
            return f"{self.situation.name(self.view.paused_by)} paused: {whose} play"
        if self.situation.state.you.nudge:
            return "You have a play"
        return f"{'Sheltered' if self.view.sheltered else 'Race'}: play {self._wanted()}"

    def _wanted(self) -> str:
        return either([f"a {number}" for number in self.view.wanted] or ["nothing yet"])

    def movers(self) -> list[int]:
        return [] if self.view.paused_by is None else [self.view.paused_by]

    def badge(self, seat: int) -> Text:
        score = self.view.scores[seat]
        burnt = min(6, 6 * score // self.view.rules.target)
        bar = ("━" * burnt, art.ORANGE), ("┄" * (6 - burnt), art.HAZE)
        return Text.assemble((f"{score:>4} ", "bold"), *bar, (f" {self._cards(seat):>9}", art.HAZE))

    def _cards(self, seat: int) -> str:
        return counted(self.view.hand_sizes[seat] + self.view.reserve_sizes[seat], "card")

    def centre(self) -> art.Drawing:
        count, pile = self.view.count, self.view.pile
        colour = COLOURS[str(count)]
        fuse = Text("━━", art.HAZE).join(
            Text(f"[{number}]", f"bold {art.INK} on {colour}")
            if number == count
            else Text(f" {number} ", art.HAZE if number > count else COLOURS[str(number)])
            for number in range(5, 0, -1)
        )
        fuse.append("━━ BOOM", f"bold {art.ORANGE}")
        numeral = [Text(row, colour) for row in NUMERALS.get(count, [" " * 7])]
        top = self._card(pile[-1]) if pile else art.gap(["", "", ""], 11)
        return [fuse, Text(), *art.beside([top, numeral], 6)]

    def _card(self, card: str) -> art.Drawing:
        if card.isdigit():
            return art.card(COLOURS[card], [f"{card:<7}", card, f"{card:>7}"], 11)
        return art.card(COLOURS[card], [ICONS.get(card, ""), card.upper(), ""], 11)

    def hand(self) -> art.Drawing:
        return art.beside([self._slot(slot) for slot in range(len(self.slots))], 2)

    def _slot(self, slot: int) -> art.Drawing:
        card, key = self.slots[slot], SLOT_KEYS[slot]
        if card == "wild":
            up, down = f"{UP_KEYS[slot]} ↑ {self._wild(True)}", f"{key} ↓ {self._wild(False)}"
            drawn = art.card(COLOURS[card], [up, "WILD", down], 11)
        else:
            drawn = self._card(card) if card else art.gap(["", "", ""], 11)
        fits = self.situation.state.you.nudge and any(card in move.cards for move in self.legal)
        return art.captioned(drawn, f"▲ {key} ▲" if fits else key)

    def pile(self) -> str:
        return f"The count is {self.view.count}. {self._demand()}."

    def holding(self) -> str:
        return f"You hold {listed(self.view.hand)}."

    def standing(self, seat: int) -> str:
        return f"{counted(self.view.scores[seat], 'point')}, {self._cards(seat)}"

    def results(self) -> list[str]:
        return [
            f"{self.situation.name(seat)} held {listed(cards)}."
            for seat, cards in enumerate(self.view.dead_hands or [])
        ]
