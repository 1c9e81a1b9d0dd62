import { expect, test } from 'vitest';
import { csvOf } from './export';
import type { Row } from './rows';

const feat = { letter: 'b', label: 'Boom', points: 15, empties_hand: false };
const ROW: Row = { at: 0, letter: 'b', seat: 0, totals: [], feat, note: null };
const linesOf = (row: Row, names: string[]) => csvOf([row], names, 'point').split('\r\n');

test('it has a byte order mark, and a line for each player who took part', () => {
  const awards = [
    { seat: 2, points: 3, reason: 'Lowest total', score: 9 },
    { seat: 0, points: 0, reason: 'Called, but got beaten', score: 7 },
  ];
  const line = { title: 'Round 3', playing: [0, 2], awards, problem: null, playoff: false };
  const row = { ...ROW, feat: { ...feat, label: 'Countdown' }, totals: [4, null, 0], line };
  expect(linesOf(row, ['Zoë "Z", Jr', 'Ben', '007'])).toEqual([
    '\uFEFF"Entry","Round","Player","Did","Hand total","Points","Reason","Score (points)"',
    '1,"Round 3","Zoë ""Z"", Jr","Countdown",4,0,"Called, but got beaten",7',
    '1,"Round 3","007",,0,3,"Lowest total",9',
    '',
  ]);
  const playoff = { ...row, line: { ...line, title: 'Play-off', playoff: true } };
  expect(linesOf(playoff, ['Ann', 'Ben', 'Cy'])[2]).toBe('1,"Play-off","Cy",,0,,"Lowest total",9');
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1'])('the name %j stays text', (name) => {
  expect(linesOf(ROW, [name])[1]).toContain(`,"'${name}",`);
});

test('a name that runs from right to left has no marks around it', () => {
  expect(linesOf(ROW, ['ليلى'])[1]).toBe('1,,"ليلى","Boom",,,,');
});

test('an entry that does not count keeps what was written', () => {
  const row = { ...ROW, totals: [9], note: 'Not scored yet.' };
  expect(linesOf(row, ['Ann'])[1]).toBe('1,,"Ann","Boom",9,,"Not scored yet.",');
});
