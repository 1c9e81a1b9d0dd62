"""What only those who sit at a table are told."""

from dataclasses import dataclass, field

from boomtable.protocol import CallLink, LetIn, Note

NOTES_KEPT = 20
LET_IN_KEPT = 8


@dataclass(slots=True)
class Asides:
    notes: list[Note] = field(default_factory=list)
    let_in: list[LetIn] = field(default_factory=list)
    call: CallLink | None = None

    def add_note(self, note: Note) -> None:
        self.notes = [*self.notes, note][-NOTES_KEPT:]

    def add_let_in(self, change: LetIn) -> None:
        self.let_in = [*self.let_in, change][-LET_IN_KEPT:]
