/** A position in a review, as labelled rows of cards, all face up. */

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

export function pile(name: string, cards: string[], shown: number): Row {
  return row(cards.length > shown ? `${name} of ${cards.length}` : name, cards.slice(-shown));
}
