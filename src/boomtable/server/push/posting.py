"""Posting one notification to a push service (RFC 8030)."""

import hashlib
import logging
import time

import aiohttp
from yarl import URL

from boomtable.protocol.push import Notification
from boomtable.server import addresses
from boomtable.server.push import sealing
from boomtable.server.push.outbox import LaterError
from boomtable.server.push.records import Subscription
from boomtable.service.rates import HOUR
from boomtable.tables.encoding import encode
from boomtable.tables.settings import DAY

log = logging.getLogger(__name__)

PATIENCE = 30
KEPT_FOR = 7 * DAY
"""By the service, for a phone that is switched off."""
TOPIC_LENGTH = 32  # Apple refuses some others
NO_CONTACT = "mailto:boomtable@example.org"


class GoneError(Exception):
    """The browser has given up this subscription."""


class Poster:
    def __init__(self, public_url: str | None) -> None:
        self._public_url = public_url
        self._session: aiohttp.ClientSession | None = None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def post(self, to: Subscription, notification: Notification) -> None:
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),  # the outbox has a limit for each service
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(PATIENCE),
        )
        audience, subject = str(URL(to.endpoint).origin()), _contact(self._public_url or to.app)
        # The host as it was checked, and the rest exactly as the service wrote it.
        url = URL(audience + URL(to.endpoint, encoded=True).raw_path_qs, encoded=True)
        hour = int(time.time() // HOUR)
        # The service can read the topic, and a table's code would let it watch the game.
        topic = hashlib.sha256(f"{to.auth} {notification.tag}".encode()).hexdigest()
        headers = {
            "Authorization": sealing.authorization(to.signer, audience, subject, hour),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(KEPT_FOR),
            "Topic": topic[:TOPIC_LENGTH],
        }
        body = sealing.seal(encode(notification), to.p256dh, to.auth)
        try:
            async with self._session.post(
                url, data=body, headers=headers, allow_redirects=False
            ) as reply:
                status, wait = reply.status, reply.headers.get("Retry-After", "")
        except (aiohttp.ClientError, TimeoutError):
            raise LaterError(f"{audience} did not answer") from None
        if status in (404, 410):
            raise GoneError
        if status in (408, 429) or status >= 500:
            seconds = int(wait[:9]) if wait.isdecimal() else 0
            raise LaterError(f"{audience} answered {status}", seconds)
        if status >= 300:
            facts = {"event": "push-refused", "service": audience, "status": status}
            log.warning("%(service)s refused a notification with %(status)s.", facts, extra=facts)


def _contact(address: str) -> str:
    """Whom a service may complain to. Apple refuses a name that is not a public one."""
    scheme, _, host = address.partition("://")
    host = host.partition("/")[0].partition(":")[0]
    public = scheme == "https" and "." in host and not addresses.is_loopback(host)
    return f"https://{host}" if public else NO_CONTACT
