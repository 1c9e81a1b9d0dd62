import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Player } from './game';

const digestOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);

export const hashOf = (value: unknown): string => digestOf(JSON.stringify(value));

/** In the order that a table writes them, since a file's keys may have been sorted on its way. */
const EVENT_KEYS = ['shuffle', 'seat', 'move', 'ms', 'beat'];

/** Every device that played a game at a table gives it this id. It also shows up any damage. */
export function idOf(record: { date?: unknown; events?: unknown }, players: Player[]): string {
  const results = players.map(({ score, won }) => [score, won]);
  return digestOf(JSON.stringify([record.date, record.events, results], EVENT_KEYS));
}
