"""What notifications keep in the store: the server's key, subscriptions, and unsent letters."""

from typing import Literal, NamedTuple

from boomtable.server.store.commits import Store
from boomtable.service.notifier import EVERY_TABLE

Kind = Literal["turn", "end", "expiring", "asked"]


class Subscription(NamedTuple):
    code: str
    """Of a table, or ``EVERY_TABLE``."""
    key: str
    """The hash of the seat's token, or the device's secret, that it was made with."""
    endpoint: str
    p256dh: str
    auth: str
    language: str
    app: str
    """What goes before ``/t/CODE`` in a table's address."""
    signer: str
    """The VAPID key that it was made for, so that it works when copied to a store with another."""
    saved_at: int


class Letter(NamedTuple):
    """A notification that is yet to be sent. A browser has at most one for each table."""

    endpoint: str
    code: str
    id: str
    kind: Kind
    key: str
    """Of the seat that it is for or, for someone who is asked to a table, the person's id."""
    args: str
    """As JSON: what it says that cannot be seen from the table."""
    due: int
    tries: int = 0


SUBSCRIBE = """
    INSERT INTO {prefix}push_subscriptions
    VALUES (:code, :key, :endpoint, :p256dh, :auth, :language, :app, :signer, :saved_at)
    ON CONFLICT (code, key, endpoint) DO UPDATE SET
        p256dh = :p256dh, auth = :auth, language = :language, app = :app, signer = :signer,
        saved_at = :saved_at
"""
SWEEP = """
    DELETE FROM {prefix}push_subscriptions AS it
    WHERE code <> :kept
        AND NOT EXISTS (SELECT 1 FROM {prefix}entries WHERE code = it.code AND number = 0)
"""
QUEUE = """
    INSERT INTO {prefix}push_letters
    VALUES (:endpoint, :code, :id, :kind, :key, :args, :due, :tries)
    ON CONFLICT (endpoint, code) DO UPDATE SET
        id = :id, kind = :kind, key = :key, args = :args, due = :due, tries = :tries
"""
THE_LETTER = "endpoint = :endpoint AND code = :code AND id = :id AND tries = :tries"
PUT_OFF = (
    "UPDATE {prefix}push_letters SET due = :until, tries = tries + :failed WHERE " + THE_LETTER
)


class Records:
    """Every call may raise ``StoreError``."""

    def __init__(self, store: Store) -> None:
        self.shared = store.shared
        self._execute = store.execute

    async def signer(self, new: str) -> str:
        """Of nodes that offer a ``new`` one together, all get the first."""
        statement = "INSERT INTO {prefix}push_signer VALUES (0, :new) ON CONFLICT DO NOTHING"
        await self._execute(statement, new=new)
        [(signer,)] = (await self._execute("SELECT signer FROM {prefix}push_signer")).rows
        return str(signer)

    async def subscribe(self, subscription: Subscription) -> None:
        await self._execute(SUBSCRIBE, **subscription._asdict())

    async def subscriptions(self, code: str, key: str | None = None) -> list[Subscription]:
        """The newest first."""
        which = "code = :code" if key is None else "code = :code AND key = :key"
        query = f"SELECT * FROM {{prefix}}push_subscriptions WHERE {which} ORDER BY saved_at DESC"
        return [Subscription(*it) for it in (await self._execute(query, code=code, key=key)).rows]

    async def drop(self, subscription: Subscription) -> None:
        which = "code = :code AND key = :key AND endpoint = :endpoint"
        statement = "DELETE FROM {prefix}push_subscriptions WHERE " + which
        await self._execute(statement, **subscription._asdict())

    async def forget(self, endpoint: str, auth: str) -> None:
        """Drop all of one browser's subscriptions."""
        which = "endpoint = :endpoint AND auth = :auth"
        statement = "DELETE FROM {prefix}push_subscriptions WHERE " + which
        await self._execute(statement, endpoint=endpoint, auth=auth)

    async def sweep(self) -> None:
        """Drop the subscriptions of tables that have expired."""
        await self._execute(SWEEP, kept=EVERY_TABLE)

    async def queue(self, letter: Letter) -> None:
        await self._execute(QUEUE, **letter._asdict())

    async def letters(self, most: int) -> list[Letter]:
        """Those that are due soonest."""
        query = "SELECT * FROM {prefix}push_letters ORDER BY due LIMIT :most"
        return [Letter(*row) for row in (await self._execute(query, most=most)).rows]

    async def claim(self, letter: Letter, until: int) -> bool:
        """Put it off, unless it has changed since it was read."""
        values = {**letter._asdict(), "until": until, "failed": 0}
        return (await self._execute(f"{PUT_OFF} AND due = :due", **values)).changed == 1

    async def put_off(self, letter: Letter, until: int, failed: bool = False) -> None:
        await self._execute(PUT_OFF, **letter._asdict(), until=until, failed=int(failed))

    async def discard(self, letter: Letter) -> None:
        """One that has taken its place stays."""
        statement = "DELETE FROM {prefix}push_letters WHERE " + THE_LETTER
        await self._execute(statement, **letter._asdict())
