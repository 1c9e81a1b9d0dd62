"""The whole screen as 24 lines of 80 columns, from the lobby to the result."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from rich.text import Text

from boomtable.terminal import art
from boomtable.terminal.art import Drawing, fit
from boomtable.terminal.boards import BOARDS
from boomtable.terminal.boards.board import Board, Keys
from boomtable.terminal.scene import Scene

WIDTH, HEIGHT = 80, 24
SEAT_ROWS, CENTRE_ROWS, NOTE_ROWS, HAND_ROWS = 4, 7, 2, 6
RESULT_ROWS = CENTRE_ROWS + HAND_ROWS
PAGE_ROWS = SEAT_ROWS + 1 + RESULT_ROWS
CENTRE_WIDTH = 46
NEWS_WIDTH = WIDTH - CENTRE_WIDTH - 3

FIREWORKS = [
    "",
    "╲ │ ╱   █ █ █▀█ █ █   █   █ ▀█▀ █▄ █   ╲ │ ╱",
    "─ ✶ ─   ▀█▀ █ █ █ █   █ ▄ █  █  █ ▀█   ─ ✶ ─",
    "╱ │ ╲    ▀  ▀▀▀ ▀▀▀    ▀ ▀  ▀▀▀ ▀  ▀   ╱ │ ╲",
]
EVERYWHERE: Keys = [
    ("h", "Ask for a hint. Then y makes that move."),
    ("b", "Call a break, or end it."),
    ("Space", "Go on from a round's results."),
    ("n", "As host, deal a new game."),
    ("x", "Quit. So does Ctrl-C."),
]


def draw(
    scene: Scene, board: Board[Any] | None, story: Sequence[str], note: str, helping: bool
) -> Drawing:
    look = BOARDS[scene.box.name]
    notes = _rows([Text(f" {line}", "bold") for line in wrap(note, WIDTH - 2)], NOTE_ROWS)
    banner = _banner(scene, board, look.COLOUR)
    if helping:
        body = [*_rows(_help(scene, look.HELP), PAGE_ROWS), *notes, banner]
    elif board is None:
        body = [*_rows(_lobby(scene), PAGE_ROWS), *notes, banner]
    elif scene.state.over or scene.between_rounds:
        body = [*_seats(scene, board), *_rows(_results(board, story), RESULT_ROWS), *notes, banner]
    else:
        hand = [fit(line, WIDTH, centre=True) for line in board.hand()]
        body = [*_seats(scene, board), *_middle(board, story), *notes, banner]
        body += _rows(hand, HAND_ROWS)
    keys = [("any key", "back to the table")] if helping else _keys_now(scene, board)
    always = [("?", "help"), ("h", "hint"), ("b", "break"), ("x", "quit")]
    return [
        _title(scene, board, look.COLOUR),
        *(fit(line, WIDTH) for line in body),
        _key_line(keys, f"bold {art.INK} on {look.COLOUR}", ""),
        _key_line(always, f"bold {art.CREAM}", f"{art.HAZE} on {art.NIGHT}"),
    ]


def _rows(lines: Drawing, count: int) -> Drawing:
    return [*lines, *[Text()] * count][:count]


def _title(scene: Scene, board: Board[Any] | None, colour: str) -> Text:
    name = (f" {scene.box.title.upper()} ", f"bold {art.INK} on {colour}")
    left = Text.assemble(name, f"  {board.goal() if board else 'Lobby'}")
    right = "Boomtable " if scene.seated else "Watching · Boomtable "
    return Text.assemble(fit(left, WIDTH - len(right)), (right, art.HAZE), style=f"on {art.NIGHT}")


def _seats(scene: Scene, board: Board[Any]) -> Drawing:
    lines = []
    for number in range(len(scene.players)):
        moving = number in board.movers() and not scene.state.over
        name = Text(("away: " if scene.is_away(number) else "") + scene.name(number))
        name.stylize(f"bold {art.MUSTARD}" if moving else "bold" if number == scene.seat else "")
        mark = (" ▶ " if moving else "   ", art.MUSTARD)
        lines.append(fit(Text.assemble(mark, fit(name, 13), " ", board.badge(number)), WIDTH // 2))
    half = (len(lines) + 1) // 2
    columns = [Text()] * (half <= 2) + art.beside([lines[:half], lines[half:]], 0)
    return [*_rows(columns, SEAT_ROWS), Text("─" * WIDTH, art.NIGHT)]


def _middle(board: Board[Any], story: Sequence[str]) -> Drawing:
    centre = [fit(line, CENTRE_WIDTH, centre=True) for line in _rows(board.centre(), CENTRE_ROWS)]
    news: Drawing = []
    for age, sentence in enumerate(reversed(story)):
        lines = wrap(sentence, NEWS_WIDTH, subsequent_indent="  ")[:CENTRE_ROWS]
        if len(news) + len(lines) > CENTRE_ROWS:
            break
        news[:0] = [Text(line, art.HAZE if age else "bold") for line in lines]
    return art.beside([centre, [Text("│", art.NIGHT)] * CENTRE_ROWS, news])


def _lobby(scene: Scene) -> Drawing:
    rules = ", ".join(f"{name}={value}" for name, value in scene.table.rules.items())
    lines = [f"Table {scene.table.code}", "", *scene.roll_call(), ""]
    lines += wrap(f"House rules: {rules or 'none'}.", WIDTH - 6)
    return [Text(), Text(f"   {scene.box.tagline}", "bold"), Text(), *_indented(lines)]


def _results(board: Board[Any], story: Sequence[str]) -> Drawing:
    last = [line for sentence in story[-2:] for line in wrap(sentence, WIDTH - 6)]
    heading = _indented(last, f"bold {art.MUSTARD}")
    lines = [Text(), *heading, Text(), *_indented(board.results() or board.scores())]
    if board.scene.seat in board.view.winners and len(lines) + len(FIREWORKS) <= RESULT_ROWS:
        return [*(fit(Text(row, board.COLOUR), WIDTH, centre=True) for row in FIREWORKS), *lines]
    return lines


def _help(scene: Scene, keys: Keys) -> Drawing:
    table = [
        Text.assemble((f"{key:>14}  ", f"bold {art.MUSTARD}"), does)
        for key, does in [*keys, ("", ""), *EVERYWHERE]
    ]
    rules = f"For the rules, run: boomtable rules {scene.box.name}"
    return [Text(), *_indented([scene.box.tagline, ""], "bold"), *table, *_indented(["", rules])]


def _indented(lines: list[str], style: str = "") -> Drawing:
    return [Text(f"   {line}", style) for line in lines]


def _banner(scene: Scene, board: Board[Any] | None, colour: str) -> Text:
    """It is loud when there is something to do. In a race that is always: spotting is the game."""
    state, loud = scene.state, False
    if board is None:
        words = "You are the host" if state.you.host else "Waiting for the host to deal"
    elif state.over:
        words, loud = scene.verdict(), True
    elif scene.table.break_by:
        words = f"{scene.table.break_by} called a break"
    elif state.wait:
        seconds = scene.seconds_left(state.wait.ms)
        words = {"ready": f"Get ready… {seconds}", "beat": "* * *  B O O M !  * * *"}.get(
            state.wait.kind, f"Next deal in {seconds}"
        )
    else:
        words, loud = board.prompt(), scene.seat is not None and bool(state.legal or scene.box.race)
        for clock in [state.choosing] if state.choosing else state.deadlines[:1]:
            words += f" ({scene.seconds_left(clock.ms)} s)"
    line = fit(Text(f"▶▶  {words}  ◀◀" if loud else words), WIDTH, centre=True)
    line.stylize(f"bold {art.INK} on {colour}" if loud else f"{art.CREAM} on {art.NIGHT}")
    return line


def _keys_now(scene: Scene, board: Board[Any] | None) -> Keys:
    if not scene.seated:
        return []
    if board is None:
        return [("n", "deal, with bots in any free seats")] if scene.state.you.host else []
    if scene.state.over:
        return [("n", "play again")] if scene.state.you.host else [("", "The host may deal again.")]
    if scene.table.break_by:
        return [("b", "go on")]
    return [("Space", "go on")] if scene.between_rounds else board.keys()


def _key_line(keys: Keys, key_style: str, style: str) -> Text:
    parts = [
        Text.assemble((f" {key} " if key else "", key_style), f" {does}") for key, does in keys
    ]
    return Text.assemble(fit(Text("  ").join(parts), WIDTH, centre=True), style=style)
