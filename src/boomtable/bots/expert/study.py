"""Weighing one seat's choices over imagined deals."""

from boomtable.bots.advice import Advice
from boomtable.games.dice import Dice
from boomtable.games.move import Move
from boomtable.games.state import State


class Line:
    """A choice: a move, and any that the same seat will follow it with."""

    def __init__(self, moves: list[Move], hold: bool = False) -> None:
        self.moves = moves
        self.hold = hold
        self.total = 0.0


class Study:
    """One decision. It is made from a view, so it has nothing to peek at."""

    def __init__(self, seat: int | None, dice: Dice, playouts: int, habit: float) -> None:
        assert seat is not None
        self.seat = seat
        self.dice = dice
        self.playouts = playouts
        """The budget, in playouts and not seconds, so that a seed repeats on any machine."""
        self.habit = habit
        """How far a line must beat the rule of thumb, so that noise does not decide."""

    # What each game supplies.

    def lines(self) -> list[Line]:
        """The choices worth weighing, the rule of thumb's first."""
        raise NotImplementedError

    def imagine(self) -> State:
        raise NotImplementedError

    def play_out(self, state: State, line: Line, dice: Dice) -> float:
        """Make the line's moves, play on by quick habits, and say how well the seat did."""
        raise NotImplementedError

    def reason(self, line: Line) -> str:
        """One true sentence in its favour."""
        raise NotImplementedError

    # What they share.

    def trial(self, lines: list[Line]) -> list[float]:
        """How each line does in one deal. They all get the same luck, so it cancels out."""
        deal = self.imagine()
        luck = Dice(self.dice.word(), self.dice.word(), self.dice.word(), 1)
        return [self.play_out(deal.copy(), line, luck.copy()) for line in lines]

    def best(self, lines: list[Line], playouts: int) -> Line:
        """Sequential halving: each round drops the worse half, and the rest get more deals."""
        usual = lines[0]
        rounds = (len(lines) - 1).bit_length()
        for _ in range(rounds):
            for _ in range(max(1, playouts // (rounds * len(lines)))):
                results = self.trial(lines)
                for index in range(len(lines)):
                    lines[index].total += results[index]
                usual.total += self.habit
            lines = sorted(lines, key=_total, reverse=True)[: (len(lines) + 1) // 2]
        return lines[0]

    def advise(self, effort: float) -> Advice:
        line = self.best(self.lines(), round(self.playouts * effort))
        return Advice(line.moves[0], self.reason(line), line.hold, tuple(line.moves[1:]))


def _total(line: Line) -> float:
    return line.total
