import { expect, test } from 'vitest';
import { movesOf } from '../../../build/moves-for-tests';
import { partsOf } from '../../games';
import type { View } from '../../protocol';

const inWords = (view: View, move: string) =>
  partsOf(view.game).inWords(view, movesOf(view.game).named(move)[0]);

const table = {
  pile: ['4', '9'],
  piles: [['6'], ['1', '2']],
  covered: 0,
  seat: 0,
  powers: { 3: 'wild' },
  face_down: [[2, 3]],
};

test.each([
  ['boom', 'wild 4', 'Play a Wild as 4'],
  ['boom', 'shelter', 'Play a Shelter'],
  ['kaboom', 'ready 3 10 A', 'Put 3, 10 and Ace face up'],
  ['kaboom', 'play 7 7 3', 'Play two 7s and a wild 3'],
  ['kaboom', 'play 3 as Q', 'Play a wild 3 as a Queen'],
  ['kaboom', 'flip 2', 'Flip the left face-down card'],
  ['kaboom', 'pickup', 'Pick up the pile of 2'],
  ['kaboom', 'pickup Q', 'Pick up the pile of 2 and a face-up Queen'],
  ['kaboom', 'play joker', 'Play a Joker'],
  ['countdown', 'discard 8 left', 'Discard the 8, covering the left pile'],
  ['countdown', `discard ${'5 '.repeat(12)}right`, 'Discard twelve 5s, covering the right pile'],
  ['countdown', 'draw discard', 'Take the 2'],
  ['countdown', 'blastoff', 'Call Blastoff'],
])('%s: %s', (game, move, words) => {
  expect(inWords({ game, ...table } as unknown as View, move)).toBe(words);
});

test('3s that are not wild are named as plain cards', () => {
  const view = { game: 'kaboom', powers: { 3: 'mirror' } } as unknown as View;
  expect(inWords(view, 'play 3 3')).toBe('Play two 3s');
});
