/**
 * Carries what the store could not save over a reload. A full browser still has `sessionStorage`.
 * One that blocks all storage has only the window's name. The address will not do: people share it.
 */

const KEY = 'boomtable.unsaved.v1';

type Values = [name: string, json: string][];

function tabStorage(): Pick<Storage, 'getItem' | 'setItem'> {
  try {
    return sessionStorage;
  } catch {
    return { getItem: () => window.name, setItem: (_, text) => (window.name = text) };
  }
}

// Chromium alone would show the name to the next site that the tab visits.
globalThis.addEventListener?.('pageswap', ({ activation }) => {
  if ('navigation' in window && !activation) window.name = '';
});

export function readUnsaved(): Values {
  try {
    return [...new Map<string, string>(JSON.parse(tabStorage().getItem(KEY)!))];
  } catch {
    return [];
  }
}

export function writeUnsaved(values: Values): void {
  try {
    tabStorage().setItem(KEY, JSON.stringify(values));
  } catch {
    // They still last as long as the page, and the player has been warned.
  }
}
