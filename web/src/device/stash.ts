/** Carries one value over a reload in the page's history entry, which needs no storage. */

const KEY = 'boomtable.stash.v1';

/** Null takes the value away. */
export function stash(value: unknown): void {
  try {
    history.replaceState({ ...history.state, [KEY]: value }, '');
  } catch {
    // Safari refuses a page that does this often. The player has been warned already.
  }
}

export function stashed<T>(): T | null {
  return typeof history === 'undefined' ? null : (history.state?.[KEY] ?? null);
}
