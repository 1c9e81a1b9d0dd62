"""Rules of thumb for Boom."""

from typing import Final

from boomtable.bots.advice import Advice
from boomtable.games.boom.moves import (
    BOOM,
    CARD_NUMBERS,
    PAUSE,
    PLAY_BOOM,
    PLAY_PAUSE,
    PLAY_SHELTER,
    RESUME,
    SHELTER,
    WILD,
    BoomMove,
)
from boomtable.games.boom.view import BoomView
from boomtable.games.cards import tally
from boomtable.games.dice import Dice
from boomtable.games.move import Move

TAKE_BOOM: Final = "The count is 1, so a Boom scores 15."

# How the normal bot ranks its moves. Tempo matters more than any of these, so it seldom holds.
OWN_BOOM: Final = 7.0  # making the count 1 with a Boom in hand
GIFT: Final = 3.0  # making it 1 for somebody else's
NEARER: Final = 1.5  # lowering the count with a Boom in hand
FOLLOW_UP: Final = 1.5  # for each number in hand that would then fit
SPARE: Final = 0.5  # for each further copy of the card
HIGH: Final = 0.25  # high numbers fit less often, so they go first
WILD_COST: Final = 2.5
SHELTER_WORTH: Final = 4.0  # it seldom fits
PAUSE_WORTH: Final = 3.5  # gained if a number can follow it, and lost if none can


def easy(view: BoomView, legal: list[Move], dice: Dice) -> Advice:
    """Boom if possible, or else any plain card that fits. Wilds and Pauses are a last resort."""
    if PLAY_BOOM in legal:
        return Advice(PLAY_BOOM, TAKE_BOOM)
    numbers: list[BoomMove] = []
    wilds: list[BoomMove] = []
    for move in legal:
        assert isinstance(move, BoomMove)
        if move.number:
            (wilds if move.card == WILD else numbers).append(move)
    if numbers:
        number = numbers[dice.below(len(numbers))]
        return Advice(number, f"Your {number.number} fits.")
    if PLAY_SHELTER in legal:
        return Advice(PLAY_SHELTER, "No number in your hand fits, but the Shelter does.")
    if wilds:
        return Advice(
            wilds[dice.below(len(wilds))], "No number in your hand fits, but a Wild does."
        )
    return Advice(PLAY_PAUSE, "Only a Pause can be played.", hold=can_wait(view))


def normal(view: BoomView, legal: list[Move], dice: Dice) -> Advice:
    """Steer the count toward its own Boom and away from others', and keep the hand playable."""
    if PLAY_BOOM in legal:
        return Advice(PLAY_BOOM, TAKE_BOOM)
    hand = tally(view.hand, CARD_NUMBERS)
    # At a full table, one rival's Boom costs little against the rest.
    threat = boom_threat(view, hand) / (len(view.scores) - 1)
    best, most = RESUME, -100.0
    for move in legal:
        assert isinstance(move, BoomMove)
        if move is not RESUME:
            value = worth(move, view, hand, threat) + dice.fraction() / 100
            if value > most:
                best, most = move, value
    if len(view.hand) == 1:
        return Advice(best, "This is your last card, and going out scores 25.")
    idle_pause = best is PLAY_PAUSE and not can_follow_pause(view, hand)
    return Advice(best, reason(best, view, hand), hold=idle_pause and can_wait(view))


def can_wait(view: BoomView) -> bool:
    """A last card should go at once, and nobody else can play during one's own Pause."""
    return len(view.hand) > 1 and view.paused_by is None


def boom_threat(view: BoomView, hand: list[int]) -> float:
    """The chance that somebody else has a Boom in hand."""
    booms = view.rules.deck["boom"] - hand[BOOM] - view.gone.count("boom")
    in_hands = sum(view.hand_sizes) - len(view.hand)
    in_reserves = sum(view.reserve_sizes)
    safe = 1.0
    for _ in range(booms):
        safe *= in_reserves / (in_hands + in_reserves)
    return 1.0 - safe


def worth(move: BoomMove, view: BoomView, hand: list[int], threat: float) -> float:
    if move.card == SHELTER:
        return SHELTER_WORTH
    if move.card == PAUSE:
        return PAUSE_WORTH if can_follow_pause(view, hand) else -PAUSE_WORTH
    number = move.number
    value = -WILD_COST if move.card == WILD else SPARE * (hand[move.card] - 1) + HIGH * number
    if number == 1:
        value += OWN_BOOM if hand[BOOM] else -GIFT * threat
    elif hand[BOOM] and number < view.count:
        value += NEARER
    return value + FOLLOW_UP * neighbours(number, hand)


def neighbours(number: int, hand: list[int]) -> int:
    """How many of the numbers just below and above this one are in the hand."""
    return int(number > 1 and hand[number - 2] > 0) + int(number < 5 and hand[number] > 0)


def can_follow_pause(view: BoomView, hand: list[int]) -> bool:
    if view.rules.pause == "any-number" and not view.sheltered:
        return sum(hand[:BOOM]) > 0
    return sum([hand[number - 1] for number in view.wanted]) > 0


def reason(move: BoomMove, view: BoomView, hand: list[int]) -> str:
    if move.card == SHELTER:
        return "A Shelter seldom fits, and it forces the count up, away from a Boom."
    if move.card == PAUSE:
        if can_follow_pause(view, hand):
            return "A Pause lets you play a second card with nobody racing you."
        return "No number in your hand fits, and a Pause gets rid of a card."
    if hand[BOOM] and move.number == 1:
        return "A count of 1 sets up your own Boom."
    if hand[BOOM] and move.number < view.count:
        return "This brings the count down toward your Boom."
    if not hand[BOOM] and view.count == 2 and move.number == 3:
        return "You hold no Boom, so take the count away from 1."
    if neighbours(move.number, hand):
        return f"You hold another card that goes on a {move.number}."
    return f"{'A Wild as' if move.card == WILD else 'Your'} {move.number} fits."
