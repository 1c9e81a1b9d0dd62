import { t } from '../../language';
import type { KaboomView } from '../../protocol';
import type { ReviewParts } from '../../felt/parts';
import { pile, row, unseen } from '../../felt/spread';
import { markOf } from './cards';
import { demandOf } from './demand';

function standingOf(view: KaboomView): string {
  if (view.over) return t('kaboom-game-over');
  return view.swapping.length ? t('kaboom-the-swap') : demandOf(view);
}

export const review: ReviewParts<KaboomView> = {
  spreadOf: ({ view, hands, face_down }) => ({
    standing: standingOf(view),
    detail: t(view.direction < 0 ? 'kaboom-to-draw-reversed' : 'kaboom-to-draw', {
      count: view.draw_size,
    }),
    piles: [pile(view.pile, 4)],
    seats: hands.map((hand, seat) => ({
      note: view.out.includes(seat) ? t('kaboom-out') : '',
      rows: [
        row(t('kaboom-hand'), hand),
        row(t('kaboom-face-up'), view.face_up[seat] ?? []),
        unseen(t('kaboom-face-down'), face_down[seat]),
      ],
    })),
  }),
  markOf: (card, { powers }) => markOf(card, powers),
  race: null,
};
