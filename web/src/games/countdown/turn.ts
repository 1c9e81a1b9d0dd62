/**
 * A turn is two moves, a discard and then a draw. The player chooses the card to take, and the
 * discard goes to the other pile, so that nobody covers the card that they wanted.
 */

export const PILES = ['left', 'right'];

/** A discard pile (0 is left), or the deck. */
export type Source = 0 | 1 | 'deck';

/** Some cards of one number. */
export interface Group {
  card: string;
  count: number;
}

export interface Turn {
  /** The pile that the discard goes on. */
  cover: number;
  discard: string;
  draw: string;
}

export function groupsOf(hand: string[]): Group[] {
  return [...new Set(hand)].map((card) => ({
    card,
    count: hand.filter((held) => held === card).length,
  }));
}

function discardOf({ card, count }: Group, pile: number): string {
  return `discard ${`${card} `.repeat(count)}${PILES[pile]}`;
}

export function drawOf(source: Source): string {
  return source === 'deck' ? 'draw deck' : 'draw discard';
}

/** The most of these cards that `legal` lets go at once. */
export function mostOf(legal: string[], { card, count }: Group): number {
  while (count && !PILES.some((_, pile) => legal.includes(discardOf({ card, count }, pile))))
    count--;
  return count;
}

/** The legal ways to give up `cards` and take from `source`. The deck may leave a choice of two. */
export function turnsOf(legal: string[], cards: Group, source: Source): Turn[] {
  return [...PILES.keys()]
    .filter((cover) => cover !== source)
    .map((cover) => ({ cover, discard: discardOf(cards, cover), draw: drawOf(source) }))
    .filter(({ discard }) => legal.includes(discard));
}

export const cardsOf = ({ card, count }: Group): string[] => Array(count).fill(card);

export const callsIn = (legal: string[]) =>
  ['countdown', 'blastoff'].filter((call) => legal.includes(call));
