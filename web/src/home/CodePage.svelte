<!-- @component The pages at `/t/` and `/tv/`, which lack a code and so ask for one. -->
<script lang="ts">
  import PanelPage from '../ui/PanelPage.svelte';
  import CodeBox from './CodeBox.svelte';

  let { tv }: { tv: boolean } = $props();

  const title = $derived(tv ? 'Show a table on this screen' : 'Join a table');
</script>

<svelte:head><title>{title} · Boomtable</title></svelte:head>

<PanelPage>
  <h1>{title}</h1>
  <p>Type the code that your host can see.</p>
  <CodeBox {tv} />
</PanelPage>
