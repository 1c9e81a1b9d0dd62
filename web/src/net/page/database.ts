/** Tables' logs in IndexedDB, with the rows of a server's store. See browser/store.py. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { TableInfo } from '../../protocol';

const NAME = 'boomtable.tables';
/** A page refuses a database of a later version, and leaves it as it is. */
const VERSION = 1;

/** A table that the player has seats at: enough to list it without Python, and to sit down again. */
export interface Shelved {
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
  shelf: { key: string; value: Shelved };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export async function open(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (opened = undefined);
  try {
    return await (opened ??= openDB<Schema>(NAME, VERSION, {
      upgrade(db) {
        db.createObjectStore('entries', { keyPath: ['code', 'number'] });
        db.createObjectStore('shelf', { keyPath: 'table.code' });
      },
      blocking: () => void opened?.then((db) => db.close()).then(forget),
      terminated: forget,
    }));
  } catch (error) {
    forget();
    throw error;
  }
}

const logOf = (code: string) => IDBKeyRange.bound([code, 0], [code, Infinity]);
const now = () => Math.floor(Date.now() / 1000);

export const database = {
  /** `add` never replaces a row, so of two tabs only one can write a table's next entry. */
  async append(code: string, first: number, bodies: string) {
    const { store, done } = (await open()).transaction('entries', 'readwrite', {
      durability: 'strict',
    });
    const added = (JSON.parse(bodies) as string[]).map(async (body, at) =>
      store.add({ code, number: first + at, saved_at: now(), body }),
    );
    await Promise.all([...added, done]);
    return '';
  },

  async load(code: string) {
    const rows = await (await open()).getAll('entries', logOf(code));
    return JSON.stringify(rows.map(({ body }) => body));
  },

  async lengths(codes: string) {
    const { store } = (await open()).transaction('entries');
    const ends = (JSON.parse(codes) as string[]).map((it) =>
      store.openKeyCursor(logOf(it), 'prev'),
    );
    return JSON.stringify((await Promise.all(ends)).map((last) => (last ? last.key[1] + 1 : 0)));
  },

  /** A game that is under way is kept however long it waits. */
  async expire(seconds: number, inUse: string) {
    const both = (await open()).transaction(['entries', 'shelf'], 'readwrite');
    const [store, shelf] = [both.objectStore('entries'), both.objectStore('shelf')];
    const sweep = async () => {
      // Backwards, visiting only the last entry of each table.
      let last = await store.openCursor(null, 'prev');
      for (; last; last = await last.continue([last.key[0], -1])) {
        const { code, saved_at } = last.value;
        if (saved_at >= now() - seconds || JSON.parse(inUse).includes(code)) continue;
        if ((await shelf.get(code))?.table.phase === 'playing') continue;
        await Promise.all([store.delete(logOf(code)), shelf.delete(code)]);
      }
    };
    await Promise.all([sweep(), both.done]);
    return '';
  },
};
