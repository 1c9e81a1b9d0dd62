"""The few words that people may pass on: a note with a slow move, and the link of their call."""

import re
import unicodedata
from contextlib import suppress

from boomtable.characters import disturbs
from boomtable.protocol import CallLink
from boomtable.sentences import say
from boomtable.tables.log import entries
from boomtable.tables.log.table import Table
from boomtable.tables.refusal import RefusalError

LONGEST_NOTE = 140
LONGEST_LINK = 300
HTTPS = re.compile(r"https://([^/?#:]+)(:[0-9]{1,5})?([/?#]\S*)?", re.IGNORECASE)
HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


def note_with(table: Table, seat: int, typed: str) -> list[entries.AnyEntry]:
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if text and not table.mode.lasting:
        raise RefusalError("bad-note", say("refusal-note-not-slow"), 400)
    if len(text) > LONGEST_NOTE or any(map(disturbs, text)):
        raise RefusalError("bad-note", say("refusal-bad-note", count=LONGEST_NOTE), 400)
    return [entries.Noted(seat, text)] if text else []


def read_call_link(typed: str | None) -> CallLink | None:
    """The link is put together again from its host, so the host that is shown is where it leads.

    That is in ASCII, where no letter can pass for another.
    """
    if not (text := (typed or "").strip()):
        return None
    if len(text) <= LONGEST_LINK and text.isprintable() and (parts := HTTPS.fullmatch(text)):
        with suppress(UnicodeError):
            if HOST.fullmatch(host := parts[1].encode("idna").decode().lower()):
                return CallLink(f"https://{host}{parts[2] or ''}{parts[3] or ''}", host)
    raise RefusalError("bad-call-link", say("refusal-bad-call-link"), 400)
