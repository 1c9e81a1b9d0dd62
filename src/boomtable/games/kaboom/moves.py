"""Kaboom's cards and moves. Cards are numbered in the order that they are spelled."""

from itertools import combinations_with_replacement
from typing import Final

from boomtable.games.move import Move, unreadable

CARDS: Final = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
CARD_NUMBERS: Final = {name: card for card, name in enumerate(CARDS)}
RANKS: Final = 13
NO_CARD: Final = -1
THREE: Final = 0
SEVEN: Final = 4
EIGHT: Final = 5
TEN: Final = 7
TWO: Final = 12
MOST_COPIES: Final = 8


class KaboomMove(Move):
    def __reduce__(self) -> tuple[object, ...]:
        return parse, (self.text,)


class Ready(KaboomMove):
    """End the swap with these three cards face up."""

    def __init__(self, cards: list[int]) -> None:
        super().__init__(" ".join(["ready"] + [CARDS[card] for card in cards]))
        self.cards = cards


class Play(KaboomMove):
    """Play ``count`` cards of ``rank``, and ``wilds`` 3s that stand for it."""

    def __init__(self, rank: int, count: int, wilds: int) -> None:
        words = ["play"] + [CARDS[rank]] * count + ["3"] * wilds
        super().__init__(" ".join(words if count else [*words, "as", CARDS[rank]]))
        self.rank = rank
        self.count = count
        self.wilds = wilds


class Flip(KaboomMove):
    def __init__(self, slot: int) -> None:
        super().__init__(f"flip {slot + 1}")
        self.slot = slot


# PLAYS[rank][count][wilds]. A few cells, such as no cards at all, are never offered or parsed.
PLAYS: Final = [
    [
        [Play(rank, count, wilds) for wilds in range(MOST_COPIES + 1)]
        for count in range(MOST_COPIES + 1)
    ]
    for rank in range(RANKS)
]
# PLAYS_FROM[rank][held][wilds]: every play of a rank that can be made from those cards.
PLAYS_FROM: Final = [
    [
        [
            [by_count[count][used] for count in range(held + 1) for used in range(wilds + 1)][1:]
            for wilds in range(MOST_COPIES + 1)
        ]
        for held in range(MOST_COPIES + 1)
    ]
    for by_count in PLAYS
]
READIES: Final = {
    (low * RANKS + middle) * RANKS + high: Ready([low, middle, high])
    for low, middle, high in combinations_with_replacement(range(RANKS), 3)
}
FLIPS: Final = [Flip(slot) for slot in range(3)]
PICKUP: Final = KaboomMove("pickup")


def _all_moves() -> list[KaboomMove]:
    moves: list[KaboomMove] = [PICKUP, *FLIPS]
    for by_count in PLAYS:
        for by_wilds in by_count:
            for play in by_wilds:
                if play.count + play.wilds and not (play.rank == THREE and play.wilds):
                    moves.append(play)
    moves.extend(READIES.values())
    return moves


MOVES: Final = _all_moves()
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
