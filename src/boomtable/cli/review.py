"""``boomtable review``."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from statistics import median
from typing import TYPE_CHECKING

import click

from boomtable import Record, SetupError
from boomtable.cli.files import answer_each, files_argument
from boomtable.cli.help import command
from boomtable.cli.output import json_flag
from boomtable.games import find_box
from boomtable.games.errors import quote
from boomtable.record import Moved, last_position
from boomtable.sentences.english import counted, either

if TYPE_CHECKING:
    from boomtable.review import Mistake, Races, Weighing

CHART_WIDTH = 60
CHART_ROWS = 5
BLOCKS = " ▁▂▃▄▅▆▇█"


@command
@files_argument
@click.option("--seat", default="0", help="Whose play to review: a name, or a seat from 0.")
@click.option("--event", type=int, help="Rank the choices at this event of the record instead.")
@json_flag
def review(files: Sequence[str], seat: str, event: int | None, as_json: bool) -> None:
    from boomtable.review import Analysis, decision_at, decisions, races, weigh
    from boomtable.review.races import TERMS

    def analysed(record: Record, chosen: int) -> Analysis:
        from tqdm import tqdm

        analysis = Analysis(decisions(record, chosen))
        with tqdm(total=100, desc="Reviewing", unit="%", leave=False, disable=None) as bar:
            while analysis.work():
                bar.update(int(100 * analysis.progress()) - bar.n)
        return analysis

    def for_scripts(record: Record) -> dict[str, object]:
        chosen = _find_seat(record, seat)
        if event is not None:
            ranked = weigh(decision_at(record, chosen, event))
            choices, made = list(map(asdict, ranked.choices())), ranked.decision.made.text
            return {"seat": chosen, "event": event, "made": made, "choices": choices}
        if find_box(record.game).race:
            return {"seat": chosen, **asdict(races(record, chosen))}
        found = analysed(record, chosen)
        return {
            "seat": chosen,
            "accuracy": found.accuracy(),
            "chances": [{"event": at, "chance": chance} for at, chance in found.chances().items()],
            "mistakes": list(map(asdict, found.mistakes())),
        }

    def for_people(record: Record) -> Iterator[str]:
        chosen, box = _find_seat(record, seat), find_box(record.game)
        yield f"{box.title}, as {record.players[chosen]} played it."
        yield ""
        if event is not None:
            yield from _tell_choices(weigh(decision_at(record, chosen, event)))
        elif box.race:
            yield from _tell_races(races(record, chosen), TERMS[box.name].prize_name)
        elif (found := analysed(record, chosen)).decisions:
            choices = counted(len(found.decisions), "choice")
            yield f"Accuracy: {found.accuracy():.0%}, over {choices}."
            yield from _chart(list(found.chances().values()))
            yield from _tell_mistakes(record, chosen, found.mistakes())
        else:
            yield "They never had a choice to make."

    tell = for_scripts if as_json else for_people
    answer_each(files, as_json, lambda file: tell(Record.load(file)))


def _find_seat(record: Record, given: str) -> int:
    for seat, name in enumerate(record.players):
        if given.strip().casefold() in (str(seat), name.casefold()):
            return seat
    seats = either(f"{seat} ({name})" for seat, name in enumerate(record.players))
    raise SetupError("no-such-seat", f"There is no seat {quote(given)}. Choose {seats}.")


def _chart(chances: list[float]) -> Iterator[str]:
    columns = [chances[at * len(chances) // CHART_WIDTH] for at in range(CHART_WIDTH)]
    yield f"Chance of winning, move by move, from {chances[0]:.0%} to {chances[-1]:.0%}:"
    for row in reversed(range(CHART_ROWS)):
        eighths = (round(8 * (chance * CHART_ROWS - row)) for chance in columns)
        bars = "".join(BLOCKS[min(8, max(0, each))] for each in eighths)
        yield f"{(row + 1) / CHART_ROWS:>5.0%} │{bars}".rstrip()
    yield ""


def _tell_mistakes(record: Record, seat: int, found: "list[Mistake]") -> Iterator[str]:
    if not found:
        yield "No choice clearly cost anything, on what could be known at the time."
    for mistake in found:
        before = Record(record.game, record.players, record.rules, record.events[: mistake.event])
        number = 1 + sum(isinstance(event, Moved) for event in before.events)
        held = " ".join(last_position(before).hand(seat)) or "no cards"
        yield f"Move {number} (event {mistake.event}), holding {held}:"
        yield f"  '{mistake.made}' gave away about {mistake.cost:.0%} of the chance to win."
        yield f"  Better was '{mistake.better}'. {mistake.why}"


def _tell_choices(ranked: "Weighing") -> Iterator[str]:
    yield f"Chance of winning after each choice at event {ranked.decision.event}:"
    for at, choice in enumerate(ranked.choices()):
        notes = ["best" if not at else "too close to tell"] * choice.tied
        notes += ["played"] * (choice.move == ranked.decision.made.text)
        yield f"{choice.chance:>5.0%}  {choice.move}" + (f" ({', '.join(notes)})" if notes else "")
    yield ranked.why()


def _tell_races(found: "Races", prize: str) -> Iterator[str]:
    close = f" In {found.close} of the rest, the tap came just too late." if found.close else ""
    yield f"Races: won {found.won} of {found.won + found.lost}.{close}"
    if times := found.reactions_ms:
        yield f"Reactions: usually {median(times) / 1000:.2f} s, at best {min(times) / 1000:.2f} s."
    else:
        yield "Reactions: none were timed in this record."
    yield f"Scored {counted(found.booms, prize)}, and missed {len(found.booms_missed)}."
