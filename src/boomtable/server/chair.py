"""A place at a table, and the names that go with it."""

import unicodedata
from dataclasses import dataclass, field

from boomtable.protocol import MessageId
from boomtable.server.refusal import RefusalError

BOT_NAMES = ["Sprocket", "Gizmo", "Widget", "Rivet", "Dynamo", "Piston", "Gasket", "Ratchet"]
AVATARS = 12


@dataclass(slots=True, eq=False)
class Chair:
    """A person's (it has a ``key``), a bot's (it has a level), or free."""

    name: str = ""
    avatar: int = 0
    key: str | None = None
    bot: str | None = None
    wins: int = 0
    accepted: dict[MessageId, int] = field(default_factory=dict)
    """The numbers of its moves by their ids."""
    salt: str | None = None
    """For the next game."""

    @property
    def free(self) -> bool:
        return self.key is None and self.bot is None


def read_name(text: str, longest: int) -> str:
    """Tidy a name, and refuse one that could hide, or disturb the text around it."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > longest:
        raise RefusalError("bad-name", f"A name may have at most {longest} letters.", 400)
    if any(_disturbs(letter) for letter in name):
        raise RefusalError("bad-name", "A name may not hold control characters.", 400)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise RefusalError("bad-name", "Type a name first.", 400)
    return name


def _disturbs(letter: str) -> bool:
    turns_text = unicodedata.bidirectional(letter) in {
        "LRE",
        "RLE",
        "LRO",
        "RLO",
        "LRI",
        "RLI",
        "FSI",
    }
    return turns_text or unicodedata.category(letter) in {"Cc", "Cs"}


def distinct(name: str, others: list[Chair]) -> str:
    """A second Ann becomes "Ann 2", so that every sentence has one meaning."""
    taken = {chair.name.casefold() for chair in others}
    numbered = (f"{name} {number}" for number in range(2, len(others) + 2))
    return next(each for each in (name, *numbered) if each.casefold() not in taken)
