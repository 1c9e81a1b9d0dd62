import { expect, test } from 'vitest';
import { movesOf } from '../../../build/moves-for-tests';
import type { CountdownView } from '../../protocol';
import type { GameState } from '../../felt/game';
import { script } from './script';

const view = { piles: [['2', '8'], []], covered: null, hand: ['1', '8', '8'], total: 17 };
const parts = movesOf('countdown').named('blastoff', 'countdown');
const now = { view, parts } as GameState<CountdownView>;

test('a hand is read in groups', () => {
  expect(script.hand(now)).toBe('Total 17: a 1 and two 8s.');
});

test('the prompt names the top cards and the open calls', () => {
  expect(script.prompt(now)).toBe(
    'Your turn. Left pile 8, right pile empty. You may call Countdown or Blastoff.',
  );
});
