"""Countdown: the totals and the call of each round, and any play-offs."""

from functools import cache
from typing import ClassVar

from boomtable.games.countdown import COUNTDOWN
from boomtable.games.countdown.house import CountdownRules
from boomtable.games.countdown.scoring import WINS_NEEDED, Standing, award, places
from boomtable.games.countdown.words import outcome, reason
from boomtable.games.news import who
from boomtable.pad.scorer import Entry, ImpossibleEntryError, Scorer
from boomtable.protocol.pad import PadAward, PadFeat
from boomtable.sentences import say

BLASTOFF = PadFeat("b", say("countdown-pad-blastoff"), empties_hand=True)


@cache
def highest_total(players: int) -> int:
    """A hand never grows, so none beats a full deal of the highest cards."""
    state = COUNTDOWN.open(players)
    deck = sorted(state.due)
    state.take_shuffle(deck.copy())
    return sum(deck[-state.hands[0].size :])


class CountdownScorer(Scorer):
    feats: ClassVar = [PadFeat("c", say("countdown-pad-countdown")), BLASTOFF]
    asks_totals = True
    house_rules: ClassVar = ["rounds", "call_at"]

    def __init__(self, players: int, rules: CountdownRules) -> None:
        super().__init__(players)
        self.call_at = rules.call_at
        self.standing = Standing(players, rules.rounds)
        self.rounds = self.standing.rounds
        if self.rounds is None:
            self.unit, self.target = "win", WINS_NEEDED

    def goal(self) -> str:
        standing = self.standing
        if standing.playoff and standing.over:
            return say("countdown-pad-won-in-playoff")
        if standing.playoff:
            return say("countdown-pad-playoff-between", names=self._who_plays())
        number = standing.played + (not standing.over)
        if standing.rounds is None:
            return say("countdown-pad-first-to", number=number, wins=WINS_NEEDED)
        return say("countdown-pad-round-of", number=number, rounds=standing.rounds)

    def title(self) -> str:
        if self.standing.playoff:
            return say("countdown-pad-playoff")
        return say("countdown-pad-round", number=self.standing.played + 1)

    def add(self, entry: Entry) -> list[PadAward]:
        self._check(entry)
        standing, caller, blastoff = self.standing, entry.seat, entry.feat is BLASTOFF
        totals = [entry.totals.get(seat, 0) for seat in range(len(self.scores))]
        placed = places(totals, self.playing, caller, blastoff)
        points = award(placed, caller, blastoff)
        ranked = sorted(self.playing, key=placed.__getitem__)
        standing.add(points)
        if self.playoff:
            points = [0] * len(points)
        self.playoff = standing.playoff
        self.scores = standing.wins if standing.rounds is None else standing.scores
        if standing.over:
            self.winner = standing.playing[0]
        else:
            self.playing = standing.playing
        reasons = {seat: reason(outcome(seat, placed, caller, blastoff)) for seat in ranked}
        return [PadAward(seat, points[seat], reasons[seat], self.scores[seat]) for seat in ranked]

    def _check(self, entry: Entry) -> None:
        if list(entry.totals) != self.playing:
            raise ImpossibleEntryError(
                say("countdown-pad-must-be-playoff", names=self._who_plays())
                if self.standing.playoff
                else say("countdown-pad-needs-everyone", number=self.standing.played + 1)
            )
        caller = who(entry.seat)
        if entry.seat not in entry.totals:
            raise ImpossibleEntryError(say("countdown-pad-not-in-playoff", name=caller))
        highest = highest_total(len(self.playing))
        for seat, total in entry.totals.items():
            if total > highest:
                raise ImpossibleEntryError(
                    say("countdown-pad-impossible-total", name=who(seat), total=total, most=highest)
                )
        own = entry.totals[entry.seat]
        if entry.feat is not BLASTOFF and own > self.call_at:
            raise ImpossibleEntryError(
                say("countdown-pad-cannot-call", name=caller, total=own, most=self.call_at)
            )

    def _who_plays(self) -> list[str]:
        return [who(seat) for seat in self.playing]
