/** Moves and hints in plain words. */
import { cardName } from '../../art/faces';
import type { CountdownView } from '../../protocol';
import { PILES, spell } from './turn';

export function inWords(view: CountdownView, move: string): string {
  const [verb, ...rest] = move.split(' ');
  if (verb === 'discard') {
    const cards = spell({ card: rest[0], count: rest.length - 1 });
    return `Discard ${cards}, covering the ${rest.at(-1)} pile`;
  }
  if (verb !== 'draw') return `Call ${cardName(verb)}`;
  if (rest[0] === 'deck') return 'Draw from the deck';
  return `Take the ${view.piles[view.covered ? 0 : 1].at(-1)}`;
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

function tapsOf([verb, source]: string[], { covered }: CountdownView): string {
  if (verb !== 'draw') return `Tap ${cardName(verb)}.`;
  return source === 'deck' ? 'Tap the deck.' : `Tap the ${PILES[covered ? 0 : 1]} pile.`;
}

export function inTaps(view: CountdownView, move: string, then: string[]) {
  const words = move.split(' ');
  if (words[0] === 'discard') return discard(words, then[0], view);
  return { turn: inWords(view, move), taps: tapsOf(words, view) };
}
