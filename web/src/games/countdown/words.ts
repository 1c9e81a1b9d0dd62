/** Moves and hints in plain words. */
import { t } from '../../language';
import type { CountdownView } from '../../protocol';
import { PILES } from './turn';

/** By the pile that each one names. */
const DISCARD = ['countdown-move-discard-left', 'countdown-move-discard-right'] as const;
const TAP_TAKE = ['countdown-tap-take-left', 'countdown-tap-take-right'] as const;
const TAP_COVER = ['countdown-tap-cover-left', 'countdown-tap-cover-right'] as const;

const partsOf = (discard: string[]) => ({
  cards: discard.slice(1, -1),
  cover: PILES.indexOf(discard.at(-1)!),
});

export function inWords(view: CountdownView, move: string): string {
  const words = move.split(' ');
  const [verb, source] = words;
  if (verb === 'discard') {
    const { cards, cover } = partsOf(words);
    return t(DISCARD[cover], { cards });
  }
  if (verb !== 'draw') return t('countdown-move-call', { call: verb });
  if (source === 'deck') return t('countdown-move-draw');
  return t('countdown-move-take', { card: view.piles[view.covered ? 0 : 1].slice(-1) });
}

/** The table has no tap for the pile to cover: a tap on a pile takes from it. */
function discard(words: string[], draw: string, { piles }: CountdownView) {
  const { cards, cover } = partsOf(words);
  if (draw === 'draw discard') {
    const card = piles[1 - cover].slice(-1);
    return {
      turn: t('countdown-discard-and-take', { cards, card }),
      taps: t(TAP_TAKE[1 - cover], { cards, card }),
    };
  }
  const card = piles[cover].at(-1);
  return {
    turn: t('countdown-move-discard-and-draw', { cards }),
    taps: card ? t(TAP_COVER[cover], { cards, card }) : t('countdown-tap-draw', { cards }),
  };
}

function tapsOf([verb, source]: string[], { covered }: CountdownView): string {
  if (verb !== 'draw') return t('countdown-tap-call', { call: verb });
  if (source === 'deck') return t('countdown-tap-deck');
  return t('countdown-tap-pile', { side: PILES[covered ? 0 : 1] });
}

export function inTaps(view: CountdownView, move: string, then: string[]) {
  const words = move.split(' ');
  if (words[0] === 'discard') return discard(words, then[0], view);
  return { turn: inWords(view, move), taps: tapsOf(words, view) };
}
