import { createContext } from 'svelte';
import type { Clock } from '../net/clocks.svelte';
import type { SeatInfo } from '../protocol';

/** Whoever has a seat, and how things stand with them apart from their cards. */
export interface Occupant extends SeatInfo {
  clock: Clock | null;
  /** The round trip in milliseconds, in games where it matters. */
  ping: number | null;
}

/** The frame provides this look-up, so that no game's table has to pass it along. */
export const [getOccupants, setOccupants] = createContext<(seat: number) => Occupant>();
