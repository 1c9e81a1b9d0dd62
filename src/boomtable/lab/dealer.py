"""A trial's games one after another, with all that they share made only once."""

from collections.abc import Mapping, Sequence

from boomtable.bots.chooser import Chooser
from boomtable.bots.race import Player
from boomtable.bots.reaction import Pace
from boomtable.bots.seating import chooser_for
from boomtable.games.box import Box
from boomtable.games.dice import seeded
from boomtable.lab.batch import Kept
from boomtable.lab.entrants import behind, maker_of
from boomtable.lab.record_folder import record_name
from boomtable.lab.result import Cell, Row
from boomtable.lab.sitting import Outsider, Sitting


class Seatings:
    """Which bot has each seat. They move round one seat with every game. After each full turn their
    order is reversed or drawn afresh, since whom a bot follows can matter as much as its seat."""

    def __init__(self, players: int, seed: int) -> None:
        self.players, self.seed = players, seed
        self.drawn = -1
        self.others: list[int] = []

    def of_game(self, number: int) -> list[int]:
        players = self.players
        turns = number // players
        if self.drawn != turns // 2:
            self.drawn, self.others = turns // 2, list(range(1, players))
            seeded(self.seed, "order", self.drawn).shuffle(self.others)
        order = [0, *(self.others[::-1] if turns % 2 else self.others)]
        return [order[(seat - number) % players] for seat in range(players)]


class Dealer:
    """It plays any numbered game of a trial, and keeps the record and the row that are wanted."""

    def __init__(
        self,
        box: Box,
        rules: Mapping[str, object],
        seed: int,
        seats: int,
        *,
        bots: Sequence[str],
        labels: list[str],
        paces: Mapping[str, Pace],
        most_moves: int,
        kept: Kept,
        prefix: str,
    ) -> None:
        """A tournament has more ``bots`` than ``seats``, or fewer, and says who sits where."""
        self.box, self.seed = box, seed
        self.race = box.race
        self.most_moves = most_moves
        self.start = box.open(seats, rules)
        self.seatings = Seatings(seats, seed)
        self.figures = {figure.name: 0 for figure in box.figures}

        self.bots, self.labels = list(bots), labels
        self.names = [f"{bot.title()} {place}" for place, bot in enumerate(bots, 1)]
        self.makers = [maker_of(bot) for bot in bots]
        self.outsiders = any(make is not None for make in self.makers)
        choosers = [
            chooser_for(str(behind(bot)), box.name) if make is None else Chooser()
            for bot, make in zip(bots, self.makers, strict=True)
        ]
        self.players = [  # by seat, and then by bot
            [
                Player(seat, choosers[place], paces[bot] if box.race else None)
                for place, bot in enumerate(bots)
            ]
            for seat in range(seats)
        ]

        self.records, self.rows, self.prefix = kept.records, kept.rows, prefix
        by_seat = [f"{word}_{seat}" for word in ("bot", "score") for seat in range(seats)]
        self.heading: tuple[str, ...] = ("winner", "winner_seat", "moves", *self.figures, *by_seat)

    def play(
        self, number: int, columns: Row, deal: int | None = None, seating: list[int] | None = None
    ) -> Sitting:
        """With ``deal``, it has the cards and the dice of the game with that number."""
        places = self.seatings.of_game(number) if seating is None else seating
        dice = seeded(self.seed, "game", number if deal is None else deal)
        deck = seeded(dice.word() << 32 | dice.word(), "deck")
        sitting = Sitting(self.start.copy(), deck, places, self.figures.copy())
        if self.outsiders or self.records is not None:  # a fault leaves a record too
            sitting.remember(self.box, self.names)
        players = [self.players[seat][place] for seat, place in enumerate(places)]
        for seat, place in enumerate(places):
            if (make := self.makers[place]) is not None:
                players[seat].chooser = Outsider(self.bots[place], make, sitting)
        sitting.play(players, self.race, dice, self.most_moves)
        if self.records is not None:
            self.records[record_name(self.prefix, number)] = sitting.record().dumps()
        if self.rows is not None:
            self.rows.append((number, columns, self.heading, self.cells(sitting)))
        return sitting

    def cells(self, sitting: Sitting) -> tuple[Cell, ...]:
        """Under the ``heading``."""
        state = sitting.state
        bots = [self.labels[place] for place in sitting.seating]
        winner: Cell = None
        seat: Cell = None
        if state.winners:
            winner, seat = bots[state.winners[0]], state.winners[0]
        return (winner, seat, state.moves, *sitting.figures.values(), *bots, *state.scores)
