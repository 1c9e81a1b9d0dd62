import type { Mark } from '../../ui/art/faces';
import type { KaboomView } from '../../protocol';
import { look } from './look';

/** The power of each card that has one. */
export type Powers = KaboomView['powers'];

/** The banner on a card that has a power. */
export const markOf = (card: string, powers: Powers): Mark | undefined => look.marks[powers[card]];

export const isWild = (card: string, powers: Powers): boolean => powers[card] === 'wild';

export const isMirror = (card: string, powers: Powers): boolean =>
  Boolean(powers[card]?.startsWith('mirror'));
