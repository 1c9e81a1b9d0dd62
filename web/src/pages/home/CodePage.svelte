<!-- @component The pages at `/t/` and `/tv/`, which lack a code and so ask for one. -->
<script lang="ts">
  import { hosted } from '../../address/hosted';
  import { t } from '../../language';
  import { goHome } from '../../address/route.svelte';
  import PanelPage from '../../ui/PanelPage.svelte';
  import CodeBox from './CodeBox.svelte';
  import NeedsServer from './NeedsServer.svelte';

  let { tv }: { tv: boolean } = $props();

  const title = $derived(tv ? t('home-show-table') : t('home-join-table'));
</script>

<svelte:head><title>{t('ui-page-title', { title })}</title></svelte:head>

<PanelPage>
  <h1>{title}</h1>
  {#if hosted.knowsServer}
    <p>{t('home-type-code')}</p>
    <CodeBox {tv} />
  {:else}
    <NeedsServer />
    <button class="button primary" onclick={goHome}>{t('home')}</button>
  {/if}
</PanelPage>
