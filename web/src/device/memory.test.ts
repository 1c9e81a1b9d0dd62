import { beforeEach, expect, test, vi } from 'vitest';

let stored: string | null;
const setItem = vi.fn();

/** The module as a newly loaded page has it. */
function load() {
  vi.resetModules();
  return import('./memory');
}

beforeEach(() => {
  stored = null;
  setItem.mockImplementation((_key, value) => (stored = value));
  vi.unstubAllGlobals();
  vi.stubGlobal('localStorage', { getItem: () => stored, setItem });
});

test('two tabs keep each other’s seats', async () => {
  const [one, other] = [await load(), await load()];
  one.keepTicket({ code: 'AAA', token: 'a' });
  other.keepTicket({ code: 'BBB', token: 'b' });
  const reloaded = await load();
  expect(['AAA', 'BBB'].map((code) => reloaded.ticketFor(code).token)).toEqual(['a', 'b']);
});

test('the oldest tables are forgotten first', async () => {
  const { keepTicket, ticketFor } = await load();
  for (let n = 0; n <= 30; n++) keepTicket({ code: `T${n}`, token: 'held' });
  expect([ticketFor('T0').token, ticketFor('T1').token]).toEqual([undefined, 'held']);
});

test('games alone push out no seat on a server, however many are slow', async () => {
  const { keepTicket, recall, remember, ticketFor } = await load();
  const slow = Array.from({ length: 70 }, (_, n) => `S${n}`);
  for (const code of slow) keepTicket({ code, token: 'held', slow: true });
  keepTicket({ code: 'LIVE', token: 'held' });
  for (let n = 0; n < 60; n++) {
    remember({ pageTables: [`P${n}`, ...recall().pageTables] });
    keepTicket({ code: `P${n}`, token: 'held' });
  }
  expect([...slow, 'LIVE'].filter((code) => !ticketFor(code).token)).toEqual([]);
  expect(recall().tickets).toHaveLength(70 + 1 + 30);
});

test('a slow seat that the server has missed for months can be pushed out', async () => {
  const { keepTicket, ticketFor } = await load();
  const daysAgo = (days: number) => Date.now() - days * 86_400_000;
  keepTicket({ code: 'OLD', token: 'held', slow: true, missedSince: daysAgo(91) });
  keepTicket({ code: 'NEW', token: 'held', slow: true, missedSince: daysAgo(89) });
  for (let n = 0; n < 30; n++) keepTicket({ code: `T${n}`, token: 'held' });
  expect([ticketFor('OLD').token, ticketFor('NEW').token]).toEqual([undefined, 'held']);
});

test('damaged storage reads as a first visit', async () => {
  stored = '{"name": "An';
  expect((await load()).recall()).toMatchObject({ name: '', tickets: [] });
});

test('a browser that stores nothing still keeps the seat and its device over a reload', async () => {
  const history = { state: null, replaceState: (state: null) => (history.state = state) };
  vi.stubGlobal('history', history);
  setItem.mockImplementation(() => {
    throw new Error('quota');
  });
  const { keepTicket, deviceSecret } = await load();
  keepTicket({ code: 'AAA', token: 'a' });
  const device = deviceSecret();
  const reloaded = await load();
  expect([reloaded.ticketFor('AAA').token, reloaded.deviceSecret()]).toEqual(['a', device]);
  expect(reloaded.isUnsaved()).toBe(true);
});

test('tabs are one device, and know which of them last took the table', async () => {
  const [one, other] = [await load(), await load()];
  expect(one.deviceSecret()).toBe(other.deviceSecret());
  one.playInThisTab('AAA');
  other.playInThisTab('AAA');
  expect([one.isInAnotherTab('AAA'), other.isInAnotherTab('AAA')]).toEqual([true, false]);
});
