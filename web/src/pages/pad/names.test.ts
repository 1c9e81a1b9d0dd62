import { expect, test } from 'vitest';
import { CREW } from '../../ui/art/crew';
import { clashOf, tidied } from './names';

test.each([
  ['Sam', ' sAM '],
  ['Sam', 'Sa\u200Bm'],
  ['Sam', 'Sam\u3164'],
  ['Sam', 'Ｓａｍ'],
  ['Sam B', 'Sam\u00A0 B'],
  ['Zoë', 'Zoe\u0308'],
  ['Strauß', 'STRAUSS'],
  [CREW[2].name, ''],
])('%j and %j are one name', (one, other) => {
  expect(clashOf([one, 'Ann', other])).toContain(`called ${one}.`);
});

test('names that look different are allowed, and kept as typed', () => {
  const names = ['Zoë', 'Zoe', '\u{1FA77}', '\u{1F469}\u200D\u{1F680}'];
  expect([clashOf(names), tidied(names)]).toEqual([null, names]);
});

test.each([' ', '\u200B', '\u3164', '\u2800', '\u0301'])('%j is no name', (name) => {
  expect(tidied([name])).toEqual([CREW[0].name]);
});
