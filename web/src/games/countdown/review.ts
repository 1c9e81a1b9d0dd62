import type { CountdownView } from '../../protocol';
import type { ReviewParts } from '../../table/parts';
import { row } from '../../table/spread';
import { counted } from '../../ui/words';
import { goalOf } from './goal';

export const review: ReviewParts<CountdownView> = {
  spreadOf: ({ view, hands }) => ({
    standing: goalOf(view),
    detail: `${view.draw_size} to draw`,
    piles: ['Left', 'Right'].map((side, at) => row(side, view.piles[at]?.slice(-1) ?? [])),
    seats: hands.map((hand, seat) => ({
      note: view.rounds ? counted(view.scores[seat], 'point') : counted(view.wins[seat], 'win'),
      rows: [row(`Hand, total ${hand.reduce((sum, card) => sum + Number(card), 0)}`, hand)],
    })),
  }),
  markOf: () => undefined,
  race: null,
};
