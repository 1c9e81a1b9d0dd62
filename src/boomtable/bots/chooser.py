"""What every bot has in common: it chooses on a state, and words a reason only when asked."""

from collections.abc import Callable

from boomtable.bots.advice import Advice
from boomtable.games import BOXES
from boomtable.games.dice import Dice, T
from boomtable.games.move import Move
from boomtable.games.state import State
from boomtable.games.view import View
from boomtable.sentences import say


class Chooser:
    """One bot at one game, under any rules. It carries nothing from one choice to the next.

    The state may be the real one, so a chooser must read only what its seat's view would tell.
    tests/bots/test_choosers.py holds every bot to that.
    """

    def __init__(self) -> None:
        # Of the last choice: whether to wait in a race, and whether it was made to leave a circle.
        self.hold = False
        self.left_a_circle = False

    # What each bot supplies.

    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        raise NotImplementedError

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        """For the move that it has just picked."""
        raise NotImplementedError

    # What they share.

    def choose(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        """Once a position has come round again, it is one of the moves tried least."""
        move = self.pick(state, seat, legal, dice)
        self.left_a_circle = False
        if len(legal) > 1 and (tried := state.tried(seat)):
            fresh = least_tried(legal, tried)
            if move not in fresh:
                self.left_a_circle = True
                return self.pick(state, seat, fresh, dice)
        return move

    def advise(self, view: View, legal: list[Move], dice: Dice) -> Advice:
        """Choose in any state that fits the view, and then say why."""
        seat = view.seat
        assert seat is not None
        move = self.choose(BOXES[view.game].imagine(view, Cutter()), seat, legal, dice)
        return out_of_a_circle(move) if self.left_a_circle else self.explained(view, legal, move)


class RandomChooser(Chooser):
    def pick(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        return legal[dice.below(len(legal))]

    def explained(self, view: View, legal: list[Move], move: Move) -> Advice:
        return Advice(move, say("why-random"))


class Searcher(Chooser):
    """For a bot that imagines deals from a view, which costs little beside its search."""

    def __init__(self, search: Callable[[View, list[Move], Dice], Advice]) -> None:
        super().__init__()
        self.search = search

    def choose(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        advice = self.search(state.view(seat), legal, dice)
        self.hold = advice.hold
        return advice.move


class Cutter(Dice):
    """For when any deal will do. In place of a shuffle it cuts, one card deeper each time."""

    def __init__(self) -> None:
        super().__init__(0, 0, 0, 0)
        self.depth = 0

    def shuffle(self, cards: list[T]) -> None:
        cards[:] = cards[self.depth :] + cards[: self.depth]
        self.depth += 1


def least_tried(legal: list[Move], tried: list[str]) -> list[Move]:
    times = [tried.count(move.text) for move in legal]
    fewest = min(times)
    return [legal[place] for place in range(len(legal)) if times[place] == fewest]


def out_of_a_circle(move: Move) -> Advice:
    return Advice(move, say("why-circle"))
