/** Moves and hints in plain words. */
import { cardName } from '../../art/faces';
import type { KaboomView } from '../../protocol';
import { some } from '../../ui/words';
import { markOf } from './cards';
import { describe } from './selection';

/** The cards show no numbers, so each is named by its place among those that are left. */
function flip(slot: number, slots: number[]): string {
  if (slots.length === 1) return 'Flip the last face-down card';
  if (slot === slots[0]) return 'Flip the left face-down card';
  return slot === slots.at(-1) ? 'Flip the right face-down card' : 'Flip the middle face-down card';
}

export function inWords(view: KaboomView, move: string): string {
  const [verb, ...cards] = move.split(' ');
  if (verb === 'chance') return 'Take a chance on the draw pile';
  if (verb === 'pickup') {
    const faceUp = cards.length ? ` and a face-up ${cardName(cards[0])}` : '';
    return `Pick up the pile of ${view.pile.length}${faceUp}`;
  }
  if (verb === 'flip') return flip(+cards[0], view.face_down[view.seat ?? view.turn!]);
  if (verb === 'ready') {
    const [low, middle, high] = cards.map((card) => cardName(card));
    return `Put ${low}, ${middle} and ${high} face up`;
  }
  if (cards.includes('as')) {
    return describe({ rank: cards.at(-1)!, count: 0, wilds: cards.indexOf('as') });
  }
  const count = cards.filter((card) => card === cards[0]).length;
  return describe({ rank: cards[0], count, wilds: cards.length - count });
}

function recount(by: number): string {
  if (!by) return '';
  const sign = by > 0 ? '+' : '−';
  return Math.abs(by) === 1 ? `Tap ${sign} once.` : `Tap ${sign} ${Math.abs(by)} times.`;
}

function playTaps(cards: string[], view: KaboomView): string[] {
  const [card] = cards;
  const first = `Tap ${some(1, card)}.`;
  const count = cards.filter((each) => each === card).length;
  if (cards.includes('as')) {
    const named = `Tap the round ${cards.at(-1)}.`;
    return view.flipped_wild ? [named] : [first, recount(cards.indexOf('as') - 1), named];
  }
  const held = view.hand.length ? view.hand : view.face_up[view.seat!];
  const raised = markOf(card, view.powers) ? 1 : held.filter((each) => each === card).length;
  const wilds = Array.from({ length: cards.length - count }, (_, added) =>
    added ? 'Tap another 3.' : 'Tap a 3.',
  );
  return [first, recount(count - raised), ...wilds];
}

function tapsOf([verb, ...cards]: string[], view: KaboomView): string {
  if (verb === 'chance') return 'Tap Chance.';
  if (verb === 'pickup')
    return cards.length ? `Tap ${some(1, cards[0])}. Tap Pick up.` : 'Tap Pick up.';
  if (verb === 'flip') return 'Tap that card.';
  if (verb === 'ready') return 'Swap until those are the Face up row. Tap Ready.';
  return [...playTaps(cards, view), 'Tap Play.'].filter(Boolean).join(' ');
}

export function inTaps(view: KaboomView, move: string) {
  return { turn: inWords(view, move), taps: tapsOf(move.split(' '), view) };
}
