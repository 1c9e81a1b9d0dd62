import { expect, test, vi } from 'vitest';
import { notificationOf, openTable, type Tab } from './notifications';

const TOP = 'https://example.org/cards/';
const TABLE = `${TOP}t/KMR4W7X`;
const PUSHED = { title: 'Kaboom', body: 'Du bist dran!', lang: 'de', url: TABLE, tag: 'KMR4W7X' };

test('a push is shown in place of the last one from its table', () => {
  expect(notificationOf({ json: () => PUSHED }, TOP)).toMatchObject([
    'Kaboom',
    { body: 'Du bist dran!', tag: 'KMR4W7X', renotify: true, data: TABLE },
  ]);
});

test('an empty, damaged or misaddressed push is still shown, and leads home', () => {
  const elsewhere = { json: () => ({ ...PUSHED, url: 'https://example.org/t/KMR4W7X' }) };
  for (const data of [null, { json: () => JSON.parse('{') }, elsewhere])
    expect(notificationOf(data, TOP)).toMatchObject([expect.any(String), { data: TOP }]);
});

test.each([
  [[TOP, `${TABLE}?x`], `focus ${TABLE}?x`],
  [[`${TOP}t/OTHER`, TOP], `focus ${TABLE}`],
  [[`${TOP}t/OTHER`], `open ${TABLE}`],
])('with the tabs %j, a tap does: %s', async (urls, expected) => {
  const did = vi.fn();
  const tab = (url: string): Tab => ({
    url,
    focus: async () => did(`focus ${url}`),
    navigate: async (to: string) => tab(to),
  });
  await openTable(TABLE, TOP, urls.map(tab), async (url) => did(`open ${url}`));
  expect(did.mock.calls).toEqual([[expected]]);
});
