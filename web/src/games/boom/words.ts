/** Moves and hints in plain words. */
import { t } from '../../language';
import type { BoomView } from '../../protocol';
import { wildAs } from './slots';

export function inWords(_: BoomView, move: string): string {
  const [card, number] = move.split(' ');
  if (card === 'resume') return t('boom-move-resume');
  return number ? t('boom-move-play-as', { card, number: +number }) : t('boom-move-play', { card });
}

function tapsOf([card, number]: string[], { count }: BoomView): string {
  if (card === 'resume') return t('boom-tap-resume');
  if (card !== 'wild') return t('boom-tap-card', { card });
  if (+number === wildAs('up', count)) return t('boom-tap-top');
  if (+number === wildAs('down', count)) return t('boom-tap-bottom');
  return t('boom-tap-round', { number: +number });
}

export function inTaps(view: BoomView, move: string) {
  return { turn: inWords(view, move), taps: tapsOf(move.split(' '), view) };
}
