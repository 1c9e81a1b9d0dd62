import type { SeatInfo } from '../protocol';
import type { Session } from './session.svelte';

/** The seat that a session holds. A spectator has none. */
export function seatOf({ latest }: Session): SeatInfo | undefined {
  return latest?.table.seats[latest.you.seat ?? -1];
}

export const isPerson = (seat: SeatInfo) => !seat.bot && !seat.free;
