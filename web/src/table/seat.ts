import type { Session } from '../net/session.svelte';
import type { Seat } from '../protocol';

/** The seat that a session holds. A spectator has none. */
export function seatOf({ latest }: Session): Seat | undefined {
  return latest?.table.seats[latest.you.seat ?? -1];
}

export const isPerson = (seat: Seat) => !seat.bot && !seat.free;
