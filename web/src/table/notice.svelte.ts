const SHOWN_MS = 3000;

let current = $state.raw<{ text: string } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Show and speak one brief sentence, such as "You need a 9 or higher". It replaces the last. */
export function notify(text: string): void {
  current = { text };
  clearTimeout(timer);
  timer = setTimeout(() => (current = null), SHOWN_MS);
}

/** The notice on show. Each is a new object, so that the same words twice are shown twice. */
export function notice(): { text: string } | null {
  return current;
}
