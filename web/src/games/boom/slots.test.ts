import { expect, test } from 'vitest';
import { moveOf, NO_CARDS, refill } from './slots';

test('a deal fills the slots in order', () => {
  const hand = ['1', '2', '2', 'boom', 'wild'];
  expect(refill(NO_CARDS, hand)).toEqual({ slots: hand, left: [], drawn: [0, 1, 2, 3, 4] });
});

test('the drawn card fills the tapped slot, not that of its twin', () => {
  const { slots } = refill(['2', '3', '2', '4', '5'], ['1', '2', '3', '4', '5'], ['2'], 2);
  expect(slots).toEqual(['2', '3', '1', '4', '5']);
});

test('drawing the same card again still counts as a new card', () => {
  const hand = ['1', '2', '3', '4', '5'];
  expect(refill(hand, hand, ['4'], 3)).toEqual({ slots: hand, left: [3], drawn: [3] });
});

test('a Boom and its lead each give up a slot', () => {
  const after = refill(['5', '1', 'boom', '2', '2'], ['1', '2', '2', '3', '4'], ['boom', '5'], 2);
  expect(after).toEqual({ slots: ['4', '1', '3', '2', '2'], left: [2, 0], drawn: [2, 0] });
});

test('a lead that was only just drawn moves no other card', () => {
  const after = refill(['1', '1', 'boom', '2', '2'], ['1', '1', '2', '2', '3'], ['boom', '5'], 2);
  expect(after).toEqual({ slots: ['1', '1', '3', '2', '2'], left: [2, -1], drawn: [2] });
});

test('with no reserve, the slot stays empty and nothing slides', () => {
  const { slots } = refill(['1', null, '3', '4', '5'], ['1', '4', '5'], ['3'], 2);
  expect(slots).toEqual(['1', null, null, '4', '5']);
});

test('after missed news, the cards still held stay where they were', () => {
  const { slots } = refill(['5', '4', '3', '2', '1'], ['1', '3', '5', 'boom', 'wild']);
  expect(slots).toEqual(['5', 'boom', '3', 'wild', '1']);
});

test('the halves of a Wild go up and down, and never off the fuse', () => {
  expect([moveOf('wild', 'up', 3), moveOf('wild', 'down', 3)]).toEqual(['wild 4', 'wild 2']);
  expect([moveOf('wild', 'up', 5), moveOf('wild', 'down', 1)]).toEqual(['wild 5', 'wild 1']);
  expect(moveOf('pause', 'down', 3)).toBe('pause');
});
