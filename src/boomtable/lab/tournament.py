"""Bots ranked by playing the same deals from every seat: in pairs, or in a crowd."""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from math import ceil

from boomtable.bots.reaction import Pace
from boomtable.games import BOXES, find_box
from boomtable.games.dice import seeded
from boomtable.games.errors import SetupError
from boomtable.lab.batch import Kept, Series
from boomtable.lab.entrants import Entrants, names_of
from boomtable.lab.findings import BOTS, INTERVAL, RATINGS, Findings, Line, judged, span
from boomtable.lab.lineups import group_of, lineups
from boomtable.lab.ranking import Ranking
from boomtable.lab.ratings import Pair
from boomtable.lab.trial import MOST_MOVES, Trial, paces_of, terms
from boomtable.sentences.english import counted, either

MOST_BOTS = 40


class Tournament(Series[Ranking]):
    """These bots, at tables of so many ``players``. Raises :class:`SetupError` if they cannot play.

    At two seats, every pair meets. At more, each deal is played once for each bot.
    """

    def __init__(
        self,
        game: str,
        bots: Entrants,
        *,
        players: int = 2,
        seed: int | None = 0,
        rules: Mapping[str, object] | None = None,
        paces: Mapping[str, Pace] | None = None,
    ) -> None:
        self.bots = names = names_of(bots)
        if not 2 <= len(names) <= MOST_BOTS:
            raise SetupError(
                "bad-players", f"A tournament needs 2 to {MOST_BOTS} bots, not {len(names)}."
            )
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise SetupError("same-bot", f"The bot {twice} is entered twice.")
        players = find_box(game).open(players, rules).players
        self.players, self._paces = players, paces_of(names, paces)
        self._games_at_once = min(len(names), players)  # each bot's, in a deal
        # It gives the game, the rules and the seats. Who sits in them changes from game to game.
        self._table = Trial(game, [names[0]] * players, seed=seed, rules=rules)
        # Each pair has deals of its own, so that its luck is independent of the others'.
        self._pairs = {
            (one, other): Trial(
                game,
                [names[one], names[other]],
                seed=seeded(self._table.seed, "pair", one, other).word(),
                rules=rules,
                paces=paces,
            )
            for one, other in (combinations(range(len(names)), 2) if players == 2 else ())
        }

    def _prefixes(self) -> list[str]:
        if self.players > 2:
            return self._table._prefixes()
        return [trial._prefix(_folder_of(*pair)) for pair, trial in self._pairs.items()]

    def _recorded(self, games: int) -> int:
        if self.players == 2:
            return games
        return len(range(0, games, self._games_at_once)) * len(self.bots)

    def _play(self, numbers: range, kept: Kept) -> Ranking:
        return (self._play_pairs if self.players == 2 else self._play_crowd)(numbers, kept)

    def _play_pairs(self, numbers: range, kept: Kept) -> Ranking:
        """Each deal for each pair, from both sides unless the games run out."""
        deals = [range(number, min(number + 2, kept.games)) for number in numbers]
        beaten: Counter[tuple[int, int, int]] = Counter()
        sweeps, splits, unfinished = Counter[Pair](), Counter[Pair](), 0
        for pair, trial in self._pairs.items():
            dealer = trial._dealer(kept, _folder_of(*pair))
            for games in deals:
                won = [0, 0]
                for number in games:
                    sitting = dealer.play(number, {"deal": number // 2}, games.start)
                    for place in sitting.winners:
                        won[place] += 1
                    unfinished += not sitting.over
                for (winner, loser), count in zip((pair, pair[::-1]), won, strict=True):
                    beaten[0, winner, loser] += count
                    sweeps[winner, loser] += count == 2
                splits[pair] += won == [1, 1]
        names, played = list(map(str, self.bots)), sum(map(len, deals))
        return Ranking(names, 2, played, unfinished, beaten, sweeps, splits)

    def _play_crowd(self, numbers: range, kept: Kept) -> Ranking:
        """Only whole deals, since a part of one would give some bots better seats or cards."""
        size, each = len(self.bots), self._games_at_once
        dealer = self._table._dealer(kept, bots=self.bots, paces=self._paces)
        beaten: Counter[tuple[int, int, int]] = Counter()
        played, won, unfinished = Counter[int](), Counter[Pair](), 0
        for deal in (number // each for number in numbers):
            group, tables = group_of(deal), lineups(size, self.players, self._table.seed, deal)
            played[group] += each
            for number, lineup in enumerate(tables, deal * size):
                sitting = dealer.play(number, {"deal": deal}, deal, lineup)
                unfinished += not sitting.over
                for winner in sitting.winners:
                    won[group, winner] += 1
                    beaten.update((group, winner, bot) for bot in lineup if bot != winner)
        names, games = list(map(str, self.bots)), played.total()
        return Ranking(names, self.players, games, unfinished, beaten, _played=played, _won=won)

    def _findings(self, ranking: Ranking) -> Findings:
        ratings, wins, won, table = ranking.ratings, ranking.wins, ranking.won, self._table
        places = {name: ranking.bots.index(name) for name in ratings}
        crowd = self.players > 2
        findings = Findings(
            f"A tournament of {len(ratings)} bots at {BOXES[table.game].title}"
            + f" for {self.players} players" * crowd,
            [f"{self._schedule(ranking.games)} Seed {table.seed}.", *terms(table, self._paces)],
            lengths={},
            fair_share=sum(won) / len(won) / ranking.games if crowd else None,
        )
        findings.sections[RATINGS] = [
            Line(
                name,
                rating,
                {
                    "Elo": f"{round(rating.value):+}",
                    INTERVAL: span(rating, "+.0f"),
                    "Wins": str(won[places[name]]),
                },
            )
            for name, rating in ratings.items()
        ]
        if findings.fair_share is not None:
            findings.sections[BOTS] = [
                judged(name, won[at], ranking._share(at), findings.fair_share)
                for name, at in places.items()
            ]
        findings.matches = {
            name: {
                rival: wins[at][other] / played
                if (played := wins[at][other] + wins[other][at])
                else None
                for rival, other in places.items()
            }
            for name, at in places.items()
        }
        findings.notes.append(_lead(ranking, *list(places.values())[:2]))
        if ranking.unfinished:
            given_up = counted(ranking.unfinished, "game")
            findings.notes.append(
                f"{given_up} reached {MOST_MOVES:,} moves, and counted for nobody."
            )
        return findings

    def _schedule(self, games: int) -> str:
        if self.players == 2:
            return f"Each pair played {counted(games, 'game')}, with each deal from both sides."
        size, deals = len(self.bots), games // self._games_at_once
        played = counted(games, "game")
        if size > self.players:
            played = f"{games} of the {counted(deals * size, 'game')}"
        elif size < self.players:
            seats = sorted({self.players // size, ceil(self.players / size)})
            played += f", in {either(list(map(str, seats)), 'or')} seats at once"
        where = f"each of {counted(deals, 'deal')}" if deals > 1 else "one deal"
        return f"Each bot played {played}, and had every seat in {where}."


def _lead(ranking: Ranking, first: int, second: int) -> str:
    best, rival, wins = ranking.bots[first], ranking.bots[second], ranking.wins
    won, lost = wins[first][second], wins[second][first]
    verdict = "a clear lead" if ranking._leads(first, second) else "no clear lead"
    if ranking.players == 2:
        result = f"Against {rival} it won {won} and lost {lost}, which is {verdict}."
    elif won + lost:
        share = f"{won / (won + lost):.0%}"
        result = f"Against {rival} it took {share} of the wins, seat for seat, which is {verdict}."
    else:
        result = f"Neither it nor {rival} won a game that both were in."
    return f"{best} is rated highest. {result}"


def _folder_of(one: int, other: int) -> str:
    return f"{one + 1}-v-{other + 1}/"
