"""The review finds real mistakes, and does not call noise one."""

import json
import pickle
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import aiohttp
import pytest
from click.testing import CliRunner

from boomtable import Record, SetupError, new_game
from boomtable.bots import LEVELS, advise
from boomtable.bots.expert.steps import finish, in_steps
from boomtable.bots.policy.kaboom_value import value_for
from boomtable.cli import app
from boomtable.games.dice import seeded
from boomtable.games.kaboom.imagine import imagine
from boomtable.games.kaboom.kinds import KaboomKind
from boomtable.record import Moved, Shuffled, last_position, positions
from boomtable.review import (
    Analysis,
    Decision,
    analyse,
    decision_at,
    decisions,
    races,
    turning_point,
    weigh,
)
from boomtable.review.choices import BUDGET
from boomtable.review.weighing import CLOSE_LOOK, PIECE
from boomtable.service import reviews
from boomtable.service.workers import Workers
from tests.client import Player
from tests.serving import Server
from tests.tables.stage import boom_deck

QUICK = 60_000


def play(name, level, seed, effort=1.0, blunder=None, **rules):
    """Seat 0 plays at ``level``, but makes the first move that ``blunder`` finds."""
    game, planted = new_game(name, 2, seed=seed, rules=rules), None
    while not game.over:
        seat = game.movers()[0]
        view, legal = game.view(seat), game.legal(seat)
        move = advise("normal" if seat else level, view, legal, seed, effort=effort).move
        if blunder and not seat and planted is None and (bad := blunder(view, legal)):
            move, planted = bad, len(game.record().events)
        game.play(seat, move)
    return game.record(["Ann", "Ben"]), planted


def sit_on_a_blastoff(view, legal):
    spelled = list(map(str, legal))
    return spelled[0] if "blastoff" in spelled[1:] and view.hand_sizes[1] <= 2 else None


def take_a_big_pile_for_nothing(view, legal):
    """With cards in hand, since a player who must flip blind may be right to prefer the pile."""
    rival_holds = view.hand_sizes[1] + len(view.face_up[1]) + len(view.face_down[1])
    needless = view.hand and len(legal) > 1
    return "pickup" if needless and len(view.pile) > 3 and rival_holds <= 3 else None


def with_a_blunder(name, blunder, **rules):
    games = (play(name, "normal", seed, blunder=blunder, **rules) for seed in range(200))
    return next((record, at) for record, at in games if at is not None)


@pytest.fixture(scope="module")
def blundered():
    return with_a_blunder("countdown", sit_on_a_blastoff, rounds=1)


def test_it_finds_a_planted_blunder_in_countdown(blundered):
    record, planted = blundered
    found = analyse(record, 0, QUICK).mistakes()
    assert (planted, "blastoff") in [(each.event, each.better) for each in found]


def test_it_finds_a_planted_blunder_in_kaboom():
    record, planted = with_a_blunder("kaboom", take_a_big_pile_for_nothing, pickup="any-time")
    analysis = Analysis([each for each in decisions(record, 0) if abs(each.event - planted) < 5])
    while analysis.work():
        pass
    assert planted in [each.event for each in analysis.mistakes()]


@pytest.mark.parametrize("name", ["kaboom", "countdown"])
def test_accuracy_orders_the_levels_and_the_expert_is_not_flagged(name, scale):
    """One short game is too little to tell the expert from ``normal``, so that takes --long."""
    rules, accuracies = {"rounds": 1} if name == "countdown" else {}, []
    for level in LEVELS:
        found = []
        for seed in range(scale(1, 12)):
            record, _ = play(name, level, seed, scale(0.5, 1.0), **rules)
            # A random Countdown can go on for hundreds of moves, and its start tells enough.
            events = record.events[: scale(40, 150)]
            found.append(analyse(replace(record, events=events), 0, scale(0, BUDGET)))
        accuracies.append(round(fmean(each.accuracy() for each in found), 3))
    flagged = sum(len(each.mistakes()) for each in found)
    moves = sum(len(each.decisions) for each in found)
    print(f"{name}: accuracies {accuracies}, and {flagged} of the expert's {moves} moves flagged")
    assert all(worse < better for worse, better in pairwise(accuracies[: scale(3, 4)]))
    assert flagged <= moves / 100


def test_forced_moves_cost_nothing_and_the_work_is_bounded():
    record, _ = play("kaboom", "easy", 3)
    found = analyse(record, 0, QUICK)
    own = [it for it in record.events if isinstance(it, Moved) and it.seat == 0]
    assert 0 < len(found.decisions) < len(own)
    assert all(len(it.legal) > 1 and "flip" not in it.made.text for it in found.decisions)
    assert found.spent < max(QUICK, 1.2 * PIECE * len(found.decisions)) + 4 * CLOSE_LOOK


def test_a_ranking_has_every_move_and_calls_near_equals_tied(blundered):
    record, planted = blundered
    decision = decision_at(record, 0, planted)
    choices = weigh(decision).choices()
    assert sorted(it.move for it in choices) == sorted(it.text for it in decision.legal)
    assert [it.chance for it in choices] == sorted((it.chance for it in choices), reverse=True)
    assert choices[0].tied
    assert not next(it for it in choices if it.move == decision.made.text).tied

    # Early in a game, it matters little what a lone wild 3 stands for.
    game = new_game("kaboom", 2, seed=1)
    last = replace(game.view(0), swapping=[], turn=0, moves=50, draw_size=0, hand=["3"])
    last = replace(last, hand_sizes=[1, 3], face_up=[[], last.face_up[1]], face_down=[[], [1]])
    legal = imagine(last, seeded(0)).legal(0)
    choices = weigh(Decision(0, last, legal, legal[-1])).choices()
    assert len(choices) > 1
    assert all(it.tied for it in choices)


def test_it_sees_only_the_view():
    record, _ = play("countdown", "easy", 2, rounds=1)
    first = decisions(record, 0)[0].event
    cards = record.events[0].cards
    other = replace(record, events=[Shuffled(cards[:40] + cards[:39:-1]), *record.events[1:]])
    cut = [replace(it, events=it.events[: first + 1]) for it in (record, other)]
    one, two = (analyse(it, 0) for it in cut)
    assert (one.chances(), one.accuracy()) == (two.chances(), two.accuracy())


class Pickling(Workers):
    async def run(self, work, *arguments):
        done = finish(in_steps(work(*pickle.loads(pickle.dumps(arguments)))))
        return pickle.loads(pickle.dumps(done))


async def test_a_drill_is_the_ranking_of_its_move_however_the_work_is_divided(
    blundered, monkeypatch
):
    monkeypatch.setattr("boomtable.review.choices.FOR_EACH_DECISION", 3000)
    record, planted = blundered
    text = replace(record, events=record.events[: planted + 1]).dumps().encode()
    lines = [each async for each in reviews.stream(Pickling(), text, 0)]
    done = [each.done for each in lines]
    assert done == sorted(set(done))
    assert (done[0], done[-1], len(done) > 2) == (0, lines[-1].total, True)
    drill = next(each for each in lines[-1].drills if each.event == planted)
    assert drill == await reviews.rank(Pickling(), text, 0, planted)
    assert drill.choices == weigh(decision_at(record, 0, planted)).choices()
    assert "blastoff" in drill.right
    assert drill.made not in drill.right
    assert drill.phrases["why"].key.startswith("countdown-why")
    with pytest.raises(SetupError, match="is not a move that seat 0 made"):
        await reviews.rank(Pickling(), text, 0, 0)


def test_booms_turning_point_is_the_last_change_of_lead():
    for seed in range(3):
        record, _ = play("boom", "normal", seed, target=100)
        turning = turning_point(record)
        winner, since = turning.seat, None
        for state in positions(record):
            if state.scores[winner] <= state.scores[1 - winner]:
                since = None
            elif since is None:
                since = state.deals, [it.text for it in state.news]
        assert state.winners == [winner]
        assert turning.text.args["number"] == since[0]
        assert turning.text.args["what"] in since[1]


@pytest.mark.parametrize("name", ["kaboom", "countdown"])
def test_a_turning_point_tells_what_happened_then(name):
    for seed in range(5):
        record, _ = play(name, "easy", seed)
        told = turning_point(record).text
        for step, state in enumerate(positions(record)):
            when = step if name == "kaboom" else state.deals
            if when == told.args["number"] and any(it.text in told for it in state.news or []):
                break
        else:
            pytest.fail(f"This did not happen: {told}")
    assert turning_point(replace(record, events=record.events[:-1])) is None


def test_kabooms_winner_never_falls_back_to_before_the_turning_point():
    for seed in range(28, 34):  # at 30, the greatest rise is lost again
        record, _ = play("kaboom", "easy", seed)
        turning = turning_point(record)
        before, after = [0.5], []
        for step, state in enumerate(positions(record)):
            kinds = {it.kind for it in state.news or []}
            if kinds & {KaboomKind.PICKUP, KaboomKind.CLEAR} and not state.decided():
                chance = value_for(state.powers, state.players).chance(state, turning.seat)
                (before if step < turning.text.args["number"] else after).append(chance)
        assert min(after, default=1) > before[-1]


async def test_only_a_loser_gets_a_lesson():
    games = (
        play("countdown", "normal", n, blunder=sit_on_a_blastoff, rounds=1) for n in range(200)
    )
    record = next(it for it, at in games if at and last_position(it).winners == [1])
    lost, won = [await reviews.look_back(Pickling(), record, seat) for seat in (0, 1)]
    assert (lost.lesson.better.verb, won.lesson) == ("blastoff", None)
    assert "Ben called Blastoff" in lost.turning_point.text
    race, _ = play("boom", "easy", 1, target=100)
    loser = 1 - last_position(race).winners[0]
    assert (await reviews.look_back(Pickling(), race, loser)).lesson.phrases["text"]


async def test_a_slip_in_a_game_that_was_lost_already_is_no_lesson():
    record, _ = play("kaboom", "random", 0)  # its clearest slip leaves 8% in place of 10%
    told = (await reviews.look_back(Pickling(), record, 0)).lesson
    assert (told.better, told.phrases["text"].key) == (None, "turning-lesson-none")


async def test_a_drill_has_a_reason_against_each_wrong_answer():
    record, _ = play("kaboom", "random", 2)
    drill = await reviews.rank(Pickling(), record.dumps().encode(), 0, 32)
    assert drill.why_not
    assert not drill.why_not.keys() & {drill.made, *drill.right}
    assert all(f"why_not.{move}" in drill.phrases for move in drill.why_not)


def test_races_reactions_and_missed_booms_are_counted():
    events = [
        Shuffled(boom_deck("2 boom 5 5 4", "2 1 shelter 4 4")),
        Moved(0, "2", ms=400, beat=[1]),
        Moved(1, "1", ms=900),
        Moved(1, "shelter", ms=300, beat=[0]),
    ]
    found = races(Record("boom", ["Ann", "Ben"], events=events), 0)
    assert (found.won, found.lost, found.close) == (1, 1, 1)
    assert (found.reactions_ms, found.booms, found.booms_missed) == ([400], 0, [3])


def test_the_command_tells_the_mistake_or_why_it_cannot(blundered, tmp_path, monkeypatch):
    monkeypatch.setattr("boomtable.review.choices.FOR_EACH_DECISION", 1)
    blundered[0].save(path := tmp_path / "game.json")
    told = CliRunner().invoke(app, ["review", str(path), "--seat", "ann"])
    assert "Better was 'blastoff'" in told.stdout
    assert "Accuracy: " in told.stdout
    ranked = CliRunner().invoke(app, ["review", str(path), "--event", str(blundered[1]), "--json"])
    assert "blastoff" in [it["move"] for it in json.loads(ranked.stdout)["choices"] if it["tied"]]
    refused = CliRunner().invoke(app, ["review", str(path), "--seat", "Cy", "--json"])
    assert (refused.exit_code, json.loads(refused.stdout)["code"]) == (1, "no-such-seat")


async def test_a_server_replays_and_reviews_a_file_and_deals_it_again(blundered, tmp_path):
    record, planted = blundered
    file = record.dumps().encode("utf-16")
    with Server(tmp_path / "tables.db", "--tempo", "1000") as server:
        async with aiohttp.ClientSession() as http:
            replay = await (await http.post(f"{server.url}/api/replay?seat=0", data=file)).json()
            before = replay["frames"][planted]
            assert (len(replay["frames"]), before["mover"]) == (len(record.events) + 1, 0)
            assert list(map(len, before["hands"])) == before["view"]["hand_sizes"]

            short = Record(record.game, record.players, record.rules, record.events[:2]).dumps()
            lines = await (await http.post(f"{server.url}/api/review", data=short)).text()
            assert [json.loads(line)["done"] for line in lines.splitlines()] == [0, 1]

            address = f"{server.url}/api/retry?seat=0&event={planted}"
            opened = await (await http.post(address, data=file)).json()
            ann = await Player(http, server.url, opened["code"], opened["token"]).connect()
            assert ann.state["view"] == before["view"]
            await ann.move("blastoff")
            again = server.call(f"/api/tables/{opened['code']}/record")
            assert not {"takebacks", "fairness"} & again.keys()
            assert server.call(f"/api/tables/{opened['code']}")["result"]["kind"] == "practice"

            looked = server.call(f"/api/look-back/{opened['code']}?seat=0")
            assert looked["turning_point"]["text"].startswith("Round 2: Ann called Blastoff")

            broken = await http.post(f"{server.url}/api/replay", data=short.replace("discard", "x"))
            assert (await broken.json())["error"].startswith("This file is damaged.")
