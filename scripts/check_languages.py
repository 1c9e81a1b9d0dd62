"""Check the English against the code, and each translation against the English.

python -m scripts.check_languages [LANGUAGE...]
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from babel import Locale, UnknownLocaleError
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from scripts.keys_in_code import ROOT, faults_in_python, python_files, quoted_in_code

LOCALES = ROOT / "src" / "boomtable" / "locales"
PLURAL_FORMS = {"zero", "one", "two", "few", "many"}
FUNCTIONS = {"ANY", "CARDS", "COUNT", "EACH", "EITHER", "NUMBER", "WHO"}
COUNTS = range(1000)
"""Nothing is counted in millions, for which some languages have a form of their own."""
FREE = {"cards", "card-count"}
"""Each language builds these as its grammar needs."""


@dataclass
class Message(Visitor):
    """What a message asks of the code, and of other messages."""

    file: str
    shown: set[str] = field(default_factory=set)
    """The arguments that it puts into its text."""
    choices: list[tuple[str, set[str]]] = field(default_factory=list)
    """Each selector, as ``$pile`` or ``COUNT($cards)``, with the keys of its variants."""
    tags: set[str] = field(default_factory=set)
    references: set[str] = field(default_factory=set)
    functions: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)

    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        self.tags.update(re.findall(r"</?\w+>", node.value))

    def visit_VariableReference(self, node: ast.VariableReference) -> None:  # noqa: N802
        self.shown.add(f"${node.id.name}")

    def visit_MessageReference(self, node: ast.MessageReference) -> None:  # noqa: N802
        self.references.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:  # noqa: N802
        self.references.add(f"-{node.id.name}")

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:  # noqa: N802
        self.functions.add(node.id.name)
        named = node.arguments.named
        self.forms.update(each.value.value for each in named if each.name.name == "form")
        self.generic_visit(node)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        shown = set(self.shown)
        self.visit(node.selector)
        self.shown = shown
        self.choices.append((spelled(node.selector), {spelled(each.key) for each in node.variants}))
        self.visit(node.variants)

    def add(self, other: "Message") -> None:
        self.shown |= other.shown
        self.tags |= other.tags
        self.choices += other.choices

    def keys(self, selector: str) -> set[str]:
        return set().union(*(keys for each, keys in self.choices if each == selector))

    @property
    def arguments(self) -> set[str]:
        return self.shown | {name for each, _ in self.choices for name in arguments_in(each)}


def spelled(node: ast.SyntaxNode) -> str:
    match node:
        case ast.VariableReference():
            return f"${node.id.name}"
        case ast.FunctionReference():
            return f"{node.id.name}({', '.join(map(spelled, node.arguments.positional))})"
        case ast.Identifier():
            return node.name
        case ast.Literal():
            return node.value
    return type(node).__name__


def arguments_in(selector: str) -> list[str]:
    return re.findall(r"\$[\w-]+", selector)


def words_among(keys: set[str]) -> set[str]:
    """The variants that the code chooses by name, such as ``left``."""
    return {key for key in keys - PLURAL_FORMS - {"other"} if not key.isdigit()}


class Language:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.faults: list[str] = []
        self.messages: dict[str, Message] = {}
        for path in sorted(folder.rglob("*.ftl")):
            self._read(path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8"))

    def _read(self, file: str, text: str) -> None:
        for entry in parse(text).body:
            if isinstance(entry, ast.Junk):
                [why, *_] = entry.annotations
                line = text.count("\n", 0, why.span.start) + 1
                self.faults.append(f"{file}, line {line}: {why.message}")
            elif isinstance(entry, ast.Message | ast.Term):
                key = "-" * isinstance(entry, ast.Term) + entry.id.name
                if key in self.messages:
                    self.faults.append(f"{file}: {key} is defined twice")
                self.messages[key] = Message(file)
                self.messages[key].visit(entry)

    def whole(self, key: str, within: frozenset[str] = frozenset()) -> Message:
        """A message together with those that it takes in."""
        own = self.messages[key]
        whole = Message(own.file)
        whole.add(own)
        for other in (own.references & self.messages.keys()) - within:
            whole.add(self.whole(other, within | {key}))
        return whole


def key_faults(language: Language, english: Language) -> Iterator[str]:
    for key, source in english.messages.items():
        if key not in language.messages or language.messages[key].file != source.file:
            yield f"{source.file}: {key} is missing"
    card_forms = language.whole("cards").keys("$form") if "cards" in language.messages else set()
    for key, message in language.messages.items():
        if key not in english.messages:
            yield f"{message.file}: {key} is unused, since English has no such key"
        unknown = message.references - language.messages.keys()
        for name in unknown | (message.functions - FUNCTIONS) | (message.forms - card_forms):
            yield f"{message.file}: {key} refers to {name}, which is not defined"


def argument_faults(message: Message, source: Message) -> Iterator[str]:
    for name in sorted(message.arguments - source.arguments):
        yield f"uses {name}, which English does not"
    for name in sorted(source.shown - message.arguments):
        yield f"lacks {name}"
    for selector in dict(source.choices):
        if selector.startswith("WHO("):  # each language knows where it needs a second person
            continue
        wanted, found = words_among(source.keys(selector)), words_among(message.keys(selector))
        if found != wanted and (found or selector not in message.shown):
            yield f"must choose by {selector} among: {', '.join(sorted(wanted))}"
    if message.tags != source.tags:
        yield f"must have the tags that English has: {' '.join(sorted(source.tags)) or 'none'}"


def plural_faults(message: Message, source: Message, forms: dict[int, str]) -> Iterator[str]:
    counted = {each for each, keys in source.choices + message.choices if keys & PLURAL_FORMS}
    for selector in sorted(counted):
        for keys in [keys for each, keys in message.choices if each == selector] or [set()]:
            needed = {form for count, form in forms.items() if str(count) not in keys}
            if lacking := needed - keys - {"other"}:
                yield f"lacks the plural forms of {selector}: {', '.join(sorted(lacking))}"


def page_faults(language: Language, english: Language) -> Iterator[str]:
    def shape(page: Path) -> list[str]:
        found = re.findall(r"^#|[:：]\*\*", page.read_text(encoding="utf-8"), re.MULTILINE)
        return [each[-1] for each in found]

    for source in sorted(english.folder.glob("*.md")):
        page = language.folder / source.name
        if not page.exists():
            yield f"{source.name} is missing"
        elif shape(page) != shape(source):
            yield f"{source.name} must have the headings and the rulings that English has"


def translation_faults(folder: Path, english: Language) -> Iterator[str]:
    try:
        plural_form = Locale.parse(folder.name, sep="-").plural_form
    except (ValueError, UnknownLocaleError):
        yield "the folder's name must be a language's tag, such as it or pt-BR"
        return
    forms = {count: plural_form(count) for count in COUNTS}
    language = Language(folder)
    yield from language.faults
    yield from key_faults(language, english)
    for key in [key for key in english.messages if key in language.messages and key not in FREE]:
        message, source = language.whole(key), english.whole(key)
        faults = [*argument_faults(message, source), *plural_faults(message, source, forms)]
        yield from (f"{message.file}: {key} {fault}" for fault in faults)
    yield from page_faults(language, english)


def code_faults(english: Language) -> Iterator[str]:
    used = quoted_in_code().union(*(each.references for each in english.messages.values()))
    for key in sorted(english.messages.keys() - used):
        yield f"en: {english.messages[key].file}: {key} is unused"
    arguments = {
        key: {name.removeprefix("$") for name in english.whole(key).arguments}
        for key, message in english.messages.items()
        if not message.file.startswith("page/")
    }
    for file in python_files():
        for fault in faults_in_python(file.read_text(encoding="utf-8"), arguments):
            yield f"{file.relative_to(ROOT)}, {fault}"


def faults_in(codes: list[str]) -> Iterator[str]:
    english = Language(LOCALES / "en")
    yield from code_faults(english)
    for folder in [LOCALES / code for code in codes] or sorted(LOCALES.glob("*/")):
        yield from (f"{folder.name}: {fault}" for fault in translation_faults(folder, english))


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(sys.argv[1:])) or None)
