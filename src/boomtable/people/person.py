"""A person's logs, and what they fold into. A device's ``key`` is the hash of its secret."""

from dataclasses import dataclass, field

import msgspec

from boomtable.people.journal import Entry, Folded


class Linked(Entry):
    """A device became this person's, or was given another label."""

    device: str
    label: str = ""
    by_link: bool = False
    """It used up the link that was on offer."""


class Unlinked(Entry):
    device: str


class Described(Entry):
    name: str
    avatar: int | None
    language: str | None


class Offered(Entry):
    """A link for one more device. It voids the last."""

    link: str
    """The hash of its code."""
    device: str
    expires: int


class Entered(Entry):
    """They are about to join a family, or to claim a place there. Its own log says if they have."""

    family: str


class Exited(Entry):
    family: str


class Absorbed(Entry):
    """These people turned out to be this one."""

    ids: list[str]


class Moved(Entry):
    """This person turned out to be another."""

    to: str


PersonEntry = Linked | Unlinked | Described | Offered | Entered | Exited | Absorbed | Moved


class Person(Folded):
    decoder = msgspec.json.Decoder(PersonEntry)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.id = name.rpartition("/")[2]
        self.ids = {self.id}
        """All by which tables and families may know them."""
        self.profile = Described("", None, None)
        self.devices: dict[str, Linked] = {}
        self.removed: set[str] = set()
        self.offer: Offered | None = None
        self.taken_by: str | None = None
        """The device that used the ``offer``."""
        self.families: list[str] = []
        self.moved_to: str | None = None

    @property
    def language(self) -> str | None:
        return self.profile.language

    def apply(self, entry: PersonEntry) -> None:
        match entry:
            case Linked():
                self.devices.setdefault(entry.device, entry).label = entry.label
                self.taken_by = entry.device if entry.by_link else self.taken_by
            case Unlinked():
                del self.devices[entry.device]
                self.removed.add(entry.device)
            case Described():
                self.profile = entry
            case Offered():
                self.offer, self.taken_by = entry, None
            case Entered():
                self.families.append(entry.family)
            case Exited():
                self.families.remove(entry.family)
            case Absorbed():
                self.ids.update(entry.ids)
            case Moved():
                self.moved_to = entry.to


class Seated(Entry):
    """A device is about to be given a token for a table. That table's log says if it was."""

    table: str
    device: str
    slow: bool = False
    family: str | None = None


class Expired(Entry):
    tables: list[str]


@dataclass(slots=True)
class Visited:
    slow: bool
    family: str | None
    devices: set[str] = field(default_factory=set)


class Seats(Folded):
    """Where a person has sat. It is a log of its own, since most calls need only the person."""

    decoder = msgspec.json.Decoder(Seated | Expired)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.tables: dict[str, Visited] = {}
        """The latest is last."""

    def apply(self, entry: Seated | Expired) -> None:
        if isinstance(entry, Expired):
            for code in entry.tables:
                self.tables.pop(code, None)
            return
        devices = self.tables.pop(entry.table).devices if entry.table in self.tables else set()
        self.tables[entry.table] = Visited(entry.slow, entry.family, devices | {entry.device})

    def lacks(self, entry: Seated) -> bool:
        visited = self.tables.get(entry.table)
        return not (visited and entry.device in visited.devices and visited.slow == entry.slow)
