<!-- @component The pages at `/t/` and `/tv/`, which lack a code and so ask for one. -->
<script lang="ts">
  import { hosted } from '../hosted';
  import { goHome } from '../route.svelte';
  import PanelPage from '../ui/PanelPage.svelte';
  import CodeBox from './CodeBox.svelte';
  import NeedsServer from './NeedsServer.svelte';

  let { tv }: { tv: boolean } = $props();

  const title = $derived(tv ? 'Show a table on this screen' : 'Join a table');
</script>

<svelte:head><title>{title} · Boomtable</title></svelte:head>

<PanelPage>
  <h1>{title}</h1>
  {#if hosted.byServer || hosted.friendsAt}
    <p>Type the code that your host can see.</p>
    <CodeBox {tv} />
  {:else}
    <NeedsServer />
    <button class="button primary" onclick={goHome}>Home</button>
  {/if}
</PanelPage>
