import { expect, test } from 'vitest';
import { withFaceUp } from './swap';

test.each([
  ['4 A K 3 10 Q', '3 10 A', '3 A 10 4 K Q'],
  ['4 K 5 K 9 K', 'K K K', 'K K K 4 9 5'],
])('%s with %s face up moves only the cards that must move', (six, three, then) => {
  expect(withFaceUp(six.split(' '), three.split(' '))).toEqual(then.split(' '));
});

test('nothing moves when the three lie face up already, even if the hand has a twin', () => {
  const six = ['K', 'A', '2', '4', '5', 'K'];
  expect(withFaceUp(six, ['K', 'A', '2'])).toBe(six);
});
