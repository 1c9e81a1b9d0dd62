import { t } from '../../language';
import type { CountdownView } from '../../protocol';

/** Where the match stands, by what really decides it, as the arguments of a message. */
export function stageOf({ round, rounds, playoff, reveal }: CountdownView) {
  const tied = reveal ? reveal.playoff : playoff;
  return { match: tied ? 'playoff' : rounds ? 'points' : 'wins', round, rounds: rounds ?? 0 };
}

export const goalOf = (view: CountdownView) => t('countdown-goal', stageOf(view));
