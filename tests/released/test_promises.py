"""Nothing that a release's surface.txt promised has gone from today's."""

import ast
import re

import pytest

from tests.released.files import FOLDER

LIMIT = re.compile(r"(--max-\S+ <\w+>) = ([\d.]+)(.*)")
CHOICES = re.compile(r"(\.\w+): Literal(\[.*\])")
CALL = re.compile(r"([\w.]+)(\(.*)")


# Each takes all that it took before. Today's spelling is read as the released one.
WIDENED = {
    "Move | str | Advice": "Move | str",
    "Sequence[str | Callable[[], Bot]] | Mapping[str, str | Callable[[], Bot]]": "Sequence[str]",
    "rules: Mapping[str, object] | None = None, paces: Mapping[str, Pace] | None = None": (
        "rules: Mapping[str, object] = <factory>, paces: Mapping[str, Pace] = <factory>"
    ),
}


def promises(listing):
    """Each line, with the class or command that it stands under."""
    heading = ""
    for line in filter(None, listing.splitlines()):
        member = line.startswith(" ")
        heading = heading if member else line
        yield heading if member else "", line.strip()


def read_call(line):
    """Its name and result, and its positional and keyword-only arguments with their defaults."""
    name, rest = CALL.fullmatch(line).groups()
    [function] = ast.parse(f"def f{re.sub(r'<.*?>', '...', rest)}: pass").body

    def spell(*nodes):
        return tuple(node and ast.unparse(node) for node in nodes)

    args = function.args
    defaults = [None] * (len(args.args) - len(args.defaults)) + args.defaults
    positional = list(map(spell, args.args, defaults))
    keywords = set(map(spell, args.kwonlyargs, args.kw_defaults))
    return (name, spell(function.returns)), positional, keywords


def keeps(then, now):
    if (old := LIMIT.fullmatch(then)) and (new := LIMIT.fullmatch(now)):
        return old.group(1, 3) == new.group(1, 3) and float(new[2]) >= float(old[2])
    if (old := CHOICES.fullmatch(then)) and (new := CHOICES.fullmatch(now)):
        return old[1] == new[1] and set(ast.literal_eval(old[2])) <= set(ast.literal_eval(new[2]))
    if then.endswith(" required") and now == then.removesuffix(" required"):
        return True
    if CALL.fullmatch(then) and CALL.fullmatch(now):
        (name, positional, keywords), today = read_call(then), read_call(now)
        added = [*today[1][len(positional) :], *today[2] - keywords]
        same = (name, positional) == (today[0], today[1][: len(positional)])
        return same and keywords <= today[2] and all(default for _, default in added)
    return then == now


def lost(then, now):
    today = list(promises(now))
    return [
        (heading, line)
        for heading, line in promises(then)
        if (heading, line) not in today
        and not any(under == heading and keeps(line, each) for under, each in today)
    ]


def test_the_surface_has_lost_nothing():
    today = (FOLDER.parents[1] / "docs" / "surface.txt").read_text("utf-8")
    for wider, released in WIDENED.items():
        today = today.replace(wider, released)
    assert lost((FOLDER / "surface.txt").read_text("utf-8"), today) == []


@pytest.mark.parametrize(
    ("then", "now", "kept"),
    [
        ("f(a: int) -> int", "f(a: int, b: int = 0, *, c: int = 0) -> int", True),
        ("f(a: int) -> int", "f(a: int, *, b: int) -> int", False),
        ("f(a: int = 0) -> int", "f(b: int = 0, a: int = 0) -> int", False),
        ("f(*, a: int = 0) -> int", "f() -> int", False),
        ("f() -> int", "f() -> str", False),
        ("--max-log <int> = 5", "--max-log <int> = 10", True),
        ("--max-log <int> = 5", "--max-log <int> = 4", False),
        (".x: Literal['a']", ".x: Literal['a', 'b']", True),
        (".x: Literal['a', 'b']", ".x: Literal['a']", False),
        ("--rule <str> required", "--rule <str>", True),
        ("--rule <str>", "--rule <str> required", False),
        ("class A\n    .x: int", "class A\nclass B\n    .x: int", False),
    ],
)
def test_what_counts_as_a_loss(then, now, kept):
    assert (lost(then, now) == []) == kept
