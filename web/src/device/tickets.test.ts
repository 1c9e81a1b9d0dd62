import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import type { TableInfo } from '../protocol';

let stored: string | null;
const setItem = vi.fn();

/** The modules as a newly loaded page has them. */
async function load() {
  vi.resetModules();
  const tables = await import('./tables.svelte');
  await tables.readPageTables();
  const [profile, store] = [await import('./profile'), await import('./store')];
  return {
    ...(await import('./tickets')),
    ...(await import('./tab')),
    ...profile,
    ...store,
    ...tables,
  };
}

const tableOf = (code: string) => ({ code, phase: 'playing' }) as TableInfo;

function refuse(): never {
  throw new Error('refused');
}

beforeEach(() => {
  stored = null;
  setItem.mockImplementation((_key, value) => (stored = value));
  vi.unstubAllGlobals();
  vi.stubGlobal('indexedDB', new IDBFactory());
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
  const { keepTicket, loadProfile, savePageTable, ticketFor } = await load();
  const slow = Array.from({ length: 70 }, (_, n) => `S${n}`);
  for (const code of slow) keepTicket({ code, token: 'held', slow: true });
  keepTicket({ code: 'LIVE', token: 'held' });
  for (let n = 0; n < 60; n++) {
    savePageTable({ table: tableOf(`P${n}`), tokens: [] });
    keepTicket({ code: `P${n}`, token: 'held' });
  }
  expect([...slow, 'LIVE', 'P0'].filter((code) => !ticketFor(code).token)).toEqual([]);
  expect(loadProfile().tickets).toHaveLength(70 + 1 + 30);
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
  expect((await load()).loadProfile()).toMatchObject({ name: '', tickets: [] });
});

test('what the browser refuses lasts with the page, and is saved once there is room', async () => {
  setItem.mockImplementationOnce(refuse);
  const { keepTicket, ticketFor, isUnsaved, saveProfile } = await load();
  keepTicket({ code: 'AAA', token: 'a' });
  expect([ticketFor('AAA').token, isUnsaved('profile'), stored]).toEqual(['a', true, null]);
  expect([saveProfile({ name: 'Ann' }), isUnsaved('profile')]).toEqual([true, false]);
  expect((await load()).ticketFor('AAA').token).toBe('a');
});

test('a seat in the page is stored with its table alone, and outlasts the profile', async () => {
  const { keepTicket, savePageTable, readPageTables } = await load();
  savePageTable({ table: tableOf('AAA'), tokens: [] });
  keepTicket({ code: 'AAA', token: 'first', companions: ['second'] });
  expect(stored).not.toMatch(/first|second/);
  await readPageTables();
  stored = null;
  const { ticketFor, tokensOf, isOwnTable } = await load();
  expect([tokensOf(ticketFor('AAA')), isOwnTable('AAA')]).toEqual([['first', 'second'], true]);
});

test('a table in the page is known for one when the database does not answer', async () => {
  const { keepTicket, savePageTable } = await load();
  savePageTable({ table: tableOf('AAA'), tokens: [] });
  keepTicket({ code: 'AAA', token: 'a' });
  vi.stubGlobal('indexedDB', { open: refuse });
  expect((await load()).isOwnTable('AAA')).toBe(true);
});

test('another tab learns of a new table in the page, and of leaving it', async () => {
  const [one, other] = [await load(), await load()];
  one.savePageTable({ table: tableOf('AAA'), tokens: ['a'] });
  await vi.waitFor(() => expect(other.ticketFor('AAA').token).toBe('a'));
  one.keepTicket({ code: 'AAA' });
  await vi.waitFor(() => expect(other.ticketFor('AAA').token).toBeUndefined());
  expect(await other.readPageTables()).toEqual([]);
});

test('seats that an earlier release’s tab writes to the profile are moved to their table', async () => {
  const { savePageTable, playInThisTab, readPageTables } = await load();
  savePageTable({ table: tableOf('AAA'), tokens: ['first'] });
  const tickets = [{ code: 'AAA', token: 'first', companions: ['second'], recorded: 2 }];
  stored = JSON.stringify({ tickets, pageTables: ['AAA'] });
  playInThisTab('AAA');
  expect(stored).not.toMatch(/first|second/);
  await readPageTables();
  expect((await load()).ticketFor('AAA')).toMatchObject(tickets[0]);
});

test('tabs are one device, and know which of them last took the table', async () => {
  const [one, other] = [await load(), await load()];
  expect(one.deviceSecret()).toBe(other.deviceSecret());
  one.playInThisTab('AAA');
  other.playInThisTab('AAA');
  expect([one.isInAnotherTab('AAA'), other.isInAnotherTab('AAA')]).toEqual([true, false]);
});
