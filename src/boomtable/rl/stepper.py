"""The compiled part of a batch: a move in each of many games, shown in buffers that are made once.

The caller's buffers are only ever written, so nothing that is done to them can change a game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from boomtable.bots.seating import chooser_for
from boomtable.games.box import Box
from boomtable.games.dice import Dice, seeded
from boomtable.games.move import Move
from boomtable.games.pickles import Pickled
from boomtable.games.state import State
from boomtable.rl.conventions import next_deal, quickest
from boomtable.rl.observation import ANY_PLACE, Encoder, Row

if TYPE_CHECKING:
    from mypy_extensions import i64

Ending = tuple[int, State, int]
"""A game's number in the batch, its last position, and the learner's seat if it had bots."""


class Slot(Pickled):
    """One place in a batch, where game follows game."""

    def __init__(self, dice: Dice, state: State) -> None:
        self.dice = dice
        self.deck = dice  # until the first deal
        self.state = state
        self.moves_left = 0
        self.learner = 0
        self.seat = 0
        self.first: i64 = 0  # where its legal actions lie in the stepper's list of them
        self.choices: i64 = 0
        self.resting = False  # through the next step, whose action it ignores

    def __reduce__(self) -> tuple[object, ...]:
        return Slot, (self.dice, self.state), self.__getstate__()


class Stepper(Pickled):
    def __init__(
        self, box: Box, undealt: State, slots: list[Slot], max_moves: int, bots: list[str]
    ) -> None:
        """Any ``bots`` sit to the left of one learner, and move as soon as they may."""
        self.box = box
        self.undealt = undealt
        self.slots = slots
        self.max_moves = max_moves
        self.bots = bots
        self.rivals = [chooser_for(name, box.name) for name in bots]
        dealt = undealt.copy()
        dealt.deal_from(seeded(0))
        self.encoder = Encoder(box, dealt)
        self.moves = list(self.encoder.moves)
        self.observations = bytearray(len(slots) * self.encoder.size)
        self.masks = bytearray(len(slots) * len(self.moves))
        self.seats = bytearray(len(slots))
        # Every game's legal actions in a row, two bytes each. Checking and sampling read only this,
        # since a large batch's games have left the cache by then.
        self.legal = bytearray(2 * len(self.masks))
        self.listed: i64 = 0

    def __reduce__(self) -> tuple[object, ...]:
        shown = {"observations": self.observations, "masks": self.masks, "legal": self.legal}
        return Stepper, (self.box, self.undealt, self.slots, self.max_moves, self.bots), shown

    def first_refused(self, actions: list[int]) -> int:
        """The first game whose action is not legal, or -1."""
        for game, slot in enumerate(self.slots):
            action = actions[game]
            if not (0 <= action < len(self.moves) and (self._allows(slot, action) or slot.resting)):
                return game
        return -1

    def step(self, actions: list[int]) -> list[Ending]:
        """Make legal moves, and show where they lead. A game that ends is dealt again."""
        ended: list[Ending] = []
        row = self._first_row()
        for game, slot in enumerate(self.slots):
            if slot.resting:
                slot.resting = False
            elif not (self._make(slot, self.moves[actions[game]]) and self._reach_a_turn(slot)):
                ended.append((game, slot.state, slot.learner))
                self.deal(slot)
            self._show(game, slot, row)  # now, while this game is in the processor's cache
        return ended

    def show(self) -> None:
        row = self._first_row()
        for game, slot in enumerate(self.slots):
            self._show(game, slot, row)

    def sample(self, dice: Dice) -> list[int]:
        return [self._legal_at(slot.first + dice.below(slot.choices)) for slot in self.slots]

    def deal(self, slot: Slot) -> None:
        """Bots can finish a game before the learner has moved. Then there is nothing to learn."""
        while True:
            slot.deck = seeded(next_deal(slot.dice), "deck")
            slot.state = self.undealt.copy()
            slot.state.deal_from(slot.deck)
            slot.moves_left = self.max_moves
            if self.rivals:
                slot.learner = slot.dice.below(slot.state.players)
            if self._reach_a_turn(slot):
                return

    def _legal_at(self, place: i64) -> i64:
        high: i64 = self.legal[2 * place & ANY_PLACE]
        return high << 8 | self.legal[(2 * place + 1) & ANY_PLACE]

    def _allows(self, slot: Slot, action: i64) -> bool:
        for place in range(slot.first, slot.first + slot.choices):
            if self._legal_at(place) == action:
                return True
        return False

    def _first_row(self) -> Row:
        self.listed = 0
        return self.encoder.row(self.undealt, self.observations)

    def _show(self, game: i64, slot: Slot, row: Row) -> None:
        """The observations and masks must have been set to zero."""
        self.encoder.write(slot.state, slot.seat, row)
        self.seats[game] = slot.seat
        masks, legal, start = self.masks, self.legal, game * len(self.moves)
        place = slot.first = self.listed
        for move in slot.state.offered(slot.seat):
            action: i64 = self.encoder.action(move)
            masks[(start + action) & ANY_PLACE] = 1
            legal[2 * place & ANY_PLACE] = action >> 8 & 255
            legal[(2 * place + 1) & ANY_PLACE] = action & 255
            place += 1
        slot.choices, self.listed = place - slot.first, place

    def _reach_a_turn(self, slot: Slot) -> bool:
        """Play until the caller must choose, and say whether the game lasted that long."""
        state = slot.state
        while True:
            seat = slot.seat = quickest(state, slot.dice)
            if not self.rivals or seat == slot.learner:
                return True
            rival = self.rivals[(seat - slot.learner) % state.players - 1]
            if not self._make(slot, rival.choose(state, seat, state.offered(seat), slot.dice)):
                return False

    def _make(self, slot: Slot, move: Move) -> bool:
        """Say whether the game goes on."""
        state = slot.state
        if self.rivals:
            state.make(slot.seat, move)  # only bots read the trail that this keeps
        else:
            state.apply(slot.seat, move)
        if state.due:
            state.deal_from(slot.deck)
        slot.moves_left -= 1
        return not state.over and slot.moves_left > 0
