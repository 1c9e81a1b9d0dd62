import { t } from '../../language';
import type { CountdownView } from '../../protocol';
import type { ReviewParts } from '../../felt/parts';
import { row } from '../../felt/spread';
import { goalOf } from './goal';
import { PILES } from './turn';

const sumOf = (hand: string[]) => hand.reduce((sum, card) => sum + Number(card), 0);

export const review: ReviewParts<CountdownView> = {
  spreadOf: ({ view, hands }) => ({
    standing: goalOf(view),
    detail: t('countdown-to-draw', { count: view.draw_size }),
    piles: PILES.map((side, at) =>
      row(t('countdown-side', { side }), view.piles[at]?.slice(-1) ?? []),
    ),
    seats: hands.map((hand, seat) => ({
      note: view.rounds
        ? t('count-points', { count: view.scores[seat] })
        : t('count-wins', { count: view.wins[seat] }),
      rows: [row(t('countdown-hand-total', { total: sumOf(hand) }), hand)],
    })),
  }),
  markOf: () => undefined,
  race: null,
};
