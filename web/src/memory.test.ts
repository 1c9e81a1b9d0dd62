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
