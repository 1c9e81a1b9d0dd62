"""What a bot was shown when it failed at a live table, whose whole record is still secret."""

import json
import secrets
from pathlib import Path

import msgspec

from boomtable import protocol
from boomtable.games import find_box
from boomtable.games.move import Move
from boomtable.games.view import View
from boomtable.outputs import OutputError, Outputs
from boomtable.release import MOST_RECORD_BYTES

FORMAT = 1


def save_fault(bot: str, state: protocol.Snapshot) -> str:
    """Save it in the current folder, and say how to repeat the fault."""
    fault = {"fault": FORMAT, "bot": bot, "view": state.view, "legal": state.legal}
    path = Path(f"bot-fault-{secrets.token_hex(3)}.json")
    try:
        path = Outputs().write(path, json.dumps(fault) + "\n")
    except OutputError as error:
        return f"What it was shown could not be saved. {error}"
    return f"To repeat it: boomtable hint {path} --bot {bot}"


def load_fault(file: str) -> tuple[View, list[Move]] | None:
    """The view and the legal moves, if this is such a file."""
    try:
        with Path(file).open("rb") as opened:
            fault = json.loads(opened.read(MOST_RECORD_BYTES))
        box = find_box(fault["view"]["game"])
        shown = msgspec.convert(fault["view"], box.view), list(map(box.parse, fault["legal"]))
        return shown if fault["fault"] == FORMAT else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
