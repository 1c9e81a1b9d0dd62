import { expect, test } from 'vitest';
import { exchange, readyMove, suggest } from './swap';

const POWERS = { 3: 'wild', 10: 'clear' };

test('the move spells the face-up cards in order', () => {
  const six = exchange(['2', '4', '10', '5', '3', 'K'], 1, 4);
  expect(six).toEqual(['2', '3', '10', '5', '4', 'K']);
  expect(readyMove(six)).toBe('ready 3 10 2');
});

test('the suggestion puts special cards face up, then the highest', () => {
  expect(suggest(['4', 'A', 'K', '3', '10', 'Q'], POWERS)).toEqual(['10', 'A', '3', 'K', '4', 'Q']);
});

test('the suggestion moves nothing when nothing is better', () => {
  const six = ['K', 'A', '2', '4', '5', 'K'];
  expect(suggest(six, POWERS)).toBe(six);
});

test('the suggestion goes by powers, and not by ranks', () => {
  const six = suggest(['3', '4', 'K', '5', 'A', 'Q'], { 5: 'reset' });
  expect(readyMove(six)).toBe('ready 5 K A');
});
