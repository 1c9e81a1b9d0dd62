"""Each kind of Kaboom turn can be played by tapping, even one that a whole game seldom reaches."""

import json
import random

import pytest

import boomtable
from tests.browser.players import kaboom
from tests.browser.waiting import until

RULES = [
    {"chance": "allowed", "face_up": "take-one"},
    {"chance": "allowed", "pickup": "any-time", "quads": "anywhere", "jokers": "mirror"},
]


def kinds_of_turn(rules):
    """For each kind, the record of a game that has such a turn, with its seat and event."""
    found = {}
    for seed in range(20):
        game = boomtable.new_game("kaboom", 2, seed=seed, rules=rules)
        dice, turns = random.Random(seed), []
        for event in range(1, 200):  # the deal is event 0
            if game.over:
                break
            seat = game.movers()[0]
            view, legal = game.view(seat), game.legal(seat)
            verbs = frozenset(move.text.split()[0] for move in legal)
            held = "hand" if view.hand else "face up" if view.face_up[seat] else "face down"
            wild = view.flipped_wild and (len(view.hand) > 1, view.hand.count("3") > 1)
            turns.append(((verbs, held, wild), seat, event))
            game.play(seat, dice.choice(legal))
        record = json.loads(game.record().dumps())
        for kind, seat, event in turns:
            found.setdefault(kind, (record, seat, event))
    return found


def play(phone, server, record, seat, event):
    table = server.call(f"/api/retry?seat={seat}&event={event}", record)
    page, dice = phone(f"/t/{table['code']}#seat={table['token']}"), random.Random(event)
    until(page, lambda: kaboom.move(page, dice))
    page.close()


def test_a_wild_that_a_chance_turns_over_is_played_alone(phone, server):
    turns = {wild: turn for (_, _, wild), turn in kinds_of_turn(RULES[0]).items()}
    play(phone, server, *turns[True, True])


@pytest.mark.long
@pytest.mark.parametrize("rules", RULES, ids=["forced", "free"])
def test_every_kind_of_turn(phone, server, rules):
    turns = kinds_of_turn(rules).values()
    assert len(turns) >= 8
    for turn in turns:
        play(phone, server, *turn)
