<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import type { Table } from '../protocol';
  import Choice from '../ui/Choice.svelte';

  let { session, table, host }: { session: Session; table: Table; host: boolean } = $props();
</script>

<div>
  <h3>Bot speed</h3>
  <Choice
    label="Bot speed"
    options={['slow', 'normal', 'fast'] as const}
    value={table.speed}
    disabled={!host}
    onchange={(speed) => session.tell({ type: 'setup', speed })}
  />
</div>

<style>
  div {
    display: grid;
    gap: 0.375rem;
  }
</style>
