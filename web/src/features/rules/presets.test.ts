import { expect, test, vi } from 'vitest';
import type { GameInfo } from '../../protocol';
import { presetIn, queryOf } from './link';
import { presetsOf, reseated } from './presets';

vi.mock('../../address/links', () => ({}));

const PAIR = { 1: 9 };
const GAME = {
  name: 'boom',
  house_rules: [
    { name: 'target', default: 250 },
    { name: 'deck', default: { 1: 5 } },
  ],
  presets: [
    { name: 'Quick', rules: { target: 75 }, seats: null },
    { name: 'For two', rules: { deck: PAIR }, seats: 2 },
  ],
} as unknown as GameInfo;

test.each([
  ['two seats get their deck', { target: 75 }, 4, 2, { target: 75, deck: PAIR }],
  ['and lose it to a third', { target: 75, deck: PAIR }, 2, 3, { target: 75 }],
  ['a deck of their own stays', { deck: { 1: 7 } }, 4, 2, { deck: { 1: 7 } }],
  ['and stays again', { deck: { 1: 7 } }, 2, 3, { deck: { 1: 7 } }],
  ['two who chose the standard deck keep it', {}, 2, 2, {}],
])('%s', (_, rules, from, to, then) => expect(reseated(GAME, rules, from, to)).toEqual(then));

test('a preset for two is offered to two alone, and goes into the others', () => {
  expect(presetsOf(GAME, 3).map(({ name }) => name)).toEqual(['Standard', 'Quick']);
  expect(presetsOf(GAME, 2)[1].rules).toEqual({ target: 75, deck: PAIR });
});

test('a link gives back its preset, whatever a chat app adds', () => {
  const preset = { name: 'Zoë’s & co #1', rules: { target: 75, deck: PAIR, pause: 'any-number' } };
  expect(presetIn(`?${queryOf(preset)}&utm_source=mail`, GAME.house_rules)).toEqual(preset);
});

test('a link that is cut anywhere before its name says so', () => {
  const query = queryOf({ name: 'G', rules: { sevens: 'low', nines: 'skip' } });
  for (let end = 0; end < query.length; end++)
    expect(() => presetIn(query.slice(0, end), [])).toThrow('cut short');
});

test('a link drops no rule in silence', () => {
  const read = (query: string) => presetIn(query, GAME.house_rules).rules;
  expect(read('name=G&Target=75&fbclid=x')).toEqual({ target: 75 });
  expect(read('target=1e999&name=G')).toEqual({ target: '1e999' });
  for (const query of ['target=75&target=90&name=G', 'target=75&name=G&target=90'])
    expect(() => read(query)).toThrow('“target” twice');
});
