/** The answers to "what do I hold?", "what is on the pile?" and "who is winning?". */
import { partsOf } from '../games';
import type { GameState } from '../table/game';
import { sentences } from '../ui/words';

/** Nobody gets to study the cards while the clocks are stopped. */
const HIDDEN = 'The cards are hidden during a break.';

export function readHand(now: GameState): string {
  if (now.view.seat === null) return 'You are watching, so you have no cards.';
  return now.table.break_by ? HIDDEN : partsOf(now.view.game).script.hand(now);
}

export function readPile(now: GameState): string {
  return now.table.break_by ? HIDDEN : partsOf(now.view.game).script.pile(now);
}

/** Your own seat first, and then round the table. */
export function readScores(now: GameState): string {
  const { view, table } = now;
  const { score, goal } = partsOf(view.game).script;
  const standings = table.seats.map((_, step, { length }) => {
    const seat = (step + (view.seat ?? 0)) % length;
    return `${seat === view.seat ? 'You' : table.seats[seat].name}: ${score(now, seat)}.`;
  });
  return sentences(...standings, goal(now));
}
