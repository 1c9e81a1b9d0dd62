/** What this browser saw before each deal. The check trusts this, and nothing said later. */
import { loadProfile, saveProfile, type Pledge } from '../../device/profile';
import type { TableInfo } from '../../protocol';

const MOST_PLEDGES = 100;
const SALT_BYTES = 16;

export function pledgeFor(code: string, game: number): Pledge | undefined {
  return loadProfile().pledges.find((pledge) => pledge.code === code && pledge.game === game);
}

/**
 * Keep the hash of the table's next game, with a new salt. The first hash for a game stands:
 * a server that could swap it after seeing the salt could try seeds until it liked the deal.
 */
export function witness(table: Pick<TableInfo, 'code' | 'games' | 'next_seed_hash'>): Pledge {
  const { code, games, next_seed_hash: hash } = table;
  const known = pledgeFor(code, games + 1);
  if (known) return known;
  const pledge = { code, game: games + 1, hash, salt: newSalt(), people: 0 };
  saveProfile({ pledges: [pledge, ...loadProfile().pledges].slice(0, MOST_PLEDGES) });
  return pledge;
}

/** Note how many people are seated, against the game in play and the next. The most stands. */
export function countPeople(code: string, games: number, people: number): void {
  const pledges = loadProfile().pledges.map((pledge) =>
    pledge.code === code && pledge.game >= games && pledge.people < people
      ? { ...pledge, people }
      : pledge,
  );
  saveProfile({ pledges });
}

function newSalt(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(SALT_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
