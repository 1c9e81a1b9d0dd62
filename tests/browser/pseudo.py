"""A made-up language: English, longer, with no plain letter left. So real English stands out."""

import json
import re
from string import ascii_letters

from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Visitor

from boomtable.games import BOXES
from boomtable.server.web_client import built_folder
from tests.browser.words import Words, fluent_of

STANDS_IN_FOR = "zh-Hans"
"""The page takes it for this language, whose dates and lists have no Latin letters either."""
ACCENTED = str.maketrans(ascii_letters, "àƀçðéƒĝĥîĵķĺṁñöþɋŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĹṀÑÖÞɊŔŠŢÛṼŴẊÝŽ")


def disguised(text):
    """Each a, e and o is doubled, which adds about a quarter. Tags and entities are kept."""

    def one(found):
        return found[1] or re.sub("[aeo]", r"\g<0>\g<0>", found[0]).translate(ACCENTED)

    return re.sub(r"(<[^>]*>|&\w+;)|[A-Za-z]+", one, text)


class _Disguise(Visitor):
    def visit_Message(self, node):  # noqa: N802
        self.is_title = node.id.name in [f"{game}-title" for game in BOXES]
        self.generic_visit(node)

    def visit_TextElement(self, node):  # noqa: N802
        # A game's title is the same in every language, so it gets no longer.
        node.value = node.value.translate(ACCENTED) if self.is_title else disguised(node.value)


_resource = parse(fluent_of("en"), with_spans=False)
_Disguise().visit(_resource)
FLUENT = serialize(_resource).replace("[one]", "[1]")  # Chinese has no singular
PSEUDO = Words(FLUENT)


def speak_pseudo(context):
    [english] = built_folder().glob("assets/languages/en/*.json")
    pages = json.loads(english.read_text("utf-8"))["rules"]
    words = {"messages": FLUENT, "rules": {game: disguised(page) for game, page in pages.items()}}
    context.route(f"**/languages/{STANDS_IN_FOR}/*.json", lambda route: route.fulfill(json=words))
