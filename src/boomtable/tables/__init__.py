"""A live table: its log, the state that the log folds into, its clocks and its guests.

Nothing here opens a socket, a database or a process. A table is handed what it needs in an
:class:`~boomtable.tables.environment.Environment`. To follow a move, start in ``running``.
"""
