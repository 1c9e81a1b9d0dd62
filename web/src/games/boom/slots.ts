/** The server sorts a hand. A race needs each card to stay put, so the slots are kept here. */
import MOVES from './moves.json';

/** Five places, each with a card or, once the reserve has run out, none. */
export type Slots = (string | null)[];

export const NO_CARDS: Slots = Array(5).fill(null);

export interface Refill {
  slots: Slots;
  /** The slot that each played card left, or -1 for one that was drawn and led at once. */
  left: number[];
  /** The slots that took a new card. */
  drawn: number[];
}

/** Take the `played` cards out, the first from the `tapped` slot, and fill the gaps from `hand`. */
export function refill(before: Slots, hand: string[], played: string[] = [], tapped = -1): Refill {
  const slots = [...before];
  const left = played.map((card) => {
    const slot = slots[tapped] === card ? tapped : slots.indexOf(card);
    if (slot >= 0) slots[slot] = null;
    return slot;
  });

  // After a lost connection, cards may have gone with no news of it.
  const unplaced = [...hand];
  slots.forEach((card, slot) => {
    const place = card === null ? -1 : unplaced.indexOf(card);
    if (place < 0) slots[slot] = null;
    else unplaced.splice(place, 1);
  });

  const gaps = [...new Set([...left, ...slots.keys()])].filter((slot) => slots[slot] === null);
  const drawn = gaps.slice(0, unplaced.length);
  drawn.forEach((slot, place) => (slots[slot] = unplaced[place]));
  return { slots, left, drawn };
}

export type Half = 'up' | 'down';

/** The number on one half of a Wild. At an end of the fuse it is the count itself. */
export function wildAs(half: Half, count: number): number {
  return Math.min(5, Math.max(1, count + (half === 'up' ? 1 : -1)));
}

/** The move that a tap on this card asks for. It may be illegal, and then the table says why. */
export function moveOf(card: string, half: Half, count: number): string {
  const number = card === 'wild' ? String(wildAs(half, count)) : null;
  return MOVES.find(({ cards, wild_as }) => cards[0] === card && wild_as === number)!.text;
}
