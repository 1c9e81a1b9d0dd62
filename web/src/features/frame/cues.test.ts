import { expect, test, vi } from 'vitest';
import type { GameState } from '../../felt/game';
import { cuesOf, lightTimes } from './cues';

vi.mock('../../ui/motion', () => ({ FLIP_MS: 1000 }));

const state = (changes: object = {}) =>
  ({
    view: { game: 'kaboom', seat: 0 },
    table: { paced: false, break_by: null },
    legal: [],
    news: [],
    wait: null,
    ...changes,
  }) as unknown as GameState;

const names = (now: GameState, before = state()) => cuesOf(now, before).map(([name]) => name);

test('the bell rings when a turn begins, and not again within it', () => {
  const turn = state({ legal: ['pickup'] });
  expect(names(turn)).toEqual(['turn']);
  expect(names(turn, turn)).toEqual([]);
});

test('the bell never gives away a play in a live race', () => {
  const race = { view: { game: 'boom', seat: 0 }, legal: ['3'], parts: [{ verb: 'play' }] };
  expect(names(state(race))).toEqual([]);
  expect(names(state({ ...race, table: { paced: true } }))).toEqual(['turn']);
});

test('what came of a flip is not heard before it is seen', () => {
  const news = [{ kind: 'flip' }, { kind: 'pickup' }];
  expect(cuesOf(state({ news }), state())).toEqual([
    ['card', 0],
    ['pickup', 1000],
  ]);
});

test('a beaten call fizzles, and only the winner gets the fanfare', () => {
  const news = [
    { kind: 'countdown', seat: 0, amount: 0 },
    { kind: 'win', seat: 1 },
  ];
  expect(names(state({ news, view: { game: 'countdown', seat: 0 } }))).toEqual(['fizzle', 'end']);
});

test('someone who comes in during the 3-2-1 hears only what is left of it', () => {
  expect(lightTimes(3000)).toEqual([0, 1000, 2000]);
  expect(lightTimes(1400)).toEqual([0, 400]);
});
