<!-- @component Everything around a game's table: one slim bar, and the sheets that it opens. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { tableOf } from '../games';
  import { POSTERS, type Game } from '../games/catalog';
  import type { GameState } from '../games/game';
  import type { Session } from '../net/session.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import History from './History.svelte';
  import Menu from './Menu.svelte';
  import Result from './Result.svelte';

  interface Props {
    game: Game;
    session: Session;
    latest: GameState;
    onleave: () => void;
    onsit: () => void;
  }

  let { game, session, latest, onleave, onsit }: Props = $props();

  /** Time to see how the game ended before the result covers it. */
  const RESULT_DELAY_MS = 3000;
  /** About what the bar's two lines hold on a phone. */
  const BAR_LETTERS = 72;

  let sheet = $state<'menu' | 'history' | 'rules' | 'result' | null>(null);
  const close = () => (sheet = null);

  const GameTable = $derived(tableOf(game.name));
  const { table, you, over } = $derived(latest);
  // In a race, spotting that you can play is the game.
  const yourTurn = $derived(!game.race && latest.legal.length > 0);
  const sentences = $derived(session.headline.map((news) => news.text));
  const lastMove = $derived.by(() => {
    const both = sentences.slice(-2).join(' ');
    return over || both.length > BAR_LETTERS ? sentences.at(-1) : both;
  });

  $effect(() => {
    if (!over) return;
    const timer = setTimeout(() => (sheet ??= 'result'), RESULT_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{yourTurn ? 'Your turn! · ' : ''}{game.title} · Boomtable</title></svelte:head>

<div class="frame" style:--colour={POSTERS[game.name].colour}>
  <header>
    <h1 class="spoken">{game.title}</h1>
    <button aria-label="Menu" onclick={() => (sheet = 'menu')}><Icon name="menu" /></button>
    {#if you.seat === null}<span class="watching"><Icon name="eye" /> Watching</span>{/if}
    <button class="last" onclick={() => (sheet = 'history')}>
      <Icon name="history" /><span class="spoken">History. Last move:</span>
      <span class="text">{lastMove}</span>
    </button>
    {#if over}
      <button class="result display" onclick={() => (sheet = 'result')}>Result</button>
    {/if}
    <button aria-label="Rules" onclick={() => (sheet = 'rules')}><Icon name="rules" /></button>
  </header>

  <main>
    <GameTable state={latest} play={session.play} next={session.next} />
  </main>

  <div class="spoken" aria-live="polite">
    {#key session.headline}<p>{sentences.join(' ')} {yourTurn ? 'Your turn.' : ''}</p>{/key}
  </div>
</div>

{#if sheet === 'menu'}
  <Menu {session} {table} {you} {onleave} {onsit} onclose={close} />
{:else if sheet === 'history'}
  <History game={game.name} history={session.history} onclose={close} />
{:else if sheet === 'rules'}
  <RulesSheet {game} rules={table.rules} onclose={close} />
{:else if sheet === 'result' && over}
  <Result {session} {latest} {onsit} onclose={close} />
{/if}

<style>
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    overflow: clip;
  }

  header {
    --focus: var(--cream);
    display: flex;
    border-bottom: 0.1875rem solid var(--colour);
    background: #0c112e;
    color: var(--cream);
  }

  button {
    display: flex;
    flex: none;
    gap: 0.375rem;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    height: var(--target);
    border-radius: var(--radius);
    font-size: 1.125rem;
    outline-offset: -0.25rem;
  }

  .last {
    flex: 1;
    font-size: clamp(0.8125rem, 2vw, 1.0625rem);
    line-height: 1.2;
    text-align: left;
  }

  .last :global(svg),
  .watching {
    color: var(--colour);
  }

  .text {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .watching {
    display: grid;
    place-content: center;
    justify-items: center;
    padding-right: 0.5rem;
    font-size: 0.6875rem;
    font-weight: 700;
  }

  .result {
    --focus: var(--ink);
    margin-left: 0.25rem;
    padding-inline: 0.625rem;
    border: 0.25rem solid transparent;
    background: var(--mustard) padding-box;
    color: var(--ink);
  }

  main {
    position: relative;
    container: table / size;
  }
</style>
