import type { Mark } from '../../ui/art/faces';
import type { KaboomView } from '../../protocol';
import { look } from './look';

/** The power of each card that has one. */
export type Powers = KaboomView['powers'];

/** The order in which cards are shown and spelled. */
const ORDER = ['3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A', '2', 'joker'];

export const byRank = (a: string, b: string): number => ORDER.indexOf(a) - ORDER.indexOf(b);

/** The banner on a card that has a power. */
export const markOf = (card: string, powers: Powers): Mark | undefined => look.marks[powers[card]];

export const isWild = (card: string, powers: Powers): boolean => powers[card] === 'wild';

export const isMirror = (card: string, powers: Powers): boolean =>
  Boolean(powers[card]?.startsWith('mirror'));
