/** A hint as the player is to carry it out: the whole turn, and each tap that makes it. */
import { cardName } from '../art/faces';
import { wildAs } from '../games/boom/slots';
import { PILES, spell } from '../games/countdown/turn';
import { some, wordOf } from '../games/kaboom/cards';
import type { BoomView, CountdownView, KaboomView, View } from '../protocol';
import { inWords } from './words';

function boom([card, number]: string[], { count }: BoomView): string {
  if (card === 'resume') return 'Tap Resume.';
  if (card !== 'wild') return `Tap your ${cardName(card)}.`;
  if (+number === wildAs('up', count)) return 'Tap the top half of your Wild.';
  if (+number === wildAs('down', count)) return 'Tap the bottom half of your Wild.';
  return `Tap the round ${number} beside “Wild as”.`;
}

function recount(by: number): string {
  if (!by) return '';
  const sign = by > 0 ? '+' : '−';
  return Math.abs(by) === 1 ? `Tap ${sign} once.` : `Tap ${sign} ${Math.abs(by)} times.`;
}

function kaboomPlay(cards: string[], view: KaboomView): string[] {
  const [card] = cards;
  const first = `Tap ${some(1, card)}.`;
  const count = cards.filter((each) => each === card).length;
  if (cards.includes('as')) {
    const named = `Tap the round ${cards.at(-1)}.`;
    return view.flipped_wild ? [named] : [first, recount(cards.indexOf('as') - 1), named];
  }
  const held = view.hand.length ? view.hand : view.face_up[view.seat!];
  const raised = wordOf(card, view.rules) ? 1 : held.filter((each) => each === card).length;
  const wilds = Array.from({ length: cards.length - count }, (_, added) =>
    added ? 'Tap another 3.' : 'Tap a 3.',
  );
  return [first, recount(count - raised), ...wilds];
}

function kaboom([verb, ...cards]: string[], view: KaboomView): string {
  if (verb === 'pickup') return 'Tap Pick up.';
  if (verb === 'flip') return 'Tap that card.';
  if (verb === 'ready') return 'Swap until those are the Face up row. Tap Ready.';
  return [...kaboomPlay(cards, view), 'Tap Play.'].filter(Boolean).join(' ');
}

/** The table has no tap for the pile to cover: a tap on a pile takes from it. */
function discard(words: string[], draw: string, { piles }: CountdownView) {
  const [card, count] = [words[1], words.length - 2];
  const cards = spell({ card, count });
  const yours = count > 1 ? `${card}s` : card;
  const cover = PILES.indexOf(words.at(-1)!);
  if (draw === 'draw discard') {
    const top = piles[1 - cover].at(-1);
    return {
      turn: `Discard ${cards}, take the ${top}`,
      taps: `Tap your ${yours}, then the ${top} on the ${PILES[1 - cover]} pile, then Discard.`,
    };
  }
  const button = piles[cover].length
    ? `the button “Cover the ${piles[cover].at(-1)} on the ${PILES[cover]}”`
    : 'Discard';
  return {
    turn: `Discard ${cards}, draw from the deck`,
    taps: `Tap your ${yours}, then the deck, then ${button}.`,
  };
}

function countdown([verb, source]: string[], { covered }: CountdownView): string {
  if (verb !== 'draw') return `Tap ${cardName(verb)}.`;
  return source === 'deck' ? 'Tap the deck.' : `Tap the ${PILES[covered ? 0 : 1]} pile.`;
}

/** `then` is the rest of the turn that `move` begins. */
export function inTaps(view: View, move: string, then: string[]): { turn: string; taps: string } {
  const words = move.split(' ');
  const turn = inWords(view, move);
  if (view.game === 'boom') return { turn, taps: boom(words, view) };
  if (view.game === 'kaboom') return { turn, taps: kaboom(words, view) };
  if (words[0] === 'discard') return discard(words, then[0], view);
  return { turn, taps: countdown(words, view) };
}
