"""A table in the terminal. It knows the protocol and not the server, just as the web client does.

A :class:`~boomtable.terminal.link.Link` keeps the seat. On it sits one of three players: ``app``
(the full screen), ``plain`` (sentences) or ``bot``.
"""
