import { t } from '../../language';
import type { BoomView } from '../../protocol';
import type { ReviewParts } from '../../felt/parts';
import { pile, row, unseen } from '../../felt/spread';
import RaceReview from './RaceReview.svelte';

export const review: ReviewParts<BoomView> = {
  spreadOf: ({ view, hands, face_down }) => ({
    standing: view.count
      ? t('boom-review-count', { count: view.count })
      : t('boom-review-no-count'),
    detail: t(view.sheltered ? 'boom-review-deal-sheltered' : 'boom-review-deal', {
      number: view.deals,
    }),
    piles: [pile(view.pile, 4)],
    seats: hands.map((hand, seat) => ({
      note: t('count-points', { count: view.scores[seat] }),
      rows: [
        row(t('boom-review-hand'), view.dead_hands?.[seat] ?? hand),
        unseen(t('boom-review-reserve'), face_down[seat]),
      ],
    })),
  }),
  markOf: () => undefined,
  race: {
    Findings: RaceReview,
    remarkAt: ({ booms_missed }, step) =>
      booms_missed.includes(step) ? t('boom-review-could-boom') : null,
  },
};
