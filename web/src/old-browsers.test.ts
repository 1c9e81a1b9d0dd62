import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import start from '../public/start.js?raw';

test('start.js, which the build copies as it is, parses as ES5', () => {
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
  expect(new Linter().verify(start, { languageOptions })).toEqual([]);
});

test('no outline of HTML text leans on paint-order, which Chrome ignores there before 123', () => {
  const styles = import.meta.glob<string>('./**/*.svelte', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const leaning = Object.keys(styles).filter(
    (path) => styles[path].includes('paint-order:') && styles[path].includes('text-stroke'),
  );
  expect([Object.keys(styles).length > 0, leaning]).toEqual([true, []]);
});
