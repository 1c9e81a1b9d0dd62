<script lang="ts">
  import type { Session } from '../net/session.svelte';
  import Setting from './Setting.svelte';

  let { session, locked }: { session: Session; locked: boolean } = $props();
</script>

<Setting
  label="TablePage"
  help={locked ? 'Nobody new can sit down or watch.' : 'Anyone with the code can come in.'}
  options={['open', 'locked']}
  value={locked ? 'locked' : 'open'}
  onchange={(door) => session.tell({ type: 'setup', locked: door === 'locked' })}
/>
