/** Checks a finished game's record. It is loaded only when there is one to check. */
import type { Pledge } from '../memory';
import { hashOf, METHOD, shuffled } from './shuffle';

export type Finding =
  /** `failed` is proof of a broken promise. `unsure` is anything short of that, or of a pass. */
  | { kind: 'failed' | 'unsure'; reason: string }
  | {
      /** `unsalted` lacks this browser's salt. `unseen` had no hash from before the deal. */
      kind: 'fair' | 'unsalted' | 'unseen';
      shuffles: number;
      /** A device sends the same salt from each of its seats. */
      devices: number;
    };

const failed = (reason: string): Finding => ({ kind: 'failed', reason });
const unsure = (reason: string): Finding => ({ kind: 'unsure', reason });

/** `record` is whatever JSON the server sent. */
export function check(record: unknown, pledge?: Pick<Pledge, 'hash' | 'salt' | 'people'>): Finding {
  const { fairness, events } = fields(record);
  const { method, seed, seed_hash, salts } = fields(fairness);
  if (!isHex(seed, 32) || !Array.isArray(salts) || !salts.every((salt) => isHex(salt, 16))) {
    return unsure('The record has no readable seed.');
  }
  if (method !== METHOD) return unsure('This page does not know the record’s shuffle method.');
  const hash = hashOf(seed);
  if (hash !== seed_hash) return failed('The seed does not match its hash.');
  if (pledge && hash !== pledge.hash) {
    return failed('The seed is not the one promised before the deal.');
  }

  const shuffles = (Array.isArray(events) ? events : [])
    .map((event) => fields(event).shuffle)
    .filter((cards) => cards !== undefined);
  if (!shuffles.length) return unsure('The record has no shuffles.');
  const wrong = shuffles.findIndex(
    (cards, number) =>
      !isCards(cards) ||
      shuffled(cards, seed, salts, number).some((card, at) => card !== cards[at]),
  );
  if (wrong >= 0) return failed(`Shuffle ${wrong + 1} did not come from the seed.`);

  // A server that added a salt of its own could try salts until it liked the deal. But this browser
  // may just as well have been away while a friend came and went.
  if (pledge && salts.length > pledge.people) {
    return unsure(
      'Every shuffle follows from the promised seed, but more players added randomness than this ' +
        'browser saw. That happens when someone sits down while it is away.',
    );
  }

  const counts = { shuffles: shuffles.length, devices: new Set(salts).size };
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
