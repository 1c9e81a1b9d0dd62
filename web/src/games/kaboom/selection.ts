/** From taps on cards to a move. Whether that move is allowed is for `legal` to say. */
import { t } from '../../language';
import { isWild, markOf, type Powers } from './cards';
import type { Held } from './hand';

/** `count` cards of `rank`, and `wilds` 3s that stand for it. Wilds alone may lack a rank yet. */
export interface Play {
  rank: string | null;
  count: number;
  wilds: number;
}

const without = (cards: Held[], gone: Held[]) =>
  cards.filter((held) => !gone.some(({ id }) => id === held.id));

/** The cards of `hand` that are among `picked`, which may date from an earlier hand. */
export const among = (hand: Held[], picked: Held[]): Held[] => without(hand, without(hand, picked));

/** The selection after a tap on `stack`, which may be a single card. */
export function tap(picked: Held[], stack: Held[], hand: Held[], powers: Powers): Held[] {
  const { card } = stack[0];
  const spare = without(stack, picked);
  const plain = picked.find((held) => !isWild(held.card, powers));
  if (isWild(card, powers)) {
    if (plain?.card === 'joker') return [stack[0]];
    // Beside a rank, each tap adds a wild until all are in. Alone, a second tap lets go.
    const adds = plain ? spare.length > 0 : spare.length === stack.length;
    return adds ? [...picked, spare[0]] : without(picked, stack);
  }
  if (plain?.card !== card) {
    return markOf(card, powers) ? [stack[0]] : hand.filter((held) => held.card === card);
  }
  if (spare.length === stack.length) return [...picked, ...stack];
  const rest = without(picked, stack);
  return rest.some((held) => held.card === card) ? rest : [];
}

/** The selection with one more or one fewer of its main card, or null if there is no such. */
export function step(picked: Held[], by: 1 | -1, hand: Held[], powers: Powers): Held[] | null {
  const main = picked.find((held) => !isWild(held.card, powers)) ?? picked.at(0);
  const twins = hand.filter((held) => held.card === main?.card);
  const [spare, used] = [without(twins, picked), among(twins, picked)];
  if (by > 0) return spare.length ? [...picked, spare[0]] : null;
  return used.length > 1 ? without(picked, used.slice(-1)) : null;
}

/** `named` is the rank that wilds stand for when they go alone. */
export function playOf(picked: Held[], named: string | null, powers: Powers): Play {
  const plain = picked.filter((held) => !isWild(held.card, powers));
  return {
    rank: plain[0]?.card ?? named,
    count: plain.length,
    wilds: picked.length - plain.length,
  };
}

export function spell({ rank, count, wilds }: Play): string {
  const cards = [...Array(count).fill(rank), ...Array(wilds).fill('3')].join(' ');
  return count ? `play ${cards}` : `play ${cards} as ${rank}`;
}

/** What the button says: "Play two 7s and a wild 3". */
export function describe({ rank, count, wilds }: Play): string {
  if (!count && !wilds) return t('kaboom-choose-card');
  if (!rank) return t('kaboom-choose-rank');
  const threes = Array(wilds).fill('wild-3');
  if (!count) return t('kaboom-play-as', { wilds: threes, ranks: Array(wilds).fill(rank) });
  return t('kaboom-play', { cards: [...Array(count).fill(rank), ...threes] });
}

export function playable(card: string, legal: string[]): boolean {
  return legal.some((move) => move.startsWith('play ') && move.split(' ')[1] === card);
}

/** Whether a card can be played, or is a face-up one that can go with the pile. */
export const usable = (card: string, legal: string[]): boolean =>
  playable(card, legal) || legal.includes(`pickup ${card}`);

/** Cards picked while waiting go back, wilds and all, if the turn comes and one is of no use. */
export function ifFitting(picked: Held[], legal: string[]): Held[] {
  return legal.length && picked.some(({ card }) => !usable(card, legal)) ? [] : picked;
}

/** The ranks that so many wilds may stand for, when they go alone. */
export function wildRanks(wilds: number, legal: string[]): string[] {
  const start = spell({ rank: '', count: 0, wilds });
  return legal.filter((move) => move.startsWith(start)).map((move) => move.slice(start.length));
}

export const pickups = (legal: string[]) => legal.filter((move) => move.startsWith('pickup'));

/** The move that takes the pile. Null until the player has chosen a face-up card to go with it. */
export function pickupOf(picked: Held[], legal: string[]): string | null {
  const ways = pickups(legal);
  if (ways.length === 1) return ways[0];
  return ways.find((move) => move === `pickup ${picked.at(0)?.card}`) ?? null;
}
