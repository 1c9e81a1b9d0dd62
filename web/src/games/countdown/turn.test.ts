import { expect, test } from 'vitest';
import { movesOf } from '../../../build/moves-for-tests';
import { drawOf, groupsOf, mostOf, turnsOf } from './turn';

const { named } = movesOf('countdown');
const onBoth = (...cards: string[]) =>
  cards.flatMap((some) => named(`discard ${some} left`, `discard ${some} right`));
const LEGAL = onBoth('1', '7', '7 7', '10');
const SEVENS = { card: '7', count: 2 };

test('cards are grouped by number, in the order of the hand', () => {
  expect(groupsOf(['1', '7', '7', '10'])).toEqual([
    { card: '1', count: 1 },
    SEVENS,
    { card: '10', count: 1 },
  ]);
});

test('taking from a pile sends the discard to the other', () => {
  expect(turnsOf(LEGAL, SEVENS, 0)).toEqual(named('discard 7 7 right'));
  expect(turnsOf(LEGAL, SEVENS, 1)).toEqual(named('discard 7 7 left'));
});

test('drawing from the deck leaves the choice of pile to cover', () => {
  expect(turnsOf(LEGAL, SEVENS, 'deck')).toEqual(onBoth('7 7'));
});

test('the draw is from the source that was chosen, once it is legal', () => {
  const draws = named('draw deck', 'draw discard');
  expect([drawOf(draws, 'deck'), drawOf(draws, 0)]).toEqual(draws);
  expect(drawOf(LEGAL, 'deck')).toBeUndefined();
});

test('an empty pile is the only one offered to cover', () => {
  const legal = LEGAL.filter((move) => move.text.endsWith('right'));
  expect(turnsOf(legal, SEVENS, 'deck').map(({ place }) => place)).toEqual([1]);
  expect(turnsOf(legal, SEVENS, 1)).toEqual([]);
});

test('no more cards are offered than the server allows', () => {
  expect(mostOf(LEGAL, SEVENS)).toBe(2);
  expect(mostOf([...onBoth('7'), ...named('blastoff')], SEVENS)).toBe(1);
  expect(mostOf(named('blastoff'), { card: '7', count: 1 })).toBe(0);
});
