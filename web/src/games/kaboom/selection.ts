/** From taps on cards to a move. The terminal's board chooses cards in the same way. */
import type { MoveParts } from '../../protocol';
import { sameCards, withVerb } from '../../felt/moves';
import { isWild, type Powers } from './cards';
import type { Held } from './hand';

/** Cards to play together, wilds last. Wilds alone may lack a rank to stand for yet. */
export type Play = Pick<MoveParts, 'cards' | 'wild_as'>;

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
    return card in powers ? [stack[0]] : hand.filter((held) => held.card === card);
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
  const cards = picked.map(({ card }) => card);
  const plain = cards.filter((card) => !isWild(card, powers));
  const wilds = cards.filter((card) => isWild(card, powers));
  return { cards: [...plain, ...wilds], wild_as: wilds.length ? (plain[0] ?? named) : null };
}

/** The legal plays of just these cards. Wilds alone have one for each rank they may stand for. */
export const playsOf = (cards: string[], legal: MoveParts[]) =>
  withVerb(legal, 'play').filter((move) => sameCards(move.cards, cards));

/** Whether a card can lead a play, or is a face-up one that can go with the pile. */
export const usable = (card: string, legal: MoveParts[]) =>
  legal.some(({ cards }) => cards[0] === card);

/** Cards picked while waiting go back, wilds and all, if the turn comes and one is of no use. */
export function ifFitting(picked: Held[], legal: MoveParts[]): Held[] {
  return legal.length && picked.some(({ card }) => !usable(card, legal)) ? [] : picked;
}

/** The move that takes the pile. None until the player has chosen a face-up card to go with it. */
export function pickupOf(picked: Held[], legal: MoveParts[]): MoveParts | undefined {
  const ways = withVerb(legal, 'pickup');
  return ways.length === 1 ? ways[0] : ways.find(({ cards }) => cards[0] === picked.at(0)?.card);
}
