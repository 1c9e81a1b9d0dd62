import { expect, test } from 'vitest';
import { streakOf, type Days } from './days';

const HERE = new Date(2030, 0, 10, 12);
const ZONE = HERE.getTimezoneOffset();
const outcome = { won: true, score: 1, moves: 9 };

/** Each is a day of January 2030, with how many hours away it was played. */
function daysOf(...played: (number | [number, number])[]): Days {
  const entries = played.map((each) => {
    const [day, hours] = typeof each === 'number' ? [each, 0] : each;
    return [`2030-01-${`${day}`.padStart(2, '0')}`, { g: { zone: ZONE + hours * 60, outcome } }];
  });
  return Object.fromEntries(entries);
}

test.each([
  ['none', daysOf(), 0],
  ['up to today', daysOf(6, 8, 9, 10), 3],
  ['today is still to play', daysOf(8, 9), 2],
  ['yesterday was missed', daysOf(7, 8), 0],
  ['a game on a clock that was set ahead', daysOf(9, 10, 25), 2],
  ['a date that was flown over', daysOf([7, 18], [8, 18], 10), 3],
  ['and today is still to play after it', daysOf([7, 18], [8, 18]), 2],
  ['a flight back into yesterday', daysOf([9, -18], [10, -18], [11, -18]), 3],
  ['summer time forgives nothing', daysOf([8, 1], 10), 1],
])('a streak: %s', (_, days, length) => expect(streakOf(days, HERE)).toBe(length));

test('a deal that was begun and not finished is no day of a streak', () => {
  expect(streakOf({ ...daysOf(8), '2030-01-09': { g: { code: 'AAA' } } }, HERE)).toBe(0);
});
