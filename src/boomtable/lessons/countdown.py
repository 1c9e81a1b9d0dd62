"""Countdown's lesson: one round that ends in Countdown, and the end of one with a Blastoff."""

from boomtable.games.countdown import COUNTDOWN
from boomtable.lessons.script import Scene, Script, Step

COUNTING_DOWN = Scene(
    yours="10 10 10 10 10 9 9 9 9 9 2 1",
    pips="8 8 8 8 7 7 7 7 3 3 2 2",
    then="6 0  4 1 1",  # the two piles, then the draws
    steps=[
        Step("countdown-lesson-tens", "card-10"),
        Step("countdown-lesson-take", "take-right"),
        Step(
            "countdown-lesson-other-pile",
            "discard-left",
            you="discard 10 10 10 10 10 left, draw discard",
            pip="discard 8 8 8 8 right, draw deck",
        ),
        Step("countdown-lesson-nines", "card-9"),
        Step("countdown-lesson-deck", "deck"),
        Step(
            "countdown-lesson-either-pile",
            "discard-right",
            you="discard 9 9 9 9 9 right, draw deck",
            pip="discard 7 7 7 7 left, draw deck",
        ),
        Step("countdown-lesson-call", "countdown", you="countdown"),
        Step("countdown-lesson-lowest"),
        Step("countdown-lesson-beaten"),
    ],
)

BLASTING_OFF = Scene(
    yours="10 10 10 10 10 9 9 9 9 6 6 6",
    pips="8 8 8 8 6 5 5 5 2 2 1 1",
    then="7 6  3 0",
    earlier="discard 10 10 10 10 10 left, draw discard, discard 6 right, draw deck",
    steps=[
        Step("countdown-lesson-new-game", "card-9"),
        Step("countdown-lesson-sixes", "take-right"),
        Step(
            "countdown-lesson-discard",
            "discard-left",
            you="discard 9 9 9 9 left, draw discard",
            pip="discard 8 8 8 8 right, draw deck",
        ),
        Step("countdown-lesson-blastoff", "blastoff", you="blastoff"),
        Step("countdown-lesson-three-points"),
    ],
)

SCRIPT = Script(
    COUNTDOWN,
    [COUNTING_DOWN, BLASTING_OFF],
    recap=[
        "countdown-lesson-recap-turn",
        "countdown-lesson-recap-countdown",
        "countdown-lesson-recap-blastoff",
        "countdown-lesson-recap-match",
    ],
)
