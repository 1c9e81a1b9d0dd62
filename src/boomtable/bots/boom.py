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

# What the normal bot cares about, roughly in points. It holds back a move that is worth under 0.
PROGRESS: Final = 1.0
OWN_BOOM: Final = 5.0
GIFT: Final = 6.0
NEARER: Final = 1.0
FOLLOW_UP: Final = 0.5
SPARE: Final = 0.4
HIGH: Final = 0.1
WILD_COST: Final = 1.5
SHELTER_BONUS: Final = 2.0
PAUSE_BONUS: Final = 2.0
PAUSE_COST: Final = 1.5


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
    fitting = numbers or wilds
    if fitting and "boom" in view.hand:
        why = "You hold a Boom, so keep the count as low as you can."
        return Advice(
            fitting[0], why if numbers else "No number in your hand fits, but a Wild does."
        )
    if numbers:
        number = numbers[dice.below(len(numbers))]
        return Advice(number, f"Your {number.number} fits.")
    if PLAY_SHELTER in legal:
        return Advice(PLAY_SHELTER, "No number in your hand fits, but the Shelter does.")
    if wilds:
        return Advice(
            wilds[dice.below(len(wilds))], "No number in your hand fits, but a Wild does."
        )
    return Advice(PLAY_PAUSE, "Only a Pause can be played.", hold=len(view.hand) > 1)


def normal(view: BoomView, legal: list[Move], dice: Dice) -> Advice:
    """Steer the count toward its own Boom and away from others', and keep the hand playable."""
    if PLAY_BOOM in legal:
        return Advice(PLAY_BOOM, TAKE_BOOM)
    hand = tally(view.hand, CARD_NUMBERS)
    threat = boom_threat(view, hand)
    best, most = RESUME, -100.0
    for move in legal:
        assert isinstance(move, BoomMove)
        if move is not RESUME:
            value = worth(move, view, hand, threat) + dice.fraction() / 100
            if value > most:
                best, most = move, value
    if len(view.hand) == 1:
        return Advice(best, "This is your last card, and going out scores 25.")
    # Nobody else can play during one's own Pause, so there is nothing to wait for.
    return Advice(best, reason(best, view, hand), hold=most < 0 and view.paused_by is None)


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
    if move.card == SHELTER:  # it seldom fits, so take the chance
        return PROGRESS + SHELTER_BONUS
    if move.card == PAUSE:
        return PROGRESS + (PAUSE_BONUS if can_follow_pause(view, hand) else -PAUSE_COST)
    number = move.number
    value = PROGRESS
    if move.card == WILD:
        value -= WILD_COST
    else:
        value += SPARE * (hand[move.card] - 1) + HIGH * number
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
    for number in view.wanted:
        if hand[number - 1]:
            return True
    return False


def reason(move: BoomMove, view: BoomView, hand: list[int]) -> str:
    if move.card == SHELTER:
        return "A Shelter seldom fits, and now it stops anyone from Booming."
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
