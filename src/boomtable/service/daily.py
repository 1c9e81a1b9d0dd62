"""The deal of the day: the date alone decides the cards, and how the opponents choose."""

from dataclasses import replace
from datetime import date
from hashlib import sha256

from boomtable import fairness, protocol
from boomtable.bots.levels import BotName, consulting, decide
from boomtable.games.box import Box
from boomtable.protocol.returning import DailySeat, ExpertsDeal, Outcome
from boomtable.record import Moved
from boomtable.sentences import say
from boomtable.service.workers import Workers
from boomtable.tables.decisions import commands
from boomtable.tables.environment import SEARCHING
from boomtable.tables.log import entries, folding
from boomtable.tables.refusal import RefusalError

OPPONENTS: BotName = "normal"
MOST_EVENTS = 3000


def log_of(box: Box, asked: DailySeat, key: str, longest_name: int) -> list[entries.AnyEntry]:
    """A table with the player in seat 0, just before its deal."""
    if box.daily is None:
        raise RefusalError("no-daily", say("refusal-no-daily", game=box.title), 404)
    seed = sha256(f"boomtable daily {box.name} {asked.date}".encode()).hexdigest()
    bots: list[BotName | None] = [None, *[OPPONENTS] * (box.solo_seats - 1)]
    opened = entries.Opened(entries.Options(box.name, dict(box.daily)), bots, key, seed)
    seat = protocol.NewSeat(asked.name, asked.avatar, device=asked.device, unnamed=asked.unnamed)
    sat = commands.sit(folding.begin("", opened), seat, key, key, longest_name)
    return [opened, sat, entries.Started(fairness.new_seed(), daily=asked.date)]


async def play_as_the_expert(box: Box, day: date, workers: Workers) -> ExpertsDeal:
    opened, *rest = log_of(box, DailySeat(day, "The expert"), "expert", 40)
    table = folding.begin("", opened)
    for entry in rest:
        folding.apply(table, entry)
    match = table.match
    assert match
    assert match.bot_seed is not None
    state = match.state
    while not (state.over or match.going_round) and match.seq < MOST_EVENTS:
        if state.due:
            folding.apply(table, match.deal())
            continue
        seat = state.movers()[-1]  # a person takes longer over a swap than the bots do
        if seat:
            advice = decide(OPPONENTS, box.name, state, seat, match.bot_seed)
        else:
            question = state.view(seat), state.legal(seat), match.bot_seed
            advice = await workers.run(consulting, SEARCHING, *question)
        folding.apply(table, entries.Played(seat, advice.move.text))
    if match.going_round:
        match.end_by_repetition()
    moves = sum(isinstance(each, Moved) and each.seat == 0 for each in match.record.events)
    record = replace(match.record, bots=[SEARCHING, *[OPPONENTS] * (state.players - 1)])
    return ExpertsDeal(Outcome(0 in state.winners, state.scores[0], moves), record.dumps())
