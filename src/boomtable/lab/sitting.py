"""One game between bots, from the deal to the end."""

from collections.abc import Callable

from boomtable.bots.chooser import Chooser
from boomtable.bots.race import Player, next_mover
from boomtable.bots.seating import Bot, BotError, ask_own_bot, make_own_bot
from boomtable.game import Game
from boomtable.games.box import Box
from boomtable.games.dice import Dice
from boomtable.games.move import Move
from boomtable.games.state import State
from boomtable.lab.errors import FaultError
from boomtable.record import Record


class Sitting:
    """One game of a trial. Nothing in it depends on the games before."""

    def __init__(
        self, state: State, deck: Dice, seating: list[int], figures: dict[str, int]
    ) -> None:
        """``seating`` gives each seat's bot, by its place in the trial."""
        self.state = state
        self.deck = deck
        self.seating = seating
        self.figures = state.figures = figures
        self.game: Game | None = None
        self.names: list[str] = []

    def remember(self, box: Box, names: list[str]) -> None:
        """Keep the history that a record needs. The ``names`` go by place in the trial."""
        self.game = Game(box, self.state, self.deck, [], [])
        self.names = names

    def play(self, players: list[Player], race: bool, dice: Dice, most_moves: int) -> None:
        state, deck, game = self.state, self.deck, self.game
        state.deal_from(deck)
        while not state.over and state.moves < most_moves:
            player = next_mover(state, players, race, dice)
            state.make(player.seat, player.move)
            if game is None:
                state.deal_from(deck)
            else:
                game._follow(player.seat, player.move)

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def moves(self) -> int:
        return self.state.moves

    @property
    def scores(self) -> list[int]:
        """By seat."""
        return self.state.scores.copy()

    @property
    def winners(self) -> list[int]:
        """By their places in the trial."""
        return [self.seating[seat] for seat in self.state.winners]

    def counts(self) -> list[int]:
        """What it adds to a tally, in the order of the tally's own counts."""
        players = self.state.players
        counts = [0] * (2 * players)
        for seat in self.state.winners:
            counts[self.seating[seat]] = counts[players + seat] = 1
        counts.append(0 if self.over else 1)
        counts.append(self.moves)
        counts.extend(self.figures.values())
        return counts

    def record(self) -> Record:
        assert self.game is not None
        names = [self.names[place] for place in self.seating]
        for seat, place in enumerate(self.seating):
            if self.seating.count(place) > 1:  # in a tournament with fewer bots than seats
                names[seat] += "abcdefgh"[self.seating[:seat].count(place)]
        return self.game.record(names)


class Outsider(Chooser):
    """Somebody's own bot, for one game. It gets only a view, and its move is checked."""

    def __init__(self, name: str, make: Callable[[], Bot], sitting: Sitting) -> None:
        super().__init__()
        self.name = name
        self.make = make
        self.sitting = sitting
        self.bot: Bot | None = None

    def choose(self, state: State, seat: int, legal: list[Move], dice: Dice) -> Move:
        try:
            # Made only now, so that a bot that cannot be made also leaves a move to repeat.
            if self.bot is None:
                self.bot = make_own_bot(self.name, self.make)
            answer = ask_own_bot(self.name, self.bot, state.view(seat), legal)
        except BotError as error:
            record = self.sitting.record()
            fault = FaultError(error.code, str(error), str(self.name), seat, record)
            fault.__cause__ = error  # compiled code drops a "from"
            raise fault  # noqa: B904
        if isinstance(answer, Move):
            self.hold = False
            return answer
        self.hold = answer.hold
        return answer.move
