"""A numbered series of games between bots. Any one of them can be played on its own."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from boomtable.bots.advice import Advice
from boomtable.bots.reaction import PACES, Pace, reaction_time
from boomtable.bots.seating import Adviser, BotError, find_bot, seat_bot
from boomtable.game import Game
from boomtable.games import find_box
from boomtable.games.dice import seeded
from boomtable.games.move import Move
from boomtable.games.news import Happening
from boomtable.lab.errors import FaultError
from boomtable.lab.tally import Tally, one_game
from boomtable.record import Record

MOST_MOVES = 20_000


@dataclass
class Trial:
    """Who plays what. Raises :class:`SetupError` if no such game can be set up."""

    game: str
    bots: Sequence[str]
    """A level or ``module:Class`` for each seat. They move round one seat with every game."""
    _: KW_ONLY
    seed: int = 0
    rules: Mapping[str, object] = field(default_factory=dict)
    paces: Mapping[str, Pace] = field(default_factory=dict)
    """Reaction times in place of a bot's usual ones. They decide races."""

    def __post_init__(self) -> None:
        box = find_box(self.game)
        self.game = box.name
        self.bots = [find_bot(name) for name in self.bots]
        self.rules = box.open(len(self.bots), self.rules).rules.changes()
        paces = {**PACES, **self.paces}
        self.paces = {bot: paces.get(bot, PACES["normal"]) for bot in self.bots}

    def _play(self, number: int, records: dict[str, str] | None) -> Tally:
        """Play one game of the series, and add its file's name and text to any ``records``."""
        sitting = Sitting(self, number)
        tally = sitting.play()
        if records is not None:
            records[f"{self.game}-{self.seed}-{number:06}.json"] = sitting.record().dumps()
        return tally


class Sitting:
    """One game of a trial. Nothing in it depends on the games before."""

    def __init__(self, trial: Trial, number: int) -> None:
        players = len(trial.bots)
        self.box = find_box(trial.game)
        self.paces = trial.paces
        self.seating = [(seat - number) % players for seat in range(players)]
        self.bots = [trial.bots[bot] for bot in self.seating]
        self.advisers: dict[int, Adviser] = {}
        self.dice = seeded(trial.seed, "game", number)
        deck = seeded(self.dice.word() << 32 | self.dice.word(), "deck")
        self.bot_seed = self.dice.word()
        self.news: list[Happening] = []
        state = self.box.open(players, trial.rules)
        state.news = self.news
        self.game = Game(self.box, state, deck, [], [])

    def play(self) -> Tally:
        game, moves = self.game, 0
        next_move = self._race if self.box.race else self._turn
        while not game.over and moves < MOST_MOVES:
            game.play(*next_move())
            moves += 1
        seats = range(game.players)
        winners = [self.seating[seat] for seat in game.winners]
        return one_game(
            int(not game.over),
            moves,
            tuple(map(winners.count, seats)),
            tuple(map(game.winners.count, seats)),
            {figure.name: self._count(figure.kind, figure.amount) for figure in self.box.figures},
        )

    def record(self) -> Record:
        places = zip(self.bots, self.seating, strict=True)
        return self.game.record([f"{bot.title()} {place + 1}" for bot, place in places])

    def _count(self, kind: str, amount: int | None) -> int:
        amounts = [happening.amount for happening in self.news if happening.kind == kind]
        return len(amounts) if amount is None else amounts.count(amount)

    def _ask(self, seat: int) -> Advice:
        game = self.game
        try:
            # Seated only now, so that a bot that cannot be made also leaves a move to repeat.
            if seat not in self.advisers:
                self.advisers[seat] = seat_bot(self.bots[seat], self.bot_seed)
            return self.advisers[seat](game.view(seat), game.legal(seat))
        except BotError as error:
            raise FaultError(
                error.code, str(error), self.bots[seat], seat, self.record()
            ) from error

    def _turn(self) -> tuple[int, Move]:
        """Where several seats may move and it is no race, the lowest goes first."""
        seat = min(self.game.movers())
        return seat, self._ask(seat).move

    def _race(self) -> tuple[int, Move]:
        """Everyone who can move reacts afresh to each change, and the quickest plays."""
        bots, dice, paces = self.bots, self.dice, self.paces
        # Two bots at their floor would tie, and the lower seat must not always win that.
        order = [
            (reaction_time(bots[seat], False, dice, paces), dice.word(), seat)
            for seat in self.game.movers()
        ]
        plays: list[tuple[float, int, Move]] = []
        for seconds, _, seat in sorted(order):
            advice = self._ask(seat)
            patience = paces[bots[seat]].patience if advice.hold else 0
            plays.append((seconds + patience, seat, advice.move))
            if not advice.hold:
                break  # the rest are too late, so they need not think
        _, seat, move = min(plays, key=lambda play: play[0])
        return seat, move
