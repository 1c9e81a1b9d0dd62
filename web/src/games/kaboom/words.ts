/** Moves and hints in plain words. */
import { sentences, t } from '../../language';
import type { KaboomView } from '../../protocol';
import { markOf } from './cards';
import { describe } from './selection';

/** The cards show no numbers, so each is named by its place among those that are left. */
function placeOf(slot: number, slots: number[]): string {
  if (slots.length === 1) return 'last';
  if (slot === slots[0]) return 'left';
  return slot === slots.at(-1) ? 'right' : 'middle';
}

export function inWords(view: KaboomView, move: string): string {
  const [verb, ...cards] = move.split(' ');
  if (verb === 'chance') return t('kaboom-move-chance');
  if (verb === 'pickup') {
    const count = view.pile.length;
    if (!cards.length) return t('kaboom-move-pick-up', { count });
    return t('kaboom-move-pick-up-with', { count, card: cards[0] });
  }
  if (verb === 'flip') {
    const place = placeOf(+cards[0], view.face_down[view.seat ?? view.turn!]);
    return t('kaboom-move-flip', { place });
  }
  if (verb === 'ready') return t('kaboom-move-ready', { cards });
  if (cards.includes('as')) {
    return describe({ rank: cards.at(-1)!, count: 0, wilds: cards.indexOf('as') });
  }
  const count = cards.filter((card) => card === cards[0]).length;
  return describe({ rank: cards[0], count, wilds: cards.length - count });
}

function recount(by: number): string {
  return by ? t('kaboom-tap-sign', { sign: by > 0 ? '+' : '−', count: Math.abs(by) }) : '';
}

function playTaps(cards: string[], view: KaboomView): string[] {
  const [card] = cards;
  const first = t('kaboom-tap-card', { card });
  const count = cards.filter((each) => each === card).length;
  if (cards.includes('as')) {
    const named = t('kaboom-tap-rank', { rank: cards.at(-1)! });
    return view.flipped_wild ? [named] : [first, recount(cards.indexOf('as') - 1), named];
  }
  const held = view.hand.length ? view.hand : view.face_up[view.seat!];
  const raised = markOf(card, view.powers) ? 1 : held.filter((each) => each === card).length;
  const wilds = Array.from({ length: cards.length - count }, (_, added) =>
    added ? t('kaboom-tap-another-three') : t('kaboom-tap-card', { card: '3' }),
  );
  return [first, recount(count - raised), ...wilds];
}

function tapsOf([verb, ...cards]: string[], view: KaboomView): string {
  if (verb === 'chance') return t('kaboom-tap-chance');
  if (verb === 'pickup') {
    const [card] = cards;
    return sentences(card && t('kaboom-tap-card', { card }), t('kaboom-tap-pick-up'));
  }
  if (verb === 'flip') return t('kaboom-tap-that-card');
  if (verb === 'ready') return t('kaboom-tap-ready');
  return sentences(...playTaps(cards, view), t('kaboom-tap-play'));
}

export function inTaps(view: KaboomView, move: string) {
  return { turn: inWords(view, move), taps: tapsOf(move.split(' '), view) };
}
