/** A move, as the server spells it, in plain words. */
import { cardName } from '../art/faces';
import { spell } from '../games/countdown/turn';
import { describe } from '../games/kaboom/selection';
import type { CountdownView, KaboomView, View } from '../protocol';

function boom([card, number]: string[]): string {
  if (card === 'resume') return 'End the Pause';
  return `Play a ${cardName(card)}${number ? ` as ${number}` : ''}`;
}

/** The cards show no numbers, so each is named by its place among those that are left. */
function flip(slot: number, slots: number[]): string {
  if (slots.length === 1) return 'Flip the last face-down card';
  if (slot === slots[0]) return 'Flip the left face-down card';
  return slot === slots.at(-1) ? 'Flip the right face-down card' : 'Flip the middle face-down card';
}

function kaboom([verb, ...cards]: string[], view: KaboomView): string {
  if (verb === 'pickup') return `Pick up the pile of ${view.pile.length}`;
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

function countdown([verb, ...rest]: string[], view: CountdownView): string {
  if (verb === 'discard') {
    const cards = spell({ card: rest[0], count: rest.length - 1 });
    return `Discard ${cards}, covering the ${rest.at(-1)} pile`;
  }
  if (verb !== 'draw') return `Call ${cardName(verb)}`;
  if (rest[0] === 'deck') return 'Draw from the deck';
  return `Take the ${view.piles[view.covered ? 0 : 1].at(-1)}`;
}

/** `view` is of the position in which the move could be made. */
export function inWords(view: View, move: string): string {
  const words = move.split(' ');
  if (view.game === 'boom') return boom(words);
  return view.game === 'kaboom' ? kaboom(words, view) : countdown(words, view);
}
