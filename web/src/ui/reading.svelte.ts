import { untrack } from 'svelte';

let open = $state(0);

/** Whether the player has something open to read. A table with nobody else at it then waits. */
export const isReading = () => open > 0;

/** Count as something to read for as long as `showing` holds. Call it while a component starts. */
export function whileReading(showing: () => boolean = () => true): void {
  const shown = $derived(showing());
  $effect(() => {
    if (!shown) return;
    untrack(() => open++);
    return () => void open--;
  });
}
