/** When to sync. A device that is nobody's loads no more than this. */
import { hasPerson } from '../../device/person';
import { onWake } from '../../net/wake';

/** Changes come in bursts, such as a game's end with its day's outcome. */
const SETTLE_MS = 300;

let timer: ReturnType<typeof setTimeout> | undefined;

export function syncSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    if (hasPerson()) (await import('./sync').catch(() => null))?.syncNow();
  }, SETTLE_MS);
}

export function keepInStep(): void {
  syncSoon();
  onWake(syncSoon);
  for (const change of ['historychange', 'saved-rules', 'saved-daily'])
    addEventListener(change, syncSoon);
}
