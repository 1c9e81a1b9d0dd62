/**
 * Back closes the top sheet, and not the page. For that, sheets share one entry in the history.
 *
 * The entry is left there when they close, because `history.back()` takes a while, and would race
 * with whatever came next. The next sheet or page takes it over, and Back passes through it.
 */

import { address } from './links';

const closers: (() => void)[] = [];

/** Whether the current entry in the history is the sheets'. */
export const onSheetEntry = (): boolean => history.state?.sheetOver === location.href;

/** The page whose sheet entry we were last seen on. */
let covered: string | null = null;

/** Call this after any change to the history. */
export function noteEntry(): void {
  covered = onSheetEntry() ? address().pathname : null;
}

function cover(): void {
  if (onSheetEntry()) return;
  const state = history.state;
  history.replaceState({ ...state, underSheet: true }, '');
  history.pushState({ ...state, underSheet: false, sheetOver: location.href }, '');
  noteEntry();
}

/** Have Back call `close`. Returns a function that stops it. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  cover();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

noteEntry();
addEventListener('popstate', () => {
  const steppedOff = covered === address().pathname && history.state?.underSheet;
  noteEntry();
  if (!steppedOff) return;
  const close = closers.pop();
  if (close) close();
  else history.back();
  if (closers.length) cover();
});
