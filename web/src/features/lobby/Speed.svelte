<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import type { TableInfo } from '../../protocol';
  import Setting from './Setting.svelte';

  let { session, table, host }: { session: Session; table: TableInfo; host: boolean } = $props();
</script>

<Setting
  label={t('lobby-speed')}
  options={['slow', 'normal', 'fast'] as const}
  value={table.speed}
  disabled={!host}
  wordOf={(speed) => t('speed', { speed })}
  onchange={(speed) => session.tell({ type: 'setup', speed })}
/>
