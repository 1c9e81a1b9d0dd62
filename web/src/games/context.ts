import { createContext } from 'svelte';
import type { Catalog } from '../protocol';

/** The server's games, for anything on a table's page. */
export const [getCatalog, setCatalog] = createContext<() => Catalog>();
