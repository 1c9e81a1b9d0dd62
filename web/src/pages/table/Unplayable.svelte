<!-- @component A table in the page whose log cannot be read, and the way to be rid of it. -->
<script lang="ts">
  import { t } from '../../language';
  import DeadEnd from '../../features/loading/DeadEnd.svelte';
  import { keepTicket } from '../../device/tickets';
  import { removeTable } from '../../device/logs';
  import { goHome } from '../../address/route.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { notify } from '../../ui/notify.svelte';

  let { code, reason }: { code: string; reason: string } = $props();

  let asking = $state(false);

  function remove() {
    keepTicket({ code });
    removeTable(code).then(goHome, () => notify(t('refusal-storage-failed')));
  }
</script>

<DeadEnd {reason} retry={t('loading-remove')} onretry={() => (asking = true)} />

{#if asking}
  <Confirm
    title={t('loading-remove')}
    warning={t('loading-remove-warning')}
    yes={t('loading-remove-yes')}
    no={t('loading-remove-no')}
    onyes={remove}
    onclose={() => (asking = false)}
  />
{/if}
