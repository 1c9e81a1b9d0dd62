/**
 * The player's tables in this page, kept beside their logs. `memory.ts` holds only the latest few
 * tickets, and a browser can clear or block it alone, so this is what stops a game being orphaned.
 */
import { amendTicket, recall, withSeats } from '../../device/memory';
import type { TableInfo } from '../../protocol';
import { withTables, type Shelved } from './database';

/** Some browsers never answer, and the page must go on without. */
const PATIENCE_MS = 2000;

let known = new Map<string, Shelved>();

/** Newest first. A browser that will not be read has what this page has put there. */
export async function readShelf(): Promise<Shelved[]> {
  const reading = withTables((db) => db.getAll('shelf'))
    .then((rows) => (known = new Map(rows.map((row) => [row.table.code, row]))))
    .catch(() => {});
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return [...known.values()].sort((one, other) => other.at - one.at);
}

export const isShelved = (code: string) => known.has(code);

/** If this fails, so does the table's next save, which tells the player. */
export function shelve(table: TableInfo, tokens: string[]): void {
  const row = { table, tokens, at: Date.now() };
  known.set(table.code, row);
  withTables((db) => db.put('shelf', row)).catch(() => {});
}

export function unshelve(code: string): void {
  known.delete(code);
  withTables((db) => db.delete('shelf', code)).catch(() => {});
}

/** Put back a ticket that has been lost. One that was given up is still there, with no seats. */
export function restoreTicket(code: string): void {
  const tokens = known.get(code)?.tokens;
  if (tokens && !recall().tickets.some((ticket) => ticket.code === code))
    amendTicket(code, withSeats(tokens));
}
