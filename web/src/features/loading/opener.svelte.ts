import { onDestroy } from 'svelte';
import { goToTable } from '../../address/route.svelte';
import { sentenceOf } from '../../net/api';
import { notify } from '../../ui/notify.svelte';

/** Opens one table at a time and goes to it, unless the player has left the calling component. */
export class Opener {
  busy = $state(false);
  #gone = false;

  constructor() {
    onDestroy(() => (this.#gone = true));
  }

  async enter(
    findCode: () => Promise<string>,
    onerror = (error: unknown): unknown => notify(sentenceOf(error)),
  ) {
    if (this.busy) return;
    this.busy = true;
    try {
      const code = await findCode();
      if (!this.#gone) goToTable(code);
    } catch (error) {
      onerror(error);
    }
    this.busy = false;
  }
}
