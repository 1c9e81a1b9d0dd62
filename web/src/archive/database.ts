/** The history, in IndexedDB. Games lie a month to a row, so that thousands are read at once. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { t } from '../language';
import type { Merged, PlayedGame, WholeGame } from './game';

const NAME = 'boomtable.history';
const VERSION = 1;

interface Schema extends DBSchema {
  months: { key: string; value: PlayedGame[] };
  records: { key: string; value: string };
  names: { key: 'merged'; value: Merged };
}

function sentenceFor(failure: Error | undefined): string {
  if (failure?.name === 'QuotaExceededError') return t('history-storage-full');
  return t(failure?.name === 'VersionError' ? 'history-storage-newer' : 'history-storage-blocked');
}

/** Any failure is thrown as a sentence. */
async function withDatabase<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  let db: IDBPDatabase<Schema> | undefined;
  try {
    db = await openDB<Schema>(NAME, VERSION, {
      upgrade(fresh) {
        for (const store of ['months', 'records', 'names'] as const) fresh.createObjectStore(store);
      },
    });
    return await work(db);
  } catch (cause) {
    throw new Error(sentenceFor(cause as Error), { cause });
  } finally {
    db?.close();
  }
}

const monthOf = ({ at }: PlayedGame) => new Date(at).toISOString().slice(0, 7);

/** The games are newest first. */
export const readHistory = () =>
  withDatabase(async (db) => {
    const [months, merged] = await Promise.all([db.getAll('months'), db.get('names', 'merged')]);
    return { games: months.flat().sort((a, b) => b.at - a.at), merged: merged ?? {} };
  });

export const readRecord = (id: string) => withDatabase((db) => db.get('records', id));

export const readRecords = (ids: string[]) =>
  withDatabase((db) => {
    const { store } = db.transaction('records');
    return Promise.all(ids.map((id) => store.get(id)));
  });

interface Change {
  /** These go first, so a game can be dropped and added anew. */
  drop?: string[];
  /** One that is there already stays as it is. */
  add?: WholeGame[];
  merge?: (merged: Merged) => Merged;
}

/** Make all of a change, or none of it. Resolves to how many games were new. */
export const changeHistory = ({ drop = [], add = [], merge }: Change) =>
  withDatabase(async (db) => {
    const all = db.transaction(['months', 'records', 'names'], 'readwrite');
    const [months, records, names] = [
      all.objectStore('months'),
      all.objectStore('records'),
      all.objectStore('names'),
    ];
    async function write() {
      const rows = new Map((await months.getAll()).map((games) => [monthOf(games[0]), games]));
      const changed = new Map<string, PlayedGame[]>();
      for (const [month, games] of rows)
        if (games.some(({ id }) => drop.includes(id)))
          changed.set(
            month,
            games.filter(({ id }) => !drop.includes(id)),
          );
      const known = new Set([...rows.values()].flat().map(({ id }) => id));
      const writes: Promise<unknown>[] = drop.map((id) => (known.delete(id), records.delete(id)));
      const before = known.size;
      for (const { record, ...game } of add) {
        if (known.has(game.id)) continue;
        known.add(game.id);
        const month = monthOf(game);
        if (!changed.has(month)) changed.set(month, rows.get(month) ?? []);
        changed.get(month)!.push(game);
        writes.push(records.put(record, game.id));
      }
      for (const [month, games] of changed)
        writes.push(games.length ? months.put(games, month) : months.delete(month));
      await Promise.all(writes);
      if (merge) await names.put(merge((await names.get('merged')) ?? {}), 'merged');
      return known.size - before;
    }
    const written = write().catch((error) => {
      if (!all.error) all.abort();
      throw all.error ?? error;
    });
    const [added] = await Promise.all([written, all.done]);
    if (added) navigator.storage?.persist?.().catch(() => {});
    return added;
  });
