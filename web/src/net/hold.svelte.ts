import { isReading } from '../ui/reading.svelte';
import type { Device } from './device.svelte';
import { isPerson } from './seat';

/** Hold the bots and clocks while a table's only device is being read. Call it in a component. */
export function holdWhileReading(device: Device): void {
  $effect(() => {
    const table = device.lead?.latest?.table;
    const allHere = table?.seats.every((seat, at) => !isPerson(seat) || device.at(at));
    const wanted = Boolean(isReading() && table?.phase === 'playing' && allHere);
    for (const session of device.live) session.hold(wanted);
  });
}
