import { untrack } from 'svelte';
import type { Device } from '../../net/device.svelte';
import { isPerson } from '../../net/seat';
import { countPeople, witness } from './pledges';

/**
 * While the calling component lives, note each game's hash and send a salt for it from every seat
 * held. They go again after a reconnect, in case they never arrived. `sent` follows each time.
 */
export function sendSalts(device: Device, sent: () => void): void {
  const table = $derived(device.lead?.latest?.table);
  const games = $derived(table?.games);
  const people = $derived(table?.seats.filter(isPerson).length);
  const seated = $derived(
    device.sessions.every(
      ({ latest, offline }) => !offline && typeof latest?.you.seat === 'number',
    ),
  );

  $effect(() => {
    if (games === undefined) return;
    const { hash, salt } = untrack(() => witness(table!));
    if (!seated) return;
    // A refusal needs no notice: the deal goes ahead, and the result says if the salt was left out.
    const asked = device.sessions.map((it) => it.ask({ type: 'salt', seed_hash: hash, salt }));
    Promise.all(asked).then(sent);
  });

  $effect(() => {
    const code = untrack(() => table?.code);
    if (code && games !== undefined && people) countPeople(code, games, people);
  });
}
