"""House rules: typed fields that carry their own help, for the lobby, the CLI and the docs."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cache
from typing import Any, Literal, Self

from boomtable.games.errors import SetupError, quote, suggest
from boomtable.games.integers import whole
from boomtable.sentences import say

RuleValue = str | int | dict[str, int] | None


@dataclass(frozen=True)
class HouseRule:
    """One house rule, described well enough to draw a form for it.

    A ``choice`` is a key of ``options``, whose values explain each. A ``number`` lies between
    ``low`` and ``high``, or is null if its default is. A ``deck`` counts copies of each card.
    """

    kind: Literal["choice", "number", "deck"]
    label: str
    help: str
    default: RuleValue
    options: dict[str, str] = field(default_factory=dict)
    low: int = 0
    high: int = 0
    name: str = ""
    card: str = ""
    """The card whose power it chooses, if it does."""
    labels: dict[str, str] = field(default_factory=dict)
    """Each option in a word or two."""

    def read(self, value: object) -> RuleValue:
        if self.kind == "choice":
            return self._read_choice(value)
        if self.kind == "deck":
            return self._read_deck(value)
        if value is None and self.default is None:
            return None
        number = whole(value)
        if number is None or not self.low <= number <= self.high:
            raise impossible(
                say(
                    "refusal-rule-number",
                    rule=self.name,
                    low=self.low,
                    high=self.high,
                    value=quote(value),
                )
            )
        return number

    def _read_choice(self, value: object) -> str:
        word = value.strip().lower() if isinstance(value, str) else ""
        if word not in self.options:
            advice = suggest(word, self.options)
            raise impossible(
                say("refusal-rule-choice", rule=self.name, value=quote(value), advice=advice)
            )
        return word

    def _read_deck(self, value: object) -> dict[str, int]:
        assert isinstance(self.default, dict)
        if not isinstance(value, Mapping):
            raise impossible(
                f'The house rule {self.name} must count each card, as in {{"1": 12, "2": 12}}.'
            )
        deck: dict[str, int] = {}
        for key, copies in value.items():
            card = str(key).strip().lower()
            if card not in self.default:
                advice = suggest(card, self.default)
                raise impossible(say("refusal-no-such-card", value=quote(key), advice=advice))
            if card in deck:
                raise impossible(f"The deck lists the card {card} twice.")
            count = whole(copies)
            if count is None or count < 0:
                raise impossible(say("refusal-card-copies", value=quote(copies), card=card))
            deck[card] = count
        return {card: deck.get(card, 0) for card in self.default}


def impossible(sentence: str) -> SetupError:
    return SetupError("bad-rule", sentence)


def _declare(rule: HouseRule) -> Any:
    return field(default_factory=lambda: copy(rule.default), metadata={"rule": rule})


# A rule's words are the messages KEY and KEY-help, and for each option KEY-label and KEY-meaning.


def choice(key: str, options: Sequence[str], card: str = "") -> Any:
    """A field that is one of ``options``, the first by default."""
    rank: int | str = int(card) if card.isdigit() else card  # in Fluent, [7] is not "7"
    label, help = say(key, card=rank), say(f"{key}-help", card=rank)
    meanings = {each: say(f"{key}-meaning", option=each, card=rank) for each in options}
    labels = {each: say(f"{key}-label", option=each) for each in options}
    return _declare(
        HouseRule("choice", label, help, options[0], meanings, card=card, labels=labels)
    )


def number(key: str, *, default: int | None, low: int, high: int) -> Any:
    return _declare(HouseRule("number", say(key), say(f"{key}-help"), default, low=low, high=high))


def card_counts(key: str, *, default: dict[str, int]) -> Any:
    return _declare(HouseRule("deck", say(key), say(f"{key}-help"), default))


@dataclass(frozen=True)
class HouseRules:
    """The house rules of one game. Each game adds its fields."""

    @classmethod
    @cache
    def described(cls) -> dict[str, HouseRule]:
        return {each.name: replace(each.metadata["rule"], name=each.name) for each in fields(cls)}

    @classmethod
    @cache
    def usual(cls) -> Self | None:
        """The defaults, made once, unless they hold a deck, which one game could change for all."""
        return None if any(rule.kind == "deck" for rule in cls.described().values()) else cls()

    @classmethod
    def read(cls, given: Mapping[str, object], players: int) -> Self:
        """Check rules from outside. Those left out keep their defaults.

        A name such as ``deck.wild`` changes one card of the deck.
        """
        if not isinstance(given, Mapping):
            raise impossible(f"House rules are names with values, not {quote(given)}.")
        rules = cls.described()
        if not given and (usual := cls.usual()):
            usual.check(players)
            return usual
        values: dict[str, RuleValue] = {}
        cards: list[tuple[str, str, object]] = []
        for key, value in given.items():
            name, dot, card = str(key).strip().lower().partition(".")
            if dot and name in rules and rules[name].kind == "deck":
                cards.append((name, card, value))
                continue
            name += dot + card
            if name not in rules:
                raise impossible(
                    say("refusal-no-such-rule", value=quote(key), advice=suggest(name, rules))
                )
            values[name] = cls.read_one(rules[name], value)
        for name, card, copies in cards:
            deck = values.get(name, rules[name].default)
            assert isinstance(deck, dict)
            values[name] = rules[name].read({**deck, card: copies})
        house = cls(**values)
        house.check(players)
        return house

    @classmethod
    def read_one(cls, rule: HouseRule, value: object) -> RuleValue:
        return rule.read(value)

    def __setstate__(self, saved: dict[str, RuleValue]) -> None:
        """A pickle from an earlier release lacks the rules that have been added since."""
        vars(self).update(vars(type(self)()) | saved)

    def check(self, players: int) -> None:
        """Refuse what no single field can know to be impossible."""

    def changes(self) -> dict[str, RuleValue]:
        """The rules that differ from the default."""
        return {
            name: copy(getattr(self, name))
            for name, rule in self.described().items()
            if getattr(self, name) != rule.default
        }
