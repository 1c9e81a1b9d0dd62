"""Kaboom's cards and moves. Cards are numbered in the order that they are spelled."""

from itertools import accumulate
from typing import Final

from boomtable.games.move import Move, unreadable
from boomtable.games.move_parts import MoveParts

CARDS: Final = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker"]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARDS)}
RANKS: Final = 13
KINDS: Final = 14  # with the joker
NO_CARD: Final = -1
THREE: Final = 0
FOUR: Final = 1
TEN: Final = 7
TWO: Final = 12
JOKER: Final = 13
MOST_COPIES: Final = 8


class KaboomMove(Move):
    def __reduce__(self) -> tuple[object, ...]:
        return parse, (self.text,)


class Ready(KaboomMove):
    """End the swap with these three cards face up."""

    def __init__(self, cards: list[int]) -> None:
        super().__init__(" ".join(["ready"] + [CARDS[card] for card in cards]))
        self.cards = cards

    def parts(self) -> MoveParts:
        return MoveParts(self.text, "ready", [CARDS[card] for card in self.cards])

    def sets_up(self) -> bool:
        return True


class Play(KaboomMove):
    """Play ``count`` cards of ``rank``, and ``wilds`` 3s that stand for it."""

    def __init__(self, rank: int, count: int, wilds: int) -> None:
        words = ["play"] + [CARDS[rank]] * count + ["3"] * wilds
        super().__init__(" ".join(words if count else [*words, "as", CARDS[rank]]))
        self.rank = rank
        self.count = count
        self.wilds = wilds

    def parts(self) -> MoveParts:
        cards = [CARDS[self.rank]] * self.count + ["3"] * self.wilds
        return MoveParts(self.text, "play", cards, CARDS[self.rank] if self.wilds else None)


class Flip(KaboomMove):
    def __init__(self, slot: int) -> None:
        super().__init__(f"flip {slot + 1}")
        self.slot = slot

    def parts(self) -> MoveParts:
        return MoveParts(self.text, "flip", [], place=self.slot + 1)


class Take(KaboomMove):
    """Pick up the pile, and this face-up card with it."""

    def __init__(self, card: int) -> None:
        super().__init__(f"pickup {CARDS[card]}")
        self.card = card

    def parts(self) -> MoveParts:
        return MoveParts(self.text, "pickup", [CARDS[self.card]])


def ready(low: int, middle: int, high: int) -> Ready:
    return _READIES[low][middle - low][high - middle]


def plays_from(rank: int, wilds: int, held: int) -> list[Play]:
    """Every play of a rank that can be made from those cards. The list is shared."""
    return _PLAYS_FROM[(rank * (MOST_COPIES + 1) + wilds) * (MOST_COPIES + 1) + held]


def _by_held(by_count: list[list[Play]], wilds: int) -> list[list[Play]]:
    rows = [row[: wilds + 1] for row in by_count]
    return list(accumulate([rows[0][1:], *rows[1:]]))


# PLAYS[rank][count][wilds]. A few cells, such as no cards at all, are never offered or parsed.
PLAYS: Final = [
    [
        [Play(rank, count, wilds) for wilds in range(MOST_COPIES + 1)]
        for count in range(MOST_COPIES + 1)
    ]
    for rank in range(KINDS)
]
_PLAYS_FROM: Final = [  # flat, since each list on the way is likely to miss the cache
    plays
    for by_count in PLAYS
    for wilds in range(MOST_COPIES + 1)
    for plays in _by_held(by_count, wilds)
]
_READIES: Final = [
    [[Ready([low, middle, high]) for high in range(middle, KINDS)] for middle in range(low, KINDS)]
    for low in range(KINDS)
]
FLIPS: Final = [Flip(slot) for slot in range(3)]
PICKUP: Final = KaboomMove("pickup")
TAKES: Final = [Take(card) for card in range(KINDS)]
CHANCE: Final = KaboomMove("chance")


def _moves(ranks: range, with_jokers: bool) -> list[KaboomMove]:
    moves: list[KaboomMove] = []
    for rank in ranks:
        moves.extend(plays_from(rank, 0 if rank == THREE else MOST_COPIES, MOST_COPIES))
    readies = [each for rows in _READIES for row in rows for each in row]
    moves.extend([each for each in readies if (JOKER in each.cards) == with_jokers])
    return moves


JOKER_MOVES: Final = _moves(range(JOKER, KINDS), True)
# An environment numbers its actions in this order, so any new move must go at the end.
MOVES: Final = [PICKUP, *FLIPS, *_moves(range(RANKS), False), CHANCE, *TAKES, *JOKER_MOVES]
SPELLINGS: Final = {move.text: move for move in MOVES}


def parse(text: str) -> KaboomMove:
    move = SPELLINGS.get(text) or SPELLINGS.get(_respell(text))
    if move is None:
        raise unreadable(
            text, "Kaboom", "'ready 3 10 A', 'play 7 7', 'play 3 as Q', 'pickup' or 'flip 1'"
        )
    return move


def _respell(text: str) -> str:
    words = [word.upper() if len(word) == 1 else word.lower() for word in text.split()]
    cards = words[1:]
    if not all(card in CARD_NUMBERS for card in cards):
        return " ".join(words)
    cards.sort(key=lambda card: CARD_NUMBERS[card], reverse=words[:1] == ["play"])  # wilds last
    return " ".join(words[:1] + cards)
