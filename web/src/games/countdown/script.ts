import type { CountdownView } from '../../protocol';
import type { Script } from '../../table/parts';
import { anyOf, counted, listCards, sentences } from '../../ui/words';
import { goalOf } from './goal';

function tops({ piles }: CountdownView): string {
  const [left, right] = piles.map((pile) => pile.at(-1) ?? 'empty');
  return `Left pile ${left}, right pile ${right}.`;
}

const CALLS = { countdown: 'Countdown', blastoff: 'Blastoff' };

export const script: Script<CountdownView> = {
  hand: ({ view }) => `Total ${view.total}: ${listCards(view.hand)}.`,

  pile: ({ view }) => `${tops(view)} ${view.draw_size} in the deck.`,

  score: ({ view }, seat) =>
    `${view.rounds ? counted(view.scores[seat], 'point') : counted(view.wins[seat], 'win')}, ` +
    counted(view.hand_sizes[seat], 'card'),

  goal: ({ view }) => `${goalOf(view)}.`,

  demand: (view) => (view.covered === null ? tops(view) : 'Draw a card.'),

  prompt({ view, legal }) {
    // The draw was chosen with the discard, and follows it by itself.
    if (view.covered !== null) return '';
    const calls = Object.entries(CALLS).flatMap(([move, name]) =>
      legal.includes(move) ? [name] : [],
    );
    return sentences(
      `Your turn. ${tops(view)}`,
      calls.length > 0 && `You may call ${anyOf(calls)}.`,
    );
  },
  drawing: ['draw'],
  keys: [],
  race: null,
};
