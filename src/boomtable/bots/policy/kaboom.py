"""Kaboom's policy: it weighs the cards that a play spends against its effect on the next seat."""

from functools import lru_cache
from typing import Final

from boomtable.bots.habits import USUAL_KABOOM, KaboomHabit
from boomtable.bots.policy import Weights, learned
from boomtable.games.dice import Dice
from boomtable.games.hand import ALL_KINDS, Hand, mask_of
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


class Stage:
    """The weights for one part of a game: while the draw pile lasts, or after it."""

    def __init__(self, powers: Powers, weights: Weights, name: str) -> None:
        grades, keep = grades_of(powers), weights[f"{name} keep"]
        low, skip, self.copies, self.per_keep, self.several = weights[f"{name} cards"]
        self.keep = [
            keep[grades[card]]
            + (low if powers.has(card, WANTS_LOW) else 0.0)
            + (skip if powers.has(card, SKIPS) else 0.0)
            for card in range(KINDS)
        ]
        self.stick, self.stick_per_card, self.stick_per_keep = weights[f"{name} stick"][:3]
        self.stick_leader, self.stick_duel, self.force = weights[f"{name} stick"][3:]
        self.clear, self.clear_per_card, self.clear_per_keep = weights[f"{name} clear"][:3]
        self.four, self.again = weights[f"{name} clear"][3:]
        self.bare, self.bare_per_card, self.feed, self.last_kind = weights[f"{name} after"]
        self.pickup, self.pickup_per_card, self.pickup_per_keep = weights[f"{name} pickup"][:3]
        self.chance = weights[f"{name} pickup"][3]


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
        self.weakest_first = sorted(range(KINDS), key=self.late.keep.__getitem__)
        self.anywhere = mask_of_anywhere(powers)
        # For each top card, with none last: the cards that go on it, and the share that do not.
        tops, copies = [*range(KINDS), NO_CARD], powers.copies(2)
        fitting = [[card for card in range(KINDS) if powers.goes_on(card, top)] for top in tops]
        self.answers = [mask_of(cards) for cards in fitting]
        self.misfits = [
            1 - sum([copies[card] for card in cards]) / sum(copies) for cards in fitting
        ]

    def worth(self, state: KaboomState, seat: int, move: Move) -> float:
        """Of any legal move. Only the differences between a position's moves mean anything."""
        if isinstance(move, Ready):
            return self.strong_up * self.swap_worth(state, seat, move.cards)
        stage = self.early if state.draw else self.late
        pile = self.pile_keep(state, stage)
        if isinstance(move, Play):
            value = self.play_worth(state, stage, move, state.next_in(seat), pile)
            return value if self.usual or value == GOES_OUT else value + self.liking(state, move)
        if move is CHANCE:
            return stage.chance
        if move is not PICKUP and not isinstance(move, Take):
            return 0.0
        value = stage.pickup + stage.pickup_per_card * len(state.pile.cards)
        if isinstance(move, Take):
            value -= stage.keep[move.card] / 10
        return value + stage.pickup_per_keep * pile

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
        stage = self.early if state.draw else self.late
        rival, pile = state.next_in(seat), self.pile_keep(state, stage)
        best = second = plays[0]
        most = next_most = NEVER
        for play in plays:
            value = self.play_worth(state, stage, play, rival, pile)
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
        fitting = powers.fits(pile.top)
        wilds = cards[THREE] if powers.wild_threes else 0
        plays: list[Play] = []
        if not state.flipped_wild:
            for rank in cards.kinds_among(self.answers[pile.top]):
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
            while highest > FOUR and not fitting >> highest & 1:
                highest -= 1
            plays.append(PLAYS[highest][0][1])
            if fitting >> TEN & 1:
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

    def pile_keep(self, state: KaboomState, stage: Stage) -> float:
        total = 0.0
        for card in state.pile.cards:
            total += stage.keep[card]
        return total

    def play_worth(
        self, state: KaboomState, stage: Stage, play: Play, rival: int, pile_keep: float
    ) -> float:
        seat, pile, rank = state.turn, state.pile, play.rank
        cards, effects = state.source(seat), self.powers.effects[rank]
        played = play.count + play.wilds
        if played == state.cards_left(seat) and not state.draw:
            return GOES_OUT
        keep = stage.keep[rank if play.count else THREE]
        value = -keep + (played - 1) * (stage.copies - stage.per_keep * keep)
        if play.count:
            value -= play.wilds * (stage.keep[THREE] + stage.several)
            if play.count == cards[rank]:
                value += stage.last_kind
        size = len(pile.cards) + played
        run = played + (pile.run if rank == pile.run_rank else 0)
        if effects & CLEARS or run >= CLEARING_RUN:
            value += stage.clear if effects & CLEARS else stage.four
            return value + stage.clear_per_card * size + stage.clear_per_keep * pile_keep

        spent = play.wilds + (play.count if effects & ANYWHERE else 0)
        if spent and cards.count_among(self.anywhere) == spent:
            value += stage.bare + stage.bare_per_card * size
        if effects & (SKIPS | REVERSES):
            rival = answerer(seat, effects, state.direction, state.players, state.out)
            if rival == seat:
                return value + stage.again
        top = pile.top if effects & SEE_THROUGH else rank
        theirs, answers = state.source(rival), self.answers[top]
        in_hand = state.hands[rival].size > 0
        shown = (theirs.seen() if self.remembers else Hand()) if in_hand else theirs
        hidden = int(theirs.size - shown.size) if theirs.size else 1
        if shown.count_among(answers):
            if shown[rank] + run >= CLEARING_RUN:
                value += stage.feed
            cheapest = GOES_OUT
            for card in shown.kinds_among(answers):
                cheapest = min(cheapest, stage.keep[card])
            return value + stage.force * cheapest / (1 + hidden)
        prize = stage.stick + stage.stick_per_card * size
        prize += stage.stick_per_keep * (pile_keep + keep * played)
        prize += stage.stick_leader / state.cards_left(rival)
        if state.players - len(state.out) == 2:
            prize += stage.stick_duel
        for _ in range(min(hidden, 6)):
            prize *= self.misfits[top]
        return value + prize

    def swap_worth(self, state: KaboomState, seat: int, face_up: list[int]) -> float:
        hand = Hand(state.hands[seat].counts + state.face_up[seat].counts, 0, 6)
        value = 0.0
        for card in face_up:
            hand.lose(card, 1)
            value += self.face_up[card]
        pairs_in_hand = 3 - len(hand.kinds_among(ALL_KINDS))
        return value + self.pair_face_up * _pairs(face_up) + self.pair_in_hand * pairs_in_hand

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


def weights_for(players: int) -> Weights:
    """Making the next player pick up wins a duel. In a crowd, it as often helps somebody else."""
    return learned("kaboom" if players == 2 else "kaboom-crowd")


@lru_cache(maxsize=256)
def policy_for(powers: Powers, players: int, habit: KaboomHabit = USUAL_KABOOM) -> KaboomPolicy:
    return KaboomPolicy(powers, weights_for(players), habit)


def _pairs(three: list[int]) -> int:
    return int(three[0] == three[1]) + int(three[1] == three[2])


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
