"""docs/surface.txt lists all that is promised. To rewrite it: python tests/test_surface.py"""

import inspect
import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from enum import EnumType
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_overloads, get_type_hints
from unittest.mock import Mock

import typer

from boomtable.cli import app
from boomtable.fairness import Proof
from boomtable.games import BOXES
from boomtable.games.countdown.view import Reveal, Shown
from boomtable.games.house import HouseRules
from boomtable.server.http.app import make_app
from boomtable.server.settings import Settings

DOCS = Path(__file__).parent.parent / "docs"
MODULES = ["boomtable", "boomtable.bots", "boomtable.lab", "boomtable.rl"]
# The library makes the objects of any other class, so its constructor is no promise.
MADE_BY_USERS = {
    "Advice",
    "Moved",
    "Pace",
    "Pairing",
    "Record",
    "Shuffled",
    "Sweep",
    "Tournament",
    "Trial",
}
HEADING = """\
What Boomtable promises to programs: see library.md. It may grow, and never shrink.
Written by: python tests/test_surface.py"""


def exports():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def is_ours(kind):
    return kind.__module__.startswith("boomtable")


def library() -> Iterator[str]:
    for module, name, thing in exports():
        if inspect.isclass(thing):
            yield from describe(f"{module}.{name}", thing)
        elif callable(thing):
            yield f"{module}.{name}{signature(thing)}"
        else:
            yield f"{module}.{name} = {thing!r}"


def handed_out() -> Iterator[str]:
    for kind in [*(box.rules for box in BOXES.values()), Reveal, Shown, Proof]:
        yield from describe(kind.__name__, kind)


def describe(title, kind) -> Iterator[str]:
    exported = [thing for _, _, thing in exports()]
    base = next(each for each in kind.__mro__[1:] if each in exported or not is_ours(each))
    yield f"class {title}" + ("" if base is object else f"({base.__name__})")
    if kind.__name__ in MADE_BY_USERS:
        yield f"    {kind.__name__}{signature(kind.__init__).removesuffix(' -> None')}"
    hints = get_type_hints(kind)
    narrowed = set(inspect.get_annotations(kind))
    for name in sorted(members(kind) - (members(base) - narrowed)):
        member = getattr(kind, name, None)
        if isinstance(member, property):
            yield f"    .{name}: {spell(get_type_hints(member.fget)['return'])}"
        elif inspect.isroutine(member):
            yield from (f"    .{name}{signature(it)}" for it in get_overloads(member) or [member])
        else:
            yield f"    .{name}: {spell(hints.get(name, Any))}"


def signature(function):
    hints, words = get_type_hints(function), []
    for name, each in inspect.signature(function).parameters.items():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if name != "self":
            default = "" if each.default is each.empty else f" = {each.default!r}"
            words.append(f"{name}: {spell(hints[name])}{default}")
    return f"({', '.join(words)}) -> {spell(hints['return'])}"


def spell(hint):
    """Without the modules that types live in, as those are internal."""
    return re.sub(r"(\w+\.)+|~", "", inspect.formatannotation(hint)).replace("NoneType", "None")


def members(kind):
    """Public names, with any that a method sets on ``self``."""
    if issubclass(kind, HouseRules):  # a view's rules are promised as plain values
        return {each.name for each in fields(kind)}
    names = set(dir(kind)) | {each.name for each in (fields(kind) if is_dataclass(kind) else [])}
    for each in kind.__mro__:
        names |= set(inspect.get_annotations(each))
        if is_ours(each):
            names |= set(re.findall(r"self\.(\w+)(?:: .+)? = ", inspect.getsource(each)))
    return {name for name in names if not name.startswith("_")}


def commands() -> Iterator[str]:
    program = typer.main.get_command(app)
    for name, command in [("", program), *sorted(program.commands.items())]:
        yield f"boomtable {name}".strip()
        declared = inspect.signature(command.callback).parameters
        for each in command.params:
            words = [" / ".join([*each.opts, *each.secondary_opts])]
            if not getattr(each, "is_flag", False):
                kind = get_args(declared[each.name].annotation)[0]  # of Annotated[kind, option]
                spelled = " | ".join(kind) if isinstance(kind, EnumType) else spell(kind)
                words.append(f"<{spelled.removesuffix(' | None')}>")
            if each.required:
                words.append("required")
            if each.default is not None and each.default is not False:
                words.append(f"= {each.default}")
            if each.envvar:
                words.append(f"${each.envvar}")
            yield f"    {' '.join(words)}"


def routes() -> list[str]:
    router = make_app(Mock(settings=Settings())).router
    found = sorted((route.resource.canonical, route.method) for route in router.routes())
    return [f"{method} {path}" for path, method in found if method != "HEAD"]


def listing():
    parts = {
        "Python": library(),
        "Python: found in views and records, and not to be imported": handed_out(),
        "Commands": commands(),
        "Routes": routes(),
    }
    sections = ["\n".join([f"# {title}\n", *lines]) for title, lines in parts.items()]
    return "\n\n".join([HEADING, *sections]) + "\n"


def test_the_surface_is_as_listed():
    listed = (DOCS / "surface.txt").read_text("utf-8")
    assert listing() == listed, "If the change is meant, run: python tests/test_surface.py"


def test_every_exported_name_is_in_the_docs():
    pages = [DOCS / "programmers" / page for page in ["library.md", "lab.md", "rl.md"]]
    docs = "".join(page.read_text("utf-8") for page in pages)
    assert [name for _, name, _ in exports() if not re.search(rf"`{name}\b", docs)] == []


if __name__ == "__main__":
    (DOCS / "surface.txt").write_text(listing(), "utf-8")
