/** The query of a review's address, which says all that a reload has to show again. */
import { address, href } from '../base';

type Name = 'game' | 'file' | 'seat';

export const said = (name: 'kept' | 'expert' | 'date' | 'replay'): string | null =>
  new URLSearchParams(address().search).get(name);

/** Null unless it is a whole number. */
export function asked(name: Name): number | null {
  const text = new URLSearchParams(address().search).get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : null;
}

export function pin(name: Name, value: number): void {
  const { pathname, search } = address();
  const query = new URLSearchParams(search);
  query.set(name, String(value));
  history.replaceState(history.state, '', href(`${pathname}?${query}`));
}
