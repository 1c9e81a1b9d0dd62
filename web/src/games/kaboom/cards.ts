import { cardName } from '../../art/faces';
import type { KaboomRules } from '../../protocol';

/** The order in which cards are shown and spelled. */
const ORDER = ['3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A', '2'];

export const byRank = (a: string, b: string): number => ORDER.indexOf(a) - ORDER.indexOf(b);

/** The word on a card that is special under tonight's rules. */
export function wordOf(card: string | null, rules: KaboomRules): string | undefined {
  if (card === '3') return rules.threes === 'wild' ? 'Wild' : 'Mirror';
  if (card === '10') return 'Clears';
  if (card === '2' && rules.twos === 'reset') return 'Reset';
  if (card === '7' && rules.sevens === 'low') return 'Low';
  if (card === '8' && rules.eights === 'skip') return 'Skip';
}

export const isWild = (card: string, rules: KaboomRules): boolean => wordOf(card, rules) === 'Wild';

const NUMBERS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** "a 7", "an Ace", "three Queens". */
export function some(count: number, card: string): string {
  const name = card.startsWith('wild') ? card : cardName(card);
  if (count > 1) return `${NUMBERS[count - 2]} ${name}s`;
  return `${/^[8A]/.test(name) ? 'an' : 'a'} ${name}`;
}
