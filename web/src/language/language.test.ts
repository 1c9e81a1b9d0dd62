import { afterEach, expect, test } from 'vitest';
import { filesOf, languageCodes } from '../../build/locales.js';
import { marked, readReply, sentences, t, withoutMarks, YOU } from '.';
import { bestFor } from './choice.svelte';
import { Translator } from './translator';
import { useTranslator } from './words.svelte';

const speak = (code: string) =>
  useTranslator(
    new Translator(code, code === 'ar', [...filesOf(code, '.ftl').values()].join('\n')),
  );
afterEach(() => speak('en'));

test.each([
  [['es-MX'], 'es'],
  [['es-419', 'en'], 'es'],
  [['it', 'de-CH', 'en'], 'de'],
  [['pt'], 'pt-BR'],
  [['pt-PT'], 'pt-BR'],
  [['zh-CN'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['ar-EG'], 'ar'],
  [['en-GB', 'fr'], 'en'],
  [['FR-ca'], 'fr'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (tags, code) => {
  expect(bestFor(tags, languageCodes())).toBe(code);
});

const newsOf = (key: string, args: object) =>
  readReply<{ text: string }>(JSON.stringify({ text: 'Theirs', phrases: { text: { key, args } } }));

test('what the server said follows a change of language', () => {
  const news = newsOf('kaboom-news-played', { name: 'Ann', cards: ['8', 'K', 'K'] });
  expect(news.text).toBe('Ann played an 8 and two Kings.');
  speak('es');
  expect(news.text).toMatch(/^Ann jugó un 8 y dos reyes\.$/i);
});

test('a newer server’s key, or one with other arguments, falls back to its text', () => {
  speak('de');
  expect(newsOf('news-from-the-future', {}).text).toBe('Theirs');
  expect(newsOf('news-win', { winner: 'Ann' }).text).toBe('Theirs');
});

test('the reader is spoken to, and no name is taken for them', () => {
  speak('es');
  expect(t('countdown-news-drew', { name: YOU })).toBe('Robaste del mazo.');
  expect(t('countdown-news-drew', { name: 'You' })).toBe('You robó del mazo.');
  expect(t('countdown-news-drew', { name: 'Tú' })).toBe('«Tú» robó del mazo.');
  expect(t('countdown-news-drew', { name: 'The expert' })).toBe('The expert robó del mazo.');
});

test('a name is never a tag, a placeable or a change of direction', () => {
  expect(marked('history-merged', { spelling: '<b>x</b>', name: '{ you }' })).toEqual([
    { text: '“<b>x</b>” counts as ' },
    { text: '{ you }', tag: 'b' },
  ]);
  expect(t('news-win', { name: 'ليلى' })).toBe('\u2068ليلى\u2069 won the game!');
  speak('ar');
  expect(t('news-win', { name: 'Ann!' })).toContain('\u2068Ann!\u2069');
});

test('Arabic has six plurals, with the digits that the cards have', () => {
  speak('ar');
  const forms = [0, 1, 2, 3, 11, 100].map((count) => withoutMarks(t('count-cards', { count })));
  expect(new Set(forms).size).toBe(6);
  expect(forms[4]).toContain('11');
});

test('Chinese sentences follow one another with no space', () => {
  expect(sentences('一。', false, '二！', 'Go.', 'On.')).toBe('一。二！Go. On.');
});
