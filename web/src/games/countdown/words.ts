/** Moves and hints in plain words. */
import { t } from '../../language';
import type { CountdownView, MoveParts } from '../../protocol';
import { PILES } from './turn';

/** By the pile that each one names. */
const DISCARD = ['countdown-move-discard-left', 'countdown-move-discard-right'] as const;
const TAP_TAKE = ['countdown-tap-take-left', 'countdown-tap-take-right'] as const;
const TAP_COVER = ['countdown-tap-cover-left', 'countdown-tap-cover-right'] as const;

export function inWords(view: CountdownView, { verb, cards, place }: MoveParts): string {
  if (verb === 'discard') return t(DISCARD[place!], { cards });
  if (verb === 'draw') return t('countdown-move-draw');
  if (verb !== 'take') return t('countdown-move-call', { call: verb });
  return t('countdown-move-take', { card: view.piles[view.covered ? 0 : 1].slice(-1) });
}

/** The table has no tap for the pile to cover: a tap on a pile takes from it. */
function discard({ cards, place }: MoveParts, takes: boolean, { piles }: CountdownView) {
  const cover = place!;
  if (takes) {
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

function tapsOf({ verb }: MoveParts, { covered }: CountdownView): string {
  if (verb === 'draw') return t('countdown-tap-deck');
  if (verb !== 'take') return t('countdown-tap-call', { call: verb });
  return t('countdown-tap-pile', { side: PILES[covered ? 0 : 1] });
}

export function inTaps(view: CountdownView, move: MoveParts, then?: MoveParts) {
  if (move.verb === 'discard') return discard(move, then?.verb === 'take', view);
  return { turn: inWords(view, move), taps: tapsOf(move, view) };
}
