"""Finding things by what they say, in whichever language a page speaks."""

import re
from functools import cache

from fluent.syntax import ast, parse

from scripts.check_languages import LOCALES

CODES = sorted(each.name for each in LOCALES.iterdir())
ISOLATES = "[\u2068\u2069]?"


def fluent_of(code):
    return "\n".join(each.read_text("utf-8") for each in sorted((LOCALES / code).rglob("*.ftl")))


class Words:
    """``says("close", "done")`` matches the whole of either message, whatever its arguments."""

    def __init__(self, fluent):
        entries = parse(fluent, with_spans=False).body
        self.messages = {each.id.name: each for each in entries if isinstance(each, ast.Message)}

    def __call__(self, *keys, start=False):
        """With ``start``, more may follow."""
        either = "|".join(self._pattern(self.messages[key].value) for key in keys)
        either = either.replace("/", r"\/")  # Playwright ends a pattern at a bare one
        return re.compile(rf"^\s*(?:{either})" + ("" if start else r"\s*$"))

    def keys(self, part):
        return [key for key in self.messages if part in key]

    def _pattern(self, node):
        match node:
            case ast.Pattern():
                return "".join(map(self._pattern, node.elements))
            case ast.TextElement():
                return r"\s*".join(map(re.escape, re.split(r"(?:\s|</?\w+>)+", node.value)))
            case ast.Placeable():
                return f"{ISOLATES}(?:{self._pattern(node.expression)}){ISOLATES}"
            case ast.SelectExpression():
                return "|".join(self._pattern(each.value) for each in node.variants)
            case ast.MessageReference():
                return self._pattern(self.messages[node.id.name].value)
        return ".*"


@cache
def words_of(code):
    return Words(fluent_of(code))


ENGLISH = words_of("en")
