"""Kaboom's policy: it weighs the cards that a play spends against its effect on the next seat."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Final

from boomtable.bots.habits import USUAL_KABOOM, KaboomHabit
from boomtable.bots.policy import Weights, learned
from boomtable.games.compiler_hints import mypyc_attr
from boomtable.games.dice import Dice
from boomtable.games.hand import Hand, in_mask, mask_of
from boomtable.games.kaboom.moves import (
    CHANCE,
    FLIPS,
    FOUR,
    JOKER,
    KINDS,
    NO_CARD,
    PICKUP,
    PLAYS,
    RANKS,
    TAKES,
    TEN,
    THREE,
    Play,
    Ready,
    Take,
    ready,
)
from boomtable.games.kaboom.pile import CLEARING_RUN
from boomtable.games.kaboom.powers import (
    ANYWHERE,
    CLEARS,
    REVERSES,
    SEE_THROUGH,
    SKIPS,
    WANTS_LOW,
    WILD,
    Powers,
    answerer,
)
from boomtable.games.kaboom.state import KaboomState
from boomtable.games.move import Move

if TYPE_CHECKING:
    from mypy_extensions import i64

# Cards are valued by grade, so that weights carry over to other house rules. One that must fit has
# the grade of its rank. These are for those that go on anything.
RESET_GRADE: Final = 13
MIRROR_GRADE: Final = 14
CLEAR_GRADE: Final = 15
WILD_GRADE: Final = 16
GRADES: Final = 17

GOES_OUT: Final = 1000.0
NEVER: Final = -1000.0
BIG_PILE: Final = 6
WHIM: Final = 32  # a playout takes the second best move one time in so many


def grades_of(powers: Powers) -> list[int]:
    grades = list(range(KINDS))
    for card in range(KINDS):
        if powers.has(card, WILD | SEE_THROUGH):
            grades[card] = WILD_GRADE if powers.has(card, WILD) else MIRROR_GRADE
        elif powers.has(card, ANYWHERE):
            grades[card] = CLEAR_GRADE if powers.has(card, CLEARS) else RESET_GRADE
    return grades


def mask_of_anywhere(powers: Powers) -> int:
    return mask_of([card for card in range(KINDS) if powers.has(card, ANYWHERE)])


class Rank:
    """What the policy knows of one card, in one part of a game."""

    def __init__(self, powers: Powers, card: int, keep: float) -> None:
        self.keep = keep
        self.effects: i64 = powers.effects[card]
        # With it on top: the cards that go on it, and the share that do not.
        fitting, copies = [it for it in range(KINDS) if powers.goes_on(it, card)], powers.copies(2)
        self.answers = powers.fitting(card)
        self.misfits = 1 - sum([copies[it] for it in fitting]) / sum(copies)


class Stage:
    """The weights for one part of a game: while the draw pile lasts, or after it."""

    def __init__(self, powers: Powers, weights: Weights, name: str) -> None:
        grades, keep = grades_of(powers), weights[f"{name} keep"]
        low, skip, self.copies, self.per_keep, self.several = weights[f"{name} cards"]
        self.ranks = [
            Rank(
                powers,
                card,
                keep[grades[card]]
                + (low if powers.has(card, WANTS_LOW) else 0.0)
                + (skip if powers.has(card, SKIPS) else 0.0),
            )
            for card in range(KINDS)
        ]
        self.ranks.append(Rank(powers, NO_CARD, 0.0))  # last, as it is -1
        self.keep_three = self.ranks[THREE].keep
        self.stick, self.stick_per_card, self.stick_per_keep = weights[f"{name} stick"][:3]
        self.stick_leader, self.stick_duel, self.force = weights[f"{name} stick"][3:]
        self.clear, self.clear_per_card, self.clear_per_keep = weights[f"{name} clear"][:3]
        self.four, self.again = weights[f"{name} clear"][3:]
        self.bare, self.bare_per_card, self.feed, self.last_kind = weights[f"{name} after"]
        self.pickup, self.pickup_per_card, self.pickup_per_keep = weights[f"{name} pickup"][:3]
        self.chance = weights[f"{name} pickup"][3]

    def cheapest(self, counts: i64) -> float:
        """The least that any of a hand's cards is worth keeping."""
        least, card = GOES_OUT, 0
        while counts:
            if counts & 15:
                least = min(least, self.ranks[card].keep)
            counts >>= 4
            card += 1
        return least


class KaboomPolicy:
    def __init__(self, powers: Powers, weights: Weights, habit: KaboomHabit = USUAL_KABOOM) -> None:
        self.powers = powers
        self.habit = habit
        self.usual = habit is USUAL_KABOOM
        self.remembers = habit.remembers
        self.strong_up = float(habit.strong_up)
        self.early = Stage(powers, weights, "early")
        self.late = Stage(powers, weights, "late")
        self.grades = grades_of(powers)
        self.face_up = [weights["face up"][grade] for grade in self.grades]
        self.pair_face_up, self.pair_in_hand = weights["pairs"]
        self.weakest_first = sorted(
            range(KINDS), key=[it.keep for it in self.late.ranks].__getitem__
        )
        self.anywhere: i64 = mask_of_anywhere(powers)

    def worth(self, state: KaboomState, seat: int, move: Move) -> float:
        """Of any legal move. Only the differences between a position's moves mean anything."""
        if isinstance(move, Ready):
            return self.strong_up * self.swap_worth(state, seat, move.cards)
        return self.worth_in(Turn(self, state), move)

    def worth_in(self, turn: Turn, move: Move) -> float:
        """The same once the swap is over. One ``turn`` serves for all of a position's moves."""
        if isinstance(move, Play):
            value = turn.worth(move)
            if self.usual or value == GOES_OUT:
                return value
            return value + self.liking(turn.state, move)
        stage = turn.stage
        if move is CHANCE:
            return stage.chance
        if move is not PICKUP and not isinstance(move, Take):
            return 0.0
        value = stage.pickup + stage.pickup_per_card * int(turn.pile_size)
        if isinstance(move, Take):
            value -= stage.ranks[move.card].keep / 10
        return value + stage.pickup_per_keep * turn.pile_keep

    def liking(self, state: KaboomState, play: Play) -> float:
        """What a habit adds. Playouts leave it out, since they play for the other seats too."""
        habit, card = self.habit, play.rank if play.count else THREE
        held, played = int(state.source(state.turn)[card]), play.count + play.wilds
        big = len(state.pile.cards) >= BIG_PILE
        value = (habit.high + (habit.high_on_big_pile if big else 0.0)) * self.grades[card]
        value += habit.singly if played == 1 else 0.0
        value += habit.together if (play.count or play.wilds) == held else 0.0
        value += habit.lone if held == 1 and self.grades[card] < RESET_GRADE else 0.0
        return value + (habit.ten if card == TEN else 0.0)

    def move(self, state: KaboomState, dice: Dice, plainly: bool = False) -> Move:
        """For the seat whose turn it is. To be quick, it weighs only the likely plays.

        ``plainly`` is as many people play: all of the weakest card that fits.
        """
        seat = state.turn
        cards = state.source(seat)
        if not cards.size:
            slots = state.face_down[seat]
            return FLIPS[0 if slots[0] != NO_CARD else 1 if slots[1] != NO_CARD else 2]
        plays = self.likely_plays(state, cards)
        if not plays:
            return self.when_stuck(state)
        if len(plays) == 1:
            return plays[0]
        if plainly:
            return self.weakest(plays)
        turn = Turn(self, state)
        best = second = plays[0]
        most = next_most = NEVER
        for play in plays:
            value = turn.worth(play)
            if value > most:
                second, next_most, best, most = best, most, play, value
            elif value > next_most:
                second, next_most = play, value
        # Without the odd whim, an endgame with every card known would always go the same way, and
        # one accident of the policy would pass for a certainty.
        return best if most == GOES_OUT or dice.word() % WHIM else second

    def weakest(self, plays: list[Play]) -> Play:
        best = plays[0]
        for play in plays:
            if not best.count or (play.count and self.grades[play.rank] < self.grades[best.rank]):
                best = play
        return best

    def likely_plays(self, state: KaboomState, cards: Hand) -> list[Play]:
        pile, powers = state.pile, self.powers
        fitting = powers.fitting(pile.top)
        wilds = int(cards[THREE]) if powers.wild_threes else 0
        plays: list[Play] = []
        if not state.flipped_wild:
            for rank in cards.kinds_among(fitting):
                if rank == THREE and wilds:
                    continue
                count = cards[rank]
                plays.append(PLAYS[rank][count][0])
                if count > 1 and (rank > TEN + 2 or rank == TEN or powers.has(rank, ANYWHERE)):
                    plays.append(PLAYS[rank][1][0])
                if wilds and rank != JOKER and count + wilds == cards.size and not state.draw:
                    plays.append(PLAYS[rank][count][wilds])
        if wilds:
            highest = RANKS - 1
            while highest > FOUR and not in_mask(highest, fitting):
                highest -= 1
            plays.append(PLAYS[highest][0][1])
            if in_mask(TEN, fitting):
                plays.append(PLAYS[TEN][0][1])
        return plays

    def when_stuck(self, state: KaboomState) -> Move:
        seat = state.turn
        if self.powers.quads_anywhere and (fours := state.plays(seat)):
            return fours[-1]
        if state.may_chance():
            return CHANCE
        if state.takes_one(seat):
            for card in self.weakest_first:
                if state.face_up[seat][card]:
                    return TAKES[card]
        return PICKUP

    def swap_worth(self, state: KaboomState, seat: int, face_up: list[int]) -> float:
        low, middle, high = face_up[0], face_up[1], face_up[2]
        hand = Hand(state.hands[seat].counts + state.face_up[seat].counts, 0, 6)
        hand.lose(low, 1)
        hand.lose(middle, 1)
        hand.lose(high, 1)
        value = self.face_up[low] + self.face_up[middle] + self.face_up[high]
        value += self.pair_face_up * (int(low == middle) + int(middle == high))
        return value + self.pair_in_hand * int(3 - hand.kinds())

    def swap(self, state: KaboomState, seat: int) -> Move:
        """The three that are worth most face up."""
        low, middle, high = sorted(sorted(state.swap_cards(seat), key=self.face_up.__getitem__)[3:])
        return ready(low, middle, high)

    def best(self, state: KaboomState, seat: int) -> Move:
        """Of all the legal moves."""
        legal = state.legal(seat)
        best, most = legal[0], NEVER
        for move in legal:
            if (value := self.worth(state, seat, move)) > most:
                best, most = move, value
        return best


@mypyc_attr(acyclic=True, free_list_len=1)
class Turn:
    """What bears on every play of the seat whose turn it is, worked out once."""

    def __init__(self, policy: KaboomPolicy, state: KaboomState) -> None:
        seat = state.turn
        stage = policy.early if state.draw else policy.late
        pile_keep = 0.0
        for card in state.pile.cards:
            pile_keep += stage.ranks[card].keep
        self.state = state
        self.stage = stage
        self.remembers = policy.remembers
        self.pile_keep = pile_keep
        self.pile_size: i64 = len(state.pile.cards)
        self.cards = state.source(seat)
        self.anywhere = self.cards.count_among(policy.anywhere)
        self.to_go_out: i64 = 0 if state.draw else state.cards_left(seat)
        self.next = Rival(state, state.next_in(seat), policy.remembers)

    def worth(self, play: Play) -> float:
        state, stage, pile = self.state, self.stage, self.state.pile
        count: i64 = play.count
        wilds: i64 = play.wilds
        played = count + wilds
        if played == self.to_go_out:
            return GOES_OUT
        rank = stage.ranks[play.rank]
        effects, keep = rank.effects, rank.keep if count else stage.keep_three
        value = -keep + int(played - 1) * (stage.copies - stage.per_keep * keep)
        if count:
            value -= int(wilds) * (stage.keep_three + stage.several)
            if count == self.cards[play.rank]:
                value += stage.last_kind
        size = int(self.pile_size + played)
        run = played + pile.run if play.rank == pile.run_rank else played
        if effects & CLEARS or run >= CLEARING_RUN:
            value += stage.clear if effects & CLEARS else stage.four
            return value + stage.clear_per_card * size + stage.clear_per_keep * self.pile_keep

        spent = played if effects & ANYWHERE else wilds
        if spent and spent == self.anywhere:
            value += stage.bare + stage.bare_per_card * size
        rival = self.next
        if effects & (SKIPS | REVERSES):
            seat = answerer(state.turn, effects, state.direction, state.players, state.out)
            if seat == state.turn:
                return value + stage.again
            rival = Rival(state, seat, self.remembers)
        top = stage.ranks[pile.top] if effects & SEE_THROUGH else rank
        if answers := rival.shown.counts & top.answers:
            if rival.shown[play.rank] + run >= CLEARING_RUN:
                value += stage.feed
            return value + stage.force * stage.cheapest(answers) / (1 + rival.hidden)
        prize = stage.stick + stage.stick_per_card * size
        prize += stage.stick_per_keep * (self.pile_keep + keep * int(played))
        prize += stage.stick_leader / rival.cards_left
        if state.players - len(state.out) == 2:
            prize += stage.stick_duel
        for _ in range(min(rival.hidden, 6)):
            prize *= top.misfits
        return value + prize


@mypyc_attr(acyclic=True, free_list_len=1)
class Rival:
    """What can be seen of the cards with which a seat would answer."""

    def __init__(self, state: KaboomState, seat: int, remembers: bool) -> None:
        theirs = shown = state.source(seat)
        if state.hands[seat].size:
            shown = theirs.seen() if remembers else Hand()
        self.shown = shown
        self.hidden = int(theirs.size - shown.size) if theirs.size else 1
        self.cards_left = state.cards_left(seat)


def weights_for(players: int) -> Weights:
    """Making the next player pick up wins a duel. In a crowd, it as often helps somebody else."""
    return learned("kaboom" if players == 2 else "kaboom-crowd")


@lru_cache(maxsize=256)
def policy_for(powers: Powers, players: int, habit: KaboomHabit = USUAL_KABOOM) -> KaboomPolicy:
    return KaboomPolicy(powers, weights_for(players), habit)


def duel(state: KaboomState, policies: list[KaboomPolicy], dice: Dice) -> list[float]:
    """For training: play a game that has been dealt, and give each seat's reward."""
    while not state.out and state.moves < 400:
        seat = state.swapping[0] if state.swapping else state.turn
        policy = policies[seat]
        # Only a full look tries pickups and chances, so that their weights are learned too.
        choices = state.powers.free_pickup or state.powers.chance
        full = len(state.swapping) > 0 or (choices and state.moves < 150)
        state.apply(seat, policy.best(state, seat) if full else policy.move(state, dice))
    return [float(state.out[:1] == [seat]) for seat in range(state.players)]
