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
from boomtable.cli.output import INTERRUPTED, REFUSED, own_up, say, say_json, stop
from boomtable.lab import FaultError
from boomtable.lab.batch import Result, Series
from boomtable.lab.record_folder import RecordFolder
from boomtable.lab.report import page
from boomtable.lab.result import Presented, Row
from boomtable.lab.run import play_series
from boomtable.outputs import OutputError, Outputs


@dataclass(frozen=True)
class Run:
    games: int
    jobs: int | None
    cluster: str | None
    records: Path | None
    report: Path | None
    csv: Path | None
    as_json: bool
    outputs: Outputs

    def go(
        self,
        series: Series[Result],
        for_scripts: Callable[[Result], dict[str, object]],
    ) -> None:
        if self.report is not None:
            import boomtable.lab.charts  # noqa: F401 (it names the extra if that is missing)
        folder = RecordFolder(self.records, self.outputs) if self.records else None
        try:
            for path in filter(None, [self.report, self.csv]):
                self.outputs.claim(path)
            if folder:
                folder.claim(series._prefixes(), self.games)
        except OutputError as error:
            stop(error, REFUSED)
        result = self._play(series, folder)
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
                self._write(self.report, "report", page(findings))
            if self.csv is not None:
                self._write(self.csv, "table of games", _as_csv(result.rows))
        own_up(self.outputs)
        if interrupted:
            stop(stopped if self.as_json else "Stopped by Ctrl-C.", INTERRUPTED)

    def _write(self, path: Path, what: str, text: str) -> None:
        try:
            say(f"The {what} is in {self.outputs.write(path, text)}.", error=True)
        except OutputError as error:
            stop(error, REFUSED)

    def _play(self, series: Series[Result], folder: RecordFolder | None) -> Result:
        """All the games, or those that were finished before Ctrl-C."""
        finished: Result | None = None

        def watch(so_far: Result) -> None:
            nonlocal finished
            finished = so_far

        try:
            with suppress(KeyboardInterrupt):
                play_series(
                    series,
                    self.games,
                    jobs=self.jobs or _cores(),
                    cluster=self.cluster,
                    records=folder,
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
    name = f"fault-{fault.record.game}-{blake2b(text.encode(), digest_size=4).hexdigest()}.json"
    for wanted in (folder / name, Path(tempfile.gettempdir(), name)):
        with suppress(OSError, OutputError):
            saved_before = wanted.is_file() and wanted.read_bytes() == text.encode()
            path = wanted if saved_before else Outputs().write(wanted, text)
            words = ["boomtable", "hint", str(path), "--bot", fault.bot, "--seat", str(fault.seat)]
            stop(f"To repeat the fault: {shlex.join(words)}", REFUSED)
    stop(f"Its game could not be saved as {folder / name}.", REFUSED)


def _as_csv(rows: list[Row]) -> str:
    file = StringIO()
    writer = csv.DictWriter(file, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()
