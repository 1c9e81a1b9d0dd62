"""The table of powers: what each card does under one set of house rules, worked out once."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from boomtable.games.cards import spread
from boomtable.games.hand import in_mask, mask_of
from boomtable.games.kaboom.house import KaboomRules
from boomtable.games.kaboom.moves import (
    CARDS,
    CHANCE,
    JOKER,
    JOKER_MOVES,
    KINDS,
    NO_CARD,
    RANKS,
    TAKES,
    THREE,
)

if TYPE_CHECKING:
    from mypy_extensions import i64

# What a power can do.
WILD: Final = 1
ANYWHERE: Final = 2
SEE_THROUGH: Final = 4
RESETS: Final = 8
WANTS_LOW: Final = 16
SKIPS: Final = 32
REVERSES: Final = 64
CLEARS: Final = 128

EFFECTS: Final = {
    "plain": 0,
    "wild": WILD | ANYWHERE,
    "mirror": ANYWHERE | SEE_THROUGH,
    "reset": ANYWHERE | RESETS,
    "low": WANTS_LOW,
    "skip": SKIPS,
    "reverse": REVERSES,
    "mirror-reverse": ANYWHERE | SEE_THROUGH | REVERSES,
    "clear": ANYWHERE | CLEARS,
    "clear-in-order": CLEARS,
}
# Where a house rule has a word of its own for a power.
OWN_WORDS: Final = {
    ("twos", "high"): "plain",
    ("tens", "anywhere"): "clear",
    ("tens", "in-order"): "clear-in-order",
    ("jokers", "none"): "plain",
    ("jokers", "reverse"): "mirror-reverse",
}


class Answers:
    """The cards that go on one card. Compiled code reads a field sooner than a list's integer."""

    def __init__(self, cards: list[int]) -> None:
        self.mask: i64 = mask_of(cards)


class Powers:
    """It never changes, so every position under the same rules shares one."""

    def __init__(self, rules: KaboomRules) -> None:
        self.rules = rules
        self.named = _name_powers(rules)  # only of the cards that have one
        self.effects = [EFFECTS[self.named.get(card, "plain")] for card in CARDS]
        # By the card on top. The last is for no card, which is -1.
        self._fits = [self._answers(top) for top in [*range(KINDS), NO_CARD]]
        self.wild_threes = self.has(THREE, WILD)
        self.reverses = self.any_card_has(REVERSES)
        self.quads_anywhere = rules.quads == "anywhere"
        self.chance = rules.chance == "allowed"
        self.free_pickup = rules.pickup == "any-time"
        self.take_one = rules.face_up == "take-one"
        self.play_on = rules.ending == "last-left"
        self._jokers = 2 if self.effects[JOKER] else 0
        self._decks = [spread(self.copies(players)) for players in (2, 6)]

    def has(self, card: int, effect: int) -> bool:
        return self.effects[card] & effect != 0

    def any_card_has(self, effect: int) -> bool:
        return any(self.has(card, effect) for card in range(KINDS))

    def fitting(self, top: int) -> i64:
        """A mask of the cards that go on ``top``."""
        return self._fits[top].mask

    def goes_on(self, card: int, top: int) -> bool:
        return in_mask(card, self.fitting(top))

    def takes_anything(self, top: int) -> bool:
        return top == NO_CARD or self.has(top, RESETS)

    def copies(self, players: int) -> list[int]:
        """How many there are of each card."""
        decks = 2 if players >= 6 else 1
        return [4 * decks] * RANKS + [self._jokers * decks]

    def deck(self, players: int) -> list[int]:
        return self._decks[1 if players >= 6 else 0]

    def _answers(self, top: int) -> Answers:
        cards: list[int] = []
        for card in range(KINDS):
            in_order = card <= top if self.has(top, WANTS_LOW) else card >= top
            if in_order or self.takes_anything(top) or self.has(card, ANYWHERE):
                cards.append(card)
        return Answers(cards)

    def __reduce__(self) -> tuple[object, ...]:
        return powers_of, (self.rules,)


@lru_cache(maxsize=256)
def powers_of(rules: KaboomRules) -> Powers:
    return Powers(rules)


def answerer(seat: int, effects: int, direction: int, players: int, out: list[int]) -> int:
    """Who must answer a seat's play that has these effects, and does not clear."""
    direction = -direction if effects & REVERSES else direction
    steps = 2 if effects & SKIPS else 1
    while steps:
        seat = (seat + direction) % players
        if seat not in out:
            steps -= 1
    return seat


def _name_powers(rules: KaboomRules) -> dict[str, str]:
    named = {}
    for name, rule in rules.described().items():
        word: str = getattr(rules, name)
        power = OWN_WORDS.get((name, word), word)
        if rule.card and power != "plain":
            named[rule.card] = power
    return named


def left_out(rules: KaboomRules) -> set[str]:
    """The cards and moves that only other house rules have."""
    powers = powers_of(rules)
    unused = set() if powers.chance else {CHANCE.text}
    if not powers.take_one:
        unused.update([move.text for move in TAKES])
    if not powers.effects[JOKER]:
        unused.update([CARDS[JOKER], TAKES[JOKER].text] + [move.text for move in JOKER_MOVES])
    return unused
