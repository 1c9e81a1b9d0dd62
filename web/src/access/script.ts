/** What a game has to say for itself, in words that are meant to be heard. */
import { cardName } from '../art/faces';
import type { GameState, GameView } from '../games/game';

export interface Script<View extends GameView = GameView> {
  hand(now: GameState<View>): string;
  pile(now: GameState<View>): string;
  /** One seat's standing, to follow its name. */
  score(now: GameState<View>, seat: number): string;
  /** What it takes to win, or how far the match has got. */
  goal?(now: GameState<View>): string;
  /** What is asked of a player who is called on to move. */
  prompt(now: GameState<View>): string;
  /** The keys that only this game has. */
  keys?: [key: string, does: string][];
}

const AND = new Intl.ListFormat('en-GB');
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const NUMBERS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');

export const allOf = (words: string[]) => AND.format(words);
export const anyOf = (words: string[]) => OR.format(words);

/** "a 4, two 7s and an Ace". Counts are words, lest "2 7s" be heard as two cards. */
export function listCards(cards: string[]): string {
  const groups = [...new Set(cards)].map((card) => {
    const name = cardName(card);
    const count = cards.filter((each) => each === card).length;
    if (count > 1) return `${NUMBERS[count - 2] ?? count} ${name}s`;
    return `${/^[8A]/.test(name) ? 'an' : 'a'} ${name}`;
  });
  return allOf(groups) || 'nothing';
}

/** Joins the sentences that there are. */
export const sentences = (...all: (string | false | null | undefined)[]) =>
  all.filter(Boolean).join(' ');
