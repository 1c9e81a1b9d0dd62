import type { Component } from 'svelte';
import type { TableProps } from './game';

const tables = import.meta.glob<Component<TableProps>>('./*/Table.svelte', {
  eager: true,
  import: 'default',
});

/** The table that draws a game. A new game needs only its own folder here. */
export function tableOf(game: string): Component<TableProps> | undefined {
  return tables[`./${game}/Table.svelte`];
}
