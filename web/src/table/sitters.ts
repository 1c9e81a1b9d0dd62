import { createContext } from 'svelte';
import type { SeatInfo } from '../protocol';
import type { Clock } from './clocks.svelte';

/** Whoever has a seat, and how things stand with them apart from their cards. */
export interface Sitter extends SeatInfo {
  clock: Clock | null;
  /** The round trip in milliseconds, in games where it matters. */
  ping: number | null;
}

/** The frame provides this look-up, so that no game's table has to pass it along. */
export const [getSitters, setSitters] = createContext<(seat: number) => Sitter>();
