"""A bot that is handed the real state makes the move that it would make from its view."""

import random
from dataclasses import replace
from functools import cache
from itertools import accumulate
from statistics import fmean

import pytest

from boomtable import new_game
from boomtable.bots import BOTS, advise
from boomtable.bots.countdown import NOTHING, Outlook
from boomtable.bots.levels import decide, dice_for, searches
from boomtable.bots.seating import chooser_for
from boomtable.games import BOXES
from boomtable.games.boom.moves import PLAY_BOOM
from boomtable.games.countdown.moves import NUMBERS
from boomtable.games.dice import seeded
from boomtable.games.hand import hand_of
from tests.bots.test_mixes import circling
from tests.house_rules import mix

EFFORT = 0.01

# One of each serves every position here, so it must carry nothing over from other rules or seats.
chooser = cache(chooser_for)


def positions(name, seed, moves):
    """From one game under mixed rules, with any seat that can move. Seven seeds give every size."""
    luck, dice = random.Random(seed), seeded(seed)
    rules = mix(BOXES[name], seed)
    if name == "countdown":
        rules |= {"call_at": luck.choice([0, 5, 12, 20]), "rounds": luck.choice([None, 1, 2])}
    game = new_game(name, 2 + seed % 7, seed=seed, rules=rules)
    for _ in range(moves):
        if movers := game.movers():
            seat, mover = luck.choice(movers), chooser(luck.choice(["easy", "normal"]), name)
            yield game._state, seat
            game.play(seat, mover.choose(game._state, seat, game.legal(seat), dice))


def choice(bot, state, seat, seed):
    legal = state.legal(seat)
    move = bot.choose(state, seat, legal, dice_for(seed, state.moves, seat))
    assert legal == state.legal(seat)
    return move, bot.hold


def assert_fair(bot, level, state, seat, seed):
    """It agrees with the level's advice, here and with the unseen cards dealt afresh."""
    view = state.view(seat)
    effort = EFFORT if level == "expert" else 1
    advice = advise(level, view, state.legal(seat), seed, effort=effort)
    for each in (state, BOXES[view.game].imagine(view, seeded(seed, state.moves))):
        assert choice(bot, each, seat, seed) == (advice.move, advice.hold), (level, view)
    if level != "expert":  # a table never asks for its search this way
        assert decide(level, view.game, state, seat, seed) == replace(advice, why="", then=())
    assert state.view(seat) == view


def named(level, name):
    return chooser(f"expert(effort={EFFORT})" if level == "expert" else level, name)


@pytest.mark.parametrize("name", BOXES)
def test_a_move_is_the_same_from_the_view_and_whatever_the_unseen_cards(name, scale):
    quick = [level for level in BOTS if not searches(level, name)]
    for seed in range(scale(14, 300)):
        for state, seat in positions(name, seed, scale(250, 600)):
            level = quick[(state.moves + seed) % len(quick)]
            assert_fair(named(level, name), level, state, seat, seed)


@pytest.mark.parametrize("name", BOXES)
def test_so_is_the_move_of_a_bot_that_searches(name, scale):
    for seed in range(scale(7, 140)):
        choices = [
            (state.copy(), seat)
            for state, seat in positions(name, seed, 60)
            if len(state.legal(seat)) > 1
        ]
        state, seat = random.Random(seed).choice(choices)
        for level in BOTS:
            if searches(level, name):
                assert_fair(named(level, name), level, state, seat, seed)


@pytest.mark.parametrize("level", BOTS)
def test_it_leaves_a_circle_on_the_state_too(level):
    game, seat = circling()
    for seed in range(1 if searches(level, "kaboom") else 10):
        bot = named(level, "kaboom")
        assert choice(bot, game._state, seat, seed)[0] is not game.legal(seat)[0]
        assert_fair(bot, level, game._state, seat, seed)


class Peeker:
    """The normal bot, but it has seen the next seat's hand."""

    def __init__(self, name):
        self.honest = chooser("normal", name)

    def choose(self, state, seat, legal, dice):
        state, rival = state.copy(), (seat + 1) % state.players
        cards = state.hands[rival].cards()
        state.hands[rival] = hand_of(cards, cards)
        move = self.honest.choose(state, seat, legal, dice)
        self.hold = self.honest.hold
        return move


@pytest.mark.parametrize("name", ["kaboom", "countdown"])
def test_a_bot_that_peeked_would_be_caught(name):
    def play():
        for seed in range(7):
            for state, seat in positions(name, seed, 250):
                assert_fair(Peeker(name), "normal", state, seat, seed)

    with pytest.raises(AssertionError):
        play()


def test_advice_comes_even_from_the_view_of_a_seat_with_no_play():
    """Boom imagines until somebody has a play, so a deal that never varied would never end."""
    deck = dict.fromkeys("12345", 6) | {"boom": 8, "wild": 0, "pause": 0, "shelter": 0}
    games = [new_game("boom", 2, seed=seed, rules={"deck": deck}) for seed in range(20)]
    stuck = [game.view(0) for game in games if not game.legal(0)]
    assert {advise("random", view, [PLAY_BOOM], 0).move for view in stuck} == {PLAY_BOOM}


def distance(cards, call_at):
    """What ``Outlook`` means, worked out the slow way."""
    totals = list(accumulate(card * cards.count(card) for card in sorted(set(cards))))
    to_go = min(sum(total > call_at for total in totals), len(totals) - 1)
    return to_go + 0.3 * len(totals) + 0.02 * sum(cards)


def test_countdowns_outlook_agrees_with_trying_every_draw(scale):
    luck = random.Random(1)
    for _ in range(scale(400, 20_000)):
        cards = luck.choices(range(luck.randint(2, NUMBERS)), k=luck.randint(1, 12))
        unseen, call_at = luck.choices(range(NUMBERS), k=12), luck.choice([0, 1, 5, 5, 12, 20])
        thrown = luck.choice([*cards, NOTHING])
        outlook = Outlook(hand_of(cards, []), hand_of(unseen, []), call_at)
        outlook.throw(thrown)
        kept = [card for card in cards if card != thrown]
        after = [distance([*kept, card], call_at) for card in unseen]
        assert [outlook.after_taking(card, NOTHING) for card in unseen] == pytest.approx(after)
        assert outlook.after_deck() == pytest.approx(fmean(after))
