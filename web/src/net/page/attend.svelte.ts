import { loadProfile } from '../../device/profile';
import { ticketFor, tokensOf } from '../../device/tickets';
import type { TableInfo } from '../../protocol';
import { savePageTable } from '../../device/tables.svelte';
import { startThinker, unsavedTables } from './workers';

/** Long enough for the deal to be drawn first. */
const AFTER_THE_DEAL_MS = 500;

/** While the calling component lives, keep a table in the page listed, and its expert awake. */
export function attend(table: () => TableInfo | undefined): void {
  // Every move brings a new table that says the same.
  const facts = $derived(JSON.stringify(table()));
  $effect(() => {
    const info: TableInfo | undefined = facts && JSON.parse(facts);
    if (info && !unsavedTables.has(info.code))
      savePageTable({ table: info, tokens: tokensOf(ticketFor(info.code)) });
  });

  const playing = $derived(table()?.phase === 'playing');
  const expert = $derived(table()?.seats.some(({ bot }) => bot === 'expert'));
  const hints = $derived(table()?.hints);
  $effect(() => {
    if (!playing || !(expert || (hints && loadProfile().hinted))) return;
    const timer = setTimeout(startThinker, AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  });
}
