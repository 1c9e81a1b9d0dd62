/** Moves and hints in plain words. */
import { cardName } from '../../art/faces';
import type { BoomView } from '../../protocol';
import { wildAs } from './slots';

export function inWords(_: BoomView, move: string): string {
  const [card, number] = move.split(' ');
  if (card === 'resume') return 'End the Pause';
  return `Play a ${cardName(card)}${number ? ` as ${number}` : ''}`;
}

function tapsOf([card, number]: string[], { count }: BoomView): string {
  if (card === 'resume') return 'Tap Resume.';
  if (card !== 'wild') return `Tap your ${cardName(card)}.`;
  if (+number === wildAs('up', count)) return 'Tap the top half of your Wild.';
  if (+number === wildAs('down', count)) return 'Tap the bottom half of your Wild.';
  return `Tap the round ${number} beside “Wild as”.`;
}

export function inTaps(view: BoomView, move: string) {
  return { turn: inWords(view, move), taps: tapsOf(move.split(' '), view) };
}
