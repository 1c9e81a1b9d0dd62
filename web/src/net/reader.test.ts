import { afterEach, expect, test } from 'vitest';
import { filesOf, languageCodes } from '../../build/locales.js';
import { nameOf, readReply, t, withoutMarks, YOU } from '../language';
import { Translator } from '../language/translator';
import { useTranslator } from '../language/words.svelte';
import type { Snapshot } from '../protocol';
import { labelOf, newsFor, whoAt } from './reader';

const speak = (code: string) =>
  useTranslator(
    new Translator(code, code === 'ar', [...filesOf(code, '.ftl').values()].join('\n')),
  );
afterEach(() => speak('en'));

const named = (key: string, name: string, seat: number, more = {}) => ({
  key,
  args: { name, ...more },
  seats: { name: [seat] },
});
const drew = (name: string, seat: number) => named('countdown-news-drew', name, seat);

function stateOf(seat: number | null, seats: object[], phrases: object[], kinds: string[] = []) {
  const news = phrases.map((text, n) => ({ kind: kinds[n], seat, text: '', phrases: { text } }));
  return readReply<Snapshot>(
    JSON.stringify({ table: { phase: 'playing', seats }, you: { seat }, news }),
  );
}
const textsOf = (state: Snapshot) => newsFor(state).map(({ text }) => withoutMarks(text));

test('the news speaks to the seat that reads it, whatever anyone is called', () => {
  const seats = [{ name: 'Ann' }, { name: 'You' }];
  const told = (seat: number | null) =>
    textsOf(stateOf(seat, seats, [drew('Ann', 0), drew('You', 1)]));
  expect(told(0)).toEqual(['You drew from the deck.', '“You” drew from the deck.']);
  speak('es');
  expect(told(0)).toEqual(['Robaste del mazo.', 'You robó del mazo.']);
  expect(told(1)).toEqual(['Ann robó del mazo.', 'Robaste del mazo.']);
  expect(told(null)).toEqual(['Ann robó del mazo.', 'You robó del mazo.']);
});

test.each(languageCodes())('in %s, a rival who types "you" is worded as any rival is', (code) => {
  speak(code);
  const about = (name: string) =>
    textsOf(stateOf(0, [{ name: 'Ann' }, { name }], [drew(name, 1)]))[0];
  for (const name of ['You', t('you')]) {
    const shown = withoutMarks(nameOf(name));
    expect(shown).not.toBe(t('you'));
    expect(about(name)).toBe(about('Ben').replace('Ben', shown));
  }
});

test('on a shared device nobody is "You"', () => {
  const seats = [{ name: 'Ann' }, { name: 'Ben', shares_with: 0 }, { name: 'Cy' }];
  const who = (seat: number) => nameOf(whoAt(stateOf(seat, seats, []), seat));
  expect([0, 1, 2].map(who)).toEqual(['Ann', 'Ben', 'You']);
  expect(textsOf(stateOf(0, seats, [drew('Ann', 0)]))).toEqual(['Ann drew from the deck.']);
});

test('someone with no name is "You" to themselves, and has a label for others', () => {
  const seats = [{ name: 'You', unnamed: true }, { name: 'Ben' }];
  const state = stateOf(1, seats, [drew('You', 0)]);
  speak('es');
  expect(textsOf(state)).toEqual(['Jugador robó del mazo.']);
  const labels = [true, false].map((own) => nameOf(labelOf(state.table.seats[0], own)));
  expect(labels).toEqual(['Tú', 'Jugador']);
});

test('what a bot did with your cards before you came is not put down to you', () => {
  const news = [drew('Gizmo', 0), named('news-seat', 'Ann', 0), drew('Ann', 0)];
  expect(textsOf(stateOf(0, [{ name: 'Ann' }], news, ['draw', 'seat', 'draw']))).toEqual([
    'Gizmo drew from the deck.',
    "You took over a bot's cards.",
    'You drew from the deck.',
  ]);
});

test('in mid-sentence the reader has no capital, and a verb that agrees', () => {
  const scorers = ['Ben', 'Ann'].map((name, at) =>
    named('countdown-news-scorer', name, 1 - at, { points: 2 }),
  );
  const state = stateOf(0, [], [{ key: 'countdown-news-scores', args: { scorers } }]);
  expect(textsOf(state)).toEqual(['Ben scored 2 points and you scored 2 points.']);
  expect(t('kaboom-went-out-and-left', { name: 'Ben', loser: YOU })).toBe(
    'Ben went out first, and you were left holding cards.',
  );
});
