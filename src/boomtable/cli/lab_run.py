"""Running the lab for its commands: Ctrl-C, faults, the report and the rows."""

import csv
import os
import shlex
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from io import StringIO
from pathlib import Path
from typing import NoReturn

from boomtable import BoomtableError, SetupError
from boomtable.cli.lab_printing import estimates, print_findings
from boomtable.cli.output import INTERRUPTED, REFUSED, say, say_json, stop
from boomtable.lab import FaultError, simulate
from boomtable.lab.batch import Result, Series
from boomtable.lab.report import page
from boomtable.lab.result import Presented, Row


@dataclass(frozen=True)
class Run:
    games: int
    jobs: int | None
    cluster: str | None
    records: Path | None
    report: Path | None
    csv: Path | None
    as_json: bool

    def go(
        self,
        series: Series[Result],
        for_scripts: Callable[[Result], dict[str, object]],
    ) -> None:
        if self.report is not None:
            import boomtable.lab.charts  # noqa: F401 (it names the extra if that is missing)
        for path in filter(None, [self.report, self.csv]):
            _check_writable(path)
        result = self._play(series)
        assert isinstance(result, Presented)
        findings, interrupted = result._findings(), result.games < self.games
        stopped = f"Stopped early: these figures cover {result.games} of {self.games} games."
        if interrupted:
            findings.notes.insert(0, stopped)
        try:
            if self.as_json:
                extra = {"interrupted": interrupted, "estimates": estimates(findings)}
                say_json(for_scripts(result) | extra)
            else:
                print_findings(findings)
        finally:  # a closed pipe must not cost the report
            if self.report is not None:
                _write(self.report, "report", page(findings))
            if self.csv is not None:
                _write(self.csv, "table of games", _as_csv(result.rows))
        if interrupted:
            stop(stopped if self.as_json else "Stopped by Ctrl-C.", INTERRUPTED)

    def _play(self, series: Series[Result]) -> Result:
        """All the games, or those that were finished before Ctrl-C."""
        finished: Result | None = None

        def watch(so_far: Result) -> None:
            nonlocal finished
            finished = so_far

        try:
            with suppress(KeyboardInterrupt):
                simulate(
                    series,
                    self.games,
                    jobs=self.jobs or _cores(),
                    cluster=self.cluster,
                    records=self.records,
                    watch=watch,
                    rows=self.csv is not None,
                )
        except FaultError as fault:
            _blame(fault, self.records or Path())
        except SetupError as error:
            stop(error)
        except BoomtableError as error:
            stop(error, REFUSED)
        except OSError as error:
            where = f" at {error.filename}" if error.filename else ""
            stop(f"The simulation stopped{where}: {error.strerror}.", REFUSED)
        if finished is None:
            stop("Stopped by Ctrl-C before any game was finished.", INTERRUPTED)
        return finished


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):  # a container may allow fewer than the machine has
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _blame(fault: FaultError, folder: Path) -> NoReturn:
    say(str(fault), error=True)
    text = fault.record.dumps()
    # Named by its contents, so that it never replaces the record of another fault.
    name = f"fault-{fault.record.game}-{blake2b(text.encode(), digest_size=4).hexdigest()}.json"
    for path in (folder / name, Path(tempfile.gettempdir(), name)):
        with suppress(OSError):
            fault.record.save(path)
            words = ["boomtable", "hint", str(path), "--bot", fault.bot, "--seat", str(fault.seat)]
            stop(f"To repeat the fault: {shlex.join(words)}", REFUSED)
    stop(f"Its game could not be saved as {folder / name}.", REFUSED)


def _check_writable(path: Path) -> None:
    """Fail now rather than after an hour of games, and leave any older file as it is."""
    try:
        new = not os.path.lexists(path)
        path.open("a").close()
        if new:
            path.unlink()
    except OSError as error:
        _unwritable(path, error)


def _write(path: Path, what: str, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8", newline="")
    except OSError as error:
        _unwritable(path, error)
    say(f"The {what} is in {path}.", error=True)


def _as_csv(rows: list[Row]) -> str:
    file = StringIO()
    writer = csv.DictWriter(file, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


def _unwritable(path: Path, error: OSError) -> NoReturn:
    stop(f"The file {path} cannot be written: {error.strerror}.", REFUSED)
