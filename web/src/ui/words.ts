import { cardName } from '../art/faces';

/** A name from the server as a label: "any-time" becomes "Any time". */
export function labelOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

const AND = new Intl.ListFormat('en-GB');
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const allOf = (words: string[]) => AND.format(words);
export const anyOf = (words: string[]) => OR.format(words);

const NUMBERS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');
/** The cards whose names start with a vowel sound. */
const TAKE_AN = ['8', 'A'];

/** "a 7", "an Ace", "three Queens". Counts are words, lest "2 7s" be heard as two cards. */
export function some(count: number, card: string, name = cardName(card)): string {
  if (count > 1) return `${NUMBERS[count - 2] ?? count} ${name}s`;
  return `${TAKE_AN.includes(card) ? 'an' : 'a'} ${name}`;
}

/** "a 4, two 7s and an Ace". */
export function listCards(cards: string[]): string {
  const countOf = (card: string) => cards.filter((each) => each === card).length;
  return allOf([...new Set(cards)].map((card) => some(countOf(card), card))) || 'nothing';
}

/** Joins the sentences that there are. */
export const sentences = (...all: (string | false | null | undefined)[]) =>
  all.filter(Boolean).join(' ');

export const inSeconds = (ms: number) => `${ms / 1000} s`;

export const byPoints = ({ won, score }: { won: boolean; score: number }) =>
  `${won ? 'Won' : 'Lost'} with ${counted(score, 'point')}`;
