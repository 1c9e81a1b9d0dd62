"""Kaboom's lesson: the start of a game, and then the end of one."""

from boomtable.games.kaboom import KABOOM
from boomtable.lessons.script import Scene, Script, Step

OPENING = Scene(
    yours="K 10 A  K K 4  5 7 K",  # face down, face up, in hand
    pips="6 8 J  Q A A  7 7 2",
    then="7  A 5  2 6  10  9  3  8",
    steps=[
        Step("First, swap a low card off the table: tap the 4.", "card-4"),
        Step("Save a high card for later: tap the King in your hand.", "card-K", within="hand"),
        Step("Three Kings for later! Tap Ready.", "ready", you="ready K K K", pip="ready Q A A"),
        Step("Get rid of all your cards to win: tap your 4.", "card-4"),
        Step("Now tap Play.", "play", you="play 4", pip="play 7 7"),
        Step("Play equal or higher: tap a 7, and its twin comes too.", "card-7"),
        Step("That makes four 7s in a row: tap Play!", "play", you="play 7 7"),
        Step("Four of a kind cleared the pile, so go again: tap your 2.", "card-2"),
        Step(
            "A 2 is the highest card, above an Ace: tap Play.", "play", you="play 2", pip="play 2"
        ),
        Step("Pip matched it, but a 10 goes on anything: tap your 10.", "card-10"),
        Step("A 10 clears the pile too: tap Play.", "play", you="play 10"),
        Step("Go again! A 3 is wild, so tap your 3.", "card-3"),
        Step("It can be any card that fits: tap Q for Queen.", "as-Q"),
        Step("Now tap Play.", "play", you="play 3 as Q", pip="play A"),
        Step("Nothing you hold fits on an Ace, so tap Pick up.", "pickup", you="pickup"),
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
        Step("Later, with no hand left, you play face-up cards: tap a King.", "card-K"),
        Step("Tap Play to put down all three.", "play", you="play K K K", pip="play A A"),
        Step(
            "Face-down cards come last. Too low means picking up: flip the first.",
            "flip-1",
            you="flip 1",
        ),
        Step(
            "Lucky, a 10! Any card fits an empty pile: flip the left one.",
            "flip-2",
            you="flip 2",
            pip="pickup",
        ),
        Step("Pip had to pick up, so flip your last card to win!", "flip-3", you="flip 3"),
    ],
)

SCRIPT = Script(
    KABOOM,
    [OPENING, ENDING],
    recap=[
        "Play equal or higher, or pick up the pile.",
        "2 is highest, 3 is wild. A 10 or four of a kind clears.",
        "Hand, then face up, then face down. First out wins.",
    ],
    tries={f"card-{card}": f"play {card}" for card in KABOOM.cards if card != "3"},
)
