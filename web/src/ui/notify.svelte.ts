import { untrack } from 'svelte';

const SHOWN_MS = 3000;

interface Notice {
  text: string;
  /** Whether it answers a tap, or came by itself from the table. */
  cause: 'tap' | 'table';
}

let shown = $state.raw<Notice[]>([]);

/**
 * Show and speak one brief sentence, such as "You need a 9 or higher". It replaces the last with
 * the same cause, so that a tap never wipes out word from the table, nor the other way round.
 */
export function notify(text: string, cause: Notice['cause'] = 'tap'): void {
  const notice = { text, cause };
  shown = [...untrack(notices).filter((other) => other.cause !== cause), notice];
  setTimeout(() => (shown = shown.filter((other) => other !== notice)), SHOWN_MS);
}

/** Those on show, oldest first. Each is a new object, so the same words twice are shown twice. */
export function notices(): Notice[] {
  return shown;
}
