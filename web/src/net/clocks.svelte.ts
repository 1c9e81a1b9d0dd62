import type { Deadline, Snapshot } from '../protocol';

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export interface Clock {
  /** Rounded up, so that 0 shows only when the time has gone. */
  seconds: number;
  /** The part of the time that is left, from 1 to 0. */
  share: number;
  urgent: boolean;
}

/** A deadline, and when it arrived. That is by the wall clock, which runs on while a phone sleeps. */
type Running = Deadline & { since?: number };

/** Note that a state has just arrived, since whatever shows its clocks may come much later. */
export function startClocks({ deadlines, choosing }: Snapshot): void {
  for (const each of [...deadlines, choosing]) if (each) Object.assign(each, { since: Date.now() });
}

/** Runs the server's deadlines down between states. Call it while a component starts. */
export function runClocks(deadlines: () => Running[]): (seat: number | null) => Clock | null {
  let now = $state(Date.now());

  $effect.pre(() => {
    if (!deadlines().length) return;
    now = Date.now();
    const timer = setInterval(() => (now = Date.now()), TICK_MS);
    return () => clearInterval(timer);
  });

  return (seat) => {
    const deadline = deadlines().find((each) => each.seat === seat);
    if (!deadline) return null;
    const elapsed = Math.max(0, now - (deadline.since ?? now));
    const ms = Math.max(0, deadline.ms - elapsed);
    const seconds = Math.ceil(ms / 1000);
    return { seconds, share: ms / deadline.full_ms, urgent: seconds <= URGENT_SECONDS };
  };
}
