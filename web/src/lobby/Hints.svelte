<!-- @component Whether players may ask for hints. Someone alone with bots always may. -->
<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import type { TableInfo } from '../protocol';
  import Setting from './Setting.svelte';

  let { session, table, host }: { session: Session; table: TableInfo; host: boolean } = $props();
</script>

{#if table.seats.filter(({ bot }) => bot === null).length > 1}
  <Setting
    label="Allow hints"
    help={table.hints ? 'Anyone can ask the expert for a move.' : ''}
    options={['no', 'yes']}
    value={table.hints ? 'yes' : 'no'}
    disabled={!host}
    onchange={(allow) => session.tell({ type: 'setup', hints: allow === 'yes' })}
  />
{/if}
