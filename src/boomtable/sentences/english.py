"""Words a message in English with the standard library alone, which has no reader for Fluent.

scripts/english.py has parsed the messages into english.json.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from pkgutil import get_data
from typing import Any

MESSAGES: dict[str, list[Any]] = json.loads(get_data("boomtable.sentences", "english.json") or "")


def word(key: str, args: Mapping[str, Any]) -> str:
    return _fill(MESSAGES[key], args)


def either(words: Iterable[str], joint: str = "or") -> str:
    """``either("abc")`` is ``"a, b or c"``."""
    *rest, last = words
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def counted(count: int, thing: str) -> str:
    """``"1 card"``, ``"17 cards"``. It is for the terminal and the lab, which are English only."""
    return f"{count} {thing}{'' if count == 1 else 's'}"


@lru_cache(maxsize=1024)
def some(count: int, card: str, form: str = "a") -> str:
    """``"a 7"``, ``"an 8"``, ``"three Queens"``."""
    return word("cards", {"card": card, "count": count, "form": form})


def _grouped(cards: list[str], form: str) -> str:
    if len(cards) == 1:
        return some(1, cards[0], form)
    return either([some(cards.count(card), card, form) for card in dict.fromkeys(cards)], "and")


FUNCTIONS: dict[str, Callable[[list[str], str], str | int]] = {
    "CARDS": _grouped,
    "EACH": lambda cards, form: either([some(1, card, form) for card in cards], "and"),
    "ANY": lambda cards, form: either([some(1, card, form) for card in cards]),
    "COUNT": lambda items, _: len(items),
    "EITHER": lambda words, _: either(words),
}


def _fill(pattern: list[Any], args: Mapping[str, Any]) -> str:
    return "".join([part if type(part) is str else str(_value(part, args)) for part in pattern])


def _value(part: list[Any], args: Mapping[str, Any]) -> str | int:
    kind = part[0]
    if kind == "argument":
        value = args[part[1]]
        return value if isinstance(value, (str, int)) else either(value, "and")
    if kind == "message":
        return word(part[1], args)
    if kind == "select":
        _, selector, variants, default = part
        value = _value(selector, args)
        chosen = variants.get(str(value), variants.get("one") if value == 1 else None)
        return _fill(variants[default] if chosen is None else chosen, args)
    value = args[part[1]]
    return FUNCTIONS[kind]([str(value)] if isinstance(value, (str, int)) else value, part[2])
