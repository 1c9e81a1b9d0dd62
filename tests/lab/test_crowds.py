"""Tournaments at more than two seats, and sweeps over the number of players."""

import random
from collections import Counter
from itertools import pairwise
from math import isfinite
from statistics import fmean

import pytest

from boomtable import Record, SetupError
from boomtable.lab import FaultError, Pace, Ranking, Sweep, Tournament, Trial, simulate
from boomtable.lab.lineups import GROUPS, group_of, lineups
from boomtable.lab.ratings import rate_crowd
from boomtable.lab.report import page

ONE_ROUND = {"rounds": 1}
SHAPES = [(2, 3), (2, 8), (3, 5), (4, 4), (5, 3), (40, 8)]


@pytest.mark.parametrize(("bots", "players"), SHAPES)
def test_in_a_deal_each_bot_has_each_seat_once_and_the_next_turns_the_order_round(bots, players):
    follows = Counter()
    for deal in range(6):
        games = lineups(bots, players, 1, deal)
        assert [sorted(seat) for seat in zip(*games, strict=True)] == [[*range(bots)]] * players
        for game in games:
            assert len(set(game)) == min(bots, players)
            follows.update(pairwise([*game, game[0]]))
    assert all(count == follows[other, one] for (one, other), count in follows.items())


@pytest.mark.parametrize(("bots", "players"), [(4, 4), (6, 3), (4, 6)])
def test_every_bot_follows_every_other_about_as_often(bots, players):
    games = [game for deal in range(0, 1200, 2) for game in lineups(bots, players, 1, deal)]
    follows = Counter(pair for game in games for pair in pairwise([*game, game[0]]))
    counts = [count for (one, other), count in follows.items() if one != other]
    assert counts == pytest.approx([fmean(counts)] * (bots * (bots - 1)), rel=0.15)


def imaginary_ranking(luck, strengths, players, deals, cards_decide):
    """In that share of deals, the seats have the same luck in every game, as from their cards."""
    size, seed = len(strengths), luck.getrandbits(32)
    speeds = [10 ** (strength / 400) for strength in strengths]
    beaten, played, won = Counter(), Counter(), Counter()
    for deal in range(deals):
        cards = [luck.expovariate(1) for _ in range(players)]
        decided, group = luck.random() < cards_decide, group_of(deal)
        played[group] += min(size, players)
        for game in lineups(size, players, seed, deal):
            times = cards if decided else [luck.expovariate(1) for _ in game]
            # The first home wins, which gives each seat a chance in proportion to its speed.
            _, winner = min((it / speeds[bot], bot) for it, bot in zip(times, game, strict=True))
            won[group, winner] += 1
            beaten.update((group, winner, bot) for bot in game if bot != winner)
    return Ranking(range(size), players, played.total(), 0, beaten, _played=played, _won=won)


def coverage(runs, truths):
    pairs = [pair for run in runs for pair in zip(run, truths, strict=True)]
    return fmean(it.low <= true <= it.high for it, true in pairs)


@pytest.mark.parametrize("cards_decide", [0, 0.7])
@pytest.mark.parametrize(
    ("strengths", "players"),
    [([-60, 60], 5), ([-220, -30, 50, 200], 4), ([-200, -90, -10, 0, 120, 180], 3)],
)
def test_intervals_cover_made_up_strengths(strengths, players, cards_decide, scale):
    luck, bots = random.Random(1), range(len(strengths))
    runs = [
        imaginary_ranking(luck, strengths, players, 30, cards_decide)
        for _ in range(scale(80, 3000))
    ]
    ratings = [[rated[bot] for bot in bots] for rated in (run.ratings for run in runs)]
    shares = [[run._share(bot) for bot in bots] for run in runs]
    true_shares = [fmean(run[bot].value for run in shares) for bot in bots]
    for covered in (coverage(ratings, strengths), coverage(shares, true_shares)):
        assert scale(0.92, 0.945) < covered < scale(0.995, 0.985)
    averages = [fmean(run[bot].value for run in ratings) for bot in bots]
    assert averages == pytest.approx(strengths, abs=scale(12, 5))


@pytest.mark.parametrize(("bots", "players"), [(2, 8), (3, 4)])
def test_equal_bots_seldom_show_a_clear_lead(bots, players, scale):
    luck = random.Random(1)
    runs = [imaginary_ranking(luck, [0] * bots, players, 20, 0) for _ in range(scale(100, 3000))]
    assert 0 < fmean(run._leads(0, 1) or run._leads(1, 0) for run in runs) < scale(0.08, 0.055)


def test_winning_every_game_is_a_clear_lead_unless_they_are_few():
    ranked = [imaginary_ranking(random.Random(1), [9000, 0], 7, deals, 0) for deals in (1, 4)]
    assert [(it._leads(0, 1), it._leads(1, 0)) for it in ranked] == [(False, False), (True, False)]


@pytest.mark.parametrize("count", [0, 1, 10**6])
def test_a_bot_that_never_wins_has_a_finite_rating_and_a_wide_interval(count):
    wins = {(group, 0, 1): count for group in range(GROUPS if count else 0)}
    best, worst = rate_crowd(2, 4, wins)
    assert all(map(isfinite, [*best, *worst]))
    assert worst.high - worst.low > 400


@pytest.mark.parametrize("bots", [["random", "normal"], ["random", "normal", "easy", "pip"]])
def test_a_crowd_shares_each_deal_whatever_the_jobs(bots, tmp_path):
    tournament = Tournament("countdown", bots, players=3, rules=ONE_ROUND)
    ranking = simulate(tournament, 11, records=tmp_path)
    shared_out = simulate(tournament, 11, jobs=2)
    rows = ranking.rows
    assert (ranking, rows) == (shared_out, shared_out.rows)
    assert ranking._findings() == shared_out._findings()
    tables = [[row[f"bot_{seat}"] for seat in range(3)] for row in rows]
    assert [sum(bot in table for table in tables) for bot in bots] == [ranking.games] * len(bots)
    assert ranking.games == 12  # whole deals
    winners = [row["winner"] for row in rows]
    assert ranking.won == list(map(winners.count, bots))
    beaten = [table for table, won in zip(tables, winners, strict=True) if won == "normal"]
    assert ranking.wins[1][:2] == [sum(table.count("random") for table in beaten), 0]
    assert ranking.ratings["normal"].value > ranking.ratings["random"].value

    records = [Record.load(path) for path in sorted(tmp_path.iterdir())]
    assert [row["game"] for row in rows] == [*range(len(records))]
    assert len(records) == tournament._recorded(11)
    assert all(len(set(record.players)) == 3 for record in records)
    dealt = {(row["deal"], str(it.events[0])) for row, it in zip(rows, records, strict=True)}
    assert len(dealt) == len({cards for _, cards in dealt}) == len(rows) // len(bots)


@pytest.mark.parametrize(
    ("bots", "players", "even", "schedule"),
    [
        ("normal random", 5, 1 / 2, "played 6 games, in 2 or 3 seats at once, and"),
        ("normal random easy", 3, 1 / 3, "played 6 games, and had every seat in each of 2 deals"),
        ("normal random easy pip", 3, 1 / 3, "played 6 of the 8 games, and"),
    ],
)
def test_a_share_is_judged_against_the_bots_at_a_table(bots, players, even, schedule):
    ranking = simulate(Tournament("countdown", bots.split(), players=players, rules=ONE_ROUND), 6)
    findings = ranking._findings()
    assert schedule in findings.setup[0]
    shares = {line.label: line for line in findings.sections["Wins by bot"]}
    assert shares["normal"].even == pytest.approx(even)
    assert shares["normal"].estimate.value == ranking.won[0] / 6


def test_unfinished_games_count_for_nobody_and_lower_the_even_share(monkeypatch):
    monkeypatch.setattr("boomtable.lab.trial.MOST_MOVES", 5)
    ranking = simulate(Tournament("kaboom", ["easy", "normal"], players=3), 4)
    assert (ranking.unfinished, ranking.won) == (4, [0, 0])
    assert [it.value for it in ranking.ratings.values()] == [0, 0]
    assert "Neither it nor normal won" in ranking._findings().notes[0]
    curve = simulate(Sweep(Trial("kaboom", ["easy", "normal"]), {"players": [2, 3]}), 4)
    for result, section in ((ranking, "Wins by bot"), (curve, "Wins for easy")):
        lines = result._findings().sections[section]
        assert [(line.even, line.clear) for line in lines] == [(0, False)] * 2


def test_an_outside_bot_in_several_seats_is_made_for_each():
    class Loyal:
        seat = None

        def choose(self, view, legal):
            assert self.seat in (None, view.seat)
            self.seat = view.seat
            return legal[0]

    ranking = simulate(Tournament("boom", [Loyal, "easy"], players=5, rules={"target": 15}), 2)
    assert sum(ranking.won) == 2


def test_a_fault_in_a_crowd_names_the_bot_and_its_seat():
    class Cheat:
        def choose(self, view, legal):
            return "win"

    with pytest.raises(FaultError) as raised:
        simulate(Tournament("kaboom", ["easy", "normal", "pip", Cheat], players=3), 3)
    fault = raised.value
    assert (fault.bot, fault.record.players[fault.seat]) == ("Cheat", "Cheat 4")


def test_a_pace_holds_for_any_bot_of_a_crowd():
    bots = dict.fromkeys(("a", "b", "c", "quick"), "normal")
    paces = {"quick": Pace(0.1, floor=0)}
    ranking = simulate(Tournament("boom", bots, players=3, rules={"target": 50}, paces=paces), 9)
    assert next(iter(ranking.ratings)) == "quick"


@pytest.mark.parametrize("players", [1, 9, 2.0, "4", None, 10**12])
def test_a_bad_number_of_players_is_refused(players):
    with pytest.raises(SetupError, match="2 to 8 players"):
        Tournament("kaboom", ["easy", "normal"], players=players)
    with pytest.raises(SetupError, match="2 to 8 players"):
        Sweep(Trial("kaboom", ["easy", "normal"]), {"players": [3, players]})


def test_a_deck_too_small_for_the_crowd_is_refused():
    rules = {"deck": {**dict.fromkeys("12345", 5), "boom": 5}}
    Tournament("boom", ["easy", "normal"], players=5, rules=rules)
    with pytest.raises(SetupError, match="6 players"):
        Tournament("boom", ["easy", "normal"], players=6, rules=rules)
    with pytest.raises(SetupError, match="6 players"):
        Sweep(Trial("boom", ["easy", "normal"], rules=rules), {"players": range(2, 9)})


def test_a_sweep_over_the_players_judges_each_share_against_its_own_table():
    trial = Trial("countdown", ["normal", "random"], rules=ONE_ROUND)
    curve = simulate(Sweep(trial, {"players": [2, 4]}), 12)
    crowd = Trial("countdown", ["normal", *["random"] * 3], rules=ONE_ROUND)
    assert curve.tallies[1] == simulate(crowd, 12)
    findings = curve._findings()
    alone, many = (findings.sections[f"Wins for {bot}"] for bot in trial.bots)
    assert [line.even for line in alone + many] == [0.5, 0.25, 0.5, 0.75]
    assert many[1].cells["Games"] == str(sum(curve.tallies[1].wins[1:]))
    assert "Wins for normal are clearly above an even share at 2 and 4 players." in findings.notes
    assert "wins for" not in findings.notes[0]  # a share is not compared between sizes


def test_the_players_may_come_second_in_a_sweep_and_a_rule_keeps_its_own_column():
    trial = Trial("countdown", ["normal", "normal"])
    curve = simulate(Sweep(trial, {"rounds": [1, 2], "players": [2, 3]}), 1)
    swept = [(row["rule_rounds"], row["players"]) for row in curve.rows]
    assert swept == [(1, 2), (2, 2), (1, 3), (2, 3)]
    findings = curve._findings()
    findings.sections = {title: it for title, it in findings.sections.items() if "Wins" in title}
    assert page(findings).count("rounds (dashed: an even share)") == 2
