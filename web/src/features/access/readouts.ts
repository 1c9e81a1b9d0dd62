/** The answers to "what do I hold?", "what is on the pile?" and "who is winning?". */
import { partsOf } from '../../games';
import { sentences, t } from '../../language';
import { whoAt } from '../../net/reader';
import type { GameState } from '../../felt/game';

/** Nobody gets to study the cards while the clocks are stopped. */
const hidden = () => t('access-hidden');

export function readHand(now: GameState): string {
  if (now.view.seat === null) return t('access-watching');
  return now.table.break_by ? hidden() : partsOf(now.view.game).script.hand(now);
}

export function readPile(now: GameState): string {
  return now.table.break_by ? hidden() : partsOf(now.view.game).script.pile(now);
}

/** Your own seat first, and then round the table. */
export function readScores(now: GameState): string {
  const { view, table } = now;
  const { score, goal } = partsOf(view.game).script;
  const standings = table.seats.map((_, step, { length }) => {
    const seat = (step + (view.seat ?? 0)) % length;
    return t('access-standing', { name: whoAt(now, seat), score: score(now, seat) });
  });
  return sentences(...standings, goal(now));
}
