"""Game records: reading, writing and replaying them. docs/programmers/records.md has the format."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import KW_ONLY, asdict, dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from boomtable.fairness import METHOD, Proof, hash_of, read_proof, shuffled
from boomtable.games import find_box
from boomtable.games.box import Box
from boomtable.games.errors import BoomtableError, quote, said
from boomtable.games.house import RuleValue
from boomtable.games.pickles import restore
from boomtable.games.state import MOST_REPEATS, State
from boomtable.release import MOST_RECORD_BYTES
from boomtable.sentences import say

FORMAT = 1
_KEYS = ("format", "game", "players", "events")


class RecordError(BoomtableError):
    """A record is broken. ``event`` is the index of the event at fault, if one is."""

    event: int | None

    def __init__(self, code: str, sentence: str, event: int | None = None) -> None:
        super().__init__(code, sentence)
        self.event = event


@dataclass(slots=True)
class Shuffled:
    cards: list[str]
    """Top first."""


@dataclass(slots=True)
class Moved:
    seat: int
    move: str
    _: KW_ONLY
    ms: int | None = None
    """The reaction time, at a live table."""
    beat: list[int] = field(default_factory=list)
    """The seats that this move outraced."""


Event = Shuffled | Moved


@dataclass(slots=True)
class Record:
    """A game from its first shuffle to any later point. It replays with no randomness."""

    game: str
    players: list[str]
    rules: dict[str, RuleValue] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)
    _: KW_ONLY
    takebacks: int = 0
    fairness: Proof | None = None
    """Where the shuffles came from, for a game that was finished at a live table."""
    bots: list[str | None] | None = None
    """For a game from a live table: each seat's level, or nothing where a person played."""
    date: datetime | None = None
    """When it was played at a live table: its deal, or in a slow game its last move."""
    ended: Literal["repetition"] | None = None
    """If a table stopped the game at its last event, because one position kept coming back."""

    def __setstate__(self, saved: tuple[None, dict[str, object]]) -> None:
        """A pickle from an earlier release lacks the fields that have been added since."""
        Record.__init__(self, "", [])
        restore(self, saved[1])

    def __repr__(self) -> str:
        return f"<Record of {self.game} for {self.players}, {len(self.events)} events>"

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Record":
        """Read and check a file, or raise :class:`RecordError`."""
        try:
            with Path(path).open("rb") as file:
                return cls.loads(file.read(MOST_RECORD_BYTES + 1))
        except OSError as error:
            raise RecordError("no-file", f"The file cannot be read: {error.strerror}.") from None

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        """Read and check a record, or raise :class:`RecordError`. Every move must be legal."""
        found = _read_json(text)
        record = _read_heading(found)
        box = find_box(record.game)
        state, visits = first_position(record), Counter[int | None]()
        for index, each in enumerate(found["events"]):
            try:
                record.events.append(_play_event(each, box, state))
            except BoomtableError as error:
                raise _damaged(said(error), error.code, index) from None
            if record.ended:
                visits[state.position()] += 1
        if record.ended and (state.position() is None or visits[state.position()] < MOST_REPEATS):
            cause = 'It says "ended": "repetition", but its last position has not come five times.'
            raise _damaged(cause, "not-repeated")
        return record

    def dumps(self, notes: dict[str, object] | None = None) -> str:
        """The record as JSON, with one event on each line. ``notes`` are more keys for it."""
        heading: dict[str, object] = {"format": FORMAT, "game": self.game, "players": self.players}
        extras = {
            "date": self.date and self.date.isoformat().replace("+00:00", "Z"),
            "rules": self.rules,
            "bots": self.bots,
            "takebacks": self.takebacks,
            "ended": self.ended,
            "fairness": self.fairness and asdict(self.fairness),
        }
        heading |= {key: value for key, value in extras.items() if value} | (notes or {})
        events = ",\n".join(map(_write_event, self.events))
        return f'{json.dumps(heading)[:-1]}, "events": [\n{events}\n]}}\n'

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.dumps(), encoding="utf-8")

    def verify(self, seed_hash: str | None = None) -> Proof:
        """Check every shuffle against the revealed seed, or raise :class:`RecordError`.

        ``seed_hash`` is the hash that a player saw before the deal.
        """
        proof = self.fairness
        if proof is None:
            sentence = "This record has no readable seed. Only a game from a live table has one."
            raise RecordError("no-proof", sentence)
        if proof.method != METHOD:
            sentence = f"The shuffle method {quote(proof.method)} is unknown. Upgrade Boomtable."
            raise RecordError("later-format", sentence)
        if hash_of(proof.seed) != proof.seed_hash:
            raise RecordError("wrong-seed", "The seed does not match its hash.")
        if seed_hash is not None and seed_hash.strip().lower() != proof.seed_hash:
            raise RecordError("wrong-seed", "The seed is not the one whose hash you saw.")
        shuffles = [(at, each) for at, each in enumerate(self.events) if isinstance(each, Shuffled)]
        for number, (index, shuffle) in enumerate(shuffles):
            if shuffle.cards != shuffled(shuffle.cards, proof, number):
                sentence = f"Shuffle {number + 1} did not come from the seed."
                raise RecordError("wrong-shuffle", sentence, index)
        return proof

    def story(self) -> Iterator[str]:
        """The game in sentences."""
        for state in positions(self):
            for happening in state.news or []:
                yield happening.sentence(self.players)


def first_position(record: Record) -> State:
    """Before the first event."""
    return find_box(record.game).open(len(record.players), record.rules)


def last_position(record: Record) -> State:
    """After the last event."""
    box, state = find_box(record.game), first_position(record)
    for event in record.events:
        advance(state, box, event)
    _conclude(state, record)
    return state


def positions(record: Record) -> Iterator[State]:
    """One state, before the first event and after each, with the ``news`` of that event."""
    box, state = find_box(record.game), first_position(record)
    for event in record.events:
        yield state
        state.news = []
        advance(state, box, event)
    _conclude(state, record)
    yield state


def _conclude(state: State, record: Record) -> None:
    if record.ended:
        state.end_by_repetition()


def advance(state: State, box: Box, event: Event) -> None:
    if isinstance(event, Shuffled):
        state.shuffle(event.cards)
    else:
        state.play(event.seat, box.parse(event.move))


def _damaged(cause: str, code: str = "bad-record", event: int | None = None) -> RecordError:
    return RecordError(code, say("record-damaged", cause=cause), event)


def _foreign(cause: str, code: str = "bad-record") -> RecordError:
    return RecordError(code, say("record-foreign", cause=cause))


def _read_json(text: str | bytes) -> dict[str, Any]:
    if len(text) > MOST_RECORD_BYTES:
        raise _foreign(say("record-too-big", megabytes=MOST_RECORD_BYTES // 2**20), "too-big")
    if not text.strip():
        raise _foreign(say("record-empty"))
    try:
        found = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        cause = say("record-not-json", line=error.lineno, column=error.colno)
        raise (_damaged if error.doc.lstrip().startswith("{") else _foreign)(cause) from None
    except UnicodeDecodeError:
        raise _foreign(say("record-not-text")) from None
    except (RecursionError, ValueError):
        raise _foreign(say("record-too-deep")) from None
    if isinstance(found, dict) and found.get("kind") == "boomtable-history":
        raise RecordError("history-file", say("record-history"))
    if not isinstance(found, dict) or not _is_ours(found):
        raise _foreign(say("record-not-an-object"))
    return found


def _is_ours(found: dict[str, Any]) -> bool:
    version = found.get("format")
    is_later = type(version) is int and version > FORMAT  # and so may have other keys
    return is_later or sum(key in found for key in _KEYS) > 1


def _read_heading(found: dict[str, Any]) -> Record:
    version = found.get("format")
    if type(version) is not int or version < 1:
        found_instead = "" if version is None else f", not {quote(version)}"
        raise _damaged(f'The record needs "format": {FORMAT}{found_instead}.')
    if version > FORMAT:
        raise RecordError(
            "later-format", say("record-later-format", found=quote(version), known=FORMAT)
        )
    game, players, rules = found.get("game"), found.get("players"), found.get("rules")
    if not isinstance(game, str):
        raise _damaged('The record needs a "game", such as "kaboom".')
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise _damaged('The record needs "players": a list of names.')
    if not isinstance(rules, dict | None):
        raise _damaged('The record\'s "rules" must be an object, such as {"twos": "reset"}.')
    if not isinstance(found.get("events"), list):
        raise _damaged('The record needs "events": a list of shuffles and moves.')
    try:
        box = find_box(game)
        house = box.open(len(players), rules).rules
    except BoomtableError as error:
        raise _damaged(said(error), error.code) from None
    takebacks, proof = _whole(found.get("takebacks")) or 0, read_proof(found.get("fairness"))
    bots = _read_bots(found.get("bots"), len(players))
    rules, date = house.changes(), _read_date(found.get("date"))
    record = Record(box.name, players, rules, takebacks=takebacks, fairness=proof, bots=bots)
    record.date, record.ended = date, _read_ending(found.get("ended"))
    return record


def _read_ending(found: object) -> Literal["repetition"] | None:
    if found is None:
        return None
    if not isinstance(found, str) or found.strip().lower() != "repetition":
        raise _damaged(f'The record\'s "ended" can only be "repetition", not {quote(found)}.')
    return "repetition"


def _read_date(found: object) -> datetime | None:
    with suppress(ValueError):
        date = datetime.fromisoformat(found if isinstance(found, str) else "")
        return date if date.tzinfo else date.replace(tzinfo=UTC)
    return None


def _read_bots(found: object, players: int) -> list[str | None] | None:
    if not isinstance(found, list) or len(found) != players:
        return None
    return found if all(isinstance(level, str | None) for level in found) else None


def _bad_event(cause: str) -> BoomtableError:
    return BoomtableError("bad-record", cause)


def _play_event(found: object, box: Box, state: State) -> Event:
    """Read an event, and advance the state by it."""
    if not isinstance(found, dict) or ("shuffle" in found) == ("move" in found):
        raise _bad_event('An event is either {"shuffle": […]} or {"seat": 0, "move": "…"}.')
    if "shuffle" in found:
        cards = _read_cards(found["shuffle"], box)
        state.shuffle(cards)
        return Shuffled(cards)
    seat, text = found.get("seat"), found["move"]
    if type(seat) is not int:
        raise _bad_event(f'A move needs a "seat" that is a whole number, not {quote(seat)}.')
    if type(text) is not str and type(text) is not int:
        raise _bad_event(f"A move is text, not {quote(text)}.")
    move = box.parse(str(text))
    state.play(seat, move)
    moved = Moved(seat, move.text)
    if len(found) > 2:  # it has notes
        moved.ms = _whole(found.get("ms"))
        if isinstance(beat := found.get("beat"), list):
            moved.beat = [it for it in beat if _whole(it) is not None and it < state.players]
    return moved


def _read_cards(found: object, box: Box) -> list[str]:
    if not isinstance(found, list):
        raise _bad_event("A shuffle is a list of cards.")
    known = {card: card for card in box.cards}
    try:
        return [known[each] for each in found]
    except (KeyError, TypeError):
        return [_read_card(each, box) for each in found]


def _read_card(found: object, box: Box) -> str:
    """In any letter case, or as a number."""
    if type(found) in (str, int):
        for card in box.cards:
            if card.lower() == str(found).strip().lower():
                return card
    raise _bad_event(f"{quote(found)} is not a card in {box.title}.")


def _whole(value: object) -> int | None:
    """Notes such as ``ms`` never change a replay, so one that makes no sense is left out."""
    return value if type(value) is int and 0 <= value < 2**31 else None


_in_quotes = lru_cache(1024)(json.dumps)


def _write_event(event: Event) -> str:
    """Moves are spelled out here, as a server waits on this and ``json`` is many times slower."""
    if isinstance(event, Shuffled):
        return json.dumps({"shuffle": event.cards})
    ms = "" if event.ms is None else f', "ms": {event.ms}'
    beat = f', "beat": {event.beat}' if event.beat else ""
    return f'{{"seat": {event.seat}, "move": {_in_quotes(event.move)}{ms}{beat}}}'
