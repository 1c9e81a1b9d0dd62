/** Moves and hints in plain words. */
import { sentences, t } from '../../language';
import type { KaboomView, MoveParts } from '../../protocol';
import { isWild, type Powers } from './cards';
import { inReach } from './hand';
import type { Play } from './selection';

/** The cards show no numbers, so each is named by its place among those that are left. */
function placeOf(slot: number, slots: number[]): string {
  if (slots.length === 1) return 'last';
  if (slot === slots[0]) return 'left';
  return slot === slots.at(-1) ? 'right' : 'middle';
}

/** What the button says: "Play two 7s and a wild 3". */
export function describe({ cards, wild_as }: Play, powers: Powers): string {
  if (!cards.length) return t('kaboom-choose-card');
  const named = cards.map((card) => (isWild(card, powers) ? 'wild-3' : card));
  if (!isWild(cards[0], powers)) return t('kaboom-play', { cards: named });
  if (!wild_as) return t('kaboom-choose-rank');
  return t('kaboom-play-as', { wilds: named, ranks: cards.map(() => wild_as) });
}

export function inWords(view: KaboomView, move: MoveParts): string {
  const { verb, cards } = move;
  if (verb === 'chance') return t('kaboom-move-chance');
  if (verb === 'pickup') {
    const count = view.pile.length;
    if (!cards.length) return t('kaboom-move-pick-up', { count });
    return t('kaboom-move-pick-up-with', { count, card: cards[0] });
  }
  if (verb === 'flip') {
    const place = placeOf(move.place!, view.face_down[view.seat ?? view.turn!]);
    return t('kaboom-move-flip', { place });
  }
  return verb === 'ready' ? t('kaboom-move-ready', { cards }) : describe(move, view.powers);
}

function recount(by: number): string {
  return by ? t('kaboom-tap-sign', { sign: by > 0 ? '+' : '−', count: Math.abs(by) }) : '';
}

function playTaps({ cards, wild_as }: Play, view: KaboomView): string[] {
  const [card] = cards;
  const first = t('kaboom-tap-card', { card });
  const count = cards.filter((each) => each === card).length;
  if (isWild(card, view.powers)) {
    const named = t('kaboom-tap-rank', { rank: wild_as! });
    return view.flipped_wild ? [named] : [first, recount(count - 1), named];
  }
  const held = inReach(view, view.seat!);
  const raised = card in view.powers ? 1 : held.filter((each) => each === card).length;
  const wilds = Array.from({ length: cards.length - count }, (_, added) =>
    added ? t('kaboom-tap-another-three') : t('kaboom-tap-card', { card: '3' }),
  );
  return [first, recount(count - raised), ...wilds];
}

function tapsOf(move: MoveParts, view: KaboomView): string {
  const { verb, cards } = move;
  if (verb === 'chance') return t('kaboom-tap-chance');
  if (verb === 'pickup') {
    const [card] = cards;
    return sentences(card && t('kaboom-tap-card', { card }), t('kaboom-tap-pick-up'));
  }
  if (verb === 'flip') return t('kaboom-tap-that-card');
  if (verb === 'ready') return t('kaboom-tap-ready');
  return sentences(...playTaps(move, view), t('kaboom-tap-play'));
}

export function inTaps(view: KaboomView, move: MoveParts) {
  return { turn: inWords(view, move), taps: tapsOf(move, view) };
}
