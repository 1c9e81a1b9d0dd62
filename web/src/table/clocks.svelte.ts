import type { Deadline } from '../protocol';

const TICK_MS = 200;
const URGENT_SECONDS = 5;

export interface Clock {
  /** Rounded up, so that 0 shows only when the time has gone. */
  seconds: number;
  /** The part of the time that is left, from 1 to 0. */
  share: number;
  urgent: boolean;
}

/** Runs the server's deadlines down between states. Call it while a component starts. */
export function runClocks(deadlines: () => Deadline[]): (seat: number | null) => Clock | null {
  let elapsed = $state(0);

  $effect.pre(() => {
    elapsed = 0;
    if (!deadlines().length) return;
    const start = performance.now();
    const timer = setInterval(() => (elapsed = performance.now() - start), TICK_MS);
    return () => clearInterval(timer);
  });

  return (seat) => {
    const deadline = deadlines().find((each) => each.seat === seat);
    if (!deadline) return null;
    const ms = Math.max(0, deadline.ms - elapsed);
    const seconds = Math.ceil(ms / 1000);
    return { seconds, share: ms / deadline.full_ms, urgent: seconds <= URGENT_SECONDS };
  };
}
