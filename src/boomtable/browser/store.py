"""Tables' logs in the browser's IndexedDB."""

import json
from collections.abc import Awaitable
from typing import Protocol

from boomtable.sentences import say
from boomtable.tables.refusal import RefusalError
from boomtable.tables.store import ConflictError, MemoryStore, StoreError

FULL, BROKEN = 507, 424
"""HTTP statuses. The page waits for room to be made, but does not wait on broken storage."""
TROUBLES = {
    "QuotaExceededError": (say("refusal-storage-full"), FULL),
    "VersionError": (say("refusal-storage-newer"), BROKEN),
    "SecurityError": (say("refusal-storage-blocked"), BROKEN),
}
UNEXPLAINED = say("refusal-storage-failed"), BROKEN
OTHER_TAB = say("refusal-other-tab")


class Database(Protocol):
    """JSON goes in and comes out. A failure is an exception with the ``name`` of the browser's."""

    def append(self, code: str, first: int, bodies: str, /) -> Awaitable[str]: ...

    def load(self, code: str, /) -> Awaitable[str]: ...

    def lengths(self, codes: str, /) -> Awaitable[str]: ...

    def unsaved(self, code: str, /) -> None:
        """Tell the page that this table lasts only as long as it does."""

    def unused(self, seconds: float, /) -> Awaitable[str]: ...

    def expire(self, seconds: float, codes: str, /) -> Awaitable[str]: ...


class DeviceError(StoreError):
    """Its argument is the name of the browser's exception."""

    def refusal(self) -> RefusalError:
        return RefusalError("not-saved", *TROUBLES.get(str(self), UNEXPLAINED))


class OtherTabError(ConflictError):
    def refusal(self) -> RefusalError:
        return RefusalError("not-saved", OTHER_TAB)


class BrowserStore(MemoryStore):
    """Memory holds its reminders, and any new table that cannot be saved, which is played there."""

    shared = True
    """Each tab is a node, and takes a table over from another just as servers do."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.trouble: RefusalError | None = None
        """What the player is told, if the last request failed for want of storage."""

    async def append(
        self, code: str, first: int, bodies: list[bytes], due: int | None = None
    ) -> None:
        if code in self._logs:
            return await super().append(code, first, bodies, due)
        self._remind(code, first, len(bodies), due)
        texts = json.dumps([body.decode() for body in bodies])
        try:
            await self._answer(self._database.append(code, first, texts))
        except DeviceError:
            if first:
                raise
            self._database.unsaved(code)
            await super().append(code, first, bodies)

    async def load(self, code: str) -> list[str]:
        if code in self._logs:
            return await super().load(code)
        return list(json.loads(await self._answer(self._database.load(code))))

    async def lengths(self, codes: list[str]) -> list[int]:
        saved = [code for code in codes if code not in self._logs]
        stored = await self._answer(self._database.lengths(json.dumps(saved))) if saved else "[]"
        found = dict(zip(saved, json.loads(stored), strict=True))
        return [found[it] if it in found else len(self._logs[it]) for it in codes]

    async def unused(self, seconds: float) -> list[str]:
        return list(json.loads(await self._answer(self._database.unused(seconds))))

    async def expire(self, seconds: float, codes: list[str]) -> None:
        await self._answer(self._database.expire(seconds, json.dumps(codes)))

    async def _answer(self, asked: Awaitable[str]) -> str:
        try:
            answer = await asked
        except Exception as error:
            name = getattr(error, "name", "")
            if name == "ConstraintError":
                raise OtherTabError("Another tab has written that entry.") from None
            failure = DeviceError(name)
            self.trouble = failure.refusal()
            raise failure from None
        self.trouble = None
        return answer
