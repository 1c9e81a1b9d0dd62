import { beforeEach, expect, test, vi } from 'vitest';
import { pledgeFor, witness } from './pledges';

const table = { code: 'AAA', games: 0, next_seed_hash: 'first' };

beforeEach(() => {
  let stored: string | null = null;
  vi.stubGlobal('localStorage', {
    getItem: () => stored,
    setItem: (_key: string, value: string) => (stored = value),
  });
});

test('a hash is kept for the game to come, with the same salt after a reload', async () => {
  const pledge = witness(table);
  expect(pledge).toMatchObject({ hash: 'first', salt: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect([pledgeFor('AAA', 0), pledgeFor('AAA', 1)]).toEqual([undefined, pledge]);
  vi.resetModules();
  expect((await import('./pledges')).witness(table)).toEqual(pledge);
});

test('a server cannot swap the hash once it has seen the salt', () => {
  const pledge = witness(table);
  expect(witness({ ...table, next_seed_hash: 'second' })).toEqual(pledge);
});

test('no salt serves twice, even if the server repeats a hash', () => {
  const tables = [table, { ...table, games: 1 }, { ...table, code: 'BBB' }];
  expect(new Set(tables.map((each) => witness(each).salt)).size).toBe(3);
});

test('the oldest games are forgotten first', () => {
  for (let games = 0; games <= 100; games++) witness({ ...table, games });
  expect([pledgeFor('AAA', 1), pledgeFor('AAA', 2)?.game]).toEqual([undefined, 2]);
});
