<script lang="ts">
  import Home from './home/Home.svelte';
  import Door from './join/Door.svelte';
  import { api } from './net/api';
  import { Inquiry } from './net/inquiry.svelte';
  import { tableCode } from './route.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Notice from './ui/Notice.svelte';
  import Waiting from './ui/Waiting.svelte';

  const code = $derived(tableCode());
  const games = new Inquiry(api.catalog);
</script>

{#if games.refusal}
  <DeadEnd reason={games.refusal} />
{:else if !games.reply}
  <Waiting reason={games.delay} />
{:else if code === null}
  <Home catalog={games.reply} />
{:else}
  {#key code}<Door catalog={games.reply} {code} />{/key}
{/if}

<Notice />
