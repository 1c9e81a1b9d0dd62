/** Checks a finished game's record. It is loaded only when there is one to check. */
import type { Pledge } from '../memory';
import { hashOf, METHOD, shuffled } from './shuffle';

export type Finding =
  | { kind: 'failed'; reason: string }
  | {
      /** `unsalted` lacks this browser's salt. `unseen` had no hash from before the deal. */
      kind: 'fair' | 'unsalted' | 'unseen';
      shuffles: number;
      salts: number;
    };

const failed = (reason: string): Finding => ({ kind: 'failed', reason });

/** `record` is whatever JSON the server sent. */
export function check(record: unknown, pledge?: Pick<Pledge, 'hash' | 'salt' | 'people'>): Finding {
  const { fairness, events } = fields(record);
  const { method, seed, seed_hash, salts } = fields(fairness);
  if (!isHex(seed, 32) || !Array.isArray(salts) || !salts.every((salt) => isHex(salt, 16))) {
    return failed('The record has no readable seed.');
  }
  if (method !== METHOD) return failed('The record names an unknown shuffle method.');
  const hash = hashOf(seed);
  if (hash !== seed_hash) return failed('The seed does not match its hash.');
  if (pledge && hash !== pledge.hash) {
    return failed('The seed is not the one promised before the deal.');
  }

  const shuffles = (Array.isArray(events) ? events : [])
    .map((event) => fields(event).shuffle)
    .filter((cards) => cards !== undefined);
  if (!shuffles.length) return failed('The record has no shuffles.');
  const wrong = shuffles.findIndex(
    (cards, number) =>
      !isCards(cards) ||
      shuffled(cards, seed, salts, number).some((card, at) => card !== cards[at]),
  );
  if (wrong >= 0) return failed(`Shuffle ${wrong + 1} did not come from the seed.`);

  // A server that could add a salt of its own could try salts until it liked the deal.
  if (pledge && salts.length > pledge.people) {
    return failed('More devices added randomness than this browser saw at the table.');
  }

  const counts = { shuffles: shuffles.length, salts: salts.length };
  if (!pledge) return { kind: 'unseen', ...counts };
  return { kind: salts.includes(pledge.salt) ? 'fair' : 'unsalted', ...counts };
}

function fields(value: unknown): Record<string, unknown> {
  return Object(value);
}

function isHex(value: unknown, bytes: number): value is string {
  return typeof value === 'string' && value.length === 2 * bytes && /^[0-9a-f]+$/.test(value);
}

function isCards(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((card) => typeof card === 'string');
}
