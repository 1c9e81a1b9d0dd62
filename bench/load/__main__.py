"""The three load benchmarks, and their flags."""

import argparse
import os
import statistics
import sys
from pathlib import Path

from bench.compiled import compiled_copy
from bench.load import servers
from bench.load.boomtable_client import GAMES
from bench.load.report import LATENCY, MEMORY, MIB, WORK, milliseconds, show
from bench.load.rig import Figures, Rig
from bench.load.table import LoadError


def versus(rig: Rig, asked: argparse.Namespace) -> None:
    """Boomtable beside boardgame.io: flat out, then at a move a second for each table."""
    ours = [] if asked.only == "peer" else [servers.boomtable(asked.game, asked.db)]
    both = everyone = ours
    if asked.only != "boomtable":
        both = [*ours, servers.peer(wipe=True)]  # where memory is measured
        everyone = [*ours, servers.peer(), *([servers.peer(files=True)] if asked.files else [])]
    introduce(rig, *everyone)
    if asked.part != "paced":
        tables, seconds = asked.flat_tables, asked.flat_seconds
        print(f"\nFlat out: {tables} tables, the median of {asked.rounds} × {seconds} s")
        runs: dict[str, list[Figures]] = {each.name: [] for each in everyone}
        for _ in range(asked.rounds):
            for each in everyone:
                runs[each.name].append(run := rig.measure(each, tables, None, seconds))
                print(f"  {each.name}: {run.moves_a_second:,.0f} moves a second")
        show(WORK, runs)
    if asked.part != "flat":
        print(f"\nPaced: {asked.tables} tables at a move a second each, for {asked.seconds} s")
        runs = {each.name: [rig.measure(each, asked.tables, 1, asked.seconds)] for each in both}
        show(WORK + LATENCY + MEMORY, runs)


def scale(rig: Rig, asked: argparse.Namespace) -> None:
    """Boomtable's CPU for each move and memory for each table, at few tables and at many."""
    introduce(rig, boomtable := servers.boomtable(asked.game, asked.db))
    few, many = asked.tables
    print(f"\nTables × moves a second at each, for {asked.seconds} s")
    # A quiet server saves fewer moves at a time, so the few also play at the many's total rate.
    loads = [(many, 1), (few, 1), (few, many / few)]
    runs = {
        f"{tables} × {rate:g}": [rig.measure(boomtable, tables, rate, asked.seconds)]
        for tables, rate in loads
    }
    show(WORK + LATENCY + MEMORY, runs)


def soak(rig: Rig, asked: argparse.Namespace) -> None:
    """Whether Boomtable's memory stays flat while tables end and open."""

    def each_second(run: Figures) -> None:
        if len(run.rss) % 60 == 0:
            minute, rss = len(run.rss) // 60, run.rss[-1] / MIB
            print(f"  minute {minute:2}: RSS {rss:.1f} MiB, {run.games:,} games ended")

    introduce(rig, boomtable := servers.boomtable(asked.game, asked.db, linger=True))
    print(f"\nSoak: {asked.tables} tables at a move a second each, for {asked.seconds} s")
    run = rig.measure(boomtable, asked.tables, 1, asked.seconds, each_second)
    show(WORK + LATENCY, {boomtable.name: [run]})
    if len(half := run.rss[len(run.rss) // 2 :]) > 1:
        slope = statistics.linear_regression(range(len(half)), half).slope
        print(f"  RSS over the second half: {60 * slope / MIB:+.2f} MiB a minute")


def introduce(rig: Rig, *contenders: servers.Contender) -> None:
    for each in contenders:
        print(each.about)
    times = rig.sync_times()
    median, p99 = milliseconds(times, 0.5), milliseconds(times, 0.99)
    print(f"The disk writes and syncs 4 KiB in {median:.2f} ms (median), {p99:.2f} ms (p99).")
    print("In brackets: the first column divided by that one.")


def count(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return number


def read_flags(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m bench.load", epilog="The default is versus.")
    commands = parser.add_subparsers(required=True)
    for command, seconds in ((versus, 60), (scale, 30), (soak, 600)):
        flags = commands.add_parser(
            command.__name__,
            help=command.__doc__,
            description=command.__doc__,
            formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        )
        flags.set_defaults(command=command)
        add = flags.add_argument
        if command is scale:
            add("--tables", type=count, nargs=2, default=[200, 2000], help="the few and the many")
        else:
            add("--tables", type=count, default=500, help="in a paced run")
        add("--seconds", type=count, default=seconds, help="of a paced run")
        add("--warm-up", type=count, default=10, help="seconds, for each fresh server")
        add("--game", choices=GAMES, default="kaboom", help="what Boomtable plays")
        add("--db", metavar="URL", help="another store, whose own CPU and memory are not counted")
        add("--as-installed", action="store_true", help="do not compile the rules first")
        # Not /tmp, which is often in memory.
        add("--folder", type=Path, default="/var/tmp", help="on the disk to be measured")
        if command is versus:
            add("--flat-tables", type=count, default=500, help="in a flat-out round")
            add("--flat-seconds", type=count, default=10, help="of a flat-out round")
            add("--rounds", type=count, default=3, help="flat out, for each server in turn")
            add("--part", choices=["flat", "paced"], help="run just this half")
            add("--only", choices=["boomtable", "peer"], help="run just this server")
            add("--files", action="store_true", help="also run the peer's file store flat out")
    named = words and words[0] in (*commands.choices, "-h", "--help")
    return parser.parse_args(words if named else ["versus", *words])


def main() -> None:
    asked = read_flags(sys.argv[1:])
    sys.stdout.reconfigure(line_buffering=True)
    if not asked.as_installed:
        os.environ["PYTHONPATH"] = str(compiled_copy())
    try:
        asked.command(Rig(asked.folder, asked.warm_up), asked)
    except LoadError as error:
        sys.exit(f"The run has failed. {error}")


if __name__ == "__main__":
    main()
