import { untrack } from 'svelte';
import type { Session } from '../net/session.svelte';
import { countPeople, witness } from './pledges';

/**
 * While the calling component lives, note each game's hash and, if seated, send a salt for it.
 * It goes again after a reconnect, in case it never arrived. `sent` follows each.
 */
export function sendSalts(visit: () => Session, sent: () => void): void {
  const session = $derived(visit());
  const games = $derived(session.latest?.table.games);
  const seated = $derived(typeof session.latest?.you.seat === 'number');

  const people = $derived(session.latest?.table.seats.filter((s) => !s.bot && !s.free).length);

  $effect(() => {
    const table = untrack(() => session.latest?.table);
    if (games === undefined || !table) return;
    const { hash, salt } = witness(table);
    if (!seated || session.offline) return;
    // A refusal needs no notice: the deal goes ahead, and the result says if the salt was left out.
    session.ask({ type: 'salt', seed_hash: hash, salt }).then(sent);
  });

  $effect(() => {
    const code = untrack(() => session.latest?.table.code);
    if (code && games !== undefined && people) countPeople(code, games, people);
  });
}
