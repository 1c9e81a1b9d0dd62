/** Moves and hints in plain words. */
import { t } from '../../language';
import type { BoomView, MoveParts } from '../../protocol';
import { wildAs } from './slots';

export function inWords(_: BoomView, { verb, cards: [card], wild_as }: MoveParts): string {
  if (verb === 'resume') return t('boom-move-resume');
  return wild_as
    ? t('boom-move-play-as', { card, number: +wild_as })
    : t('boom-move-play', { card });
}

function tapsOf({ verb, cards: [card], wild_as }: MoveParts, { count }: BoomView): string {
  if (verb === 'resume') return t('boom-tap-resume');
  if (!wild_as) return t('boom-tap-card', { card });
  if (+wild_as === wildAs('up', count)) return t('boom-tap-top');
  if (+wild_as === wildAs('down', count)) return t('boom-tap-bottom');
  return t('boom-tap-round', { number: +wild_as });
}

export function inTaps(view: BoomView, move: MoveParts) {
  return { turn: inWords(view, move), taps: tapsOf(move, view) };
}
