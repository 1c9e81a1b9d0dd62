"""Kaboom: a tally of games won, which never ends."""

from typing import ClassVar

from boomtable.games.kaboom.house import KaboomRules
from boomtable.pad.scorer import Entry, Scorer
from boomtable.protocol.pad import PadAward, PadFeat, PadGame
from boomtable.sentences import say


class KaboomScorer(Scorer):
    feats: ClassVar = [PadFeat("w", say("kaboom-pad-first-out"), 1)]

    def __init__(self, players: int, rules: KaboomRules) -> None:
        super().__init__(players)
        self.unit = "win"
        self._games: list[PadGame] = []

    def goal(self) -> str:
        return say("kaboom-pad-goal", number=sum(self.scores) + 1)

    def title(self) -> str:
        return say("kaboom-pad-game", number=sum(self.scores) + 1)

    def finished(self) -> list[PadGame]:
        return self._games

    def add(self, entry: Entry) -> list[PadAward]:
        self.scores[entry.seat] += 1
        scores = [int(seat == entry.seat) for seat in self.playing]
        self._games.append(PadGame(len(self._games), scores, entry.seat))
        return [PadAward(entry.seat, 1, entry.feat.label, self.scores[entry.seat])]
