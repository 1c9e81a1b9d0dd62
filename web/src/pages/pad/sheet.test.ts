import { beforeEach, expect, test, vi } from 'vitest';
import { loadSheet, named, read, spell, totalIn } from './sheet';

const SHEET = { game: 'boom', names: ['Ann', 'Ben'], rules: { target: 50 }, entries: ['b1'] };
const stored = new Map<string, string>();

beforeEach(() => {
  stored.clear();
  const getItem = (key: string) => stored.get(key) ?? null;
  vi.stubGlobal('localStorage', { getItem, setItem: stored.set.bind(stored) });
});

test.each(['{', 'null', '[]', JSON.stringify({ ...SHEET, entries: [7] })])(
  '%s is no sheet',
  (text) => {
    stored.set('boomtable.pad.v1', text);
    expect(loadSheet()).toBeNull();
  },
);

test('an entry tells a total of 0 from sitting out', () => {
  const entry = { letter: 'c', seat: 2, totals: [0, null, 4] };
  expect(spell(entry)).toBe('c2 0 - 4');
  expect(read('c2 0 - 4')).toEqual(entry);
});

test.each([' 109 ', '١٠٩', '۱۰۹', '１０９\u3000'])('%j is a total', (typed) => {
  expect(totalIn(typed)).toBe(109);
});

test.each(['', '-1', '1.5', '1e2', '١٠٠٠', '²'])('%j is no total', (typed) => {
  expect(totalIn(typed)).toBeNull();
});

test('a name is never taken for a pattern', () => {
  expect(named('{0} and {1}', ['{1}', '$&'])).toBe('{1} and $&');
});
