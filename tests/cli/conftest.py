import pytest
from click.testing import CliRunner

from boomtable import new_game
from boomtable.bots import advise
from boomtable.cli import app


@pytest.fixture
def boomtable():
    """Run a command. An exception, which a user would see as a traceback, fails the test."""
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    """Save a game of Kaboom after so many moves. Gives the game and its file."""

    def save(moves=10_000, names=("Ann", "Ben")):
        game = new_game("kaboom", 2, seed=1)
        while not game.over and game.view(None).moves < moves:
            seat = game.movers()[0]
            game.play(seat, advise("easy", game.view(seat), game.legal(seat), 1).move)
        path = tmp_path / f"after-{moves}.json"
        game.record(names).save(path)
        return game, path

    return save
