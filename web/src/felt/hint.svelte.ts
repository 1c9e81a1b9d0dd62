/** The hints that are open. The bar's button asks for them, and the table makes room. */
import { untrack } from 'svelte';

/** The turn to make, its taps, and why. It is worded as it is drawn, since the language may change. */
export type Shown = () => { turn: string; taps: string; why: string };

/** By seat, since two who race on one screen get one each. */
let shown = $state.raw<Map<number | null, Shown> | null>(null);

export const isHinting = () => shown !== null;
export const hintFor = (seat: number | null) => shown?.get(seat);
export const showHints = (hints: Map<number | null, Shown>) => void (shown = hints);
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
