"""Everything that crosses the wire, checked once as it is decoded.

docs/programmers/protocol.md tells how the messages are used.
web/src/protocol.ts is generated from here.
"""

from boomtable.protocol.from_client import *  # noqa: F403
from boomtable.protocol.from_server import *  # noqa: F403
from boomtable.protocol.http import *  # noqa: F403
from boomtable.protocol.terms import *  # noqa: F403
