"""Running the lab for its commands: Ctrl-C, faults, the report and the rows."""

import csv
import shlex
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from io import StringIO
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from boomtable import machine
from boomtable.cli.arguments import read_bots
from boomtable.cli.lab_options import read_paces
from boomtable.cli.lab_printing import estimates, print_findings, totals
from boomtable.cli.output import INTERRUPTED, REFUSED, own_up, say, say_json, stop
from boomtable.lab import FaultError, Tournament, Trial, simulate
from boomtable.lab.batch import Result, Series
from boomtable.lab.record_folder import RecordFolder
from boomtable.lab.report import page
from boomtable.lab.result import Row
from boomtable.outputs import OutputError, Outputs

Entered = TypeVar("Entered", Trial, Tournament)


@dataclass(frozen=True)
class Run:
    """Its fields are the options that the lab's commands share."""

    seed: int
    pace: Sequence[str]
    records: Path | None
    report: Path | None
    csv: Path | None
    jobs: int | None
    cluster: str | None
    as_json: bool
    force: bool

    def enter(
        self, kind: type[Entered], game: str, bots: str, rules: dict[str, object], **more: Any
    ) -> Entered:
        names = read_bots(bots)
        paces = read_paces(game, names, self.pace)
        return kind(game, names, seed=self.seed, rules=rules, paces=paces, **more)

    def go(self, series: Series[Any], games: int) -> None:
        if self.report is not None:
            import boomtable.lab.charts  # noqa: F401 (it names the extra if that is missing)
        outputs = Outputs(self.force)
        for path in filter(None, [self.report, self.csv]):
            outputs.claim(path)
        folder = RecordFolder(self.records, outputs) if self.records else None
        if folder:
            folder.claim(series._prefixes(), series._recorded(games))
        result = self._play(series, games, folder)
        findings, interrupted = result._findings(), result.games < games
        stopped = f"Stopped early: these figures cover {result.games} of {games} games."
        if interrupted:
            findings.notes.insert(0, stopped)
        try:
            if self.as_json:
                extra = {"interrupted": interrupted, "estimates": estimates(findings)}
                say_json(totals(result) | extra)
            else:
                print_findings(findings)
        finally:  # a closed pipe must not cost the report
            if self.report is not None:
                say(f"The report is in {outputs.write(self.report, page(findings))}.", error=True)
            if self.csv is not None:
                saved = outputs.write(self.csv, _as_csv(result.rows))
                say(f"The table of games is in {saved}.", error=True)
        own_up(outputs)
        if interrupted:
            stop(stopped if self.as_json else "Stopped by Ctrl-C.", INTERRUPTED)

    def _play(self, series: Series[Result], games: int, folder: RecordFolder | None) -> Result:
        """All the games, or those that were finished before Ctrl-C."""
        finished: Result | None = None

        def watch(so_far: Result) -> None:
            nonlocal finished
            finished = so_far

        try:
            jobs, rows = self.jobs or machine.cores(), self.csv is not None
            with suppress(KeyboardInterrupt):
                simulate(
                    series,
                    games,
                    jobs=jobs,
                    cluster=self.cluster,
                    records=folder,
                    watch=watch,
                    rows=rows,
                )
        except FaultError as fault:
            _blame(fault, self.records or Path())
        except OSError as error:
            where = f" at {error.filename}" if error.filename else ""
            stop(f"The simulation stopped{where}: {error.strerror}.", REFUSED)
        if finished is None:
            stop("Stopped by Ctrl-C before any game was finished.", INTERRUPTED)
        return finished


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
    widest = max(rows, key=len)  # a larger table has more columns
    writer = csv.DictWriter(file, list(widest))
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()
