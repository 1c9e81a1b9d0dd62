import { createContext } from 'svelte';
import type { Look } from '../ui/art/look';

/** The look of the game being played, for anything on its felt. */
export const [getLook, setLook] = createContext<() => Look>();
