import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Player } from './game';

export const hashOf = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 32);

/** Every device that played a game at a table gives it this id. It also shows up any damage. */
export const idOf = (record: { date?: string; events?: unknown }, players: Player[]): string =>
  hashOf([record.date, record.events, players.map(({ score, won }) => [score, won])]);
