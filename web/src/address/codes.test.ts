import { expect, test } from 'vitest';
import { codeIn, tokenIn } from './codes';

test.each([
  'kmr4w7x',
  ' KMR-4W7X. ',
  'k m r 4 w 7 x',
  'KMR–4W7X\u200b',
  'ＫＭＲ４Ｗ７Ｘ',
  'The code is “KMR 4W7X”!',
  'http://192.168.1.20:8321/t/KMR4W7X',
  'Come and play: https://cfhjklm.example/cards/t/KMR4W7X. See you at 7',
  'https://example.org/tv/kmr4w7x/',
  'https://example.org/t/KMR4W7X#seat=CCCCCCC-x',
  'https://chat.example/out?to=https%3A%2F%2Fexample.org%2Ft%2FKMR4W7X&x=1',
])('the code is found in %s', (text) => expect(codeIn(text)).toBe('KMR4W7X'));

test.each(['', 'hello', 'KMR4W7', 'KMR4W7XX', 'https://example.org/#seat=CCCCCCC'])(
  'there is no code in %s',
  (text) => expect(codeIn(text)).toBeNull(),
);

test('a token ends where the sentence goes on', () => {
  expect(tokenIn('Use http://a/t/KMR4W7X#seat=aB_3-x. Thanks')).toBe('aB_3-x');
  expect(tokenIn('http://a/t/KMR4W7X')).toBeNull();
});
