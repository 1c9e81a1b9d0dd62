/** Opening an IndexedDB database, and opening it again, in the page or in a worker. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/**
 * WebKit's storage lives in a process that iOS ends in the background. After that no database
 * opens in the page or its workers, new ones included, until the page is loaded again.
 */
export const storageWatch = {
  /** The browser has closed a database unasked. */
  closed: () => {},
  /** One that has opened here before no longer does. */
  lost: () => {},
  /** Whether any has opened. A worker is told by its page. */
  worked: false,
};

const nameOf = (error: unknown) => (error as Error | undefined)?.name;

/**
 * Gives a function that does some work with the database, which it opens whenever it has to.
 * A page refuses a database of a later version, and leaves it as it is.
 */
export function database<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: (fresh: IDBPDatabase<Schema>) => void,
) {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;

  function forget() {
    opened?.then((db) => db.close()).catch(() => {});
    opened = undefined;
  }

  async function open() {
    const terminated = () => (forget(), storageWatch.closed());
    try {
      const db = await (opened ??= openDB(name, version, {
        upgrade,
        blocking: forget,
        terminated,
      }));
      storageWatch.worked = true;
      return db;
    } catch (error) {
      opened = undefined;
      if (storageWatch.worked && nameOf(error) === 'UnknownError') storageWatch.lost();
      throw error;
    }
  }

  return async <T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> => {
    const db = await open();
    try {
      return await work(db);
    } catch (error) {
      const neverBegan = nameOf(error) === 'InvalidStateError';
      if (!neverBegan && nameOf(error) !== 'UnknownError') throw error;
      forget();
      const again = await open();
      // Work that was cut short may have been saved, and must not be done twice.
      if (neverBegan) return work(again);
      throw error;
    }
  };
}
