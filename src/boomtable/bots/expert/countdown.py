"""The expert at Countdown. A playout ends with the round, and is worth the match's chances then."""

from math import exp, sqrt
from typing import Final

from boomtable.bots.countdown import (
    BLAST_OFF,
    Outlook,
    coverable,
    discard_reason,
    normal,
    take,
)
from boomtable.bots.expert.study import Line, Study
from boomtable.games.countdown.imagine import imagine
from boomtable.games.countdown.moves import (
    CALL_BLASTOFF,
    CALL_COUNTDOWN,
    CARD_NUMBERS,
    DISCARDS,
    DRAW_DECK,
    DRAW_DISCARD,
    NUMBERS,
    Discard,
)
from boomtable.games.countdown.scoring import WINS_NEEDED, Standing, award
from boomtable.games.countdown.state import NO_PILE, CountdownState
from boomtable.games.countdown.view import CountdownView
from boomtable.games.dice import Dice
from boomtable.games.hand import Hand
from boomtable.games.move import Move
from boomtable.games.state import State

PLAYOUTS: Final = 1800
HABIT: Final = 0.002
MOST_LINES: Final = 12
LONGEST_PLAYOUT: Final = 200  # turns
POINTS_SPREAD: Final = 1.0  # how far one round can move a score, on the scale of a softmax
SWAPS: Final = 3  # tries for each hidden card, to make an imagined hand a likely one
FAVOUR_LOW: Final = 0.03  # for each turn played and each point on a card


class CountdownStudy(Study):
    def __init__(self, view: CountdownView, legal: list[Move], dice: Dice) -> None:
        super().__init__(view.seat, dice, 2 * PLAYOUTS // len(view.playing), HABIT)
        self.view = view
        self.legal = legal
        self.usual = normal(view, legal, dice)
        self.likelihoods = [likelihoods(view, seat) for seat in range(len(view.scores))]

    def lines(self) -> list[Line]:
        plain = [Line([move]) for move in self.legal if not isinstance(move, Discard)]
        lines = plain + (self.turns() if self.view.covered is None else [])
        usual = next(line for line in lines if line.moves[0] is self.usual.move)
        return [usual, *[line for line in lines if line is not usual]][:MOST_LINES]

    def turns(self) -> list[Line]:
        """Each whole set with each draw, likeliest first by the normal bot's measure."""
        view, outlook = self.view, Outlook(self.view)
        costs: dict[Line, float] = {}
        for card in range(NUMBERS):
            held = outlook.hand[card]
            count = min(held, len(view.hand) - 1)
            if not count:
                continue
            outlook.hand[card] = held - count
            for pile in coverable(view):
                move = DISCARDS[card][count - 1][pile]
                top = CARD_NUMBERS[view.piles[1 - pile][-1]]
                costs[Line([move, DRAW_DECK])] = outlook.after_deck()
                costs[Line([move, DRAW_DISCARD])] = outlook.after_taking(top, card)
            outlook.hand[card] = held
        return sorted(costs, key=costs.__getitem__)

    def imagine(self) -> State:
        state = imagine(self.view, self.dice)
        for seat in state.standing.playing:
            if seat != self.seat and state.draw:
                self.make_likely(state, seat)
        return state

    def make_likely(self, state: CountdownState, seat: int) -> None:
        """Trade a rival's unseen cards with the deck's, toward those they would have kept."""
        hand, draw, likely = state.hands[seat], state.draw, self.likelihoods[seat]
        hidden = hand.hidden_cards()
        for index in range(len(hidden)):
            for _ in range(SWAPS):
                place = self.dice.below(len(draw))
                if likely[hidden[index]] * self.dice.fraction() < likely[draw[place]]:
                    hidden[index], draw[place] = draw[place], hidden[index]
        hand.replace_hidden(hidden)

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        assert isinstance(state, CountdownState)
        for move in line.moves:
            if move is CALL_COUNTDOWN or move is CALL_BLASTOFF:
                return self.after_call(state, move is CALL_BLASTOFF)
            state.apply(self.seat, move)
        if state.covered != NO_PILE and not state.due:
            state.apply(self.seat, habitual_draw(state))
        for _ in range(LONGEST_PLAYOUT):
            if state.due:
                cards = state.due.copy()
                dice.shuffle(cards)
                state.take_shuffle(cards)
            seat = state.turn
            if state.all_one_number(seat):
                return self.after_call(state, True)
            if state.total(seat) <= state.call_at and seems_lowest(state):
                return self.after_call(state, False)
            state.apply(seat, habitual_discard(state))
            state.apply(seat, habitual_draw(state))
        return match_chance(state.standing, self.seat)

    def after_call(self, state: CountdownState, blastoff: bool) -> float:
        points = award(state.places(state.turn, blastoff), state.turn, blastoff)
        state.standing.add(points)
        return match_chance(state.standing, self.seat)

    def reason(self, line: Line) -> str:
        move, view = line.moves[0], self.view
        if isinstance(move, Discard):
            return discard_reason(move, view, line.moves[-1] is DRAW_DISCARD)
        if move is self.usual.move:
            return self.usual.why
        if move is CALL_BLASTOFF:
            return BLAST_OFF
        if move is CALL_COUNTDOWN:
            return f"Calling with {view.total} did better than playing on, in the deals I imagined."
        assert view.covered is not None
        card = CARD_NUMBERS[view.piles[1 - view.covered][-1]]
        hand = Outlook(view).hand
        if move is DRAW_DECK:
            return f"The deck did better than the {card}, in the deals that I imagined."
        if hand[card]:
            return take(card, hand).why
        return f"The {card} did better than the deck, in the deals that I imagined."


def likelihoods(view: CountdownView, seat: int) -> list[float]:
    """How likely each number is among a seat's unseen cards, against a fresh deal.

    People throw all they hold of a number, so any more must have been drawn since. And the longer
    a round has run, the lower the cards that they have kept.
    """
    shed = view.shed[seat]
    hidden = view.hand_sizes[seat] - len(view.known[seat])
    likely = [1.0] * NUMBERS
    for turn in range(len(shed)):
        since = len(shed) - turn
        likely[CARD_NUMBERS[shed[turn]]] = min(1.0, 0.6 * since / (hidden + 1))
    lean = FAVOUR_LOW * min(len(shed), 8)
    return [likely[card] / (1 + lean * card) for card in range(NUMBERS)]


def seems_lowest(state: CountdownState) -> bool:
    """A guess from what everyone has seen, with each unseen card taken as a 2."""
    total = state.total(state.turn)
    for seat in state.standing.playing:
        hand = state.hands[seat]
        guess = 2 * hand.size
        for card in range(NUMBERS):
            guess += (card - 2) * hand.known(card)
        if seat != state.turn and guess < total:
            return False
    return True


def habitual_discard(state: CountdownState) -> Move:
    """The highest number, unless a pile offers a match for it. It leaves the better pile open."""
    hand, piles = state.hands[state.turn], state.piles
    left, right = appeal(piles[0], hand), appeal(piles[1], hand)
    open_pile = 0 if left > right else 1
    spared = piles[open_pile][-1]
    card = NUMBERS - 1
    while card >= 0 and (not hand[card] or card == spared):
        card -= 1
    card = card if card >= 0 else spared
    return DISCARDS[card][min(hand[card], hand.size - 1) - 1][1 - open_pile]


def appeal(pile: list[int], hand: Hand) -> int:
    if not pile:
        return -NUMBERS
    return (NUMBERS if hand[pile[-1]] else 0) - pile[-1]


def habitual_draw(state: CountdownState) -> Move:
    seat = state.turn
    card = state.piles[1 - state.covered][-1]
    if state.hands[seat][card] or card <= 1 or state.total(seat) + card <= state.call_at:
        return DRAW_DISCARD
    return DRAW_DECK


def match_chance(standing: Standing, seat: int) -> float:
    """A seat's chance of the match, if from here on everyone is equally good."""
    if standing.over or standing.playoff:
        return 1 / len(standing.playing) if seat in standing.playing else 0.0
    if standing.rounds is None:
        return race_chance(standing.wins, seat)
    spread = POINTS_SPREAD * sqrt(standing.rounds - standing.played)
    own = standing.scores[seat]
    odds = 0.0  # mypyc's sum() would start from a whole number, and refuse these
    for score in standing.scores:
        odds += exp((score - own) / spread)
    return 1 / odds


_RACE_CHANCES: Final[dict[int, float]] = {}


def race_chance(wins: list[int], seat: int) -> float:
    """The chance of being first to the wins needed, if each round goes to anyone alike."""
    if max(wins) >= WINS_NEEDED:
        return float(wins[seat] >= WINS_NEEDED)
    key = seat + 1
    for each in wins:
        key = key * 10 + each + 4
    if key not in _RACE_CHANCES:
        total = 0.0
        for winner in range(len(wins)):
            after = wins.copy()
            after[winner] += 1
            total += race_chance(after, seat)
        _RACE_CHANCES[key] = total / len(wins)
    return _RACE_CHANCES[key]
