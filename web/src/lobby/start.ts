import { recall } from '../memory';
import type { Session } from '../net/session.svelte';
import type { TableInfo } from '../protocol';
import { keepLast } from '../rules/kept.svelte';

/** Free seats go to bots of the level that this player last chose for a game alone. */
export const deal = (session: Session) => session.tell({ type: 'start', fill: recall().level });

/** Deal by rules that someone has seen and chosen, and remember them. */
export function start(session: Session): Promise<void> {
  const { table } = session.latest!;
  if (!table.daily) keepRulesOf(table);
  return deal(session);
}

/** Make this table's rules and size the ones that its game starts from on this device. */
export const keepRulesOf = ({ game, rules, seats }: TableInfo) =>
  keepLast(game, { seats: seats.length, rules });
