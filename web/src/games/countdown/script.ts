import { sentences, t } from '../../language';
import type { CountdownView } from '../../protocol';
import type { Script } from '../../felt/parts';
import { stageOf } from './goal';
import { callsIn } from './turn';

function tops({ piles }: CountdownView): string {
  const [left, right] = piles.map((pile) => pile.slice(-1));
  return t('countdown-say-tops', { left, right });
}

export const script: Script<CountdownView> = {
  hand: ({ view }) => t('countdown-say-hand', { total: view.total, hand: view.hand }),

  pile: ({ view }) => sentences(tops(view), t('countdown-say-deck', { count: view.draw_size })),

  score: ({ view }, seat) =>
    view.rounds
      ? t('countdown-say-points', { score: view.scores[seat], held: view.hand_sizes[seat] })
      : t('countdown-say-wins', { score: view.wins[seat], held: view.hand_sizes[seat] }),

  goal: ({ view }) => t('countdown-say-goal', stageOf(view)),

  demand: (view) => (view.covered === null ? tops(view) : t('countdown-say-draw')),

  prompt({ view, parts }) {
    // The draw was chosen with the discard, and follows it by itself.
    if (view.covered !== null) return '';
    const calls = callsIn(parts);
    return sentences(
      t('countdown-say-your-turn'),
      tops(view),
      calls.length > 0 &&
        t('countdown-say-may-call', { call: calls.length > 1 ? 'both' : calls[0].verb }),
    );
  },
  drawing: ['draw'],
  halfway: ['discard'],
  details: ['hand'],
  keys: () => [],
  race: null,
};
