"""Boom: points for each Boom and for going out, up to the target."""

from typing import ClassVar

from boomtable.games.boom.house import BoomRules
from boomtable.games.boom.state import BOOM_POINTS, OUT_POINTS
from boomtable.pad.scorer import Entry, Scorer
from boomtable.protocol.pad import PadAward, PadFeat
from boomtable.sentences import say


class BoomScorer(Scorer):
    # The game ends at the target, so a Boom that is also the last card has to be one entry.
    feats: ClassVar = [
        PadFeat("b", say("boom-pad-boom"), BOOM_POINTS),
        PadFeat("o", say("boom-pad-out"), OUT_POINTS),
        PadFeat("l", say("boom-pad-out-on-boom"), BOOM_POINTS + OUT_POINTS),
    ]
    house_rules: ClassVar = ["target"]
    target: int

    def __init__(self, players: int, rules: BoomRules) -> None:
        super().__init__(players)
        self.target = rules.target

    def goal(self) -> str:
        return say("boom-pad-goal", target=self.target)

    def title(self) -> str:
        return ""

    def add(self, entry: Entry) -> list[PadAward]:
        seat, points = entry.seat, entry.feat.points or 0
        self.scores[seat] += points
        if self.scores[seat] >= self.target:
            self.winner = seat
        return [PadAward(seat, points, entry.feat.label, self.scores[seat])]
