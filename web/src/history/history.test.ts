import { expect, test } from 'vitest';
import type { WholeGame } from '../archive/game';
import { idOf } from '../archive/identity';
import { csvOf, fileOf, readFile } from './file';
import { mergedWith, namer } from './people';
import { inMonthOf, reactionsOf, rivalriesOf, standingsOf } from './standings';

/** The first of `names` won. A name in brackets is a bot's level. */
function game(day: number, names: string, ms?: number): WholeGame {
  const players = names.split(',').map((name, seat) => {
    const bot = /^\((\w+)\)$/.exec(name)?.[1] ?? null;
    return { name, bot, score: 9 - seat, won: !seat, ...(ms && !bot && { ms: ms + seat }) };
  });
  const record = { game: 'g', events: [{ seat: 0, move: `m${day}` }] };
  const at = +new Date(2030, 0, day, 12);
  const facts = { at, game: 'g', rules: {}, players, own: [0], code: 'AAA' };
  return { id: idOf(record, players), ...facts, record: JSON.stringify(record) };
}

const GAMES = [
  game(33, 'Ann,Ben', 400),
  game(32, 'ann ,Mum,(easy),(easy)', 600),
  game(22, '(easy),Ann,(easy)', 900),
  game(3, 'Ann,Ben'),
  game(2, 'ANN,__proto__'),
  game(1, 'Ann,Ben'),
];
const plain = namer(GAMES, {});

test('wins and streaks are counted by name, in any letter case, and bots are left out', () => {
  const standings = standingsOf(GAMES, plain);
  expect(standings[0]).toEqual({ name: 'Ann', played: 6, wins: 5, streak: 2, best: 3 });
  expect(standings.map(({ name }) => name).sort()).toEqual(['Ann', 'Ben', 'Mum', '__proto__']);
  expect(inMonthOf(GAMES, new Date(2030, 1, 20))).toEqual(GAMES.slice(0, 2));
});

test('head to head counts a game once against each person and each level', () => {
  const rivalries = rivalriesOf(GAMES, plain, 'Ann');
  expect(rivalries[0]).toEqual({ rival: 'Ben', bots: false, played: 3, won: 3, lost: 0 });
  expect(rivalries.at(-1)).toEqual({ rival: 'easy', bots: true, played: 2, won: 1, lost: 1 });
});

test('merged names count as one, and a merge both ways makes no loop', () => {
  const merged = mergedWith(mergedWith({}, 'Mum', 'Ben'), 'Ben', 'Ann');
  expect(merged).toEqual({ mum: 'Ann', ben: 'Ann' });
  expect(mergedWith(merged, 'Ann', 'Mum')).toEqual(merged);
  expect(standingsOf(GAMES, namer(GAMES, merged))[0]).toMatchObject({ played: 6, wins: 5 });
});

test('reaction times go by the week, from Monday', () => {
  const { weeks, people } = reactionsOf(GAMES, plain, 3);
  expect(weeks.map((week) => week.getDate())).toEqual([14, 21, 28]);
  expect(people[0]).toEqual({ name: 'Ann', ms: [null, 901, 500] });
});

const EVERYTHING = {
  games: GAMES,
  merged: { mum: 'Ann' },
  days: { '2030-01-02': { g: { zone: 0, outcome: { won: true, score: 1, moves: 20 } } } },
};
const FILE = fileOf(EVERYTHING).join('');

test('a file gives back all that went into it, however an editor has laid it out', () => {
  expect(readFile(FILE, ['g'])).toEqual(EVERYTHING);
  const edited = JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n');
  expect(readFile(edited, ['g'])).toEqual(EVERYTHING);
});

test('format 1 opens', () => {
  const sample = `{"kind":"boomtable-history","format":1,"merged":{},"days":{},"games":[
    {"id":"56cc495841ebdc94cf49b335263af62a","at":1893456000000,"game":"g","rules":{},"own":[0],"code":"AAA",
     "players":[{"name":"A","bot":null,"score":1,"won":true},{"name":"B","bot":"easy","score":0,"won":false}],
     "record":{"game":"g","date":"2030-01-01T00:00:00Z","events":[{"seat":0,"move":"1"}]}}]}`;
  expect(readFile(sample, ['g']).games).toHaveLength(1);
});

test.each([
  ['', 'not a Boomtable history. It is empty'],
  ['Date,Game\r\n', 'not a Boomtable history'],
  ['{"format": 1, "events": []}', 'Open a record'],
  [FILE.slice(0, -30), 'damaged. It is cut short'],
  [FILE.replace('"format":1', '"format":2'), 'later Boomtable'],
  [FILE.replaceAll('"game":"g"', '"game":"new"'), 'later Boomtable'],
  [FILE.replace('m22', 'm23'), 'Game 3 of 6'],
  [FILE.replace('"won":false', '"won":true'), 'Game 1 of 6'],
  [FILE.replace('"mum":"Ann"', '"mum":7'), 'merged names'],
  [FILE.replace('2030-01-02', '2030-13-02'), 'deals of the day'],
])('a wrong file is refused with its cause: %#', (text, words) => {
  expect(() => readFile(text, ['g'])).toThrow(words);
});

test('the spreadsheet has a line for each player, and runs no name as a formula', () => {
  const lines = csvOf([game(1, '=1+1,(easy)', 300)], (name) => name).split('\r\n');
  expect(lines[1]).toMatch(/"2030-01-01 12:00:00","g","table","{}","'=1\+1",,9,1,300$/);
  expect(lines).toHaveLength(4);
});
