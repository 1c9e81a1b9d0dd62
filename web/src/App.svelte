<script lang="ts">
  import Home from './home/Home.svelte';
  import Door from './join/Door.svelte';
  import { api, sentenceOf } from './net/api';
  import { tableCode } from './route.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Notice from './ui/Notice.svelte';

  const code = $derived(tableCode());
</script>

{#await api.catalog() then catalog}
  {#if code === null}
    <Home {catalog} />
  {:else}
    {#key code}
      {#await api.table(code) then table}
        <Door {catalog} arrival={table} />
      {:catch error}
        <DeadEnd reason={sentenceOf(error)} />
      {/await}
    {/key}
  {/if}
{:catch error}
  <DeadEnd reason={sentenceOf(error)} />
{/await}

<Notice />
