"""Game records: reading, writing and replaying them. docs/records.md describes the format."""

import json
from collections.abc import Iterator
from dataclasses import KW_ONLY, asdict, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from boomtable.fairness import METHOD, Proof, hash_of, read_proof, shuffled
from boomtable.games import find_box
from boomtable.games.box import Box
from boomtable.games.errors import BoomtableError, quote
from boomtable.games.house import RuleValue
from boomtable.games.state import State

FORMAT = 1
MOST_BYTES = 16 * 2**20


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

    def __repr__(self) -> str:
        return f"<Record of {self.game} for {self.players}, {len(self.events)} events>"

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Record":
        """Read and check a file, or raise :class:`RecordError`."""
        try:
            with Path(path).open("rb") as file:
                return cls.loads(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise RecordError("no-file", f"The file cannot be read: {error.strerror}.") from None

    @classmethod
    def loads(cls, text: str | bytes) -> "Record":
        """Read and check a record, or raise :class:`RecordError`. Every move must be legal."""
        found = _read_json(text)
        record = _read_heading(found)
        box = find_box(record.game)
        state = first_position(record)
        for index, each in enumerate(found["events"]):
            try:
                event = _read_event(each, box, state.players)
                advance(state, box, event)
            except BoomtableError as error:
                raise RecordError(error.code, error.sentence, index) from None
            record.events.append(event)
        return record

    def dumps(self) -> str:
        """The record as JSON, with one event on each line."""
        heading: dict[str, object] = {"format": FORMAT, "game": self.game, "players": self.players}
        extras = {
            "rules": self.rules,
            "takebacks": self.takebacks,
            "fairness": self.fairness and asdict(self.fairness),
        }
        heading |= {key: value for key, value in extras.items() if value}
        events = ",\n".join(json.dumps(_write_event(event)) for event in self.events)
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
        box, state = find_box(self.game), first_position(self)
        for event in self.events:
            state.news = []
            advance(state, box, event)
            for happening in state.news:
                yield happening.sentence(self.players)


def first_position(record: Record) -> State:
    """Before the first event."""
    return find_box(record.game).open(len(record.players), record.rules)


def last_position(record: Record) -> State:
    """After the last event."""
    box, state = find_box(record.game), first_position(record)
    for event in record.events:
        advance(state, box, event)
    return state


def advance(state: State, box: Box, event: Event) -> None:
    if isinstance(event, Shuffled):
        state.shuffle(event.cards)
    else:
        state.play(event.seat, box.parse(event.move))


def _broken(sentence: str) -> RecordError:
    return RecordError("bad-record", sentence)


def _read_json(text: str | bytes) -> dict[str, Any]:
    if len(text) > MOST_BYTES:
        raise RecordError("too-big", f"A record may be at most {MOST_BYTES // 2**20} MiB.")
    if not text.strip():
        raise _broken("The record is empty.")
    try:
        found = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _broken(f"The record is not valid JSON at {where}: {error.msg}.") from None
    except UnicodeDecodeError:
        raise _broken("The record is not text in UTF-8 or UTF-16.") from None
    except (RecursionError, ValueError):
        raise _broken("The record's JSON nests too deeply, or holds too long a number.") from None
    if not isinstance(found, dict):
        raise _broken("A record is a JSON object with format, game, players and events.")
    return found


def _read_heading(found: dict[str, Any]) -> Record:
    version = found.get("format")
    if type(version) is not int or version < 1:
        found_instead = "" if version is None else f", not {quote(version)}"
        raise _broken(f'The record needs "format": {FORMAT}{found_instead}.')
    if version > FORMAT:
        raise RecordError(
            "later-format",
            f"The record is in format {quote(version)}, and this Boomtable reads up to {FORMAT}. "
            "Upgrade Boomtable to open it.",
        )
    game, players, rules = found.get("game"), found.get("players"), found.get("rules")
    if not isinstance(game, str):
        raise _broken('The record needs a "game", such as "kaboom".')
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise _broken('The record needs "players": a list of names.')
    if not isinstance(rules, dict | None):
        raise _broken('The record\'s "rules" must be an object, such as {"twos": "reset"}.')
    if not isinstance(found.get("events"), list):
        raise _broken('The record needs "events": a list of shuffles and moves.')
    try:
        box = find_box(game)
        house = box.open(len(players), rules).rules
    except BoomtableError as error:
        raise RecordError(error.code, error.sentence) from None
    takebacks, proof = _whole(found.get("takebacks")) or 0, read_proof(found.get("fairness"))
    return Record(box.name, players, house.changes(), takebacks=takebacks, fairness=proof)


def _read_event(found: object, box: Box, players: int) -> Event:
    if not isinstance(found, dict) or ("shuffle" in found) == ("move" in found):
        raise _broken('An event is either {"shuffle": […]} or {"seat": 0, "move": "…"}.')
    if "shuffle" in found:
        return Shuffled(_read_cards(found["shuffle"], box))
    seat, move, beat = found.get("seat"), found["move"], found.get("beat")
    if type(seat) is not int:
        raise _broken(f'A move needs a "seat" that is a whole number, not {quote(seat)}.')
    if type(move) not in (str, int):
        raise _broken(f"A move is text, not {quote(move)}.")
    seats = beat if isinstance(beat, list) else []
    beaten = [each for each in seats if _whole(each) is not None and each < players]
    return Moved(seat, str(box.parse(str(move))), ms=_whole(found.get("ms")), beat=beaten)


def _read_cards(found: object, box: Box) -> list[str]:
    if not isinstance(found, list):
        raise _broken("A shuffle is a list of cards.")
    spellings = {card.lower(): card for card in box.cards}
    cards = []
    for each in found:
        card = spellings.get(str(each).strip().lower()) if type(each) in (str, int) else None
        if card is None:
            raise _broken(f"{quote(each)} is not a card in {box.title}.")
        cards.append(card)
    return cards


def _whole(value: object) -> int | None:
    """Notes such as ``ms`` never change a replay, so one that makes no sense is left out."""
    return value if type(value) is int and 0 <= value < 2**31 else None


def _write_event(event: Event) -> dict[str, object]:
    if isinstance(event, Shuffled):
        return {"shuffle": event.cards}
    return {key: value for key, value in asdict(event).items() if value not in (None, [])}
