<!-- @component The score pad, for a game played with real cards. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Skyline from '../art/Skyline.svelte';
  import { href } from '../base';
  import { gameNamed } from '../games/catalog';
  import { lookOf } from '../games/looks';
  import { warmUp } from '../net/api';
  import type { Catalog } from '../protocol';
  import Board from './Board.svelte';
  import { Keeper } from './keeper.svelte';
  import Setup from './Setup.svelte';

  let { catalog }: { catalog: Catalog } = $props();

  const keeper = new Keeper();
  let afresh = $state(false);
  $effect(warmUp);

  const { sheet, scored } = $derived(keeper);
  const game = $derived(sheet && !afresh ? gameNamed(catalog, sheet.game) : undefined);

  function start(name: string, names: string[]) {
    keeper.start(name, names);
    afresh = false;
    scrollTo(0, 0);
  }
</script>

<svelte:window onstorage={() => keeper.refresh()} />
<svelte:head><title>Score pad · Boomtable</title></svelte:head>

<div style:--colour={game ? lookOf(game.name).colour : 'var(--orange)'}>
  {#if !game}<Skyline />{/if}
  <header>
    <a href={href('/')} aria-label="Home"><Icon name="home" /></a>
    <h1>{game ? `${game.title} pad` : 'Score pad'}</h1>
    {#if sheet}
      <button class="display" onclick={() => (afresh = !afresh)}>
        <Icon name={afresh ? 'back' : 'again'} />{afresh ? 'Back to the pad' : 'New pad'}
      </button>
    {/if}
  </header>
  <main>
    {#if !sheet || !game}
      <Setup {catalog} old={sheet} onstart={start} />
    {:else}
      {#if keeper.trouble}
        <p class="panel problem" role="alert">{keeper.trouble} Your entries are kept.</p>
      {/if}
      {#if !keeper.saved}
        <p class="panel problem" role="alert">
          This browser will not store the pad. Export it before you leave the page.
        </p>
      {/if}
      {#if scored}<Board {game} {keeper} {sheet} {scored} />{/if}
    {/if}
  </main>
</div>

<style>
  header {
    --focus: var(--cream);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border-bottom: 0.1875rem solid var(--colour);
    background: #0c112e;
    color: var(--cream);
  }

  h1 {
    flex: 1;
    font-size: 1.25rem;
  }

  a,
  button {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    min-height: var(--target);
    padding-inline: 0.8125rem;
    font-size: 1.125rem;
    outline-offset: -0.25rem;
  }

  button {
    color: var(--colour);
    font-size: 1rem;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    max-width: 74rem;
    margin: auto;
    padding: clamp(0.625rem, 2.5vmin, 1.5rem);
  }

  p {
    padding: 0.5rem 0.75rem;
  }
</style>
