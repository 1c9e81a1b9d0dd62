"""A numbered series of games between bots. Any one of them can be played on its own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from boomtable.bots.advice import Advice
from boomtable.bots.reaction import PACES, Pace, reaction_time
from boomtable.bots.seating import Adviser, BotError, level_of
from boomtable.game import Game
from boomtable.games import BOXES, find_box
from boomtable.games.dice import seeded
from boomtable.games.move import Move
from boomtable.games.news import Happening
from boomtable.lab.batch import Kept, Series
from boomtable.lab.entrants import Entrants, behind, names_of, seat_entrant
from boomtable.lab.errors import FaultError
from boomtable.lab.findings import AVERAGES, BOTS, LIMIT, SEATS, Findings, Line, percentile, spell
from boomtable.lab.record_folder import record_name
from boomtable.lab.result import Row
from boomtable.lab.tally import Measure, Tally, counts, measured
from boomtable.record import Record
from boomtable.sentences.english import counted, either

MOST_MOVES = 20_000


@dataclass(init=False)
class Trial(Series[Tally]):
    """Who plays what. Raises :class:`SetupError` if no such game can be set up."""

    game: str
    bots: Sequence[str]
    """A name for each seat's bot."""
    seed: int
    rules: Mapping[str, object]
    paces: Mapping[str, Pace]
    """Reaction times in place of a bot's usual ones. They decide races."""

    def __init__(
        self,
        game: str,
        bots: Entrants,
        *,
        seed: int = 0,
        rules: Mapping[str, object] | None = None,
        paces: Mapping[str, Pace] | None = None,
    ) -> None:
        """Each bot is a name, a class, or a function that makes one. A dict gives them names."""
        box = find_box(game)
        self.game, self.bots, self.seed = box.name, names_of(bots), seed
        self.rules = box.open(len(self.bots), rules).rules.changes()
        self.paces = {str(bot): (paces or {}).get(bot) or _usual_pace(bot) for bot in self.bots}

    def _prefixes(self) -> list[str]:
        return [self._prefix("")]

    def _prefix(self, folder: str) -> str:
        return f"{folder}{self.game}-{self.seed}-"

    def _play(self, number: int, kept: Kept, folder: str = "", columns: Row | None = None) -> Tally:
        sitting = Sitting(self, number)
        tally = sitting.play()
        sitting.keep(tally, kept, folder, columns or {})
        return tally

    def _findings(self, tally: Tally) -> Findings:
        games = tally.games
        fair = sum(tally.wins) / games / len(self.bots)
        title = f"{counted(games, 'game')} of {BOXES[self.game].title}"
        findings = Findings(title, self._setup(), {"Games": tally.lengths}, fair)
        for measure in self._measures(unfinished=tally.unfinished > 0):
            (section, label, _), (estimate, cells) = measure, measured(measure, tally)
            side = estimate.side_of(fair) if section == SEATS else 0
            verdict = ""
            if section == SEATS:
                words = ("no clear advantage", "an advantage", "a disadvantage")[side]
                verdict = f"{estimate.value - fair:+.1%}: {words}"
            line = Line(label, estimate, cells, verdict, clear=side != 0)
            findings.sections.setdefault(section, []).append(line)
        findings.notes += [_leaders(findings.sections, fair), _length_note(tally.lengths)]
        return findings

    def _measures(self, unfinished: bool) -> list[Measure]:
        bots = labels(self.bots)
        names = [
            *((BOTS, bot) for bot in bots),
            *((SEATS, f"seat {seat}") for seat in range(len(bots))),
            (LIMIT, "Unfinished games"),
            (AVERAGES, "Moves"),
            *((AVERAGES, figure.label) for figure in BOXES[self.game].figures),
        ]
        measures = [Measure(section, label, place) for place, (section, label) in enumerate(names)]
        return [each for each in measures if unfinished or each.section != LIMIT]

    def _setup(self) -> list[str]:
        who = f"Played by {either(self.bots, 'and')}, with seats and order balanced."
        return [f"{who} Seed {self.seed}.", *terms(self, self.paces)]


def terms(trial: Trial, paces: Mapping[str, Pace]) -> list[str]:
    sentences = []
    if trial.rules:
        sentences.append(f"House rules: {spell(trial.rules)}.")
    if BOXES[trial.game].race:
        times = [f"{bot} {pace.median:g} s" for bot, pace in paces.items()]
        sentences.append(f"Median reaction times: {', '.join(times)}.")
    return sentences


def _leaders(sections: dict[str, list[Line]], fair: float) -> str:
    bots, seats = (
        [line.label for line in sections[section] if line.estimate.side_of(fair) > 0]
        for section in (BOTS, SEATS)
    )
    who = f"Wins for {either(bots, 'and')} are" if bots else "No bot's wins are"
    where = f"The advantage is with {either(seats, 'and')}" if seats else "No seat is clearly ahead"
    return f"{who} clearly above an even share. {where}."


def _length_note(lengths: Counter[int]) -> str:
    low, median, high = (percentile(lengths, percent) for percent in (5, 50, 95))
    note = f"The median game took {median} moves, and nine in ten took {low} to {high}."
    return note + (f" A game is given up at {MOST_MOVES:,}." if MOST_MOVES in lengths else "")


def _usual_pace(name: str) -> Pace:
    bot = behind(name)
    return PACES[(level_of(bot) if isinstance(bot, str) else None) or "normal"]


def labels(bots: Sequence[str]) -> list[str]:
    """Twins are told apart by their places in the list."""
    return [f"{bot} #{n}" if bots.count(bot) > 1 else str(bot) for n, bot in enumerate(bots, 1)]


def seating(players: int, seed: int, number: int) -> list[int]:
    """Which bot has each seat. They move round one seat with every game. After each full turn their
    order is reversed or drawn afresh, since whom a bot follows can matter as much as its seat."""
    turns = number // players
    others = list(range(1, players))
    seeded(seed, "order", turns // 2).shuffle(others)
    order = [0, *(reversed(others) if turns % 2 else others)]
    return [order[(seat - number) % players] for seat in range(players)]


class Sitting:
    """One game of a trial. Nothing in it depends on the games before."""

    def __init__(self, trial: Trial, number: int, deal: int | None = None) -> None:
        """With ``deal``, it has the cards and the dice of the game with that number."""
        self.trial, self.number = trial, number
        players = len(trial.bots)
        self.box = find_box(trial.game)
        self.seating = seating(players, trial.seed, number)
        self.bots = [trial.bots[bot] for bot in self.seating]
        self.advisers: dict[int, Adviser] = {}
        self.dice = seeded(trial.seed, "game", number if deal is None else deal)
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
        tally = Tally(
            1,
            int(not game.over),
            moves,
            tuple(map(winners.count, seats)),
            tuple(map(game.winners.count, seats)),
            {figure.name: self._count(figure.kind, figure.amount) for figure in self.box.figures},
            Counter([moves]),
        )
        return replace(tally, _squares=tuple(count**2 for count in counts(tally)))

    def keep(self, tally: Tally, kept: Kept, folder: str, columns: Row) -> None:
        trial, number = self.trial, self.number
        if kept.records is not None:
            name = record_name(trial._prefix(folder), number)
            kept.records[name] = self.record().dumps()
        if kept.rows is not None:
            names, game = labels(trial.bots), self.game
            won = game.winners[0] if game.winners else None
            row: Row = {"game": number, **columns}
            row["winner"] = None if won is None else names[self.seating[won]]
            row |= {"winner_seat": won, "moves": tally.moves, **tally.figures}
            row |= {f"bot_{seat}": names[bot] for seat, bot in enumerate(self.seating)}
            row |= {f"score_{seat}": score for seat, score in enumerate(game.scores)}
            kept.rows.append((number, row))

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
                self.advisers[seat] = seat_entrant(self.bots[seat], self.bot_seed)
            return self.advisers[seat](game.view(seat), game.legal(seat))
        except BotError as error:
            raise FaultError(
                error.code, str(error), str(self.bots[seat]), seat, self.record()
            ) from error

    def _turn(self) -> tuple[int, Move]:
        """Where several seats may move and it is no race, the lowest goes first."""
        seat = min(self.game.movers())
        return seat, self._ask(seat).move

    def _race(self) -> tuple[int, Move]:
        """Everyone who can move reacts afresh to each change, and the quickest plays."""
        bots, dice, paces = self.bots, self.dice, self.trial.paces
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
