"""The checks that keep the languages whole can fail, and what is made from the files is fresh."""

import json
import pickle
import shutil

import msgspec
import pytest
from fontTools.ttLib import TTFont

from boomtable import IllegalMoveError, new_game
from boomtable.bots import advise
from boomtable.games import BOXES
from boomtable.protocol import Problem
from boomtable.sentences import say
from boomtable.tables.encoding import encode
from scripts import english, fonts
from scripts.check_languages import LOCALES, Language, code_faults, translation_faults
from scripts.keys_in_code import faults_in_python

PLURAL = "count-wins =\n    { $count ->\n        [one] one\n       *[other] { $count }\n    }"


@pytest.fixture(scope="module")
def source():
    return Language(LOCALES / "en")


def rewritten(folder, code, key, message):
    """A copy of a language, with one message replaced."""
    copy = shutil.copytree(LOCALES / code, folder / code)
    file = copy / Language(copy).messages[key].file
    before, _, after = f"\n{file.read_text('utf-8')}\nend".partition(f"\n{key} =")
    rest = after.splitlines()[1:]
    while rest[0].startswith(" "):
        rest.pop(0)
    file.write_text("\n".join([before, message, *rest[:-1], ""]), "utf-8")
    return copy


@pytest.mark.parametrize(
    ("code", "key", "message", "fault"),
    [
        ("es", "close", "", "close is missing"),
        ("es", "close", "close = a\nshut = b", "shut is unused"),
        ("es", "close", "close = a\nclose = b", "close is defined twice"),
        ("es", "close", "close = { CARD($card) }", "refers to CARD"),
        ("fr", "close", "close = { oops", "line"),
        ("fr", "news-win", "news-win = gagné", "news-win lacks $name"),
        ("fr", "news-win", "news-win = { $name } { $nom }", "uses $nom"),
        ("de", "count-wins", "count-wins = { $count } Siege", "plural forms of $count: one"),
        ("ar", "count-wins", PLURAL, "plural forms of $count: few, many, two, zero"),
        ("de", "countdown-side", "countdown-side = Links", "choose by $side among: left, right"),
        ("de", "lobby-rule", "lobby-rule = { $rule }: { $value }", "must have the tags"),
    ],
)
def test_a_faulty_translation_is_caught(tmp_path, source, code, key, message, fault):
    faults = list(translation_faults(rewritten(tmp_path, code, key, message), source))
    assert any(fault in each for each in faults), faults


def test_a_language_needs_only_its_own_plural_forms(tmp_path, source):
    copy = rewritten(tmp_path, "zh-Hans", "count-wins", "count-wins = { $count }")
    assert list(translation_faults(copy, source)) == []


def test_a_rules_page_must_keep_its_rulings(tmp_path, source):
    copy = shutil.copytree(LOCALES / "es", tmp_path / "es")
    (copy / "boom.md").write_text((copy / "boom.md").read_text("utf-8")[:-300], "utf-8")
    [fault] = translation_faults(copy, source)
    assert fault.startswith("boom.md must have")


def test_english_that_the_code_lacks_or_never_says_is_caught(tmp_path):
    copy = rewritten(tmp_path, "en", "refusal-locked", "refusal-bolted = Bolted.")
    unused, *missing = code_faults(Language(copy))
    assert unused == "en: refusals.ftl: refusal-bolted is unused"
    assert {each.rpartition(": ")[2] for each in missing} == {
        "refusal-locked is missing from the English"
    }
    faults = faults_in_python('say("news-win", who="Ann")', {"news-win": {"name"}})
    assert list(faults) == ["line 1: news-win needs name"]


def test_the_english_that_python_reads_is_fresh():
    assert english.TARGET.read_text("utf-8") == english.parsed(), "Run: python scripts/english.py"


@pytest.mark.parametrize("weight", ["regular", "bold"])
@pytest.mark.parametrize("code", fonts.SOURCES)
def test_a_font_has_every_character_of_its_language(code, weight):
    held = TTFont(LOCALES / code / "fonts" / f"{weight}.woff2").getBestCmap()
    lacking = {each for each in fonts.characters_of(code) if ord(each) not in held}
    assert lacking == set(), "Run: python scripts/fonts.py"


def test_a_sentence_travels_with_its_key_and_arguments():
    cause = say("record-not-json", line=2, column=7)
    sentence = pickle.loads(pickle.dumps(say("record-damaged", cause=cause)))  # as from a worker
    assert json.loads(encode(Problem(sentence, "bad-record"))) == {
        "error": "This file is damaged. It cannot be read as JSON at line 2, column 7.",
        "code": "bad-record",
        "phrases": {
            "error": {
                "key": "record-damaged",
                "args": {"cause": {"key": "record-not-json", "args": {"line": 2, "column": 7}}},
            }
        },
    }


@pytest.mark.parametrize("name", BOXES)
def test_the_library_hands_out_plain_text(name):
    """A strict encoder refuses any subclass of str."""
    game = new_game(name, players=2, seed=1)
    seat = game.movers()[0]
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(seat, {"boom": "resume", "kaboom": "pickup", "countdown": "draw deck"}[name])
    error = pickle.loads(pickle.dumps(refusal.value, protocol=0))
    why = advise("normal", game.view(seat), game.legal(seat), 1).why
    given = [error.args, error.sentence, why, game.view(seat), *game.record().story()]
    assert error.sentence.encode() in msgspec.json.encode(given)
