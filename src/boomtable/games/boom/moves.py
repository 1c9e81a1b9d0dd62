"""Boom's cards and moves. The number n is card n - 1."""

from typing import Final

from boomtable.games.move import Move, unreadable
from boomtable.games.move_parts import MoveParts

CARDS: Final = ["1", "2", "3", "4", "5", "boom", "wild", "pause", "shelter"]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARDS)}
NO_CARD: Final = -1
BOOM: Final = 5
WILD: Final = 6
PAUSE: Final = 7
SHELTER: Final = 8


class BoomMove(Move):
    """``card`` leaves the hand, and ``number``, unless it is 0, becomes the count."""

    def __init__(self, text: str, card: int, number: int) -> None:
        super().__init__(text)
        self.card = card
        self.number = number

    def parts(self) -> MoveParts:
        if self.card == NO_CARD:
            return super().parts()
        wild_as = str(self.number) if self.card == WILD else None
        return MoveParts(self.text, "play", [CARDS[self.card]], wild_as)

    def __reduce__(self) -> tuple[object, ...]:
        return parse, (self.text,)


PLAY_NUMBER: Final = [BoomMove(str(n), n - 1, n) for n in range(1, 6)]
PLAY_WILD: Final = [BoomMove(f"wild {n}", WILD, n) for n in range(1, 6)]
PLAY_BOOM: Final = BoomMove("boom", BOOM, 0)
PLAY_PAUSE: Final = BoomMove("pause", PAUSE, 0)
PLAY_SHELTER: Final = BoomMove("shelter", SHELTER, 0)
RESUME: Final = BoomMove("resume", NO_CARD, 0)

MOVES: Final = [*PLAY_NUMBER, *PLAY_WILD, PLAY_BOOM, PLAY_PAUSE, PLAY_SHELTER, RESUME]
SPELLINGS: Final = {move.text: move for move in MOVES}


def parse(text: str) -> BoomMove:
    move = SPELLINGS.get(text) or SPELLINGS.get(" ".join(text.lower().split()))
    if move is None:
        raise unreadable(text, "Boom", "'3', 'wild 4', 'boom', 'shelter', 'pause' or 'resume'")
    return move
