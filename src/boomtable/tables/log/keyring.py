"""Which tokens open which seats.

A seat's ``key`` is the hash of the token that it was taken with, and never changes. At most tables
that token is the only one, and nothing is kept here. Here a ``token`` is always the hash of one.
"""

from collections.abc import Set
from dataclasses import dataclass, field

from boomtable.tables.log import entries

NOBODY = "nobody"
"""The key that a token opens once it is dead, or while someone else has been let into its seat."""
MOST_CLAIMS = 8
"""That wait for an answer. One more pushes out the oldest."""


@dataclass(slots=True)
class Tenure:
    """One holder's time in a seat."""

    tokens: dict[str, set[str]] = field(default_factory=dict)
    """Each with the person's devices that are known to have it."""
    person: str | None = None
    by: str | None = None
    """The name of whoever let them in."""


@dataclass(frozen=True, slots=True)
class Claim:
    id: int
    key: str
    token: str
    device: str | None
    at: int


def claim_number(token: str) -> str:
    """Both screens show it, so that whoever vouches knows which device they are letting in."""
    return f"{int(token[:8], 16) % 10_000:04}"


class Keyring:
    def __init__(self) -> None:
        self.tenures: dict[str, list[Tenure]] = {}
        """By a seat's key, or the host's. The last has it, and any before may take it back."""
        self.claims: list[Claim] = []
        self.ousted: set[str] = set()
        """The tokens that died because an earlier holder came back."""
        self._keys: dict[str, str] = {}
        self._dead: set[str] = set()

    def key_of(self, token: str) -> str:
        """The key that a token belongs to, even while it has been displaced."""
        return NOBODY if token in self._dead else self._keys.get(token, token)

    def opens(self, token: str) -> str:
        return self.key_of(token) if self.taken_by(token) is None else NOBODY

    def knows(self, token: str) -> bool:
        return token in self._keys or token in self._dead

    def tenure_of(self, token: str) -> int:
        tenures = self.tenures.get(self.key_of(token), [])
        return next((at for at, it in enumerate(tenures) if token in it.tokens), 0)

    def taken_by(self, token: str) -> str | None:
        """If another device has been let into this token's seat: who let it in."""
        later = self.tenures.get(self.key_of(token), [])[self.tenure_of(token) + 1 :]
        return later[0].by if later else None

    def person_of(self, key: str | None) -> str | None:
        return self.tenures[key][-1].person if key in self.tenures else None

    def tenure_for(self, key: str | None, ids: Set[str]) -> int | None:
        """The latest that belongs to the person with these ids."""
        tenures = self.tenures.get(key or "", [])
        return max((at for at, it in enumerate(tenures) if it.person in ids), default=None)

    def tokens_on(self, device: str) -> list[str]:
        tokens = (it.tokens for tenures in self.tenures.values() for it in tenures)
        return [token for each in tokens for token, devices in each.items() if device in devices]

    # Taking in entries.

    def begin(self, token: str) -> None:
        """A token has taken a new seat, which nobody from its last one has any right to."""
        if (key := self._keys.pop(token, token)) != token:
            for tenure in self.tenures[key]:
                tenure.tokens.pop(token, None)
        for tenure in self.tenures.pop(token, []):
            for other in tenure.tokens:
                self._keys.pop(other, None)
        self.claims = [it for it in self.claims if token not in (it.key, it.token)]

    def hold(self, entry: entries.Held) -> None:
        tenure = self._tenures(entry.key)[entry.tenure]
        tenure.person = entry.person
        tenure.tokens.setdefault(entry.token, set()).add(entry.device)
        self._keys[entry.token] = entry.key

    def revoke(self, tokens: list[str]) -> None:
        for token in tokens:
            for tenure in self.tenures[self._keys.pop(token)]:
                tenure.tokens.pop(token, None)
            self._dead.add(token)

    def disown(self, key: str, at: int) -> None:
        tenure = self.tenures[key][at]
        self._oust([tenure])
        tenure.person = None

    def claim(self, claim: Claim) -> None:
        self.turn_away(claim.token)
        self.claims = [*self.claims, claim][-MOST_CLAIMS:]

    def turn_away(self, token: str) -> None:
        self.claims = [it for it in self.claims if it.token != token]

    def let_in(self, key: str, token: str, by: str) -> None:
        self._tenures(key).append(Tenure({token: set()}, by=by))
        self._keys[token] = key
        self.claims = [it for it in self.claims if it.key != key]

    def take_back(self, key: str, at: int) -> None:
        tenures = self.tenures[key]
        self._oust(tenures[at + 1 :])
        del tenures[at + 1 :]

    def _oust(self, tenures: list[Tenure]) -> None:
        tokens = [token for tenure in tenures for token in tenure.tokens]
        self.ousted.update(tokens)
        self.revoke(tokens)

    def _tenures(self, key: str) -> list[Tenure]:
        if key not in self.tenures:
            self.tenures[key], self._keys[key] = [Tenure({key: set()})], key
        return self.tenures[key]
