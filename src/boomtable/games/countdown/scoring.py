"""Countdown's points and the standing of a match, for real cards as much as for ours."""

from typing import Final

PLACE_POINTS: Final = [3, 2, 1]
LONE_CALL_POINTS: Final = 4
WINS_NEEDED: Final = 3


def places(totals: list[int], playing: list[int], caller: int, blastoff: bool) -> list[int]:
    """Each seat's place in a round, from 0. Equal totals share one. Those who sat out get -1."""
    ranked = sorted({totals[seat] for seat in playing if not (blastoff and seat == caller)})
    result = [-1] * len(totals)
    for seat in playing:
        if not blastoff:
            result[seat] = ranked.index(totals[seat])
        else:
            result[seat] = 0 if seat == caller else ranked.index(totals[seat]) + 1
    return result


def award(placed: list[int], caller: int, blastoff: bool) -> list[int]:
    """The points for these places."""
    points = [PLACE_POINTS[place] if 0 <= place < len(PLACE_POINTS) else 0 for place in placed]
    if placed[caller] > 0:
        points[caller] = 0
    elif not blastoff and placed.count(0) == 1:
        points[caller] = LONE_CALL_POINTS
    return points


class Standing:
    """Where a match stands between rounds."""

    def __init__(self, players: int, rounds: int | None) -> None:
        if rounds is None and players > 3:
            rounds = 5 if players <= 6 else 3
        self.rounds = rounds  # with none, it is a race to three wins
        self.played = 0
        self.scores = [0] * players
        self.wins = [0] * players
        self.playing = list(range(players))
        self.playoff = False
        self.over = False

    def add(self, points: list[int]) -> None:
        """Count a round. If that ends the match, ``playing`` is left holding the winner."""
        self.played += 1
        best = self.leaders(points)
        if not self.playoff:
            for seat in self.playing:
                self.scores[seat] += points[seat]
            for seat in best:
                self.wins[seat] += 1
            if self.rounds is None:
                if max(self.wins) < WINS_NEEDED:
                    return
                best = self.leaders(self.wins)
            elif self.played < self.rounds:
                return
            else:
                best = self.leaders(self.scores)
        self.playing = best
        self.over = len(best) == 1
        self.playoff = self.playoff or not self.over

    def leaders(self, figures: list[int]) -> list[int]:
        most = max([figures[seat] for seat in self.playing])
        return [seat for seat in self.playing if figures[seat] == most]

    def copy(self) -> "Standing":
        twin = Standing(len(self.scores), self.rounds)
        twin.played = self.played
        twin.scores = self.scores.copy()
        twin.wins = self.wins.copy()
        twin.playing = self.playing  # replaced, never changed in place
        twin.playoff = self.playoff
        twin.over = self.over
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Standing, (len(self.scores), self.rounds), self.__getstate__()
