"""Our own Markdown in a terminal: headings, paragraphs and lists, with bold and code in them."""

import os
import shutil
import sys
from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

import typer
from markdown_it import MarkdownIt
from markdown_it.token import Token

WIDEST = 100
# Each is the parameters of a terminal's escape.
PLAIN, BOLD, HEADING, CODE = "", "1", "1;35", "36"

Letters = list[tuple[str, str]]
"""Each character with its style."""


def show(markdown: str) -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST)
    styled = _takes_styles()
    lines = ("".join(_spelled(line, styled)) for line in _lines(markdown, width))
    typer.echo("\n".join(lines).strip("\n"), color=styled)


def _takes_styles() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()


def _lines(markdown: str, width: int) -> Iterator[Letters]:
    indents: list[int] = []
    marker, style = "", PLAIN
    for token in MarkdownIt().parse(markdown):
        if token.level == 0 and token.nesting == 1:
            yield []
            style = HEADING if token.type == "heading_open" else PLAIN
        if token.type == "list_item_open":
            marker = f" {token.info}{token.markup} "
            indents.append(len(marker))
        elif token.type == "list_item_close":
            indents.pop()
        elif token.type == "inline":
            indent = sum(indents)
            for line in _wrapped(_letters(token, style), max(width - indent, 1)):
                yield [(marker.rjust(indent), PLAIN), *line]
                marker = ""


def _letters(inline: Token, around: str) -> Letters:
    letters: Letters = []
    style = around
    for token in inline.children or []:
        if token.nesting:
            style = BOLD if token.nesting == 1 else around
        text = " " if token.type == "softbreak" else token.content
        letters += [(each, CODE if token.type == "code_inline" else style) for each in text]
    return letters


def _wrapped(letters: Letters, width: int) -> Iterator[Letters]:
    text, end = "".join(each for each, _ in letters), 0
    for line in wrap(text, width, break_on_hyphens=False, break_long_words=False):
        start = text.index(line, end)
        end = start + len(line)
        yield letters[start:end]


def _spelled(line: Letters, styled: bool) -> Iterator[str]:
    for style, run in groupby(line, key=lambda letter: letter[1]):
        text = "".join(each for each, _ in run)
        yield f"\x1b[{style}m{text}\x1b[0m" if style and styled else text
