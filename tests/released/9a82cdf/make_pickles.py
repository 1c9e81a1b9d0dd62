"""Pickles each game in mid-play and at its end. Runs on the release: see ../README.md."""

import json
import pickle
from pathlib import Path

import msgspec

import boomtable
from boomtable.bots import advise

HERE = Path(__file__).parent
BUILD = "pure" if boomtable.game.__file__.endswith(".py") else "compiled"
POWERS = {"threes": "mirror", "nines": "reverse", "jokers": "reverse", "ending": "last-left"}
RULES = {"boom": {"pause": "any-number"}, "kaboom": POWERS, "countdown": {"rounds": 2}}


def play(game, moves):
    for _ in range(moves):
        if not game.over:
            seat = game.movers()[0]
            game.play(seat, advise("easy", game.view(seat), game.legal(seat), 0).move)


for name in ("boom", "kaboom", "countdown"):
    game = boomtable.new_game(name, players=3, seed=1, rules=RULES[name])
    play(game, 15)
    (HERE / f"{name}-{BUILD}.pickle").write_bytes(pickle.dumps(game))
    views = [game.view(seat) for seat in (0, 1, 2, None)]
    then = {"views": msgspec.to_builtins(views), "events": len(game.record().events)}
    play(game, 60)
    then["record"] = json.loads(game.record().dumps())
    play(game, 20_000)
    assert game.over
    (HERE / f"{name}-{BUILD}-over.pickle").write_bytes(pickle.dumps(game))
    then["last_view"] = msgspec.to_builtins(game.view(0))
    (HERE / f"{name}-pickled.json").write_text(json.dumps(then) + "\n")
