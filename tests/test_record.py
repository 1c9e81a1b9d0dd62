"""Reading and writing records: all that is forgiven, and all that is refused."""

import json
import pickle
import re
import sys
from pathlib import Path

import pytest

from boomtable import Record, RecordError, SetupError, new_game
from boomtable.record import Moved, first_position, last_position
from boomtable.release import MOST_RECORD_BYTES

# Ann is dealt 3 7 7 in hand and 10 J A face up, and Ben 8 9 K in hand and 4 5 6 face up.
DEALT = "2 2 2 2 Q Q  10 4 J 5 A 6  3 8 7 9 7 K".split()
RANKS = "3 4 5 6 7 8 9 10 J Q K A 2".split()
DECK = DEALT + [rank for rank in RANKS for _ in range(4 - DEALT.count(rank))]
EVENTS = [
    {"shuffle": DECK},
    {"seat": 1, "move": "ready 4 5 6"},
    {"seat": 0, "move": "ready 10 J A"},
    {"seat": 0, "move": "play 7 7 3"},
]
DAMAGED, FOREIGN = "This file is damaged. ", "This is not a saved Boomtable game. "
GOOD = {
    "format": 1,
    "game": "kaboom",
    "players": ["Ann", "Bén"],
    "rules": {"twos": "reset"},
    "events": EVENTS,
}


def text(**changes):
    """The good record with changes, where ``...`` leaves a key out."""
    found = {key: value for key, value in (GOOD | changes).items() if value is not ...}
    return json.dumps(found, indent=1, ensure_ascii=False)


def written(source):
    return json.loads(Record.loads(source).dumps())


def refusal(source):
    with pytest.raises(RecordError) as refused:
        Record.loads(source)
    error = pickle.loads(pickle.dumps(refused.value))
    assert str(error).isprintable()
    assert len(str(error)) < 250
    assert str(error).startswith((DAMAGED, FOREIGN)) or error.code == "later-format"
    return f"{error.code}: {str(error).removeprefix(DAMAGED)}", error.event


def test_what_is_read_is_written_back(tmp_path):
    Record.loads(text()).save(tmp_path / "game.json")
    assert json.loads(Record.load(tmp_path / "game.json").dumps()) == GOOD


def test_the_example_in_the_docs_tells_the_story_beside_it():
    page = (Path(__file__).parent.parent / "docs/programmers/records.md").read_text("utf-8")
    source, story = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    assert list(Record.loads(source).story()) == story.splitlines()


def test_names_stay_text_in_the_story():
    story = Record.loads(text(players=["{1}", "{0.real} %s"])).story()
    assert list(story)[1:3] == [
        "{0.real} %s put 4, 5 and 6 face up.",
        "{1} put 10, Jack and Ace face up.",
    ]


def test_a_game_needs_a_name_for_each_seat():
    with pytest.raises(SetupError, match="needs 3 names"):
        new_game("boom", 3).record(["Ann"])


@pytest.mark.parametrize("count", range(len(EVENTS)))
def test_a_record_may_stop_anywhere(count):
    assert last_position(Record.loads(text(events=EVENTS[:count]))).moves == max(0, count - 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_from_windows_are_read(encoding, tmp_path):
    (tmp_path / "game.json").write_bytes(text().replace("\n", "\r\n").encode(encoding))
    assert Record.load(tmp_path / "game.json") == Record.loads("\ufeff" + text())


@pytest.mark.parametrize(
    "changes",
    [
        {"game": " KaBoom "},
        {"rules": {"Twos": " RESET", "threes": "wild"}},
        {"events": [{"shuffle": [f" {card.lower()} " for card in DECK]}, *EVENTS[1:]]},
        {"events": [{"shuffle": [int(c) if c.isdigit() else c for c in DECK]}, *EVENTS[1:]]},
        {"events": [*EVENTS[:2], {"seat": 0, "move": " READY  a 10\tj"}, EVENTS[3]]},
        {"events": [*EVENTS[:3], {"seat": 0, "move": "Play 7 3 7"}]},
        {"events": [event | {"note": "unknown"} for event in EVENTS], "place": "the kitchen"},
        {"events": [*EVENTS[:3], EVENTS[3] | {"ms": -1, "beat": [2, "0"]}], "takebacks": "a few"},
        {"bots": ["easy"]},
        {"bots": [1, {}]},
        {"bots": "no"},
    ],
)
def test_loose_forms_are_read_and_written_in_the_one_spelling(changes):
    assert written(text(**changes)) == GOOD


@pytest.mark.parametrize("rules", [..., None, {}, {"twos": "high"}])
def test_default_rules_may_be_left_out_and_are_never_written(rules):
    assert "rules" not in written(text(rules=rules))


def test_a_boom_number_may_be_a_json_number():
    deck = first_position(new_game("boom", 2).record()).shuffle_due()  # in order, so a 1 opens
    deck[0], deck[11] = deck[11], deck[0]
    events = [{"shuffle": deck}, {"seat": 0, "move": 2}]
    assert Record.loads(text(game="boom", rules=..., events=events)).events[1] == Moved(0, "2")


def test_notes_from_a_live_table_are_kept():
    notes = {"events": [*EVENTS[:3], EVENTS[3] | {"ms": 0, "beat": [1]}], "takebacks": 2}
    notes["bots"] = [None, "a level from the future"]
    assert written(text(**notes)) == GOOD | notes


WRONG_FILES = {
    "a film": (" " * (MOST_RECORD_BYTES + 1), f"too-big: {FOREIGN}It is over 16 MB"),
    "empty": (b" \r\n", f"bad-record: {FOREIGN}It is empty."),
    "a picture": (b"\x89PNG\r\n\x1a\n", f"bad-record: {FOREIGN}It is not text"),
    "Latin-1": (text().encode("latin-1"), f"bad-record: {FOREIGN}It is not text in UTF-8 or"),
    "a spreadsheet": ('1,"game","players"', f"bad-record: {FOREIGN}It cannot be read as JSON"),
    "nested": ("[" * 100_000, f"bad-record: {FOREIGN}Its JSON nests too deeply"),
    "a number": ("1" * 5000, f"bad-record: {FOREIGN}Its JSON nests too deeply, or holds too long"),
    "a list": ("[]", f"bad-record: {FOREIGN}A record is a JSON object"),
    "other JSON": ('{"format": "png"}', f"bad-record: {FOREIGN}A record is a JSON object"),
    "later": ('{"format": 2}', "later-format: The record is in format 2"),
    # The rest are damaged.
    "cut short": (text()[:60], "bad-record: It cannot be read as JSON at line 6"),
    "cut short in UTF-16": (text()[:60].encode("utf-16"), "bad-record: It cannot be read as JSON"),
    "saved twice": (text() * 2, "bad-record: It cannot be read as JSON"),
}


@pytest.mark.parametrize("kind", WRONG_FILES)
def test_a_wrong_file_is_told_from_a_damaged_record(kind):
    source, expected = WRONG_FILES[kind]
    said, event = refusal(source)
    assert said.startswith(expected)
    assert event is None


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_opened_is_refused(name, tmp_path):
    with pytest.raises(RecordError, match="The file cannot be read: ") as refused:
        Record.load(tmp_path / name)
    assert refused.value.code == "no-file"


@pytest.mark.parametrize(
    ("key", "values", "expected"),
    [
        ("format", [..., 0, "1", True], 'bad-record: The record needs "format": 1.'),
        ("format", [2, 10**99], "later-format: .* Upgrade Boomtable to open it."),
        ("game", [..., 7], 'bad-record: The record needs a "game"'),
        ("game", ["snap", "\x1b[2J"], "no-such-game: There is no game"),
        ("players", [..., 2, ["Ann", None]], 'bad-record: The record needs "players"'),
        ("players", [[], ["Ann"], ["Ann"] * 9], "bad-players: Kaboom is for 2 to 8 players"),
        ("rules", [[], "palace", 0], 'bad-record: The record\'s "rules" must be an object'),
        ("rules", [{"target": 50}], "bad-rule: This game has no house rule 'target'."),
        ("rules", [{"twos": None}, {"twos": []}], "bad-rule: The house rule twos cannot be"),
        ("events", [..., {}, None], 'bad-record: The record needs "events"'),
    ],
)
def test_a_broken_heading_is_refused(key, values, expected):
    for value in values:
        said, event = refusal(text(**{key: value}))
        assert re.match(expected, said)
        assert event is None


@pytest.mark.parametrize(
    ("index", "event", "expected"),
    [
        (0, "shuffle", "bad-record: An event is either"),
        (0, {"seat": 0}, "bad-record: An event is either"),
        (0, EVENTS[0] | EVENTS[1], "bad-record: An event is either"),
        (0, {"shuffle": "K 3 10"}, "bad-record: A shuffle is a list of cards."),
        (0, {"shuffle": ["Jester"]}, "bad-record: 'Jester' is not a card in Kaboom."),
        (0, {"shuffle": [["K"]]}, r"bad-record: \['K'\] is not a card"),
        (
            0,
            {"shuffle": ["K", *DECK[1:]]},
            "wrong-shuffle: .* lacks 1 of 2 and has 1 too many of K",
        ),
        (0, {"shuffle": []}, "wrong-shuffle: The shuffle must list the 52 cards that are due"),
        (0, EVENTS[1], "shuffle-due: The cards must be shuffled first."),
        (1, EVENTS[0], "no-shuffle-due: No shuffle is due"),
        (3, {"move": "pickup"}, 'bad-record: A move needs a "seat" that is a whole number'),
        (3, {"seat": True, "move": "pickup"}, 'bad-record: A move needs a "seat"'),
        (3, {"seat": -1, "move": "pickup"}, "no-such-seat: There is no seat -1"),
        (3, {"seat": 10**999, "move": "pickup"}, "no-such-seat: "),
        (3, {"seat": 0, "move": None}, "bad-record: A move is text, not None."),
        (3, {"seat": 0, "move": "snap"}, "unreadable: 'snap' is not a move in Kaboom."),
        (3, {"seat": 1, "move": "play 8"}, "not-your-turn: It is not your turn."),
        (3, {"seat": 0, "move": "play K"}, "not-held: You do not have a King in your hand."),
    ],
)
def test_a_broken_event_is_refused_with_its_index(index, event, expected):
    said, at = refusal(text(events=[*EVENTS[:index], event, *EVENTS[index + 1 :]]))
    assert re.match(expected, said)
    assert at == index


def test_nothing_may_follow_the_end():
    game = new_game("boom", 4, seed=1, rules={"target": 15})
    while not game.over:
        game.play(game.movers()[0], game.legal(game.movers()[0])[0])
    record = game.record()
    last = len(record.events)
    for extra, code in ((Moved(0, "1"), "game-over"), (record.events[0], "no-shuffle-due")):
        record.events[last:] = [extra]
        assert refusal(record.dumps()) == (f"{code}: The game is over.", last)


@pytest.mark.parametrize("changes", [{"rules": {"twos": "@"}}, {"events": [{"shuffle": ["@"]}]}])
def test_a_value_nested_almost_too_deep_to_read_is_still_refused_in_words(changes):
    for depth in range(sys.getrecursionlimit() - 200, sys.getrecursionlimit()):
        said, _ = refusal(text(**changes).replace('"@"', "[" * depth + "]" * depth))
        assert said.startswith("bad-")


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("2030-01-31T18:30:00Z", "2030-01-31T18:30:00Z"),
        ("2030-01-31T18:30:00+05:30", "2030-01-31T18:30:00+05:30"),
        ("2030-01-31", "2030-01-31T00:00:00Z"),
        ("last Tuesday", None),
        (20300131, None),
    ],
)
def test_a_date_is_kept_or_if_it_makes_no_sense_dropped(given, written):
    found = {"format": 1, "game": "boom", "players": ["A", "B"], "events": [], "date": given}
    assert json.loads(Record.loads(json.dumps(found)).dumps()).get("date") == written
