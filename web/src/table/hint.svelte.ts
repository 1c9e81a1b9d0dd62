/** The hint that is open. The bar's button asks for it, and the table makes room for it. */
import { untrack } from 'svelte';

export interface Shown {
  /** The turn to make. */
  turn: string;
  /** The taps that make it. */
  taps: string;
  why: string;
}

let shown = $state.raw<Shown | null>(null);

export const shownHint = () => shown;
export const showHint = (hint: Shown) => void (shown = hint);
export const closeHint = () => void (shown = null);

/**
 * A hint's taps start from nothing chosen, since a tap on a chosen card puts it back. So a table
 * drops its selection as one opens. Call it while a component starts.
 */
export function onHint(dropSelection: () => void): void {
  $effect(() => {
    if (shown) untrack(dropSelection);
  });
}
