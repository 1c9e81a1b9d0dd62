/** The server speaks at least every 10 seconds. */
const QUIET_MS = 12_000;

/** Notices a line that has died without closing, as one does when a phone sleeps or roams. */
export class Watchdog {
  #quiet: () => void;
  #dead: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #due = Infinity;

  /** `quiet` should ask the server something. `dead` is called when an answer is overdue. */
  constructor(quiet: () => void, dead: () => void) {
    this.#quiet = quiet;
    this.#dead = dead;
  }

  heard(): void {
    this.stop();
    this.#timer = setTimeout(this.#quiet, QUIET_MS);
  }

  /** The server must speak within `ms`, or sooner if it already had to. */
  expect(ms: number): void {
    const due = performance.now() + ms;
    if (due >= this.#due) return;
    this.stop();
    this.#due = due;
    this.#timer = setTimeout(this.#dead, ms);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }
}
