import type { Device } from '../../net/device.svelte';
import { seatOf } from '../../net/seat';

/** Whether leaving gives up more than a seat that could simply be taken again. */
export function isCostly({ sessions, shared }: Device): boolean {
  const [session] = sessions;
  const seat = session && seatOf(session);
  return shared || (!!seat && (seat.wins > 0 || session.latest?.table.phase === 'playing'));
}
