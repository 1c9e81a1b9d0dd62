/** Getting storage back when WebKit has lost it, which only a reload does: see databases.ts. */
import { storageWatch } from '../../device/databases';
import { page } from '../../address/route.svelte';
import { readPageTables } from '../../device/tables.svelte';
import { abandonTables, unsavedTables } from './workers';

/**
 * Every move that was shown is saved, so the same hand comes back. This cannot go round for ever:
 * storage counts as lost only if it has worked since the page was loaded.
 */
export function recoverLostStorage(): void {
  storageWatch.lost = () => {
    // A reload would end them. The player is told of the trouble, and chooses.
    if (unsavedTables.size) return;
    abandonTables();
    location.reload();
  };
  // At home, find out before a tap on Play is wasted. A lesson or a review needs no storage.
  storageWatch.closed = () => void (page()[0] || readPageTables());
}
