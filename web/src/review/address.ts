/** The query of a review's address, which says all that a reload has to show again. */

type Name = 'game' | 'file' | 'seat';

/** Null unless it is a whole number. */
export function asked(name: Name): number | null {
  const text = new URLSearchParams(location.search).get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : null;
}

export function pin(name: Name, value: number): void {
  const address = new URL(location.href);
  address.searchParams.set(name, String(value));
  history.replaceState(history.state, '', address);
}
