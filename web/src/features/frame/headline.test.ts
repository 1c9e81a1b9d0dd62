import { expect, test } from 'vitest';
import type { News } from '../../protocol';
import { lastMove, untilFlip } from './headline';

const news = (texts: Record<string, string>): News[] =>
  Object.entries(texts).map(([kind, text], n) => ({
    n,
    kind: kind as News['kind'],
    text,
    seat: 0,
    cards: [],
    amount: 0,
    phrases: {},
  }));

test('a timeout joins the move that it forced', () => {
  const forced = news({ timeout: 'Time ran out for Ann.', play: 'Ann played a 7.' });
  expect(lastMove(forced, false)).toBe('Out of time: Ann played a 7.');
});

test('what came of a flip can be held back', () => {
  const flop = news({ flip: 'Ann flipped a 4.', pickup: 'Ann picked up 9 cards.' });
  expect(lastMove(untilFlip(flop), false)).toBe('Ann flipped a 4.');
  expect(lastMove(flop, false)).toBe('Ann flipped a 4. Ann picked up 9 cards.');
});
