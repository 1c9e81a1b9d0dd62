/** Opening an IndexedDB database, and opening it again, in the page or in a worker. */
import { openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from 'idb';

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

/** Its message is the name of the browser's own exception. */
export class StorageError extends Error {}

const nameOf = (error: unknown) => (error as Error | undefined)?.name;

/**
 * `use` does some work with the database, which it opens whenever it has to.
 * A page refuses a database of a later version, and leaves it as it is.
 */
export function database<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: OpenDBCallbacks<Schema>['upgrade'],
) {
  let opened: Promise<IDBPDatabase<Schema>> | undefined;

  function close() {
    opened?.then((db) => db.close()).catch(() => {});
    opened = undefined;
  }

  async function open() {
    const terminated = () => (close(), storageWatch.closed());
    try {
      const db = await (opened ??= openDB(name, version, {
        upgrade,
        blocking: close,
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

  async function use<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const db = await open();
    try {
      return await work(db);
    } catch (error) {
      const neverBegan = nameOf(error) === 'InvalidStateError';
      if (!neverBegan && nameOf(error) !== 'UnknownError') throw error;
      close();
      const again = await open();
      // Work that was cut short may have been saved, and must not be done twice.
      if (neverBegan) return work(again);
      throw error;
    }
  }

  return { use, close };
}
