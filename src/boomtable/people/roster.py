"""All of a family but its games: who is in it, its tables and its settings."""

from collections.abc import Set
from typing import Literal

from msgspec import Struct, field

from boomtable.games.house import RuleValue
from boomtable.people import refusals
from boomtable.people.journal import Entry
from boomtable.protocol import CallLink, LetIn
from boomtable.sentences import say
from boomtable.tables.log.asides import LET_IN_KEPT
from boomtable.tables.log.keyring import MOST_CLAIMS
from boomtable.tables.refusal import RefusalError

Rules = dict[str, dict[str, RuleValue]]


class Settled(Entry):
    """The family was founded, or its settings changed."""

    name: str
    invite: str
    rules: Rules = field(default_factory=dict)
    call: CallLink | None = None


class Enrolled(Entry):
    """A member joined, or was described anew."""

    member: str
    name: str
    avatar: int
    keeper: bool = False
    aliases: list[str] = field(default_factory=list)
    person: str | None = None
    """Only as they join, and only if they have a phone."""


class Parted(Entry):
    member: str
    removed: bool = False


class Claimed(Entry):
    member: str
    person: str


class Refused(Entry):
    person: str


class Vouched(Entry):
    member: str
    person: str
    by: str
    """A name."""
    trusted_at: int = 0
    """From when they may do what a keeper does, if the member is one."""


class TookBack(Entry):
    member: str
    holder: int
    """Their place among the member's ``holders``."""


class Listed(Entry):
    table: str


class Unlisted(Entry):
    table: str


class Deleted(Entry):
    """Nothing follows it, and all is being erased."""


RosterEntry = (
    Settled
    | Enrolled
    | Parted
    | Claimed
    | Refused
    | Vouched
    | TookBack
    | Listed
    | Unlisted
    | Deleted
)


class Holder(Struct, forbid_unknown_fields=True):
    person: str
    by: str | None = None
    """Who let them in."""
    trusted_at: int = 0


class Member(Struct, forbid_unknown_fields=True):
    id: str
    name: str = ""
    avatar: int = 0
    keeper: bool = False
    aliases: list[str] = []
    holders: list[Holder] = []
    """The last has the place. Any before them may take it back. A child with no phone has none."""
    gone: Literal["left", "removed"] | None = None

    @property
    def person(self) -> str | None:
        return self.holders[-1].person if self.holders else None

    def enrolled(self) -> Enrolled:
        """The entry that would leave them as they are."""
        return Enrolled(self.id, self.name, self.avatar, self.keeper, self.aliases)

    def keeps(self, now: float) -> bool:
        return self.keeper and bool(self.holders) and now >= self.holders[-1].trusted_at

    def displaced(self, ids: Set[str]) -> int | None:
        """Where a person stands among the holders, if they may take the place back."""
        earlier = [at for at, holder in enumerate(self.holders[:-1]) if holder.person in ids]
        lost = earlier and self.gone != "removed" and self.person not in ids
        return earlier[0] if lost else None


class Claim(Struct, forbid_unknown_fields=True):
    id: int
    member: str
    person: str
    at: int


class Roster(Struct, forbid_unknown_fields=True):
    name: str = ""
    invite: str = ""
    rules: Rules = {}
    call: CallLink | None = None
    members: dict[str, Member] = {}
    """With those who have gone, whose games stay."""
    tables: list[str] = []
    claims: list[Claim] = []
    let_in: list[LetIn] = []
    deleted: bool = False

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members.values() if not member.gone]

    def settled(self, invite: str | None = None) -> Settled:
        """The entry that would leave its settings as they are, or change only the invitation."""
        return Settled(self.name, invite or self.invite, self.rules, self.call)

    def member(self, id: str) -> Member:
        if (member := self.members.get(id)) is None or member.gone:
            raise refusals.no_such_member()
        return member

    def place_of(self, ids: Set[str]) -> Member | None:
        return next((member for member in self.present if member.person in ids), None)

    def places_ever(self, ids: Set[str]) -> set[str]:
        """The members, present or gone, that a person is. Linking devices can make it several."""
        return {member.id for member in self.members.values() if member.person in ids}

    def lost_place(self, ids: Set[str]) -> tuple[Member, str] | None:
        """A place of this person's that went to another device, and who let that in."""
        for member in self.members.values():
            if (at := member.displaced(ids)) is not None:
                return member, member.holders[at + 1].by or ""
        return None

    def concerns(self, ids: Set[str]) -> bool:
        """Whether a person has a place, may take one back, or is waiting for one."""
        claiming = any(claim.person in ids for claim in self.claims)
        return claiming or bool(self.place_of(ids) or self.lost_place(ids))

    def admit(self, ids: Set[str]) -> Member:
        """The member that a person is. Only someone who has been one learns why they are not."""
        if member := self.place_of(ids):
            return member
        if lost := self.lost_place(ids):
            raise RefusalError("place-taken", say("refusal-place-taken", name=lost[1]), 403)
        if any(it.person in ids for member in self.members.values() for it in member.holders):
            raise RefusalError("not-a-member", say("refusal-not-a-member"), 403)
        raise refusals.no_such_family()

    def apply(self, entry: RosterEntry, number: int) -> None:
        match entry:
            case Settled():
                if entry.invite != self.invite:  # they were made with the old one
                    self.claims = []
                self.name, self.invite = entry.name, entry.invite
                self.rules, self.call = entry.rules, entry.call
            case Enrolled():
                member = self.members.setdefault(entry.member, Member(entry.member))
                member.name, member.avatar = entry.name, entry.avatar
                member.keeper, member.aliases = entry.keeper, entry.aliases
                if entry.person:
                    member.holders.append(Holder(entry.person))
                    self._drop_claims(person=entry.person)
            case Parted():
                self.members[entry.member].gone = "removed" if entry.removed else "left"
                self._drop_claims(member=entry.member)
            case Claimed():
                self._drop_claims(person=entry.person)
                claim = Claim(number, entry.member, entry.person, entry.at)
                self.claims = [*self.claims, claim][-MOST_CLAIMS:]
            case Refused():
                self._drop_claims(person=entry.person)
            case Vouched():
                member = self.members[entry.member]
                member.holders.append(Holder(entry.person, entry.by, entry.trusted_at))
                self._drop_claims(member=member.id)
                self._tell(LetIn(number, member.name, entry.by))
            case TookBack():
                member = self.members[entry.member]
                del member.holders[entry.holder + 1 :]
                member.gone = None
                self._tell(LetIn(number, member.name, None))
            case Listed():
                self.tables.append(entry.table)
            case Unlisted():
                self.tables.remove(entry.table)
            case Deleted():
                self.deleted = True

    def _drop_claims(self, member: str | None = None, person: str | None = None) -> None:
        self.claims = [it for it in self.claims if it.member != member and it.person != person]

    def _tell(self, change: LetIn) -> None:
        self.let_in = [*self.let_in, change][-LET_IN_KEPT:]
