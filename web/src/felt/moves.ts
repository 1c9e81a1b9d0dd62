/** Finding moves by their parts. Only Python reads or spells a move's text. */
import type { MoveParts } from '../protocol';

export const withVerb = (moves: MoveParts[], ...verbs: string[]) =>
  moves.filter(({ verb }) => verbs.includes(verb));

export const can = (moves: MoveParts[], ...verbs: string[]) => withVerb(moves, ...verbs).length > 0;

export const sameCards = (a: string[], b: string[]) => `${a.toSorted()}` === `${b.toSorted()}`;
