"""Each kind of sentence that a reason may hold, with a check of it against the position."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from boomtable import Game
from boomtable.bots import Advice

NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split()
CHECKS = defaultdict(list)
CARD = r"(\d+|wild 3|Jack|Queen|King|Ace|Joker|Wild|Boom|Pause|Shelter)"
UNSEEN = r"(\d+) of the (\d+) cards that you have not seen"


@dataclass
class Said:
    """Advice, and the position that it was given in."""

    game: Game
    seat: int
    advice: Advice

    def __post_init__(self):
        self.view, self.move = self.game.view(self.seat), self.advice.move
        self.legal = self.game.legal(self.seat)

    def after(self, *moves):
        game = self.game.copy()
        for move in moves or (self.move, *self.advice.then):
            game.play(self.seat, move)
        return game.view(self.seat)


def claim(game, pattern):
    """In a pattern, @ is a card's name, # a number, and ~ a share of the unseen cards."""
    pattern = pattern.replace("@", CARD).replace("#", r"(\d+)").replace("~", UNSEEN)

    def register(check):
        CHECKS[game].append((re.compile(pattern), check))
        return check

    return register


def check(said):
    """Fail if a sentence is untrue, or is one that nothing checks. Returns the kinds of them."""
    kinds = []
    for sentence in said.advice.why.removesuffix(".").split(". "):
        for pattern, holds in CHECKS[said.game.name]:
            if found := pattern.fullmatch(sentence):
                words = [int(it) if it and it.isdigit() else it for it in found.groups()]
                assert holds(said, *words), f"Untrue of {said.move}: {sentence}\n{said.view}"
                kinds.append(holds.__name__)
                break
        else:
            raise AssertionError(f"Nothing checks this: {sentence}")
    return kinds


def card(name):
    """As a view spells it."""
    name = str(name).removeprefix("wild ")
    return name[0] if name in ("Jack", "Queen", "King", "Ace", *"JQKA") else name.lower()


def cards(words):
    """``"a 4 and two 5s"`` or ``"your two 5s"``, counted."""
    found = Counter()
    for count, name in re.findall(rf"(\w+) {CARD}", words):
        found[card(name)] += NUMBER_WORDS.index(count) if count in NUMBER_WORDS else 1
    return found
