"""The load benchmarks, and their flags."""

import argparse
import os
import statistics
import sys
from pathlib import Path

from bench.compiled import compiled_copy
from bench.load import servers
from bench.load.boomtable_client import GAMES
from bench.load.report import LATENCY, MEMORY, MIB, WORK, milliseconds, show
from bench.load.rig import Load, Rig
from bench.load.table import LoadError

TURN = 3  # seconds


def versus(rig: Rig, asked: argparse.Namespace) -> None:
    """Boomtable beside boardgame.io: flat out, then at a move a second for each table."""
    ours = [] if asked.only == "peer" else [servers.boomtable(asked.game, asked.db)]
    both = everyone = ours
    if asked.only != "boomtable":
        both = [*ours, servers.peer(wipe=True)]  # where memory is measured
        everyone = [*ours, servers.peer(), *([servers.peer(files=True)] if asked.files else [])]
    introduce(rig, *everyone)
    if asked.part != "paced":
        print(f"\nFlat out: {asked.tables} tables, the median of {asked.turns} turns of {TURN} s")
        runs = rig.measure([Load(each, asked.tables, None) for each in everyone], asked.turns, TURN)
        show(WORK, {each.name: turns for each, turns in zip(everyone, runs, strict=True)})
        if len(runs) > 1:
            ratios = sorted(
                a.moves_a_second / b.moves_a_second for a, b in zip(*runs[:2], strict=True)
            )
            print(f"  Turn by turn, the ratio ran from {ratios[0]:.2f} to {ratios[-1]:.2f}.")
    if asked.part != "flat":
        print(f"\nPaced: {asked.tables} tables at a move a second each, for {asked.seconds} s")
        # Unbroken, or a server could collect its garbage unseen between turns.
        alone = {
            each.name: rig.measure([Load(each, asked.tables, 1)], 1, asked.seconds)[0]
            for each in both
        }
        show(WORK + LATENCY + MEMORY, alone)


def scale(rig: Rig, asked: argparse.Namespace) -> None:
    """Boomtable's CPU for each move and memory for each table, at few tables and at many."""
    introduce(rig, boomtable := servers.boomtable(asked.game, asked.db))
    (few, many), total = asked.tables, asked.moves
    print(f"\nTables × moves a second at each, the median of {asked.turns} turns of {2 * TURN} s")
    # A quiet server saves fewer moves at a time, so the few play at both the many's rates.
    rates = [(many, total / many), (few, total / few), (few, total / many)]
    runs = rig.measure([Load(boomtable, *each) for each in rates], asked.turns, 2 * TURN)
    names = [f"{tables} × {rate:g}" for tables, rate in rates]
    show(WORK + MEMORY, dict(zip(names, runs, strict=True)))


def stores(rig: Rig, asked: argparse.Namespace) -> None:
    """A node's CPU for each move on the store that --db names, beside SQLite."""
    if asked.db is None:
        raise LoadError("Name the store to measure, as in --db postgresql://localhost/scratch.")
    both = {
        "--db": servers.boomtable(asked.game, asked.db),
        "SQLite": servers.boomtable(asked.game),
    }
    introduce(rig, *both.values())
    print(f"\n{asked.tables} tables at a move a second each, {asked.turns} turns of {2 * TURN} s")
    loads = [Load(each, asked.tables, 1) for each in both.values()]
    show(WORK + MEMORY, dict(zip(both, rig.measure(loads, asked.turns, 2 * TURN), strict=True)))


def builds(rig: Rig, asked: argparse.Namespace) -> None:
    """Builds of Boomtable beside one another, flat out, to weigh a change."""
    introduce(rig, *(everyone := [servers.build(asked.game, each) for each in asked.builds]))
    print(f"\nFlat out: {asked.tables} tables, the median of {asked.turns} turns of {TURN} s")
    runs = rig.measure([Load(each, asked.tables, None) for each in everyone], asked.turns, TURN)
    show(WORK, {each.name: turns for each, turns in zip(everyone, runs, strict=True)})


def soak(rig: Rig, asked: argparse.Namespace) -> None:
    """Whether Boomtable's memory stays flat while tables end and open."""
    introduce(rig, boomtable := servers.boomtable(asked.game, asked.db, linger=True))
    print(f"\nSoak: {asked.tables} tables at a move a second each, for {asked.seconds} s")
    [[run]] = rig.measure([Load(boomtable, asked.tables, 1)], 1, asked.seconds)
    show(WORK + LATENCY, {boomtable.name: [run]})
    print("  RSS after each minute, MiB:", *(f"{rss / MIB:.1f}" for rss in run.rss[59::60]))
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
    for command in (versus, scale, stores, builds, soak):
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
            add("--moves", type=count, default=1000, help="a second, at the many tables together")
        else:
            add("--tables", type=count, default=500, help="in play at once")
        if command in (versus, soak):
            add("--seconds", type=count, default=600 if command is soak else 60, help="if paced")
        if command is not soak:
            add(
                "--turns",
                type=count,
                default=15 if command in (versus, builds) else 7,
                help="for each server",
            )
        add("--warm-up", type=count, default=10, help="seconds, for each fresh server")
        add("--game", choices=GAMES, default="kaboom", help="what Boomtable plays")
        add("--db", metavar="URL", help="another store, whose own CPU and memory are not counted")
        add("--as-installed", action="store_true", help="do not compile the rules first")
        # Not /tmp, which is often in memory.
        add("--folder", type=Path, default="/var/tmp", help="on the disk to be measured")
        if command is builds:
            add("builds", type=Path, nargs="+", help="folders that scripts/compile.py has filled")
        if command is versus:
            add("--part", choices=["flat", "paced"], help="run just this half")
            add("--only", choices=["boomtable", "peer"], help="run just this server")
            add("--files", action="store_true", help="also run the peer's file store flat out")
    named = words and words[0] in (*commands.choices, "-h", "--help")
    return parser.parse_args(words if named else ["versus", *words])


def main() -> None:
    asked = read_flags(sys.argv[1:])
    sys.stdout.reconfigure(line_buffering=True)
    if not asked.as_installed and asked.command is not builds:
        os.environ["PYTHONPATH"] = str(compiled_copy())
    try:
        asked.command(Rig(asked.folder, asked.warm_up), asked)
    except LoadError as error:
        sys.exit(f"The run has failed. {error}")


if __name__ == "__main__":
    main()
