/** The answers to "what do I hold?", "what is on the pile?" and "who is winning?". */
import type { GameName, GameState } from '../games/game';
import { boom } from './boom';
import { countdown } from './countdown';
import { kaboom } from './kaboom';
import { sentences, type Script } from './script';

export const SCRIPTS: Record<GameName, Script> = { boom, kaboom, countdown };

/** Nobody gets to study the cards while the clocks are stopped. */
const HIDDEN = 'The cards are hidden during a break.';

export function readHand(now: GameState): string {
  if (now.view.seat === null) return 'You are watching, so you have no cards.';
  return now.table.break_by ? HIDDEN : SCRIPTS[now.view.game].hand(now);
}

export function readPile(now: GameState): string {
  return now.table.break_by ? HIDDEN : SCRIPTS[now.view.game].pile(now);
}

/** Your own seat first, and then round the table. */
export function readScores(now: GameState): string {
  const { view, table } = now;
  const { score, goal } = SCRIPTS[view.game];
  const standings = table.seats.map((_, step, { length }) => {
    const seat = (step + (view.seat ?? 0)) % length;
    return `${seat === view.seat ? 'You' : table.seats[seat].name}: ${score(now, seat)}.`;
  });
  return sentences(...standings, goal?.(now));
}
