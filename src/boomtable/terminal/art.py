"""Cards and colours. A drawing is a list of lines, and says nothing by colour alone."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.text import Text

Drawing = list[Text]

# NIGHT is lighter than on the web, or a terminal with 256 colours would take it for INK.
INK, NIGHT, CREAM, HAZE = "#141b3c", "#343f7c", "#fff6e0", "#a9b1d9"
ORANGE, MUSTARD, TEAL, SKY = "#ff7438", "#ffc53d", "#2cc4b5", "#6db9ff"
PINK, LIME, VIOLET, RED = "#ff8fb4", "#a5d653", "#b399ff", "#ff6163"

# By rank. A board that has other cards passes their colours in.
COLOURS = {
    card: colour
    for colour, cards in {
        LIME: "0 7 K",
        RED: "1 A",
        MUSTARD: "2",
        TEAL: "3 9",
        SKY: "4 J",
        VIOLET: "5 JK",
        ORANGE: "6 10",
        PINK: "8 Q",
    }.items()
    for card in cards.split()
}


def card(
    colour: str, rows: Sequence[str], width: int = 5, *, chosen: bool = False, dull: bool = False
) -> Drawing:
    """A card with these rows on its face. A chosen one has a double edge, a dull one a dotted."""
    style = f"{CREAM} on {NIGHT}" if dull else f"bold {INK} on {colour}"
    return _framed(rows, width, "╔═╗║╚╝" if chosen else "╭┄╮┆╰╯" if dull else "╭─╮│╰╯", style)


def back(rows: Sequence[str], width: int = 7) -> Drawing:
    return _framed(rows, width, "╭─╮│╰╯", f"{MUSTARD} on {NIGHT}")


def gap(rows: Sequence[str], width: int = 7) -> Drawing:
    """Where a card could lie."""
    return _framed(rows, width, "╭┄╮┆╰╯", HAZE)


def face(name: str, mark: str = "") -> Drawing:
    """A card on the table."""
    return card(COLOURS[name], [f"{name:<5}", name, mark or f"{name:>5}"], 7)


def stack(
    name: str, held: int, key: str, *, chosen: int = 0, dull: bool = False, mark: str = ""
) -> Drawing:
    """All of one kind in a hand, over its key. It is raised and ticked when some are chosen."""
    drawn = card(
        COLOURS[name], [name, f"×{held}" if held > 1 else ""], chosen=chosen > 0, dull=dull
    )
    if mark:  # in the bottom edge, since the face is full
        edge = drawn[-1]
        drawn[-1] = Text(edge.plain[0] + mark + edge.plain[-1], edge.style)
    label = Text(f"{key:^5}", HAZE)
    if chosen:
        return [*drawn, Text(f"{f'✓{chosen}' if held > 1 else '✓':^5}", f"bold {MUSTARD}"), label]
    return [Text(), *drawn, label]


def chips(cards: Iterable[str]) -> Text:
    """Cards small enough for a line."""
    return Text(" ").join(Text(each, f"bold {COLOURS[each]}") for each in cards)


def captioned(drawing: Drawing, caption: str) -> Drawing:
    width = max(len(caption), drawing[0].cell_len)
    return [fit(line, width, centre=True) for line in [*drawing, Text(caption, HAZE)]]


def beside(drawings: Sequence[Drawing], space: int = 1) -> Drawing:
    widths = [max((line.cell_len for line in drawing), default=0) for drawing in drawings]
    return [
        Text(" " * space).join(map(fit, row, widths))
        for row in zip_longest(*drawings, fillvalue=Text())
    ]


def fit(line: Text, width: int, centre: bool = False) -> Text:
    """Exactly this wide. The padding takes none of the line's colours."""
    spare = width - line.cell_len
    if spare < 0:
        cut = line.copy()
        cut.truncate(width, overflow="ellipsis", pad=True)
        return cut
    left = spare // 2 if centre else 0
    return Text.assemble(" " * left, line, " " * (spare - left))


def _framed(rows: Sequence[str], width: int, edges: str, style: str) -> Drawing:
    top_left, level, top_right, side, bottom_left, bottom_right = list(edges)
    inner = width - 2
    lines = [
        top_left + level * inner + top_right,
        *(f"{side}{row:^{inner}}{side}" for row in rows),
        bottom_left + level * inner + bottom_right,
    ]
    return [Text(line, style) for line in lines]
