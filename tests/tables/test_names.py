"""Names, as people really give them."""

import pytest

from boomtable.games.errors import BoomtableError
from boomtable.tables.log.names import distinct, read_name


@pytest.mark.parametrize(
    "twin",
    ["Ann\u200b", "A\u200dnn", "ANN", "\uff21nn", "An\xadn", "Ann\ufe0f", "\u3164Ann \u2800"],
)
def test_a_name_that_looks_like_another_is_numbered(twin):
    assert distinct(read_name(twin, 40), ["Ann"], 40).endswith(" 2")


@pytest.mark.parametrize(
    ("one", "other"),
    [("\u0130rem", "irem"), ("I\u015eIK", "\u0131\u015f\u0131k"), ("D\u2019Arcy", "d'arcy")],
)
def test_names_that_a_history_counts_as_one_are_told_apart(one, other):
    assert distinct(one, [other], 40) == f"{one} 2"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\u200b \uffa0", "\u200d", "\u0301", ""])
def test_a_name_must_show_something(blank):
    with pytest.raises(BoomtableError, match="Type a name"):
        read_name(blank, 40)


@pytest.mark.parametrize(
    "name", ["\U0001fa77", "\U0001f469\u200d\U0001f680", "\u2764\ufe0f", "علی\u200cرضا", "小明"]
)
def test_emoji_and_joiners_are_kept(name):
    assert read_name(name, 40) == name


def test_a_numbered_name_is_still_a_legal_name():
    names = []
    for _ in range(8):
        names.append(distinct("n" * 40, names, 40))
    assert len({read_name(name, 40) for name in names}) == 8
