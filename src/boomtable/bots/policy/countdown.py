"""Countdown's policy: it weighs a whole turn by the hand that it leaves, and what it offers."""

from typing import Final

from boomtable.bots.policy import Weights
from boomtable.games.countdown.moves import DISCARDS, DRAW_DECK, DRAW_DISCARD, NUMBERS
from boomtable.games.countdown.scoring import award
from boomtable.games.countdown.state import CountdownState
from boomtable.games.dice import Dice
from boomtable.games.hand import ALL_KINDS, Hand

LONGEST_ROUND: Final = 200  # turns
NO_CALL: Final = 0
COUNTDOWN: Final = 1
BLASTOFF: Final = 2
NEVER: Final = -1000.0


class Stage:
    """The weights for a hand of about so many numbers."""

    def __init__(self, weights: Weights, name: str) -> None:
        self.burden = weights[f"{name} burden"]  # of holding each number
        self.per_copy, self.per_point, self.threatened = weights[f"{name} cards"][:3]
        self.deck, self.deck_per_number, self.match, self.match_per_point = weights[f"{name} draw"]
        self.ready, self.ready_to_blast, self.nearly = weights[f"{name} cards"][3:]
        self.gift, self.gift_late, self.low_gift, self.low_gift_late = weights[f"{name} gifts"]


class CountdownPolicy:
    def __init__(self, weights: Weights) -> None:
        self.stages = [Stage(weights, name) for name in ("few", "some", "many")]
        self.hidden_card, self.margin, self.per_rival = weights["call"]
        # What `weigh` found best.
        self.card = self.pile = 0
        self.takes = False

    def call(self, state: CountdownState) -> int:
        seat = state.turn
        if state.all_one_number(seat):
            return BLASTOFF
        total = state.total(seat)
        if total > state.call_at:
            return NO_CALL
        playing = state.standing.playing
        for rival in playing:
            if rival != seat:
                shown = state.hands[rival].seen()
                hidden = int(state.hands[rival].size - shown.size)
                doubt = self.hidden_card * hidden + self.margin + self.per_rival * len(playing)
                if int(shown.total()) + (doubt if hidden else 0.0) < total:
                    return NO_CALL
        return COUNTDOWN

    def weigh(self, state: CountdownState, worths: list[float] | None) -> None:
        """Find the best whole turn. Any ``worths`` gets each one's, at :func:`turn_number`."""
        hand, piles = state.hands[state.turn], state.piles
        held, total = hand.kinds_among(ALL_KINDS), int(hand.total())
        numbers = len(held)
        stage = self.stages[0 if numbers <= 3 else 1 if numbers <= 5 else 2]
        rival = state.hands[state.next_in(state.turn)]
        shown, late = rival.seen(), 1 / int(rival.size)
        gift, low_gift = (
            stage.gift + stage.gift_late * late,
            stage.low_gift + stage.low_gift_late * late,
        )
        per_point = stage.per_point + stage.threatened * late
        most = NEVER
        for pile in range(2):
            offered = piles[1 - pile]
            if not offered:
                continue
            top = offered[-1]
            left_open = _gift(shown, top, gift, low_gift)
            uncovered = _gift(shown, offered[-2], gift, low_gift) if len(offered) > 1 else 0.0
            for card in held:
                count = int(min(hand[card], hand.size - 1))
                if not count:
                    continue
                rest = total - card * count
                shed = stage.burden[card] + stage.per_copy * count + per_point * card * count
                shed -= _gift(shown, card, gift, low_gift)

                by_deck = shed + stage.deck + stage.deck_per_number * numbers - left_open
                if rest <= state.call_at:
                    by_deck += stage.nearly * min(state.call_at - rest + 1, NUMBERS)
                by_taking = shed - uncovered - per_point * top
                matches = top != card and hand[top] > 0
                if matches:
                    by_taking += stage.match + stage.match_per_point * top
                else:
                    by_taking -= stage.burden[top]
                if matches and numbers == 2:
                    by_taking += stage.ready_to_blast
                elif rest + top <= state.call_at:
                    by_taking += stage.ready
                elif top >= card and not matches:
                    by_taking = NEVER  # it would be no progress, and cards could go round for ever

                if worths is not None:
                    worths[turn_number(card, pile, False)] = by_deck
                    worths[turn_number(card, pile, True)] = by_taking
                if max(by_deck, by_taking) > most:
                    most = max(by_deck, by_taking)
                    self.card, self.pile, self.takes = card, pile, by_taking > by_deck

    def take_turn(self, state: CountdownState) -> None:
        seat, hand = state.turn, state.hands[state.turn]
        self.weigh(state, None)
        state.apply(seat, DISCARDS[self.card][min(hand[self.card], hand.size - 1) - 1][self.pile])
        state.apply(seat, DRAW_DISCARD if self.takes else DRAW_DECK)


def turn_number(card: int, pile: int, takes: bool) -> int:
    return card * 4 + pile * 2 + int(takes)


def _gift(shown: Hand, card: int, gift: float, low_gift: float) -> float:
    """What it costs to leave a card where the next player can take it."""
    return (gift if shown[card] else 0.0) + (low_gift * (3 - card) if card < 3 else 0.0)


def play_to_a_call(state: CountdownState, policies: list[CountdownPolicy], dice: Dice) -> int:
    """The call is the seat's whose turn it then is. It is not made."""
    for _ in range(LONGEST_ROUND):
        if state.due:
            cards = state.due.copy()
            dice.shuffle(cards)
            state.take_shuffle(cards)
        policy = policies[state.turn]
        if call := policy.call(state):
            return call
        policy.take_turn(state)
    return NO_CALL


def points_for(state: CountdownState, call: int) -> list[int]:
    return award(state.places(state.turn, call == BLASTOFF), state.turn, call == BLASTOFF)


def duel(state: CountdownState, policies: list[CountdownPolicy], dice: Dice) -> list[float]:
    """For training: play a round that has been dealt, and give each seat's reward."""
    call = play_to_a_call(state, policies, dice)
    points = points_for(state, call) if call else [0] * state.players
    if state.standing.rounds is None:
        return [float(each == max(points)) for each in points]
    return [each / 3 for each in points]
