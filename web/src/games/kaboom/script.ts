import { sentences, t } from '../../language';
import type { KaboomView } from '../../protocol';
import { can } from '../../felt/moves';
import type { Script } from '../../felt/parts';
import { askedBy } from './demand';

function tableCards({ face_up, face_down }: KaboomView, seat: number) {
  return { up: face_up[seat], down: face_down[seat].length };
}

export const script: Script<KaboomView> = {
  hand: ({ view }) =>
    sentences(
      t('kaboom-say-hand', { cards: view.hand }),
      t('kaboom-say-table', tableCards(view, view.seat!)),
    ),

  pile: ({ view }) =>
    sentences(
      t('kaboom-say-demand', askedBy(view)),
      t('kaboom-say-pile', { count: view.pile.length }),
      view.run > 1 && t('kaboom-say-run', { cards: Array(view.run).fill(view.run_rank) }),
      t('kaboom-say-to-draw', { count: view.draw_size }),
      view.direction < 0 && t('kaboom-say-reversed'),
    ),

  score: ({ view }, seat) =>
    view.out.includes(seat)
      ? t('kaboom-say-out')
      : t('kaboom-say-standing', { held: view.hand_sizes[seat], ...tableCards(view, seat) }),

  demand: (view) =>
    view.swapping.length ? t('kaboom-say-swap') : t('kaboom-say-demand', askedBy(view)),

  prompt({ view, parts }) {
    if (view.swapping.length) return t('kaboom-say-swap');
    if (view.flipped_wild) return t('kaboom-say-name-wild', askedBy(view));
    const stuck = !can(parts, 'play', 'flip');
    return sentences(
      t('kaboom-say-your-turn', askedBy(view)),
      can(parts, 'flip') && t('kaboom-say-flip'),
      stuck && t(can(parts, 'chance') ? 'kaboom-say-pick-up-or-chance' : 'kaboom-say-pick-up'),
      stuck && parts.some(({ cards }) => cards.length) && t('kaboom-say-choose-face-up'),
    );
  },
  goal: () => '',
  drawing: ['play'],
  keys: () => [],
  halfway: [],
  details: [],
  race: null,
};
