"""The push services that this server will post to.

An endpoint comes from a client, which could otherwise aim the server at any address.
"""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from yarl import URL

KNOWN = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "web.push.apple.com",
    "*.notify.windows.com",
]


def service_of(endpoint: str, added: Sequence[str] = ()) -> str | None:
    """Which of the known hosts or the ``added`` origins it belongs to, if any."""
    try:
        url = URL(endpoint)  # aiohttp's own parser, so both see the same host
        if url.raw_host is None or "@" in url.raw_authority:
            return None
        for origin in map(URL, added):
            if (url.scheme, url.host, url.port) == (origin.scheme, origin.host, origin.port):
                return str(origin)
        if (url.scheme, url.port) == ("https", 443):
            return next((host for host in KNOWN if fnmatchcase(url.raw_host, host)), None)
    except ValueError:
        pass
    return None
