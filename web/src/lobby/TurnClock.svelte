<!-- @component The turn clock's setting. A race has no turns, so there it shows nothing. -->
<script lang="ts">
  import { gameNamed } from '../games/catalog';
  import { getCatalog } from '../join/catalog';
  import type { Session } from '../net/session.svelte';
  import type { Table } from '../protocol';
  import Setting from './Setting.svelte';

  let { session, table, host }: { session: Session; table: Table; host: boolean } = $props();

  const SECONDS = [0, 15, 30, 60];

  const catalog = getCatalog();
  const nameOf = (seconds: number) => (seconds ? `${seconds} s` : 'off');
</script>

{#if !gameNamed(catalog(), table.game).race}
  <Setting
    label="Turn clock"
    help={table.turn_seconds ? `After ${table.turn_seconds} seconds, a move is made for you.` : ''}
    options={SECONDS.map(nameOf)}
    value={nameOf(table.turn_seconds)}
    disabled={!host}
    onchange={(name) => session.tell({ type: 'setup', turn_seconds: parseInt(name) || 0 })}
  />
{/if}
