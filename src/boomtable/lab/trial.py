"""A numbered series of games between bots. Any one of them can be played on its own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from boomtable.bots.reaction import PACES, Pace, reaction_time
from boomtable.bots.seating import Adviser, find_bot, seat_bot
from boomtable.game import Game
from boomtable.games import find_box
from boomtable.games.dice import Dice, seeded
from boomtable.games.move import Move
from boomtable.lab.tally import Tally
from boomtable.new import new_game

MOST_MOVES = 20_000


@dataclass
class Trial:
    """Who plays what. Raises :class:`SetupError` if no such game can be set up."""

    game: str
    bots: Sequence[str]
    """A level or ``module:Class`` for each seat. They move round one seat with every game."""
    seed: int = 0
    rules: Mapping[str, object] = field(default_factory=dict)
    paces: Mapping[str, Pace] = field(default_factory=lambda: PACES)
    """Each level's reaction times, which decide races."""
    records: Path | None = None
    """A folder in which to save each game."""

    def __post_init__(self) -> None:
        box = find_box(self.game)
        self.game = box.name
        self.bots = [find_bot(name) for name in self.bots]
        self.rules = box.open(len(self.bots), self.rules).rules.changes()

    def play(self, number: int) -> Tally:
        """Play one game of the series. Nothing depends on the games before it."""
        players = len(self.bots)
        seating = [(seat - number) % players for seat in range(players)]
        levels = [self.bots[bot] for bot in seating]
        dice = seeded(self.seed, "game", number)
        game = new_game(self.game, players, seed=dice.word() << 32 | dice.word(), rules=self.rules)
        bot_seed = dice.word()
        bots = [seat_bot(level, bot_seed) for level in levels]
        paced_as = [level if level in self.paces else "normal" for level in levels]
        next_move = self._race if find_box(self.game).race else self._turn
        moves = 0
        while not game.over and moves < MOST_MOVES:
            game.play(*next_move(game, bots, paced_as, dice))
            moves += 1
        if self.records is not None:
            names = [f"{self.bots[bot].title()} {bot + 1}" for bot in seating]
            game.record(names).save(self.records / f"{self.game}-{self.seed}-{number:06}.json")
        winners = [seating[seat] for seat in game.winners]
        return Tally(1, int(not game.over), moves, tuple(map(winners.count, range(players))))

    def _turn(
        self, game: Game, bots: list[Adviser], levels: list[str], dice: Dice
    ) -> tuple[int, Move]:
        """Where several seats may move and it is no race, the lowest goes first."""
        seat = min(game.movers())
        return seat, bots[seat](game.view(seat), game.legal(seat)).move

    def _race(
        self, game: Game, bots: list[Adviser], levels: list[str], dice: Dice
    ) -> tuple[int, Move]:
        """Everyone who can move reacts afresh to each change, and the quickest plays."""
        # Two bots at their floor would tie, and the lower seat must not always win that.
        order = [
            (reaction_time(levels[seat], False, dice, self.paces), dice.word(), seat)
            for seat in game.movers()
        ]
        plays: list[tuple[float, int, Move]] = []
        for seconds, _, seat in sorted(order):
            advice = bots[seat](game.view(seat), game.legal(seat))
            patience = self.paces[levels[seat]].patience if advice.hold else 0
            plays.append((seconds + patience, seat, advice.move))
            if not advice.hold:
                break  # the rest are too late, so they need not think
        _, seat, move = min(plays, key=lambda play: play[0])
        return seat, move
