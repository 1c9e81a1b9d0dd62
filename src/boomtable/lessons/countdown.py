"""Countdown's lesson: one round that ends in Countdown, and the end of one with a Blastoff."""

from boomtable.games.countdown import COUNTDOWN
from boomtable.lessons.script import Scene, Script, Step

COUNTING_DOWN = Scene(
    yours="10 10 10 10 10 9 9 9 9 9 2 1",
    pips="8 8 8 8 7 7 7 7 3 3 2 2",
    then="6 0  4 1 1",  # the two piles, then the draws
    steps=[
        Step("You want a low total, so tap your 10s to drop them all.", "card-10"),
        Step("You always take one card back: tap the 0.", "take-right"),
        Step(
            "The 10s go on the other pile, or they would cover your 0: tap Discard.",
            "discard-left",
            you="discard 10 10 10 10 10 left, draw discard",
            pip="discard 8 8 8 8 right, draw deck",
        ),
        Step("Cards with the same number go together: tap your 9s.", "card-9"),
        Step("Both piles are high, so tap the deck for a surprise card.", "deck"),
        Step(
            "Your 9s may go on either pile: tap Cover the 8.",
            "discard-right",
            you="discard 9 9 9 9 9 right, draw deck",
            pip="discard 7 7 7 7 left, draw deck",
        ),
        Step("Your total is 5 or less, so you may tap Countdown!", "countdown", you="countdown"),
        Step("You called and were lowest: 4 points! Second place gets 2."),
        Step("If Pip had been lower, your call would have scored 0."),
    ],
)

BLASTING_OFF = Scene(
    yours="10 10 10 10 10 9 9 9 9 6 6 6",
    pips="8 8 8 8 6 5 5 5 2 2 1 1",
    then="7 6  3 0",
    earlier="discard 10 10 10 10 10 left, draw discard, discard 6 right, draw deck",
    steps=[
        Step("A new game, and a new trick: tap your 9s.", "card-9"),
        Step("Tap the 6 on the pile, to hold nothing but 6s.", "take-right"),
        Step(
            "Now tap Discard.",
            "discard-left",
            you="discard 9 9 9 9 left, draw discard",
            pip="discard 8 8 8 8 right, draw deck",
        ),
        Step("All your cards are one number, so tap Blastoff!", "blastoff", you="blastoff"),
        Step("A Blastoff always scores 3, whatever your total."),
    ],
)

SCRIPT = Script(
    COUNTDOWN,
    [COUNTING_DOWN, BLASTING_OFF],
    recap=[
        "Drop cards of one number, then take one card.",
        "Countdown: 4 if lowest, 3 if tied, 0 if beaten.",
        "Blastoff: all one number, for 3 points.",
        "Most points takes the round. With 2 or 3 players, three rounds win.",
    ],
)
