/**
 * Carries one value over a reload when the browser's storage is full or blocked. The tab's own
 * storage has room of its own, and the history entry needs no permission.
 */

const KEY = 'boomtable.stash.v1';

/** Null takes the value away. */
export function stash(value: unknown): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(value));
  } catch {
    stashInHistory(value);
  }
}

function stashInHistory(value: unknown): void {
  try {
    history.replaceState({ ...history.state, [KEY]: value }, '');
  } catch {
    // Safari refuses a page that does this often. The player has been warned already.
  }
}

export function stashed<T>(): T | null {
  try {
    return history.state?.[KEY] ?? JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}
