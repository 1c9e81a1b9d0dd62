import { expect, test } from 'vitest';
import { movesOf } from '../../../build/moves-for-tests';
import type { Powers } from './cards';
import { fit, identify, stacksOf, type Held } from './hand';
import { among, ifFitting, pickupOf, playOf, playsOf, step, tap, usable } from './selection';
import FIRST_TAPS from './first-taps.json';
import { describe } from './words';

const { all, named } = movesOf('kaboom');
const RULES = { 3: 'wild', 10: 'clear' } as Powers;
const MIRROR: Powers = { ...RULES, 3: 'mirror' };
const SMALL = '3 3 7 7 10 10';
const LARGE = '3 3 7 7 7 10 10 K';

const handOf = (cards: string) => identify(cards.split(' '));

function spell(picked: Held[], rules: Powers): string | undefined {
  const { cards, wild_as } = playOf(picked, 'Q', rules);
  return playsOf(cards, all).find((move) => move.wild_as === wild_as)?.text;
}

/** The move after tapping these places in the hand. */
function after(cards: string, taps: number[], rules = RULES): string | null {
  const hand = handOf(cards);
  const stacks = stacksOf(hand);
  const picked = taps.reduce<Held[]>((now, at) => tap(now, stacks[at], hand, rules), []);
  return picked.length ? spell(picked, rules)! : null;
}

test.each([
  ['a tap takes all of a rank', SMALL, [2], 'play 7 7'],
  ['but one special card', SMALL, [4], 'play 10'],
  ['a loose card can be put back', SMALL, [2, 3], 'play 7'],
  ['another rank starts afresh', SMALL, [2, 0, 5], 'play 10'],
  ['a wild goes alone under a name', SMALL, [0], 'play 3 as Q'],
  ['each tap joins one more wild', LARGE, [1, 0, 0], 'play 7 7 7 3 3'],
  ['until they all go back', LARGE, [1, 0, 0, 0], 'play 7 7 7'],
  ['putting a stack back puts its wilds back', LARGE, [1, 0, 1], null],
])('%s', (_, cards, taps, move) => expect(after(cards, taps)).toBe(move));

// tests/terminal/test_choosing.py holds the terminal to the same cases.
test.each(FIRST_TAPS)('a first tap on $hand chooses $move', ({ hand, powers, move }) => {
  expect(after(hand, [0], powers as unknown as Powers)).toBe(move);
});

test('mirror 3s join nothing', () => {
  expect(after(SMALL, [2, 0, 1], MIRROR)).toBe('play 3 3');
});

test.each([SMALL, LARGE])('every mix of one rank and wilds can be reached from %s', (cards) => {
  const hand = handOf(cards);
  const found = new Map<string, Held[]>([['', []]]);
  for (const picked of found.values()) {
    const taps = stacksOf(hand).map((stack) => tap(picked, stack, hand, RULES));
    for (const next of [...taps, step(picked, 1, hand, RULES), step(picked, -1, hand, RULES)]) {
      if (next) found.set(String(among(hand, next).map(({ id }) => id)), next);
    }
  }
  const moves = [...found.values()].slice(1).map((picked) => spell(picked, RULES));
  const plain = hand.filter(({ card }) => card !== '3').length;
  // Each count of each rank with none, one or two wilds; and the wilds alone.
  expect(new Set(moves).size).toBe(plain * 3 + 2);
});

test('no wild joins a joker', () => {
  expect(after('3 7 joker', [2, 0], { ...RULES, joker: 'mirror' })).toBe('play 3 as Q');
});

test('a face-up card goes with the pile once it is known which', () => {
  const [four, nine] = handOf('4 9');
  expect(pickupOf([], named('pickup 4', 'pickup 9'))).toBeUndefined();
  expect(pickupOf([nine], named('pickup 4', 'pickup 9'))?.text).toBe('pickup 9');
  expect(pickupOf([], named('pickup 4'))?.text).toBe('pickup 4');
  expect(ifFitting([four], named('play 9', 'pickup 4', 'pickup 9'))).toEqual([four]);
});

test('a selection outlives a change of hand', () => {
  const picked = handOf('7 7 K').slice(0, 2);
  expect(among(handOf('4 5 7 7 7 K'), picked)).toEqual(picked);
});

test('cards picked while waiting go back if the turn finds that they do not fit', () => {
  const picked = handOf('3 5');
  expect(ifFitting(picked, [])).toEqual(picked);
  expect(ifFitting(picked, named('play 3 as 5', 'play 5', 'play 5 3'))).toEqual(picked);
  expect(ifFitting(picked, named('play 3 as 9'))).toEqual([]);
});

test('the button says what will happen', () => {
  expect(describe(named('play 7 7 3')[0], RULES)).toBe('Play two 7s and a wild 3');
  expect(describe(named('play 3 as A')[0], RULES)).toBe('Play a wild 3 as an Ace');
  expect(describe({ cards: ['3'], wild_as: null }, RULES)).toBe('Choose a rank');
});

test('only the legal moves say what fits', () => {
  const legal = named(
    'play 3 as 10',
    'play 3 3 as 10',
    'play K',
    'play K 3',
    'play 3 as K',
    'flip 2',
  );
  const ranks = (...cards: string[]) => playsOf(cards, legal).map(({ wild_as }) => wild_as);
  expect(['3', '10', 'K', '2'].filter((card) => usable(card, legal))).toEqual(['3', 'K']);
  expect(ranks('3')).toEqual(['10', 'K']);
  expect(ranks('3', '3')).toEqual(['10']);
});

test('thirteen stacks stay large enough to tap on a small phone', () => {
  expect(fit(13, 336, 136)).toEqual({ columns: 7, width: 44 });
});
