/** Tables' logs in IndexedDB, with the rows of a server's store. See browser/store.py. */
import type { DBSchema, IDBPTransaction } from 'idb';
import { database } from './databases';
import type { TableInfo } from '../protocol';

/** Enough of a table to list it without Python, and to sit down again. */
export interface PageTable {
  table: TableInfo;
  tokens: string[];
  /** When it was last played at, by `Date.now`. */
  at: number;
}

interface Schema extends DBSchema {
  entries: {
    key: [string, number];
    value: { code: string; number: number; saved_at: number; body: string };
  };
  /** Renaming it would raise the version, and shut out an earlier release's open tabs. */
  shelf: { key: string; value: PageTable };
}

export const { use: withTables } = database<Schema>('boomtable.tables', 1, (fresh) => {
  fresh.createObjectStore('entries', { keyPath: ['code', 'number'] });
  fresh.createObjectStore('shelf', { keyPath: 'table.code' });
});

const logOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Infinity]);
const now = () => Math.floor(Date.now() / 1000);

export const removeTable = (code: string) =>
  withTables(async (db) => {
    await db.delete('entries', logOf(code));
    await db.delete('shelf', code);
  });

/** `add` never replaces a row, so of two tabs only one can write a table's next entry. */
export const append = (code: string, first: number, bodies: string) =>
  withTables(async (db) => {
    const writing = db.transaction('entries', 'readwrite', { durability: 'strict' });
    const added = (JSON.parse(bodies) as string[]).map(async (body, at) =>
      writing.store.add({ code, number: first + at, saved_at: now(), body }),
    );
    // A request says only that it was aborted, and its transaction says why.
    await Promise.all([...added, writing.done]).catch((error) =>
      Promise.reject(writing.error ?? error),
    );
    return '';
  });

/** A row that is out of place is given as an empty one, since the log is damaged there. */
export const load = (code: string) =>
  withTables(async (db) => {
    const rows = await db.getAll('entries', logOf(code));
    return JSON.stringify(rows.map(({ number, body }, at) => (number === at ? body : '')));
  });

export const lengths = (codes: string) =>
  withTables(async (db) => {
    const { store, done } = db.transaction('entries');
    const asked = (JSON.parse(codes) as string[]).map((it) =>
      store.openKeyCursor(logOf(it), 'prev'),
    );
    const [ends] = await Promise.all([Promise.all(asked), done]);
    return JSON.stringify(ends.map((last) => (last ? last.key[1] + 1 : 0)));
  });

type Both = IDBPTransaction<Schema, ['entries', 'shelf'], 'readonly' | 'readwrite'>;

/** A game that is under way is kept however long it waits, unless its player has left. */
async function findUnused(both: Both, seconds: number): Promise<string[]> {
  const found = [];
  // Backwards, visiting only the last entry of each table.
  let last = await both.objectStore('entries').openCursor(null, 'prev');
  for (; last; last = await last.continue([last.key[0], -1])) {
    const { code, saved_at } = last.value;
    if (saved_at >= now() - seconds) continue;
    const row = await both.objectStore('shelf').get(code);
    if (!row?.tokens.length || row.table.phase !== 'playing') found.push(code);
  }
  return found;
}

export const unused = (seconds: number) =>
  withTables(async (db) => {
    const both = db.transaction(['entries', 'shelf']);
    const [codes] = await Promise.all([findUnused(both, seconds), both.done]);
    return JSON.stringify(codes);
  });

/** Another tab may have played at one of them meanwhile. */
export const expire = (seconds: number, codes: string) =>
  withTables(async (db) => {
    const both = db.transaction(['entries', 'shelf'], 'readwrite');
    const sweep = async () => {
      for (const code of await findUnused(both, seconds)) {
        if (!JSON.parse(codes).includes(code)) continue;
        await both.objectStore('entries').delete(logOf(code));
        await both.objectStore('shelf').delete(code);
      }
    };
    await Promise.all([sweep(), both.done]);
    return '';
  });
