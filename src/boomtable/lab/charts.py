"""The report's charts, as SVG to go inside a page."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from io import StringIO
from math import ceil, isfinite, nan, sqrt
from typing import Any

from boomtable.extras import needs_extra
from boomtable.lab.findings import PLAYERS, Line, percentile
from boomtable.lab.intervals import Estimate

with needs_extra("report", "A report"):
    from matplotlib import style
    from matplotlib.axes import Axes
    from matplotlib.colors import LinearSegmentedColormap
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

INK, NIGHT, ORANGE, GREY, FAINT = "#141b3c", "#3b4ba0", "#d9480f", "#6b7190", "#e9e6dc"
CURVES = [NIGHT, ORANGE, "#0b8577", "#8a4fd0", "#9a7b00", "#c2407e", GREY, INK]
MARKERS = "os^Dvp<>"
WIDTH = 5.2  # inches
LONGEST_LABEL = 18
MOST_BARS = 30
LOOK = {
    "svg.fonttype": "none",  # text stays text, to be found and read aloud
    "svg.hashsalt": "boomtable",  # the same result gives the same page
    "text.parse_math": False,
    "font.size": 11,
    "text.color": INK,
    "axes.labelcolor": GREY,
    "axes.axisbelow": True,
    "grid.color": FAINT,
    "xtick.labelcolor": GREY,
    "ytick.labelcolor": INK,
    "xtick.bottom": False,
    "ytick.left": False,
    **{f"axes.spines.{side}": False for side in ("top", "right", "bottom", "left")},
}


def intervals(rows: Mapping[str, Estimate], mark: float, caption: str, shares: bool = True) -> str:
    """A dot and a bar for each row. Those that clear the dashed ``mark`` stand out."""
    with _drawing(height=0.8 + 0.4 * len(rows)) as axes:
        for row, estimate in enumerate(rows.values()):
            colour = ORANGE if estimate.side_of(mark) else NIGHT
            ends = [estimate.low, estimate.high]
            axes.plot(ends, [row, row], color=colour, alpha=0.3, lw=9, solid_capstyle="butt")
            axes.plot([estimate.value], [row], "o", color=colour, markersize=8)
        axes.axvline(mark, color=INK, lw=1, linestyle="--")
        axes.set_yticks(range(len(rows)), [_short(label) for label in rows])
        axes.set_ylim(len(rows) - 0.5, -0.5)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        if shares:
            axes.xaxis.set_major_formatter(_percent)
        axes.grid(axis="x")
        axes.set_xlabel(caption)
        return _svg(axes, caption)


def bars(rows: Mapping[str, float]) -> str:
    with _drawing(height=0.8 + 0.4 * len(rows)) as axes:
        axes.barh(list(rows), list(rows.values()), height=0.55, color=NIGHT, alpha=0.8)
        axes.invert_yaxis()
        axes.grid(axis="x")
        axes.set_xlabel("Times a game")
        return _svg(axes, "How often each happened in a game")


def lengths(ways: Mapping[str, Counter[int]]) -> str:
    """A histogram for each way of playing. The last bar takes in the few longest games."""
    low = min(min(counts) for counts in ways.values())
    high = max(percentile(counts, 99) for counts in ways.values())
    games = max(counts.total() for counts in ways.values())
    step = ceil((high - low + 1) / min(MOST_BARS, 2 * sqrt(games)))
    edges = list(range(low, high + step + 1, step))
    with _drawing(height=2.6) as axes:
        for (name, counts), colour in zip(ways.items(), (NIGHT, ORANGE), strict=False):
            shares = [0.0] * (len(edges) - 1)
            for length, count in counts.items():
                shares[(min(length, high) - low) // step] += count / games
            axes.stairs(shares, edges, fill=True, color=colour, alpha=0.25)
            axes.stairs(shares, edges, color=colour, lw=1.5, label=name)
        if len(ways) > 1:
            axes.legend(frameon=False)
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(_percent)
        axes.grid(axis="y")
        axes.set_xlabel("Moves")
        axes.set_ylabel("Share of games")
        return _svg(axes, "How many games took each number of moves")


def heat_map(matches: Mapping[str, Mapping[str, float | None]]) -> str:
    names = [_short(name) for name in matches]
    grid = [[nan if share is None else share for share in row.values()] for row in matches.values()]
    colours = LinearSegmentedColormap.from_list("shares", [ORANGE, "#fffdf7", NIGHT])
    with _drawing(height=min(WIDTH, 1.6 + 0.6 * len(names))) as axes:
        axes.pcolormesh(grid, cmap=colours, vmin=0, vmax=1, edgecolors="white", linewidth=2)
        size = min(11, 70 / len(names))
        for row, shares in enumerate(grid):
            for column, share in enumerate(shares):
                if isfinite(share):
                    colour = "white" if abs(share - 0.5) > 0.32 else INK
                    axes.text(
                        column + 0.5,
                        row + 0.5,
                        f"{share:.0%}",
                        ha="center",
                        va="center",
                        color=colour,
                        size=size,
                    )
        middles = [at + 0.5 for at in range(len(names))]
        axes.set_xticks(middles, names, rotation=30, ha="right", size=size)
        axes.set_yticks(middles, names, size=size)
        axes.invert_yaxis()
        return _svg(axes, "The share of games that each row's bot won against each column's")


def curves(title: str, points: Sequence[Mapping[str, object]], lines: list[Line]) -> str:
    """The first rule goes across. Each value of a second has a curve of its own."""
    across, *second = points[0]
    numeric = all(type(point[across]) is int for point in points)
    groups: dict[str, list[tuple[Any, Estimate, Any]]] = {}
    for point, each in zip(points, lines, strict=True):
        x = point[across] if numeric else _short(str(point[across]))
        name = "".join(f"{it}={point[it]}" for it in second)
        groups.setdefault(name, []).append((x, each.estimate, each.even))
    judged = lines[0].even is not None
    with _drawing(height=2.8 + 0.2 * (len(groups) > 1) * ceil(len(groups) / 3)) as axes:
        for at, (name, line) in enumerate(groups.items()):
            xs, figures, evens = zip(*(sorted(line) if numeric else line), strict=True)
            values, lows, highs = zip(*figures, strict=True)
            colour, marker = CURVES[at % len(CURVES)], MARKERS[at % len(MARKERS)]
            highs = tuple(high if isfinite(high) else nan for high in highs)
            if numeric:
                axes.fill_between(xs, lows, highs, color=colour, alpha=0.18, lw=0)
            else:  # words have no order, and nothing lies between them
                axes.vlines(xs, lows, highs, color=colour, alpha=0.3, lw=9)
            axes.plot(
                xs, values, marker, color=colour, ls="-" if numeric else "", label=_short(name)
            )
            if judged and second == [PLAYERS]:
                axes.plot(xs, evens, "--", color=colour, lw=1)
            elif judged and at == 0:  # the curves share it
                axes.plot(xs, evens, "--", color=INK, lw=1)
        if second:
            axes.figure.legend(frameon=False, loc="outside upper center", ncols=3, fontsize=9)
        if across == PLAYERS:
            axes.set_xticks(xs)
        elif numeric:
            axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
        else:
            axes.margins(x=0.15)
        if "Share" in lines[0].cells:
            axes.yaxis.set_major_formatter(_percent)
        axes.grid(axis="y")
        axes.set_xlabel(across + " (dashed: an even share)" * judged)
        return _svg(axes, f"{title}, by {across}")


@contextmanager
def _drawing(height: float) -> Iterator[Axes]:
    with style.context(["default", LOOK]):  # whatever the user's own matplotlibrc says
        yield Figure(figsize=(WIDTH, height), layout="constrained").add_subplot()


def _percent(share: float, _position: float) -> str:
    return f"{round(100 * share, 6) + 0:g}%"  # adding 0 turns -0 into 0


def _short(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else "…" + label[1 - LONGEST_LABEL :]


def _svg(axes: Axes, description: str) -> str:
    file = StringIO()
    unsigned = dict.fromkeys(["Creator", "Date", "Format", "Type"])
    figure = axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(file, format="svg", transparent=True, metadata=unsigned)
    drawing = file.getvalue().partition("<svg ")[2]
    # Every chart names its groups alike, and ids must differ across a page.
    drawing = re.sub(r'<g id="[^"]*"', "<g", drawing)
    return f'<svg role="img" aria-label="{escape(description)}" {drawing}'
