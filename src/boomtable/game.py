"""A game that shuffles for itself and remembers its moves: the library's way in."""

from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, Final, SupportsIndex, overload

from boomtable.games.box import Box
from boomtable.games.dice import Dice
from boomtable.games.drawing import draw
from boomtable.games.errors import SetupError
from boomtable.games.integers import whole
from boomtable.games.move import Move
from boomtable.games.state import State, no_such_seat
from boomtable.games.view import View
from boomtable.record import Event, Moved, Record, RecordError, Shuffled

if TYPE_CHECKING:
    from fractions import Fraction

# In place of a seat in the history.
DEALER: Final = -1
IMAGINED: Final = -2


class _Past:
    """The history that a copy began with. It is the start of another game's lists, which only grow,
    so a copy costs the same however long the game has been."""

    def __init__(
        self, before: "_Past | None", seats: list[int], events: list[Move | list[int]]
    ) -> None:
        self.before = before
        self.seats = seats
        self.events = events
        self.length = len(seats)


class Game:
    """A game in play. There is no current player: any seat in ``movers()`` may move.

    >>> game = boomtable.new_game("kaboom", players=2, seed=1)
    >>> game.play(0, game.legal(0)[0])
    >>> game.movers()
    [1]
    """

    def __init__(
        self, box: Box, state: State, dice: Dice, seats: list[int], events: list[Move | list[int]]
    ) -> None:
        """Not for use outside: call :func:`new_game`, :func:`resume` or :func:`imagine`."""
        self._box = box
        self._state = state
        self._dice = dice
        # Two plain lists, as making an event for each move would cost more than the move.
        self._seats = seats
        self._events = events
        self._past: _Past | None = None
        self._shuffle_while_due()

    def __repr__(self) -> str:
        state = self._state
        winner = f"seat {state.winners[0]}" if state.winners else "nobody"
        now = f"won by {winner}" if state.over else f"movers {state.movers()}"
        return f"<{self._box.title} after {state.moves} moves, scores {state.scores}, {now}>"

    def _repr_html_(self) -> str:
        return draw(self._box, self._state)

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self._box, self._state, self._dice, *self._history())

    def __copy__(self) -> "Game":
        return self.copy()

    @property
    def name(self) -> str:
        """``"boom"``, ``"kaboom"`` or ``"countdown"``."""
        return self._box.name

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> list[int]:
        """The winning seats: none until the game is over."""
        return self._state.winners.copy()

    @property
    def scores(self) -> list[int]:
        return self._state.scores.copy()

    def movers(self) -> list[int]:
        """The seats that have a move."""
        return self._state.movers()

    def legal(self, seat: SupportsIndex) -> list[Move]:
        """The moves that this seat may make now."""
        return self._state.legal(self._seat(seat))

    @overload
    def play(self, seat: SupportsIndex, move: Move) -> None: ...
    @overload
    def play(self, seat: SupportsIndex, move: str) -> None: ...
    def play(self, seat: object, move: object) -> None:  # so that any value gets a clear refusal
        """Make a move, given as a :class:`Move` or in words such as ``"play 7 7"``.

        Raises :class:`UnreadableMoveError` or :class:`IllegalMoveError`, and changes nothing.
        """
        mover = self._seat(seat)
        made = move if isinstance(move, Move) else self._box.parse(str(move))
        self._state.play(mover, made)
        self._follow(mover, made)

    def view(self, seat: SupportsIndex | None) -> View:
        """What this seat can see or remember. ``None`` is a spectator."""
        return self._state.view(None if seat is None else self._seat(seat))

    def copy(self) -> "Game":
        """A game that goes on by itself, with the same cards to come."""
        twin = Game(self._box, self._state.copy(), self._dice.copy(), [], [])
        twin._past = _Past(self._past, self._seats, self._events) if self._seats else self._past
        return twin

    def solve(self, moves: SupportsIndex, *, budget: int | None = None) -> "dict[Move, Fraction]":
        """Each legal move's exact chance of going out first, within so many of that seat's moves.

        It is for Kaboom at two seats once the draw pile is empty, and it sees both hands. Raises
        :class:`BoomtableError` for any other game, or after searching ``budget`` positions.
        """
        from boomtable.solver.search import BUDGET, chances  # so that importing stays quick

        return chances(self._state, index(moves), BUDGET if budget is None else budget)

    def record(self, names: Sequence[str] | None = None) -> Record:
        """The game so far, ready to save."""
        state = self._state
        seats, made = self._history()
        if seats[:1] == [IMAGINED]:
            raise RecordError("imagined", "An imagined game has no past, so it has no record.")
        players = (
            [f"Seat {seat}" for seat in range(state.players)] if names is None else list(names)
        )
        if len(players) != state.players:
            raise SetupError("bad-players", f"This game needs {state.players} names.")
        events: list[Event] = [
            Moved(seat, event.text)
            if isinstance(event, Move)
            else Shuffled([state.names[card] for card in event])
            for seat, event in zip(seats, made, strict=True)
        ]
        record = Record(self._box.name, players, state.rules.changes(), events)
        if state.ended_by_repetition:
            record.ended = "repetition"
        return record

    def _history(self) -> tuple[list[int], list[Move | list[int]]]:
        parts = [_Past(self._past, self._seats, self._events)]
        while before := parts[-1].before:
            parts.append(before)
        seats: list[int] = []
        events: list[Move | list[int]] = []
        for part in reversed(parts):
            seats += part.seats[: part.length]
            events += part.events[: part.length]
        return seats, events

    def _seat(self, seat: object) -> int:
        number = seat if type(seat) is int else whole(seat)
        if number is None:
            raise no_such_seat(seat, self._state.players)
        if not 0 <= number < self._state.players:
            raise no_such_seat(number, self._state.players)
        return number

    def _follow(self, seat: int, move: Move) -> None:
        """Remember a move that the state has just made, and shuffle if that is now due."""
        self._seats.append(seat)
        self._events.append(move)
        self._shuffle_while_due()

    def _shuffle_while_due(self) -> None:
        while self._state.due:
            cards = self._state.shuffle_by(self._dice)
            self._seats.append(DEALER)
            self._events.append(cards)
