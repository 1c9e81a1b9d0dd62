import { expect, test } from 'vitest';
import type { FamilyPage } from '../../protocol';
import { callOf } from './family-call';

const table = (game: string, info: object, rest = {}) => ({
  table: { game, phase: 'playing', ...info },
  members: ['ann', 'ben'],
  waiting: [],
  asked: [],
  ...rest,
});
const call = (tables: object[], claims: object[] = []) =>
  callOf({ you: 'ben', tables, claims } as FamilyPage);

test('the home page names what most needs the reader', () => {
  const others = table('boom', {}, { waiting: [0] });
  const asked = table('kaboom', { phase: 'lobby', room: true }, { asked: ['ben'] });
  const turn = table('countdown', {}, { waiting: [1] });
  expect(call([table('boom', { phase: 'over' })])).toBeNull();
  expect(call([others])).toEqual({ words: 'family-open-table', game: 'boom' });
  expect(call([others, asked])).toMatchObject({ words: 'family-you-are-asked', game: 'kaboom' });
  expect(call([asked, turn])).toMatchObject({ words: 'home-your-turn', game: 'countdown' });
  expect(call([turn], [{}])?.words).toBe('family-someone-asks');
});

test('a table that is full, or on a break, calls nobody', () => {
  expect(call([table('boom', { room: false }, { asked: ['ben'] })])?.urgent).toBeUndefined();
  expect(call([table('boom', { break_by: 'Ann' }, { waiting: [1] })])?.urgent).toBeUndefined();
});
