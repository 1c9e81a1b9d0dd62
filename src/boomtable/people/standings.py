"""What a family's games add up to."""

import asyncio
import datetime
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from boomtable.people.roster import Member, Roster
from boomtable.protocol.families import DailyScore, FamilyStanding
from boomtable.protocol.history import FinishedGame
from boomtable.tables.log.names import as_seen

GAMES_ON_A_PAGE = 30
MOST_GUESTS = 20
"""In the standings, beside the members: those who have played most."""
COUNT_AT_ONCE = 500
"""Games. Between these, the tables get their turn."""


class Summed(Struct, forbid_unknown_fields=True):
    standings: list[FamilyStanding]
    by_game: dict[str, list[FamilyStanding]]
    daily: list[DailyScore]
    """Of every date that can still be today somewhere."""
    newest: list[FinishedGame]
    total: int


class Names:
    """Which member a player is: the one who sat there, or else the one who goes by that name."""

    def __init__(self, roster: Roster) -> None:
        self._members = roster.members
        self.as_seen = cache(as_seen)
        present = roster.present
        self._by_name = {as_seen(alias): it for it in present for alias in it.aliases}
        self._by_name |= {as_seen(it.name): it for it in present}

    def called(self, name: str) -> Member | None:
        return self._by_name.get(self.as_seen(name))

    def member_in(self, game: FinishedGame, seat: int) -> Member | None:
        player = game.players[seat]
        if member := self._members.get((game.members and game.members[seat]) or ""):
            return (self.called(member.name) or member) if member.gone else member
        return None if player.bot or player.unnamed is not None else self.called(player.name)

    def shown(self, game: FinishedGame, reader: str | None = None) -> FinishedGame:
        found = [self.member_in(game, seat) for seat in range(len(game.players))]
        members = [member and member.id for member in found]
        own = [seat for seat, member in enumerate(members) if member and member == reader]
        return replace(game, members=members, own=own)


async def sum_up(games: list[FinishedGame], roster: Roster, today: datetime.date) -> Summed:
    """The games are oldest first."""
    names = Names(roster)
    tallies: dict[str, dict[str, FamilyStanding]] = {"": {}}
    daily: dict[tuple[datetime.date, str, str], DailyScore] = {}
    for count, game in enumerate(games, 1):
        for key, (member, name, won) in _people_in(game, names).items():
            for tally in (tallies[""], tallies.setdefault(game.game, {})):
                if (row := tally.get(key)) is None:
                    row = tally[key] = FamilyStanding(member, name, 0, 0, 0, 0)
                row.played, row.wins, row.name = row.played + 1, row.wins + won, name
                row.streak = row.streak + 1 if won else 0
                row.best = max(row.best, row.streak)
        recent = game.daily and abs((game.daily - today).days) <= 2
        if game.daily and recent and (by := names.member_in(game, 0)) and not by.gone:
            it = game.players[0]
            score = DailyScore(game.daily, game.game, by.id, by.name, it.won, it.score, game.moves)
            daily.setdefault((game.daily, game.game, by.id), score)
        if count % COUNT_AT_ONCE == 0:
            await asyncio.sleep(0)
    ranked = {game: _ranked(tally) for game, tally in tallies.items()}
    scores = sorted(daily.values(), key=lambda it: (not it.won, -it.score, it.moves or 0))
    newest = games[: -GAMES_ON_A_PAGE - 1 : -1]
    return Summed(ranked.pop(""), ranked, scores, newest, len(games))


def _people_in(game: FinishedGame, names: Names) -> dict[str, tuple[str | None, str, bool]]:
    """Two seats that count as one person make one game of theirs."""
    people: dict[str, tuple[str | None, str, bool]] = {}
    for seat, player in enumerate(game.players):
        member = names.member_in(game, seat)
        if member or not (player.bot or player.unnamed is not None):
            key = member.id if member else f"guest {names.as_seen(player.name)}"
            won = player.won or (key in people and people[key][2])
            id = member.id if member and not member.gone else None
            people[key] = id, member.name if member else player.name, won
    return people


def _ranked(tally: dict[str, FamilyStanding]) -> list[FamilyStanding]:
    guests = sorted((it for it in tally.values() if not it.member), key=lambda it: -it.played)
    rows = [it for it in tally.values() if it.member] + guests[:MOST_GUESTS]
    return sorted(rows, key=lambda it: (-it.wins, it.played, it.name))
