<script lang="ts">
  import Home from './home/Home.svelte';
  import Door from './join/Door.svelte';
  import { api } from './net/api';
  import { Inquiry } from './net/inquiry.svelte';
  import { page, tableCode } from './route.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import Notice from './ui/Notice.svelte';
  import Waiting from './ui/Waiting.svelte';

  const code = $derived(tableCode());
  const [name, detail] = $derived(page());
  const games = new Inquiry(api.catalog);
</script>

{#if games.refusal}
  <DeadEnd reason={games.refusal} />
{:else if !games.reply}
  <Waiting reason={games.delay} />
{:else if name === 'learn'}
  {const catalog = $derived(games.reply)}
  {#await import('./lesson/Lesson.svelte') then { default: Lesson }}
    {#key detail}<Lesson {catalog} name={detail} />{/key}
  {/await}
{:else if name === 'pad'}
  {const catalog = $derived(games.reply)}
  {#await import('./pad/Pad.svelte') then { default: Pad }}<Pad {catalog} />{/await}
{:else if name === 'review'}
  {const catalog = $derived(games.reply)}
  {#await import('./review/Review.svelte') then { default: Review }}
    {#key detail}<Review {catalog} code={detail} />{/key}
  {/await}
{:else if name === 'tv'}
  {const catalog = $derived(games.reply)}
  {#await import('./tv/Tv.svelte') then { default: Tv }}
    {#key detail}<Tv {catalog} code={detail} />{/key}
  {/await}
{:else if code === null}
  <Home catalog={games.reply} />
{:else}
  {#key code}<Door catalog={games.reply} {code} />{/key}
{/if}

<Notice />
