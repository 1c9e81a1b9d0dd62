/** Every game that the protocol knows has all its parts, and nothing else names a game. */
import { expect, test, vi } from 'vitest';
import type { Look } from '../ui/art/look';
import protocol from '../protocol.ts?raw';
import type { GameParts, ReviewParts, Script } from '../felt/parts';
import { partsOf } from '.';
import { lookOf } from './looks';
import { reviewPartsOf } from './review';

vi.mock('../ui/motion', () => ({ FLIP_MS: 1000 }));

const GAMES = [...protocol.matchAll(/^ {2}game: "([\w-]+)";$/gm)].map(([, name]) => name);

/** The type checker keeps each list whole. */
type Members<Parts> = Record<keyof Parts, 1>;
const PARTS: Members<GameParts> = {
  Table: 1,
  script: 1,
  cueOf: 1,
  lessonDelays: 1,
  inWords: 1,
  inTaps: 1,
  reasonOf: 1,
  outcomeInWords: 1,
  rankingOf: 1,
  covered: 1,
};
const LOOK: Members<Look> = { colour: 1, icon: 1, Picture: 1, poster: 1, specials: 1, marks: 1 };
const SCRIPT: Members<Script> = {
  hand: 1,
  pile: 1,
  score: 1,
  goal: 1,
  prompt: 1,
  demand: 1,
  drawing: 1,
  halfway: 1,
  details: 1,
  keys: 1,
  race: 1,
};
const REVIEW: Members<ReviewParts> = { spreadOf: 1, markOf: 1, race: 1 };

function lacking(label: string, members: object, find: () => object): string[] {
  let found: Record<string, unknown> = {};
  try {
    found = { ...find() };
  } catch {
    // With no file, every member is named.
  }
  return Object.keys(members).flatMap((name) =>
    found[name] === undefined ? [`${label}.${name}`] : [],
  );
}

const lackedBy = (game: string) => [
  ...lacking('parts', PARTS, () => partsOf(game)),
  ...lacking('look', LOOK, () => lookOf(game)),
  ...lacking('parts.script', SCRIPT, () => partsOf(game).script),
  ...lacking('review', REVIEW, () => reviewPartsOf(game)),
];

const sources = import.meta.glob<string>(
  ['../**/*.{ts,svelte,css}', '!../**/*.test.ts', '!../protocol.ts', '!../language/messages.d.ts'],
  { eager: true, query: '?raw', import: 'default' },
);

test('each folder here is a game that the protocol knows', () => {
  const folders = Object.keys(sources).flatMap((path) => /^\.\/([^/]+)\//.exec(path)?.[1] ?? []);
  expect(GAMES).toEqual(expect.arrayContaining(folders));
  expect(folders).not.toEqual([]);
});

test.each(GAMES)('%s has every part', (game) => {
  expect(lackedBy(game)).toEqual([]);
});

test('a game with no folder fails by name', () => {
  expect(() => partsOf('snap')).toThrow('web/src/games/snap/parts.ts');
  expect(lackedBy('snap')).toEqual(
    expect.arrayContaining(['parts.Table', 'parts.script.hand', 'review.spreadOf']),
  );
});

test.each(GAMES)('no file outside its folder names %s', (game) => {
  // As an id, a CSS class or one of its types. In prose the name may be an ordinary word.
  const type = game[0].toUpperCase() + game.slice(1);
  const naming = new RegExp(`['"\`./]${game}\\b|\\b${game}:|\\b${type}[A-Z]`);
  const namers = Object.keys(sources).filter(
    (path) => !path.startsWith(`./${game}/`) && naming.test(sources[path]),
  );
  expect(namers).toEqual([]);
});
