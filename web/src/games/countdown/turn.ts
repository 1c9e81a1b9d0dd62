/**
 * A turn is two moves, a discard and then a draw. The player chooses the card to take, and the
 * discard goes to the other pile, so that nobody covers the card that they wanted.
 */
import type { MoveParts } from '../../protocol';
import { withVerb } from '../../felt/moves';

export const PILES = ['left', 'right'];

/** A discard pile (0 is left), or the deck. */
export type Source = 0 | 1 | 'deck';

/** Some cards of one number. */
export interface Group {
  card: string;
  count: number;
}

export function groupsOf(hand: string[]): Group[] {
  return [...new Set(hand)].map((card) => ({
    card,
    count: hand.filter((held) => held === card).length,
  }));
}

export const drawOf = (legal: MoveParts[], source: Source): MoveParts | undefined =>
  withVerb(legal, source === 'deck' ? 'draw' : 'take')[0];

const discardsOf = (legal: MoveParts[], card: string) =>
  legal.filter(({ cards }) => cards[0] === card);

/** The most of these cards that `legal` lets go at once. */
export const mostOf = (legal: MoveParts[], { card }: Group): number =>
  Math.max(0, ...discardsOf(legal, card).map(({ cards }) => cards.length));

/** The legal ways to give up these cards and take from `source`. The deck may leave two. */
export const turnsOf = (legal: MoveParts[], { card, count }: Group, source: Source) =>
  discardsOf(legal, card).filter(({ cards, place }) => cards.length === count && place !== source);

export const cardsOf = ({ card, count }: Group): string[] => Array(count).fill(card);

export const callsIn = (legal: MoveParts[]) =>
  ['countdown', 'blastoff'].flatMap((call) => withVerb(legal, call));
