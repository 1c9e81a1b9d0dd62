/** Checks a finished game's record. It is loaded only when there is one to check. */
import { t } from '../../language';
import type { Pledge } from '../../device/profile';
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

/** A finding is kept, so its reason is worded each time that it is read. */
const finding = (kind: 'failed' | 'unsure', word: () => string): Finding => ({
  kind,
  get reason() {
    return word();
  },
});
const failed = (word: () => string) => finding('failed', word);
const unsure = (word: () => string) => finding('unsure', word);

/** `record` is whatever JSON the server sent. */
export function check(record: unknown, pledge?: Pick<Pledge, 'hash' | 'salt' | 'people'>): Finding {
  const { fairness, events } = fields(record);
  const { method, seed, seed_hash, salts } = fields(fairness);
  if (!isHex(seed, 32) || !Array.isArray(salts) || !salts.every((salt) => isHex(salt, 16))) {
    return unsure(() => t('fairness-no-seed'));
  }
  if (method !== METHOD) return unsure(() => t('fairness-unknown-method'));
  const hash = hashOf(seed);
  if (hash !== seed_hash) return failed(() => t('fairness-wrong-hash'));
  if (pledge && hash !== pledge.hash) {
    return failed(() => t('fairness-wrong-seed'));
  }

  const shuffles = (Array.isArray(events) ? events : [])
    .map((event) => fields(event).shuffle)
    .filter((cards) => cards !== undefined);
  if (!shuffles.length) return unsure(() => t('fairness-no-shuffles'));
  const wrong = shuffles.findIndex(
    (cards, number) =>
      !isCards(cards) ||
      shuffled(cards, seed, salts, number).some((card, at) => card !== cards[at]),
  );
  if (wrong >= 0) return failed(() => t('fairness-wrong-shuffle', { number: wrong + 1 }));

  // A server that added a salt of its own could try salts until it liked the deal. But this browser
  // may just as well have been away while a friend came and went.
  if (pledge && salts.length > pledge.people) {
    return unsure(() => t('fairness-extra-salts'));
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
