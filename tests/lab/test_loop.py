"""The loop that plays a batch's games. These also run on a compiled wheel."""

import signal
import sys
from collections import Counter

import pytest

from boomtable.games import BOXES
from boomtable.lab import FaultError, Trial, dealer, simulate
from boomtable.lab.batch import Kept


@pytest.mark.parametrize("game", BOXES)
def test_our_bots_need_no_view_or_words_and_compiled_they_call_no_python_for_a_move(game):
    trial, called = Trial(game, ["normal", "easy", "random", "otto"]), Counter()
    games, kept = range(3), Kept(3, rows=[])
    trial._play(games, kept)  # what is worked out once
    sys.setprofile(
        lambda frame, event, _: event == "call" and called.update([frame.f_code.co_name])
    )
    try:
        moves = trial._play(games, kept).moves
    finally:
        sys.setprofile(None)
    assert not called.keys() & {"view", "say", "imagine", "reveal"}
    if not dealer.__file__.endswith(".py"):
        assert called.total() < moves


@pytest.mark.skipif(sys.platform == "win32", reason="has no interval timer")
def test_ctrl_c_reaches_a_batch_of_games_that_never_leave_the_rules():
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    kept = Kept(10**6, rows=[])
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            Trial("boom", ["random"] * 4)._play(range(kept.games), kept)
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    assert len(kept.rows) < 10**4


class Raises:
    def choose(self, view, legal):
        return 1 / 0


def test_a_fault_leads_back_to_the_line_in_the_bot():
    with pytest.raises(FaultError) as raised:
        simulate(Trial("kaboom", ["normal", Raises]), 1)
    assert isinstance(raised.value.__cause__.__cause__, ZeroDivisionError)
