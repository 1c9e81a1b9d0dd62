"""Rules of thumb for Kaboom."""

from functools import lru_cache
from typing import Final

from boomtable.bots.advice import Advice
from boomtable.games.cards import tally
from boomtable.games.dice import Dice
from boomtable.games.kaboom.moves import (
    CARD_NUMBERS,
    CHANCE,
    KINDS,
    NO_CARD,
    PICKUP,
    TEN,
    THREE,
    Flip,
    Play,
    Ready,
    Take,
)
from boomtable.games.kaboom.pile import CLEARING_RUN
from boomtable.games.kaboom.powers import (
    ANYWHERE,
    CLEARS,
    REVERSES,
    SEE_THROUGH,
    SKIPS,
    WILD,
    Powers,
    powers_of,
)
from boomtable.games.kaboom.view import KaboomView
from boomtable.games.kaboom.words import NAMES, cards_of
from boomtable.games.move import Move
from boomtable.games.news import counted

# How much a card is worth keeping, from 3 to joker, if it must fit: the more piles it goes on, the
# more. A 10 that must fit still clears.
KEEP_IN_ORDER: Final = [-1, 0, 1, 2, 3, 4, 5, 8, 6, 7, 8, 9, 11, 11]
PRECIOUS: Final = 11

# What else the normal bot cares about, on the same scale.
SHED: Final = 7.0  # copies of a card worth less than this go with it
SHED_LATE: Final = 10.0  # the same, once the draw pile is gone
EXTRA: Final = 0.14  # how much each further copy counts
WILD_COST: Final = 10.0  # for a 3 that joins other cards
CLEAR: Final = 5.0
STICK: Final = 1.5  # making the next player pick up
STICK_PER_CARD: Final = 0.4
STOP_WINNER: Final = 10.0  # and more if that player is nearly out

# Players with fixed habits can pass the pile round for ever. Once a game has gone on for this many
# moves a seat, one move in four is made on a whim.
LONG_GAME: Final = 60
WHIM: Final = 4
ENDLESS_GAME: Final = 150


@lru_cache(maxsize=256)
def keep_values(powers: Powers) -> list[int]:
    """How much each card is worth keeping under these powers."""
    keep = KEEP_IN_ORDER.copy()
    for card in range(KINDS):
        if powers.has(card, WILD | SEE_THROUGH):
            keep[card] = 14
        elif powers.has(card, ANYWHERE):
            keep[card] = 13 if powers.has(card, CLEARS) else 12
    return keep


def easy(view: KaboomView, legal: list[Move], dice: Dice) -> Advice:
    """Play the weakest card that fits. It keeps the cards that it was dealt face up."""
    assert view.seat is not None
    if view.swapping:
        dealt = [CARD_NUMBERS[card] for card in view.face_up[view.seat]]
        for move in legal:
            if isinstance(move, Ready) and move.cards == dealt:
                return Advice(move, "These three are face up already.")
    plays, keep = plays_among(legal), keep_values(powers_of(view.rules))
    if not plays:
        return without_a_play(view, legal, dice)
    if restless(view, dice):
        return whim(view, legal, dice)
    best = plays[0]
    for play in plays:
        if expense(play, keep[play.rank]) < expense(best, keep[best.rank]):
            best = play
    if not best.count:
        return Advice(best, "Only a wild 3 fits.")
    return Advice(best, f"The {NAMES[best.rank]} is your weakest card that fits.")


def expense(play: Play, keep: int) -> int:
    """Lowest for all the copies of a weak card. A wild 3 that must be spent clears the pile."""
    if not play.count:
        return 1000 + play.wilds * 10 - (play.rank == TEN)
    return play.wilds * 1000 + keep * 20 + (play.count if keep >= PRECIOUS else -play.count)


def normal(view: KaboomView, legal: list[Move], dice: Dice) -> Advice:
    """Weigh the cards spent against clearing the pile, or leaving the next player stuck."""
    if view.swapping:
        return strongest_face_up(legal, keep_values(powers_of(view.rules)))
    plays = plays_among(legal)
    if not plays:
        return without_a_play(view, legal, dice)
    if restless(view, dice):
        return whim(view, legal, dice)
    outlook = Outlook(view)
    best, most = plays[0], -1000.0
    for play in plays:
        value = outlook.worth(play) + dice.fraction() / 10
        if value > most:
            best, most = play, value
    return Advice(best, outlook.reason(best, plays))


def plays_among(legal: list[Move]) -> list[Play]:
    return [move for move in legal if isinstance(move, Play)]


def without_a_play(view: KaboomView, legal: list[Move], dice: Dice) -> Advice:
    flips = [move for move in legal if isinstance(move, Flip)]
    if flips:
        return Advice(flips[dice.below(len(flips))], "Only face-down cards are left, so try one.")
    if CHANCE in legal:
        return Advice(CHANCE, "Nothing that you hold fits, and the top of the draw pile might.")
    takes = [move for move in legal if isinstance(move, Take)]
    if takes:
        keep = keep_values(powers_of(view.rules))
        weakest = takes[0]
        for take in takes:
            if keep[take.card] < keep[weakest.card]:
                weakest = take
        why = f"Nothing fits, and the {NAMES[weakest.card]} is your weakest face-up card."
        return Advice(weakest, why)
    return Advice(PICKUP, "Nothing that you may play fits the pile.")


def restless(view: KaboomView, dice: Dice) -> bool:
    return view.moves > LONG_GAME * len(view.scores) and not dice.below(WHIM)


def whim(view: KaboomView, legal: list[Move], dice: Dice) -> Advice:
    """Any play at all, but with no wild 3 where a plain card would do."""
    plays = plays_among(legal)
    choices: list[Move] = [play for play in plays if not play.wilds]
    if not choices:
        choices.extend(plays)
    # With mirror 3s and low 7s, every play in a circle can be forced. Only a pickup leaves it.
    if view.moves > ENDLESS_GAME * len(view.scores):
        choices.extend([move for move in legal if not isinstance(move, Play)])
    why = "This game has run long, and mixing up your play keeps it from going in circles."
    return Advice(choices[dice.below(len(choices))], why)


def strongest_face_up(legal: list[Move], keep: list[int]) -> Advice:
    best, most = legal[0], -1000
    for move in legal:
        assert isinstance(move, Ready)
        value = sum([keep[card] for card in move.cards])
        if value > most:
            best, most = move, value
    return Advice(best, "Face-up cards are played late, so put your three strongest there.")


class Outlook:
    """What one seat can work out about the plays open to it."""

    def __init__(self, view: KaboomView) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.cards = tally(view.hand or view.face_up[view.seat], CARD_NUMBERS)
        self.cards_left = self.cards_of_seat(view.seat)
        self.powers = powers_of(view.rules)
        self.keep = keep_values(self.powers)
        self.unseen = self.powers.copies(len(view.scores))
        for place in [view.pile, view.gone, *view.face_up, *view.held()]:
            for card in place:
                self.unseen[CARD_NUMBERS[card]] -= 1

    def cards_of_seat(self, seat: int) -> int:
        view = self.view
        return view.hand_sizes[seat] + len(view.face_up[seat]) + len(view.face_down[seat])

    def next_in(self, seat: int, direction: int) -> int:
        while True:
            seat = (seat + direction) % len(self.view.scores)
            if seat not in self.view.out:
                return seat

    def answerer(self, play: Play) -> int:
        direction = self.view.direction * (-1 if self.powers.has(play.rank, REVERSES) else 1)
        seat = self.next_in(self.seat, direction)
        return self.next_in(seat, direction) if self.powers.has(play.rank, SKIPS) else seat

    def clears(self, play: Play) -> bool:
        view = self.view
        joins = view.run_rank is not None and CARD_NUMBERS[view.run_rank] == play.rank
        run = play.count + play.wilds + (view.run if joins else 0)
        return play.rank == TEN or run >= CLEARING_RUN

    def goes_out(self, play: Play) -> bool:
        return play.count + play.wilds == self.cards_left and not self.view.draw_size

    def stuck_chance(self, play: Play) -> float:
        """How likely it is that whoever must answer this play cannot."""
        view, powers, seat = self.view, self.powers, self.answerer(play)
        if seat == self.seat:
            return 0.0
        top = play.rank
        if powers.has(top, SEE_THROUGH):
            top = NO_CARD if view.top is None else CARD_NUMBERS[view.top]
        if view.hand_sizes[seat]:
            shown, hidden = view.known[seat], view.hand_sizes[seat] - len(view.known[seat])
        else:
            shown, hidden = view.face_up[seat], 0 if view.face_up[seat] else 1
        for card in shown:
            four = powers.quads_anywhere and shown.count(card) >= CLEARING_RUN
            if four or powers.goes_on(CARD_NUMBERS[card], top):
                return 0.0
        misfits, unseen = 0, 0
        for rank in range(KINDS):
            unseen += self.unseen[rank]
            if not powers.goes_on(rank, top):
                misfits += self.unseen[rank]
        chance = 1.0
        for drawn in range(hidden):
            chance *= max(0, misfits - drawn) / (unseen - drawn)
        return chance

    def is_sure_to_stick(self, play: Play) -> bool:
        """Whether no house rule offers a way out to someone who holds no card that fits."""
        seat = self.answerer(play)
        could_hold_four = self.view.hand_sizes[seat] > max(3, len(self.view.known[seat]))
        lucky = self.powers.chance and self.view.draw_size > 0
        return not lucky and not (self.powers.quads_anywhere and could_hold_four)

    def worth(self, play: Play) -> float:
        if self.goes_out(play):
            return 1000.0
        # While the draw pile lasts, a card that is played is replaced by an average one.
        shed = SHED if self.view.draw_size else SHED_LATE
        keep = self.keep[play.rank if play.count else THREE]
        value = -keep + EXTRA * (play.count + play.wilds - 1) * (shed - keep)
        if play.count:
            value -= play.wilds * WILD_COST
        if self.clears(play):
            return value + CLEAR
        prize = STICK + STICK_PER_CARD * len(self.view.pile)
        if self.cards_of_seat(self.answerer(play)) <= 2:
            prize += STOP_WINNER
        return value + prize * self.stuck_chance(play)

    def reason(self, play: Play, plays: list[Play]) -> str:
        if self.goes_out(play):
            return "This gets rid of all that you have left."
        if self.clears(play):
            cause = "A 10" if play.rank == TEN else "Four of a kind"
            return f"{cause} clears the pile, and you go again."
        stuck = self.stuck_chance(play)
        if stuck == 1.0 and self.is_sure_to_stick(play):
            return "The player who must answer this cannot, and will pick up the pile."
        if stuck > 0.5:
            return "The player who must answer this will probably have to pick up the pile."
        if len(plays) == 1:
            return "It is your only play."
        for rank in range(KINDS):
            stronger = self.cards[rank] and self.keep[rank] > self.keep[play.rank]
            if stronger and play.count and not play.wilds:
                return f"Playing {cards_of(play)} keeps something stronger for later."
        return f"This gets rid of {counted(play.count + play.wilds, 'card')}."
