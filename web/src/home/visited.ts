import { forgetTable, recall, tokensOf } from '../memory';
import { api, type ApiError } from '../net/api';
import type { TableInfo } from '../protocol';

const MOST_SHOWN = 8;

/** The latest tables that this browser has a place at, newest first. Any that are gone are forgotten. */
export async function visitedTables(): Promise<TableInfo[]> {
  const held = recall().tickets.filter((it) => tokensOf(it).length || it.hostToken || it.watching);
  const tables = held.slice(0, MOST_SHOWN).map(({ code }) =>
    api.table(code).catch((error: ApiError) => {
      if (error.status === 404) forgetTable(code);
      return null;
    }),
  );
  return (await Promise.all(tables)).filter((table) => table !== null);
}
