"""What every kind of result can do besides adding up."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from boomtable.lab.findings import Findings
from boomtable.lab.report import fragment

Cell = str | int | float | bool | None
Row = dict[str, Cell]
PackedRow = tuple[int, Row, tuple[str, ...], tuple[Cell, ...]]
"""A game's number, its first columns, and the names and cells of the rest. Games share the middle
two, so this takes a fraction of a row's time and memory."""


@dataclass(frozen=True)
class Presented:
    _series: Any = field(default=None, kw_only=True, repr=False, compare=False)
    """What was played. It and the rows are added by ``simulate``, and are no part of a sum."""
    _rows: list[PackedRow] | None = field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def rows(self) -> list[Row]:
        """One for each game, in order, as ``pandas.DataFrame`` takes them."""
        if self._rows is None:
            raise ValueError("This result has no rows. Only simulate(..., rows=True) keeps them.")
        return [
            dict(
                zip(("game", *columns, *heading), (number, *columns.values(), *cells), strict=True)
            )
            for number, columns, heading, cells in sorted(self._rows, key=itemgetter(0))
        ]

    def _findings(self) -> Findings:
        if self._series is None:
            raise ValueError("Only a result as simulate gave it knows what was played.")
        findings: Findings = self._series._findings(self)
        return findings

    def _repr_html_(self) -> str | None:
        return None if self._series is None else fragment(self._findings())
