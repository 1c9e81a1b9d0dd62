/** What this device has exchanged with its person and their families, so that nothing goes twice. */
import type { DBSchema, IDBPDatabase } from 'idb';
import { database } from './databases';

/** The person's history, or a family's. */
export interface Source {
  cursor?: string;
  /** By id: the stamp of the copy that it is known to have. */
  has: Map<string, string>;
}

export interface ItemState {
  revision: number;
  json: string;
  /** `new` if the server has never had any item of this name from this device. */
  state: 'new' | 'unsent' | 'sent';
}

export interface Ledger {
  /** By "me", or a family's code. */
  sources: Map<string, Source>;
  items: Map<string, ItemState>;
  /** Games that were first heard of from a family. No other family is told of them. */
  heard: Set<string>;
  /** Games that the families are told of, and so are their deletions. */
  shared: Set<string>;
}

interface Schema extends DBSchema {
  ledgers: { key: string; value: Ledger };
}

async function withDatabase<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const { use, close } = database<Schema>('boomtable.ledger', 1, (db) => {
    db.createObjectStore('ledgers');
  });
  return use(work).finally(close);
}

/** Without the stored one, everything is exchanged again, which changes nothing. */
export async function loadLedger(secret: string): Promise<Ledger> {
  const stored = await withDatabase((db) => db.get('ledgers', secret)).catch(() => null);
  return stored ?? { sources: new Map(), items: new Map(), heard: new Set(), shared: new Set() };
}

export const saveLedger = (secret: string, ledger: Ledger) =>
  withDatabase((db) => db.put('ledgers', ledger, secret)).catch(() => {});
