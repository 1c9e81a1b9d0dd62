import { expect, test } from 'vitest';
import { check } from './check';
import { hashOf, METHOD, shuffled } from './shuffle';

const seed = '00'.repeat(32);
const salt = '5a'.repeat(16);
const pledge = {
  hash: '66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925',
  salt,
  people: 1,
};
const CARDS = [...'HGFEDCBA'];

/** A record that agrees with itself. */
function record(from = seed, salts = [salt]) {
  const shuffle = (number: number) => ({ shuffle: shuffled(CARDS, from, salts, number) });
  return {
    fairness: { method: METHOD, seed: from, seed_hash: hashOf(from), salts },
    events: [shuffle(0), { seat: 0, move: 'A' }, shuffle(1)],
  };
}

const changed = (changes: object) => ({
  ...record(),
  fairness: { ...record().fairness, ...changes },
});

test('gives the example in docs/players/fairness.md', () => {
  expect(shuffled(CARDS, seed, [salt], 1).join('')).toBe('CAGFBHDE');
});

test('an honest record is fair only with our hash and our salt', () => {
  expect(check(record(), pledge)).toEqual({ kind: 'fair', shuffles: 2, devices: 1 });
  expect(check(record(seed, []), pledge).kind).toBe('unsalted');
  expect(check(record()).kind).toBe('unseen');
});

test('two seats on one device are one device', () => {
  const found = check(record(seed, [salt, salt]), { ...pledge, people: 2 });
  expect(found).toEqual({ kind: 'fair', shuffles: 2, devices: 1 });
});

test.each([
  ['a friend who came unseen', record(seed, [salt, '00'.repeat(16)]), 'more players'],
  ['our salt more often than we sent it', record(seed, [salt, salt]), 'more players'],
  ['no shuffles', { ...record(), events: [null] }, 'no shuffles'],
  ['another method', changed({ method: 'trust-me' }), 'shuffle method'],
  ['a salt that is not one', changed({ salts: [salt, 'zz'] }), 'no readable seed'],
  ['no record', null, 'no readable seed'],
])('%s neither passes nor accuses', (_name, found, reason) => {
  expect(check(found, pledge)).toEqual({ kind: 'unsure', reason: expect.stringContaining(reason) });
});

const other = '01'.repeat(32);
const [first] = record().events;

test.each([
  ['a changed seed', changed({ seed: other }), 'does not match its hash'],
  ['a whole game from another seed', record(other), 'not the one promised'],
  [
    'our salt listed but not used',
    { ...record(seed, []), fairness: record().fairness },
    'Shuffle 1',
  ],
  ['a repeated shuffle', { ...record(), events: [first, first] }, 'Shuffle 2'],
  ['a shuffle that is not cards', { ...record(), events: [{ shuffle: null }] }, 'Shuffle 1'],
])('%s fails', (_name, found, reason) => {
  expect(check(found, pledge)).toEqual({ kind: 'failed', reason: expect.stringContaining(reason) });
});
