import type { KaboomView } from '../../protocol';
import type { Script } from '../../table/parts';
import { counted, listCards, sentences } from '../../ui/words';

function tableCards({ face_up, face_down }: KaboomView, seat: number): string {
  return `${listCards(face_up[seat])} face up, ${face_down[seat].length} face down`;
}

export const script: Script<KaboomView> = {
  hand: ({ view }) =>
    `In hand: ${listCards(view.hand)}. On the table: ${tableCards(view, view.seat!)}.`,

  pile: ({ view }) =>
    sentences(
      `${view.demand}.`,
      view.pile.length ? `${counted(view.pile.length, 'card')} in the pile.` : 'The pile is empty.',
      view.run > 1 && `A run of ${listCards(Array(view.run).fill(view.run_rank))}.`,
      `${view.draw_size} to draw.`,
      view.direction < 0 && 'Play is reversed.',
    ),

  score: ({ view }, seat) =>
    view.out.includes(seat) ? 'out' : `${view.hand_sizes[seat]} in hand; ${tableCards(view, seat)}`,

  demand: (view) =>
    view.swapping.length ? 'Swap any cards, then press Ready.' : `${view.demand}.`,

  prompt({ view, legal }) {
    if (view.swapping.length) return 'Swap any cards, then press Ready.';
    if (view.flipped_wild) return `Name your wild 3: ${view.demand}.`;
    const can = (verb: string) => legal.some((move) => move.startsWith(verb));
    const stuck = !can('play') && !can('flip');
    return sentences(
      `Your turn: ${view.demand}.`,
      can('flip') && 'Flip a card.',
      stuck &&
        (can('chance') ? 'Nothing fits: pick up, or take a chance.' : 'Nothing fits, so pick up.'),
      stuck && can('pickup ') && 'Choose a face-up card to go with the pile.',
    );
  },
  goal: () => '',
  drawing: ['play'],
  keys: [],
  race: null,
};
