import { untrack } from 'svelte';
import { recall } from '../../device/memory';
import type { TableInfo } from '../../protocol';
import { shelve } from './shelf';
import { startThinker } from './workers';

/** Long enough for the deal to be drawn first. */
const AFTER_THE_DEAL_MS = 500;

/** While the calling component lives, keep a table in the page on the shelf, and its expert awake. */
export function attend(table: () => TableInfo | undefined, tokens: () => string[]): void {
  // Every move brings a new table that says the same.
  const facts = $derived(JSON.stringify([table(), tokens()]));
  $effect(() => {
    void facts;
    untrack(() => table() && tokens().length && shelve(table()!, tokens()));
  });

  const playing = $derived(table()?.phase === 'playing');
  const expert = $derived(table()?.seats.some(({ bot }) => bot === 'expert'));
  const hints = $derived(table()?.hints);
  $effect(() => {
    if (!playing || !(expert || (hints && recall().hinted))) return;
    const timer = setTimeout(startThinker, AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  });
}
