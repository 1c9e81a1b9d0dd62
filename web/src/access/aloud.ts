/** What is read aloud at a table. The whole room hears it, so it names no card in a hand. */
import { partsOf } from '../games';
import { sentences, t } from '../language';
import type { GameState } from '../table/game';
import { isCalled, isLive } from './turn';

export function turnAloud(now: GameState): string {
  const { view, table, wait } = now;
  if (now.over || table.break_by || (wait && wait.kind !== 'beat') || isLive(now)) return '';
  if (isCalled(now))
    return sentences(t('access-your-turn'), partsOf(view.game).script.demand(view));
  const turn = 'turn' in view ? view.turn : null;
  return turn === null ? '' : t('access-turn-of', { name: table.seats[turn].name });
}
