<script lang="ts">
  import { t } from '../../language';
  import type { Session } from '../../net/session.svelte';
  import Setting from './Setting.svelte';

  let { session, locked }: { session: Session; locked: boolean } = $props();
</script>

<Setting
  label={t('lobby-door')}
  help={locked ? t('lobby-door-locked-help') : t('lobby-door-open-help')}
  options={['open', 'locked']}
  value={locked ? 'locked' : 'open'}
  wordOf={(door) => t('lobby-door-state', { door })}
  onchange={(door) => session.tell({ type: 'setup', locked: door === 'locked' })}
/>
