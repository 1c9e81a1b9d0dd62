import { createContext } from 'svelte';
import type { Catalog } from '../protocol';

/** The server's games, for anything inside a table's door. */
export const [getCatalog, setCatalog] = createContext<() => Catalog>();
