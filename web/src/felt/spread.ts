/** A position in a review, as labelled rows of cards, all face up. */
import { t } from '../language';

export interface Row {
  label: string;
  cards: string[];
  /** In play, even their owner could not see these. */
  unseen?: boolean;
}

export interface Spread {
  /** How the game stands, in a few words. */
  standing: string;
  detail: string;
  piles: Row[];
  seats: { note: string; rows: Row[] }[];
}

export const row = (label: string, cards: string[]): Row => ({ label, cards });
export const unseen = (label: string, cards: string[]): Row => ({ label, cards, unseen: true });

export function pile(cards: string[], shown: number): Row {
  const count = cards.length;
  return row(count > shown ? t('table-pile-of', { count }) : t('table-pile'), cards.slice(-shown));
}
