"""A notification as the service worker shows it, in its reader's language."""

from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from boomtable.protocol.push import Notification
from boomtable.sentences import Sentence

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LOCALES = files("boomtable") / "locales"
LANGUAGES = sorted(each.name for each in LOCALES.iterdir() if each.is_dir())
ENGLISH = "en"
LONGEST_TITLE = 150  # a whole message must fit in 4 kB, however long the players' names are


def language_for(tag: str) -> str:
    """``es-MX`` finds Spanish, and a language that we lack finds English."""
    kin = [each for each in LANGUAGES if each.split("-")[0] == tag.split("-")[0].lower()]
    return tag if tag in kin else [*kin, ENGLISH][0]


def notification(title: str, body: str, wanted: str, app: str, code: str) -> Notification:
    """The ``title`` and ``body`` are from ``say``, or else need no translation."""
    language = language_for(wanted)
    title, body = _worded(title, language)[:LONGEST_TITLE], _worded(body, language)
    return Notification(title, body, language, f"{app}/t/{code}", code)


@cache
def _bundle(language: str) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language, ENGLISH], use_isolating=False)
    for each in (language, ENGLISH):  # the first message with a key is kept
        if (file := LOCALES / each / "notifications.ftl").is_file():
            bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle


def _worded(sentence: str, language: str) -> str:
    from babel.lists import format_list

    if not isinstance(sentence, Sentence):
        return sentence
    bundle, locale = _bundle(language), language.replace("-", "_")
    args = {
        name: value if isinstance(value, str | int) else format_list(value, locale=locale)
        for name, value in sentence.args.items()
    }
    pattern = bundle.get_message(sentence.key).value
    assert pattern
    return str(bundle.format_pattern(pattern, args)[0])
