"""Kaboom's lesson: the start of a game, and then the end of one."""

from boomtable.games.kaboom import KABOOM
from boomtable.lessons.script import Scene, Script, Step

OPENING = Scene(
    yours="K 10 A  K K 4  5 7 K",  # face down, face up, in hand
    pips="6 8 J  Q A A  7 7 2",
    then="7  A 5  2 6  10  9  3  8",
    steps=[
        Step("kaboom-lesson-swap-low", "card-4"),
        Step("kaboom-lesson-swap-high", "card-K", within="hand"),
        Step("kaboom-lesson-ready", "ready", you="ready K K K", pip="ready Q A A"),
        Step("kaboom-lesson-goal", "card-4"),
        Step("kaboom-lesson-play", "play", you="play 4", pip="play 7 7"),
        Step("kaboom-lesson-twin", "card-7"),
        Step("kaboom-lesson-four", "play", you="play 7 7"),
        Step("kaboom-lesson-again", "card-2"),
        Step("kaboom-lesson-two", "play", you="play 2", pip="play 2"),
        Step("kaboom-lesson-ten", "card-10"),
        Step("kaboom-lesson-ten-clears", "play", you="play 10"),
        Step("kaboom-lesson-wild", "card-3"),
        Step("kaboom-lesson-name-wild", "as-Q"),
        Step("kaboom-lesson-play", "play", you="play 3 as Q", pip="play A"),
        Step("kaboom-lesson-pick-up", "pickup", you="pickup"),
    ],
)

ENDING = Scene(
    yours="10 K A  K K K  4 4 4",
    pips="7 8 J  A A Q  5 5 5",
    earlier=(
        "ready K K K, ready Q A A, play 4 4 4, play 5 5 5, play 3 3 3 as 5, play 6 6 6, "
        "play 3 as J, pickup, play 5, play 6 6 6 6 3, play 7 7, play 7, play 8 8, play 9, "
        "play 9 9 9, play 10 10, play J J J, play 10, play 4, play Q Q Q, play A, play 2 2 2, "
        "play 2, play 8"
    ),
    steps=[
        Step("kaboom-lesson-face-up", "card-K"),
        Step("kaboom-lesson-all-three", "play", you="play K K K", pip="play A A"),
        Step("kaboom-lesson-face-down", "flip-1", you="flip 1"),
        Step("kaboom-lesson-lucky", "flip-2", you="flip 2", pip="pickup"),
        Step("kaboom-lesson-last", "flip-3", you="flip 3"),
    ],
)

SCRIPT = Script(
    KABOOM,
    [OPENING, ENDING],
    recap=[
        "kaboom-lesson-recap-turn",
        "kaboom-lesson-recap-powers",
        "kaboom-lesson-recap-order",
    ],
    tries={f"card-{card}": f"play {card}" for card in KABOOM.cards if card != "3"},
)
