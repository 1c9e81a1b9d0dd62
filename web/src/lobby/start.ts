import { recall } from '../memory';
import type { Session } from '../net/session.svelte';
import type { TableInfo } from '../protocol';

export const anyShare = ({ seats }: TableInfo) => seats.some((seat) => seat.shares_with !== null);

/** Deal. Free seats go to bots of the level that this player last chose for a game alone. */
export function start(session: Session): Promise<void> {
  return session.tell({ type: 'start', fill: recall().level });
}
