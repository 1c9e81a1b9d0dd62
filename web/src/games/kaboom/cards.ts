import type { Mark } from '../../art/faces';
import type { KaboomRules } from '../../protocol';

/** The order in which cards are shown and spelled. */
const ORDER = ['3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A', '2'];

export const byRank = (a: string, b: string): number => ORDER.indexOf(a) - ORDER.indexOf(b);

/** The banner on a card that is special under these rules. */
export function markOf(card: string | null, rules: KaboomRules): Mark | undefined {
  if (isWild(card, rules)) return { word: 'Wild', icon: 'star' };
  if (card === '3') return { word: 'Mirror', icon: 'swap' };
  if (card === '10') return { word: 'Clears', icon: 'blast' };
  if (card === '2' && rules.twos === 'reset') return { word: 'Reset', icon: 'again' };
  if (card === '7' && rules.sevens === 'low') return { word: 'Low', icon: 'down' };
  if (card === '8' && rules.eights === 'skip') return { word: 'Skip', icon: 'skip' };
}

export const isWild = (card: string | null, rules: KaboomRules): boolean =>
  card === '3' && rules.threes === 'wild';
