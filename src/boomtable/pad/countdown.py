"""Countdown: the totals and the call of each round, and any play-offs."""

from functools import cache
from typing import ClassVar

from boomtable.games.countdown import COUNTDOWN
from boomtable.games.countdown.house import CountdownRules
from boomtable.games.countdown.scoring import WINS_NEEDED, Standing, award, places
from boomtable.games.countdown.words import reason
from boomtable.games.errors import either
from boomtable.games.news import who
from boomtable.pad.scorer import Entry, ImpossibleEntryError, Scorer
from boomtable.protocol.pad import PadAward, PadFeat

BLASTOFF = PadFeat("b", "Blastoff", empties_hand=True)


@cache
def highest_total(players: int) -> int:
    """A hand never grows, so none beats a full deal of the highest cards."""
    state = COUNTDOWN.open(players)
    deck = sorted(state.due)
    state.take_shuffle(deck.copy())
    return sum(deck[-state.hands[0].size :])


class CountdownScorer(Scorer):
    feats: ClassVar = [PadFeat("c", "Countdown"), BLASTOFF]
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
        if standing.playoff:
            return "Won in a play-off" if standing.over else f"Play-off: {self._who_plays()}"
        number = standing.played + (not standing.over)
        if standing.rounds is None:
            return f"Round {number}: first to {WINS_NEEDED} wins"
        return f"Round {number} of {standing.rounds}"

    def title(self) -> str:
        return "Play-off" if self.standing.playoff else f"Round {self.standing.played + 1}"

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
        return [
            PadAward(seat, points[seat], reason(seat, placed, caller, blastoff), self.scores[seat])
            for seat in ranked
        ]

    def _check(self, entry: Entry) -> None:
        if list(entry.totals) != self.playing:
            raise ImpossibleEntryError(
                f"This has to be a play-off between {self._who_plays()}."
                if self.standing.playoff
                else f"{self.title()} is no play-off, so it needs everyone's total."
            )
        if entry.seat not in entry.totals:
            raise ImpossibleEntryError(
                f"{who(entry.seat)} is not in this play-off, so cannot call."
            )
        highest = highest_total(len(self.playing))
        for seat, total in entry.totals.items():
            if total > highest:
                raise ImpossibleEntryError(
                    f"{who(seat)} cannot hold {total}: no hand totals more than {highest}."
                )
        own = entry.totals[entry.seat]
        if entry.feat is not BLASTOFF and own > self.call_at:
            raise ImpossibleEntryError(
                f"{who(entry.seat)} cannot call Countdown with {own}: "
                f"it takes a total of {self.call_at} or less."
            )

    def _who_plays(self) -> str:
        return either(map(who, self.playing), "and")
