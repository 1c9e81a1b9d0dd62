/** The tables in this page and the player's seats at them, read once so that no look-up waits. */
import { withTables, type PageTable } from './logs';

/** Some browsers never answer, and the page must go on without. */
const PATIENCE_MS = 2000;

/* eslint-disable svelte/prefer-svelte-reactivity -- every call looks here, and must not follow it */
let known = new Map<string, PageTable>();
/** Those that the browser has not stored, yet or at all. They last as long as the page. */
const unsaved = new Set<string>();

const otherTabs = new BroadcastChannel('boomtable.tables');
otherTabs.onmessage = readPageTables;

export const pageTable = (code: string) => known.get(code);

/** It rises with each reading, which may come late or bring another tab's changes. */
export const readings = $state({ count: 0 });

/** Those that the player has seats at, newest first. */
export async function readPageTables(): Promise<PageTable[]> {
  const reading = withTables((db) => db.getAll('shelf')).then(
    (stored) => {
      const rows = [...stored, ...[...unsaved].map((code) => known.get(code)!)];
      known = new Map(rows.map((row) => [row.table.code, row]));
      readings.count++;
    },
    () => {},
  );
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return [...known.values()]
    .filter(({ tokens }) => tokens.length)
    .sort((one, other) => other.at - one.at);
}

/** If this fails, so does the table's next move, which tells the player. */
export function savePageTable({ table, tokens }: Omit<PageTable, 'at'>): void {
  const row = { table, tokens, at: Date.now() };
  known.set(table.code, row);
  unsaved.add(table.code);
  withTables((db) => db.put('shelf', row)).then(
    () => {
      if (known.get(table.code) === row) unsaved.delete(table.code);
      otherTabs.postMessage(null);
    },
    () => {},
  );
}
