import type { BoomView } from '../../protocol';
import type { ReviewParts } from '../../table/parts';
import { pile, row, unseen } from '../../table/spread';
import { counted } from '../../ui/words';
import RaceReview from './RaceReview.svelte';

export const review: ReviewParts<BoomView> = {
  spreadOf: ({ view, hands, face_down }) => ({
    standing: view.count ? `Count ${view.count}` : 'No count',
    detail: `Hand ${view.deals}${view.sheltered ? ', sheltered' : ''}`,
    piles: [pile('Pile', view.pile, 4)],
    seats: hands.map((hand, seat) => ({
      note: counted(view.scores[seat], 'point'),
      rows: [
        row('Hand', view.dead_hands?.[seat] ?? hand),
        unseen('Reserve, next first', face_down[seat]),
      ],
    })),
  }),
  markOf: () => undefined,
  race: {
    Findings: RaceReview,
    remarkAt: ({ booms_missed }, step) =>
      booms_missed.includes(step) ? 'A Boom could be played here.' : null,
  },
};
