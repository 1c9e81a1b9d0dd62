"""The call that ends a round of Countdown, and the hands that it shows."""

from boomtable.games.countdown import words
from boomtable.games.countdown.moves import CARDS
from boomtable.games.countdown.scoring import Standing
from boomtable.games.countdown.view import Reveal, Shown
from boomtable.games.hand import Hand


class Call:
    def __init__(
        self,
        caller: int,
        blastoff: bool,
        hands: list[Hand],
        standing: Standing,
        placed: list[int],
        points: list[int],
    ) -> None:
        """The ``hands`` and the ``standing`` are as they were before it."""
        self.caller = caller
        self.blastoff = blastoff
        self.hands = hands
        self.standing = standing
        self.placed = placed
        self.points = points

    def reveal(self) -> Reveal:
        hands = [
            self.shown(seat) for seat in sorted(self.standing.playing, key=self.placed.__getitem__)
        ]
        return Reveal(
            self.caller, "blastoff" if self.blastoff else "countdown", self.standing.playoff, hands
        )

    def shown(self, seat: int) -> Shown:
        hand = self.hands[seat]
        outcome = words.outcome(seat, self.placed, self.caller, self.blastoff)
        reason = str(words.reason(outcome))
        return Shown(seat, hand.spell(CARDS), hand.total(), self.points[seat], reason, outcome)
