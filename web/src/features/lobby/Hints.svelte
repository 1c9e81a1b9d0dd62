<!-- @component Whether players may ask for hints. Someone alone with bots always may. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import type { TableInfo } from '../../protocol';
  import Setting from './Setting.svelte';

  let { session, table, host }: { session: Session; table: TableInfo; host: boolean } = $props();
</script>

{#if table.seats.filter(({ bot }) => bot === null).length > 1}
  <Setting
    label={t('lobby-hints')}
    help={table.hints ? t('lobby-hints-help') : ''}
    options={['no', 'yes']}
    value={table.hints ? 'yes' : 'no'}
    disabled={!host}
    wordOf={(allow) => t('lobby-hints-allowed', { allow })}
    onchange={(allow) => session.tell({ type: 'setup', hints: allow === 'yes' })}
  />
{/if}
