<!-- @component A TV that came too late to a locked table. It waits for the lock to come off. -->
<script lang="ts">
  import { t } from '../../language';
  import DeadEnd from '../../features/loading/DeadEnd.svelte';
  import { api } from '../../net/api';
  import { Query } from '../../net/query.svelte';
  import PanelPage from '../../ui/PanelPage.svelte';

  let { code, onopen }: { code: string; onopen: () => void } = $props();

  const look = new Query(() => api.describe({ code }), { follow: true });

  $effect(() => {
    if (look.reply?.locked === false) onopen();
  });
</script>

{#if look.refusal}
  <DeadEnd reason={look.refusal} />
{:else}
  <PanelPage>
    <h1>{t('tv-door-locked')}</h1>
    <p role="alert">{t('tv-until-opened')}</p>
  </PanelPage>
{/if}
