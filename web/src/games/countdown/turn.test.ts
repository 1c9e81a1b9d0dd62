import { expect, test } from 'vitest';
import { groupsOf, mostOf, turnsOf } from './turn';

const onBoth = (...cards: string[]) =>
  cards.flatMap((some) => [`discard ${some} left`, `discard ${some} right`]);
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
  expect(turnsOf(LEGAL, SEVENS, 0)).toEqual([
    { cover: 1, discard: 'discard 7 7 right', draw: 'draw discard' },
  ]);
  expect(turnsOf(LEGAL, SEVENS, 1).map(({ discard }) => discard)).toEqual(['discard 7 7 left']);
});

test('drawing from the deck leaves the choice of pile to cover', () => {
  expect(turnsOf(LEGAL, SEVENS, 'deck')).toEqual([
    { cover: 0, discard: 'discard 7 7 left', draw: 'draw deck' },
    { cover: 1, discard: 'discard 7 7 right', draw: 'draw deck' },
  ]);
});

test('an empty pile is the only one offered to cover', () => {
  const legal = LEGAL.filter((move) => move.endsWith('right'));
  expect(turnsOf(legal, SEVENS, 'deck').map(({ cover }) => cover)).toEqual([1]);
  expect(turnsOf(legal, SEVENS, 1)).toEqual([]);
});

test('no more cards are offered than the server allows', () => {
  expect(mostOf(LEGAL, SEVENS)).toBe(2);
  expect(mostOf([...onBoth('7'), 'blastoff'], SEVENS)).toBe(1);
  expect(mostOf(['blastoff'], { card: '7', count: 1 })).toBe(0);
});
