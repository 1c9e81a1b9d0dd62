import { forgetTable, recall, tokensOf } from '../memory';
import { api, isInPage, tablesInPage, type ApiError } from '../net/api';
import type { TableInfo } from '../protocol';

const MOST_SHOWN = 8;

export interface Visited {
  table: TableInfo;
  /** When it was last played at, by `Date.now`, if that is known. */
  at?: number;
}

/** The latest in the page, and every older one that has a game under way. It needs no Python. */
export async function visitedInPage(): Promise<Visited[]> {
  return (await tablesInPage()).filter(
    ({ table }, place) => place < MOST_SHOWN || table.phase === 'playing',
  );
}

/** The latest on the server that this browser has a place at. Any that are gone are forgotten. */
export async function visitedOnServer(): Promise<Visited[]> {
  const held = recall().tickets.filter(
    (it) => !isInPage(it.code) && (tokensOf(it).length || it.hostToken || it.watching),
  );
  const tables = held.slice(0, MOST_SHOWN).map(({ code }) =>
    api.table(code).catch((error: ApiError) => {
      if (error.status === 404) forgetTable(code);
      return null;
    }),
  );
  return (await Promise.all(tables)).flatMap((table) => (table ? [{ table }] : []));
}

/** As the tickets are ordered, which is newest first. Tables whose tickets have gone come last. */
export function newestFirst(visited: Visited[]): Visited[] {
  const codes = recall().tickets.map(({ code }) => code);
  const place = ({ table }: Visited) =>
    codes.includes(table.code) ? codes.indexOf(table.code) : codes.length;
  return visited.toSorted((one, other) => place(one) - place(other));
}
