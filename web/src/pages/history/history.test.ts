import { afterEach, expect, test, vi } from 'vitest';
import type { WholeGame } from '../../device/history/game';
import { idOf } from '../../device/history/identity';
import type { GameInfo } from '../../protocol';
import { sortedJson } from '../../text/sorted-json';
import { fileOf, readFile, textOf } from './file';
import { joined, mergedWith, namer } from './people';
import { csvOf } from './spreadsheet';
import { inMonthOf, reactionsOf, rivalriesOf, standingsOf } from './standings';

const house_rules = [
  { name: 'sevens', kind: 'choice', default: 'plain', options: { plain: '', low: '' } },
  { name: 'target', label: 'Target', kind: 'number', default: 100, low: 15, high: 500 },
  { name: 'deck', kind: 'deck', default: { one: 4, two: 4 } },
];
const KNOWN = [{ name: 'g', house_rules }] as unknown as GameInfo[];

afterEach(() => void vi.unstubAllGlobals());

/** The first of `names` won. A name in brackets is a bot's level. */
function game(day: number, names: string, ms?: number): WholeGame {
  const players = names.split(',').map((name, seat) => {
    const bot = /^\((\w+)\)$/.exec(name)?.[1] ?? null;
    return { name, bot, score: 9 - seat, won: !seat, ...(ms && !bot && { ms: ms + seat }) };
  });
  const record = { game: 'g', events: [{ seat: 0, move: `m${day}` }] };
  const at = +new Date(2030, 0, day, 12);
  const facts = { at, game: 'g', rules: {}, players, own: [0], code: 'AAA' };
  const version = { id: idOf(record, players), revision: 0, deletions: 0 };
  return { ...version, kind: 'played', ...facts, record: JSON.stringify(record) };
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

test.each([
  ['İrem', 'irem'],
  ['IŞIK', 'ışık'],
  ['D’Arcy', "d'arcy"],
  ['Anne‑Marie', 'anne-marie'],
  ['STRAUSS', 'Strauß'],
  ['ΝΙΚΟΣ', 'νικος'],
  ['Zoe\u0308', 'Zoë'],
  ['مُحَمَّد', 'محـمد'],
  ['A\u200dnn', 'Ａｎｎ'],
])('%s and %s are one person', (one, other) => {
  const games = [game(2, `${one},(easy)`), game(1, `${other},(easy)`)];
  expect(standingsOf(games, namer(games, {}))).toMatchObject([{ name: one, played: 2 }]);
});

test('a merge from before those were one person still holds', () => {
  expect(namer([], { ['İrem'.toLowerCase()]: 'Mum' })({ name: 'İrem' })).toBe('Mum');
});

test('devices that merged a name differently count the same people, whichever imports', () => {
  const [ours, theirs] = [{ mum: 'Ann' }, { mum: 'Ben' }];
  for (const merged of [joined(ours, theirs), joined(theirs, ours)])
    expect(new Set(['Mum', 'Ann', 'Ben'].map((name) => namer([], merged)({ name }))).size).toBe(1);
});

test('reaction times go by the week, from Monday', () => {
  const { weeks, people } = reactionsOf(GAMES, plain, 3);
  expect(weeks.map((week) => week.getDate())).toEqual([14, 21, 28]);
  expect(people[0]).toEqual({ name: 'Ann', ms: [null, 901, 500] });
});

const EVERYTHING = {
  owner: { name: 'Ann', device: 'f00d' },
  games: GAMES,
  gone: [{ id: 'pad-1', revision: 3, deletions: 1 }],
  preferences: { settings: { theme: 'dark' } },
  merged: { mum: 'Ann' },
  days: { '2030-01-02': { g: { zone: 0, outcome: { won: true, score: 1, moves: 20 } } } },
};
const FILE = fileOf(EVERYTHING).join('');

test('a file gives back all that went into it, however an editor has laid it out', () => {
  expect(readFile(FILE, KNOWN)).toEqual(EVERYTHING);
  const edited = JSON.stringify(JSON.parse(FILE), null, 2).replaceAll('\n', '\r\n');
  expect(readFile(edited, KNOWN)).toEqual(EVERYTHING);
});

test('a file whose keys were sorted is the same file', () => {
  const sorted = sortedJson(JSON.parse(FILE));
  expect(readFile(sorted, KNOWN).games.map(({ id }) => id)).toEqual(GAMES.map(({ id }) => id));
});

test('text that is not valid in its encoding is refused', async () => {
  const file = (text: string, encoding: BufferEncoding) => new Blob([Buffer.from(text, encoding)]);
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect(await textOf(file('\uFEFFZoë \uFFFD', encoding))).toBe('Zoë \uFFFD');
  await expect(textOf(file('"Zoë"', 'latin1'))).rejects.toThrow('not valid UTF-8');
  await expect(textOf(file('\uFEFF\uD800"', 'utf16le'))).rejects.toThrow('not valid UTF-8');
});

function fileWith(rules: unknown, recorded = rules): string {
  const found = JSON.parse(FILE);
  [found.games[1].rules, found.games[1].record.rules] = [rules, recorded];
  return JSON.stringify(found);
}

test('house rules are taken only if the game has them, and the record agrees', () => {
  const rules = { sevens: 'low', target: 15, deck: { one: 9, two: 0 } };
  expect(readFile(fileWith(rules), KNOWN).games[1].rules).toEqual(rules);
  const nonsense = [
    [],
    { nope: 1 },
    { sevens: 'toString' },
    { sevens: ['low'] },
    { target: 1e9 },
    { target: null },
    { deck: null },
    { deck: 3 },
    { deck: { one: 'x' } },
    { deck: { six: 1 } },
  ];
  for (const each of nonsense) expect(() => readFile(fileWith(each), KNOWN)).toThrow('Game 2 of 6');
  expect(() => readFile(fileWith(rules, {}), KNOWN)).toThrow('Game 2 of 6');
});

test('format 1 opens', () => {
  const sample = `{"kind":"boomtable-history","format":1,"merged":{},"days":{},"games":[
    {"id":"56cc495841ebdc94cf49b335263af62a","at":1893456000000,"game":"g","rules":{},"own":[0],"code":"AAA",
     "players":[{"name":"A","bot":null,"score":1,"won":true},{"name":"B","bot":"easy","score":0,"won":false}],
     "record":{"game":"g","date":"2030-01-01T00:00:00Z","events":[{"seat":0,"move":"1"}]}}]}`;
  expect(readFile(sample, KNOWN).games).toHaveLength(1);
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
  [FILE.replace('"dark"', '[]'), 'presets or settings'],
  [FILE.replace('2030-01-02', '2030-13-02'), 'deals of the day'],
])('a wrong file is refused with its cause: %#', (text, words) => {
  expect(() => readFile(text, KNOWN)).toThrow(words);
});

test('the spreadsheet has a line for each player, and runs no name as a formula', () => {
  const lines = csvOf([game(1, '=1+1,(easy)', 300)], plain).split('\r\n');
  expect(lines[1]).toMatch(/"2030-01-01 12:00:00","g","table","{}","'=1\+1",,9,1,300$/);
  expect(lines).toHaveLength(4);
});

test.each([
  ['en-GB', ','],
  ['es-MX', ','],
  ['de-DE', ';'],
  ['de-CH', ';'],
  ['pt-BR', ';'],
  ['it', ';'],
])('a spreadsheet in %s gets %s between its cells', (language, separator) => {
  vi.stubGlobal('navigator', { language });
  expect(csvOf(GAMES, plain)).toContain(`"Id"${separator}"Date"`);
});

test('a game with no record is read too, and checked as far as it can be', () => {
  const bare = { ...game(9, 'Cy,Dot'), record: undefined };
  const read = (it: typeof bare) =>
    readFile(fileOf({ ...EVERYTHING, unrecorded: [it] }).join(''), KNOWN);
  expect(read(bare).unrecorded).toEqual([bare]);
  expect(() => read({ ...bare, own: [2] })).toThrow('Game 7 of 7');
  expect(() => read({ ...bare, rules: { nope: 1 } })).toThrow('Game 7 of 7');
});
