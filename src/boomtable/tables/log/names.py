"""People's names: tidied, checked and told apart as a reader would see them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from boomtable.characters import disturbs
from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError

# Unicode's default ignorable code points and the blank Braille cell, in two groups.
# These draw nothing and change nothing.
BLANK = re.compile("[\xad\u115f\u1160\u17b4\u17b5\u200b\u2060-\u2065\u2800\u3164\ufeff\uffa0]")
# These draw nothing, but shape the letters or emoji around them.
SHAPING = re.compile(
    "[\u034f\u061c\u180b-\u180f\u200c-\u200f\u202c\u2069-\u206f\ufe00-\ufe0f\ufff0-\ufff8"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# As in the client's names.ts, so that two people at one table are never one in a history:
# apostrophes, hyphens, the Turkish dotless i, and Arabic's stretching and vowels.
ALIKE = (
    dict.fromkeys(map(ord, "\u2018\u2019\u02bc`\xb4\u2032"), "'")
    | dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
    | {0x131: "i"}
    | dict.fromkeys([0x640, *range(0x64B, 0x653)], "")
)
NEW_SYMBOLS = range(0x1F000, 0x3FFFE)
"""Where Unicode adds emoji and Chinese characters, which this Python may not know yet."""
NAMELESS = "Player"
"""What a record calls someone who gave no name."""
ONCE_NAMELESS = "You"
"""What the first two releases called them. Their logs and records have no other sign of it."""


def read_name(text: str, longest: int) -> str:
    """Tidy a name, and refuse one that could hide, or disturb the text around it."""
    name = " ".join(unicodedata.normalize("NFC", BLANK.sub("", text)).split())
    if len(name) > longest:
        raise RefusalError("bad-name", say("refusal-long-name", count=longest), 400)
    if any(disturbs(letter) for letter in name):
        raise RefusalError("bad-name", say("refusal-control-characters"), 400)
    if not any(_shows(letter) for letter in name):
        raise RefusalError("bad-name", say("refusal-no-name"), 400)
    return name


def _shows(letter: str) -> bool:
    return unicodedata.category(letter)[0] in "LNPS" or ord(letter) in NEW_SYMBOLS


def as_seen(name: str) -> str:
    """The same for two names that a reader would take for one."""
    plain = unicodedata.normalize("NFKC", SHAPING.sub("", BLANK.sub("", name)).translate(ALIKE))
    return " ".join(plain.casefold().replace("i\u0307", "i").split())


def distinct(name: str, others: Iterable[str], longest: int) -> str:
    """A second Ann becomes "Ann 2", so that every sentence has one meaning."""
    taken, numbers, candidate = set(map(as_seen, others)), count(2), name
    while as_seen(candidate) in taken:
        number = str(next(numbers))
        candidate = f"{name[: max(0, longest - len(number) - 1)].rstrip()} {number}".strip()
    return candidate
