"""Running the lab for ``simulate`` and ``compare``: the bar, Ctrl-C, faults and the report."""

import os
import shlex
import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import NoReturn

from rich import progress
from rich.console import Console

from boomtable import BoomtableError, SetupError
from boomtable.cli.lab_printing import estimates, print_findings
from boomtable.cli.output import INTERRUPTED, REFUSED, say, say_json, stop
from boomtable.lab import FaultError, simulate
from boomtable.lab.batch import Result, Series
from boomtable.lab.findings import Findings


@dataclass(frozen=True)
class Run:
    games: int
    jobs: int | None
    cluster: str | None
    records: Path | None
    report: Path | None
    as_json: bool

    def go(
        self,
        series: Series[Result],
        find: Callable[[Result], Findings],
        for_scripts: Callable[[Result], dict[str, object]],
    ) -> None:
        if self.report is not None:
            _check_report(self.report)
        result = self._play(series)
        findings, interrupted = find(result), result.games < self.games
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
                _write_report(self.report, findings)
        if interrupted:
            stop(stopped if self.as_json else "Stopped by Ctrl-C.", INTERRUPTED)

    def _play(self, series: Series[Result]) -> Result:
        """All the games, or those that were finished before Ctrl-C."""
        finished: Result | None = None
        bar = _bar()
        task = bar.add_task("Playing", total=self.games)

        def watch(so_far: Result) -> None:
            nonlocal finished
            finished = so_far
            bar.update(task, completed=so_far.games, refresh=True)

        try:
            # Older rich prints an empty line for a bar that was never shown.
            with suppress(KeyboardInterrupt), nullcontext() if bar.disable else bar:
                simulate(
                    series,
                    self.games,
                    jobs=self.jobs or _cores(),
                    cluster=self.cluster,
                    records=self.records,
                    watch=watch,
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


def _bar() -> progress.Progress:
    return progress.Progress(
        "{task.description}",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
        # Workers may be forked from this process, so it keeps its own streams and a single thread.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )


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


def _check_report(path: Path) -> None:
    """Fail now rather than after an hour of games, and leave any older report as it is."""
    import boomtable.lab.report  # noqa: F401 (it names the extra if that is missing)

    try:
        new = not os.path.lexists(path)
        path.open("a").close()
        if new:
            path.unlink()
    except OSError as error:
        _unwritable(path, error)


def _write_report(path: Path, findings: Findings) -> None:
    from boomtable.lab.report import page

    try:
        path.write_text(page(findings), encoding="utf-8")
    except OSError as error:
        _unwritable(path, error)
    say(f"The report is in {path}.", error=True)


def _unwritable(path: Path, error: OSError) -> NoReturn:
    stop(f"The report cannot be written to {path}: {error.strerror}.", REFUSED)
