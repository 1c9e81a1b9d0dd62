"""The whole screen as 24 lines of 80 columns, from the lobby to the result."""

from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from rich.text import Text

from boomtable.terminal import art
from boomtable.terminal.art import Drawing, fit
from boomtable.terminal.boards import BOARDS
from boomtable.terminal.boards.board import Board, Keys
from boomtable.terminal.situation import Situation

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
    situation: Situation, board: Board[Any] | None, story: Sequence[str], note: str, helping: bool
) -> Drawing:
    look = BOARDS[situation.box.name]
    notes = _rows([Text(f" {line}", "bold") for line in wrap(note, WIDTH - 2)], NOTE_ROWS)
    banner = _banner(situation, board, look.COLOUR)
    if helping:
        body = [*_rows(_help(situation, look.HELP), PAGE_ROWS), *notes, banner]
    elif board is None:
        body = [*_rows(_lobby(situation), PAGE_ROWS), *notes, banner]
    elif situation.state.over or situation.between_rounds:
        body = [
            *_seats(situation, board),
            *_rows(_results(board, story), RESULT_ROWS),
            *notes,
            banner,
        ]
    else:
        hand = [fit(line, WIDTH, centre=True) for line in board.hand()]
        body = [*_seats(situation, board), *_middle(board, story), *notes, banner]
        body += _rows(hand, HAND_ROWS)
    keys = [("any key", "back to the table")] if helping else _keys_now(situation, board)
    always = [("?", "help"), ("h", "hint"), ("b", "break"), ("x", "quit")]
    return [
        _title(situation, board, look.COLOUR),
        *(fit(line, WIDTH) for line in body),
        _key_line(keys, f"bold {art.INK} on {look.COLOUR}", ""),
        _key_line(always, f"bold {art.CREAM}", f"{art.HAZE} on {art.NIGHT}"),
    ]


def _rows(lines: Drawing, count: int) -> Drawing:
    return [*lines, *[Text()] * count][:count]


def _title(situation: Situation, board: Board[Any] | None, colour: str) -> Text:
    name = (f" {situation.box.title.upper()} ", f"bold {art.INK} on {colour}")
    left = Text.assemble(name, f"  {board.goal() if board else 'Lobby'}")
    right = "Boomtable " if situation.seated else "Watching · Boomtable "
    return Text.assemble(fit(left, WIDTH - len(right)), (right, art.HAZE), style=f"on {art.NIGHT}")


def _seats(situation: Situation, board: Board[Any]) -> Drawing:
    lines = []
    for number in range(len(situation.players)):
        moving = number in board.movers() and not situation.state.over
        name = Text(("away: " if situation.is_away(number) else "") + situation.name(number))
        name.stylize(
            f"bold {art.MUSTARD}" if moving else "bold" if number == situation.seat else ""
        )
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


def _lobby(situation: Situation) -> Drawing:
    rules = ", ".join(f"{name}={value}" for name, value in situation.table.rules.items())
    lines = [f"Table {situation.table.code}", "", *situation.roll_call(), ""]
    lines += wrap(f"House rules: {rules or 'none'}.", WIDTH - 6)
    return [Text(), Text(f"   {situation.box.tagline}", "bold"), Text(), *_indented(lines)]


def _results(board: Board[Any], story: Sequence[str]) -> Drawing:
    last = [line for sentence in story[-2:] for line in wrap(sentence, WIDTH - 6)]
    heading = _indented(last, f"bold {art.MUSTARD}")
    lines = [Text(), *heading, Text(), *_indented(board.results() or board.scores())]
    if board.situation.seat in board.view.winners and len(lines) + len(FIREWORKS) <= RESULT_ROWS:
        return [*(fit(Text(row, board.COLOUR), WIDTH, centre=True) for row in FIREWORKS), *lines]
    return lines


def _help(situation: Situation, keys: Keys) -> Drawing:
    table = [
        Text.assemble((f"{key:>14}  ", f"bold {art.MUSTARD}"), does)
        for key, does in [*keys, ("", ""), *EVERYWHERE]
    ]
    rules = f"For the rules, run: boomtable rules {situation.box.name}"
    return [
        Text(),
        *_indented([situation.box.tagline, ""], "bold"),
        *table,
        *_indented(["", rules]),
    ]


def _indented(lines: list[str], style: str = "") -> Drawing:
    return [Text(f"   {line}", style) for line in lines]


def _banner(situation: Situation, board: Board[Any] | None, colour: str) -> Text:
    """Highlighted when the player has a move. In a race it always is, or it would be a hint."""
    state, loud = situation.state, False
    if board is None:
        words = "You are the host" if state.you.host else "Waiting for the host to deal"
    elif state.over:
        words, loud = situation.verdict(), True
    elif situation.table.break_by:
        words = f"{situation.break_caller()} called a break"
    elif state.wait:
        seconds = situation.seconds_left(state.wait.ms)
        if state.wait.kind == "beat":
            words = board.BEAT
        else:
            words = (
                f"Get ready… {seconds}" if state.wait.kind == "ready" else f"Next deal in {seconds}"
            )
    else:
        words, loud = (
            board.prompt(),
            situation.seat is not None and bool(state.legal or situation.box.race),
        )
        for clock in [state.choosing] if state.choosing else state.deadlines[:1]:
            words += f" ({situation.seconds_left(clock.ms)} s)"
    line = fit(Text(f"▶▶  {words}  ◀◀" if loud else words), WIDTH, centre=True)
    line.stylize(f"bold {art.INK} on {colour}" if loud else f"{art.CREAM} on {art.NIGHT}")
    return line


def _keys_now(situation: Situation, board: Board[Any] | None) -> Keys:
    if not situation.seated:
        return []
    if board is None:
        return [("n", "deal, with bots in any free seats")] if situation.state.you.host else []
    if situation.state.over:
        return (
            [("n", "play again")]
            if situation.state.you.host
            else [("", "The host may deal again.")]
        )
    if situation.table.break_by:
        return [("b", "go on")]
    return [("Space", "go on")] if situation.between_rounds else board.keys()


def _key_line(keys: Keys, key_style: str, style: str) -> Text:
    parts = [
        Text.assemble((f" {key} " if key else "", key_style), f" {does}") for key, does in keys
    ]
    return Text.assemble(fit(Text("  ").join(parts), WIDTH, centre=True), style=style)
