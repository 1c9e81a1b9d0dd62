"""What mypyc reads from a class, with no need for its package when the code runs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_: bool) -> object:
        return lambda decorated: decorated


__all__ = ["mypyc_attr"]
