import { expect, test } from 'vitest';
import type { Snapshot } from '../protocol';
import { hostingNews, wasCalledOff } from './host-news';

function seen(by: string, host: string, owner = 'Ann', names = ['Ann', 'Ben', 'Cy']): Snapshot {
  const seats = names.map((name) => ({
    name,
    host: name === host,
    owner: name === owner,
    present: name !== owner || name === host,
  }));
  return { table: { seats }, you: { seat: names.indexOf(by), host: by === host } } as Snapshot;
}

test.each([
  ['Ben', 'Ann', 'Ben', 'You are now the host. Hosting goes back to Ann when they return.'],
  ['Cy', 'Ann', 'Ben', 'Ben is the host while Ann is away.'],
  ['Ben', 'Ben', 'Ann', 'Ann is the host again.'],
  ['Ann', 'Ben', 'Ann', 'You are the host again.'],
  ['Cy', 'Ann', 'Ann', null],
])('%s is told when hosting goes from %s to %s', (who, from, to, told) => {
  expect(hostingNews(seen(who, from), seen(who, to), false)).toBe(told);
});

test('a shared device names the new host', () => {
  const news = hostingNews(seen('Ben', 'Ann'), seen('Ben', 'Ben', 'Ben'), true);
  expect(news).toBe('Ben is now the host.');
});

test('a host who changes name or seat is no news', () => {
  const before = seen('Cy', 'Ann');
  expect(hostingNews(before, seen('Cy', 'Al', 'Al', ['Al', 'Ben', 'Cy']), false)).toBeNull();
  expect(hostingNews(before, seen('Cy', 'Ann', 'Ann', ['Ben', 'Ann', 'Cy']), false)).toBeNull();
});

test('all but the device that ended a game are told so, once', () => {
  const at = (by: string, changes: object) => {
    const now = seen(by, 'Ann');
    now.table.seats[2].shares_with = 0;
    return { ...now, table: { ...now.table, ...changes } };
  };
  const ended = { phase: 'lobby', called_off: true };
  const told = (by: string) => wasCalledOff(at(by, { phase: 'playing' }), at(by, ended));
  expect(['Ann', 'Ben', 'Cy', 'a TV'].map(told)).toEqual([false, true, false, true]);
  expect(wasCalledOff(at('Ben', ended), at('Ben', ended))).toBe(false);
});
