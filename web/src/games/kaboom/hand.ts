/** How a hand is laid out. */
import type { KaboomView } from '../../protocol';

/** One card, told apart from its twins so that it can stay selected while the hand changes. */
export interface Held {
  id: string;
  card: string;
}

export function identify(cards: string[]): Held[] {
  return cards.map((card, at) => ({ id: `${card}#${at - cards.indexOf(card)}`, card }));
}

/** The cards that a seat plays from. A wild that it has turned over goes alone, whatever it holds. */
export function inReach(view: KaboomView, seat: number): string[] {
  if (view.flipped_wild && view.turn === seat) return ['3'];
  return view.hand.length ? view.hand : view.face_up[seat];
}

const MOST_LOOSE = 6;

/** What there is to tap: each card of a small hand, or a stack for each rank of a large one. */
export function stacksOf(hand: Held[], stacked = hand.length > MOST_LOOSE): Held[][] {
  if (!stacked) return hand.map((held) => [held]);
  const ranks = new Set(hand.map((held) => held.card));
  return [...ranks].map((rank) => hand.filter((held) => held.card === rank));
}

/** In card widths. */
const HEIGHT = 1.4;
export const GAP = { across: 0.08, down: 0.24 };

/** The columns that make `count` cards largest in a box, and how wide the cards then are. */
export function fit(count: number, width: number, height: number) {
  const layouts = [1, 2, 3, 4].map((rows) => {
    const columns = Math.ceil(count / rows);
    const across = width / (columns * (1 + GAP.across));
    const down = height / (rows * (HEIGHT + GAP.down) - GAP.down);
    return { columns, width: Math.floor(Math.min(across, down)) };
  });
  return layouts.reduce((best, each) => (each.width > best.width ? each : best));
}
