"""Countdown's cards and moves. Each card is its own number."""

from typing import Final

from boomtable.games.move import Move, unreadable
from boomtable.games.move_parts import MoveParts

DECK: Final = [8, 9, 10, 11, 11, 12, 11, 11, 10, 9, 8]
NUMBERS: Final = 11
CARDS: Final = [str(card) for card in range(NUMBERS)]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARDS)}
PILES: Final = ["left", "right"]


class CountdownMove(Move):
    def parts(self) -> MoveParts:
        verb = "draw" if self is DRAW_DECK else "take" if self is DRAW_DISCARD else self.text
        return MoveParts(self.text, verb, [])

    def __reduce__(self) -> tuple[object, ...]:
        return parse, (self.text,)


class Discard(CountdownMove):
    def __init__(self, card: int, count: int, pile: int) -> None:
        super().__init__(" ".join(["discard"] + [CARDS[card]] * count + [PILES[pile]]))
        self.card = card
        self.count = count
        self.pile = pile

    def parts(self) -> MoveParts:
        return MoveParts(self.text, "discard", [CARDS[self.card]] * self.count, place=self.pile)


# DISCARDS[card][count - 1][pile]
DISCARDS: Final = [
    [[Discard(card, count + 1, pile) for pile in range(2)] for count in range(DECK[card])]
    for card in range(NUMBERS)
]
DRAW_DECK: Final = CountdownMove("draw deck")
DRAW_DISCARD: Final = CountdownMove("draw discard")
CALL_COUNTDOWN: Final = CountdownMove("countdown")
CALL_BLASTOFF: Final = CountdownMove("blastoff")

MOVES: Final[list[CountdownMove]] = [
    DRAW_DECK,
    DRAW_DISCARD,
    CALL_COUNTDOWN,
    CALL_BLASTOFF,
    *[move for by_count in DISCARDS for by_pile in by_count for move in by_pile],
]
SPELLINGS: Final = {move.text: move for move in MOVES}


def parse(text: str) -> CountdownMove:
    move = SPELLINGS.get(text) or SPELLINGS.get(" ".join(text.lower().split()))
    if move is None:
        raise unreadable(
            text,
            "Countdown",
            "'discard 7 7 left' (all one number), 'draw deck', 'draw discard', "
            "'countdown' or 'blastoff'",
        )
    return move
