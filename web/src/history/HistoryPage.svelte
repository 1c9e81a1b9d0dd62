<!-- @component The page at `/history`: the games that this device keeps, and their standings. -->
<script lang="ts">
  import { changeHistory, readHistory } from '../archive/database';
  import Icon from '../art/Icon.svelte';
  import { address } from '../base';
  import { gamesOf } from '../games/catalog';
  import { sentenceOf } from '../net/api';
  import { onWake } from '../net/wake';
  import type { Catalog } from '../protocol';
  import { replacePage } from '../route.svelte';
  import Choice from '../ui/Choice.svelte';
  import { notify } from '../ui/notify.svelte';
  import Page from '../ui/Page.svelte';
  import GameList from './GameList.svelte';
  import { namer } from './people';
  import Standings from './Standings.svelte';
  import Transfer from './Transfer.svelte';

  let { catalog }: { catalog: Catalog } = $props();

  let history = $state.raw<Awaited<ReturnType<typeof readHistory>> | null>(null);
  let problem = $state<string | null>(null);
  let tab = $state(address().search === '?standings' ? 'standings' : 'games');
  let only = $state('all');
  let moving = $state(false);

  const nameOf = $derived(namer(history?.games ?? [], history?.merged ?? {}));
  const games = $derived(
    history?.games.filter(({ game }) => only === 'all' || game === only) ?? [],
  );

  async function refresh() {
    try {
      [history, problem] = [await readHistory(), null];
    } catch (error) {
      problem = sentenceOf(error);
    }
  }

  refresh();
  $effect(() => onWake(refresh));

  async function change(...asked: Parameters<typeof changeHistory>) {
    await changeHistory(...asked).catch((error) => notify(sentenceOf(error)));
    await refresh();
  }

  function show(chosen: string) {
    replacePage('/history', (tab = chosen) === 'standings' ? '?standings' : '');
  }
</script>

<Page title="History" narrow={tab === 'games'}>
  {#snippet actions()}
    <button class="display" onclick={() => (moving = true)}>
      <Icon name="download" />Export or import
    </button>
  {/snippet}
  {#if problem}
    <p class="panel problem" role="alert">{problem}</p>
  {:else if history && !history.games.length}
    <div class="panel">
      <h2>No games yet</h2>
      <p>
        Every game that you finish on this device is kept here, with who won. So are games on the
        score pad.
      </p>
    </div>
  {:else if history}
    <div class="choices">
      <Choice label="Show" options={['games', 'standings']} value={tab} onchange={show} />
      <Choice
        label="Game"
        options={['all', ...gamesOf(catalog).map(({ name }) => name)]}
        value={only}
        onchange={(chosen) => (only = chosen)}
      />
    </div>
    {#if tab === 'games'}
      {#key only}<GameList {catalog} {games} ondelete={(id) => change({ drop: [id] })} />{/key}
    {:else}
      <Standings {games} {nameOf} merged={history.merged} onmerge={(merge) => change({ merge })} />
    {/if}
  {/if}
</Page>

{#if moving}<Transfer {catalog} onchange={refresh} onclose={() => (moving = false)} />{/if}

<style>
  .panel {
    display: grid;
    gap: 0.5rem;
    padding: 0.75rem 1rem;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem;
  }
</style>
