import type { KaboomView } from '../../protocol';
import type { ReviewParts } from '../../table/parts';
import { pile, row, unseen } from '../../table/spread';
import { markOf } from './cards';

export const review: ReviewParts<KaboomView> = {
  spreadOf: ({ view, hands, face_down }) => ({
    standing: view.over ? 'Game over' : view.swapping.length ? 'The swap' : view.demand,
    detail: `${view.draw_size} to draw${view.direction < 0 ? ', play reversed' : ''}`,
    piles: [pile('Pile', view.pile, 4)],
    seats: hands.map((hand, seat) => ({
      note: view.out.includes(seat) ? 'Out' : '',
      rows: [
        row('Hand', hand),
        row('Face up', view.face_up[seat] ?? []),
        unseen('Face down', face_down[seat]),
      ],
    })),
  }),
  markOf: (card, { powers }) => markOf(card, powers),
  race: null,
};
