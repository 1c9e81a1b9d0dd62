<!-- @component Everything around a game's table: one slim bar, and the sheets that it opens. -->
<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import { tableOf } from '../games';
  import { POSTERS, type Game } from '../games/catalog';
  import type { GameState } from '../games/game';
  import type { Session } from '../net/session.svelte';
  import RulesSheet from '../rules/RulesSheet.svelte';
  import { runClocks } from '../table/clocks.svelte';
  import { FLIP_MS } from '../table/motion';
  import { setSitters } from '../table/sitters';
  import Break from './Break.svelte';
  import { lastMove, untilFlip } from './headline';
  import History from './History.svelte';
  import Menu from './Menu.svelte';
  import Result from './Result.svelte';
  import TimeLeft from './TimeLeft.svelte';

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
  /** A reveal has everyone's hands and scores to read. */
  const REVEAL_DELAY_MS = 7000;

  let sheet = $state<'menu' | 'history' | 'rules' | 'result' | null>(null);
  const close = () => (sheet = null);

  const GameTable = $derived(tableOf(game.name));
  const { table, you, over } = $derived(latest);
  // In a race, spotting that you can play is the game.
  const yourTurn = $derived(!game.race && latest.legal.length > 0);

  const clockOf = runClocks(() => latest.deadlines);
  const ownClock = $derived(clockOf(you.seat));
  setSitters((seat) => ({
    ...table.seats[seat],
    clock: clockOf(seat),
    ping: game.race ? (session.pings[seat] ?? null) : null,
  }));

  /** The headline, short of a flip's result while the table is still showing the card. */
  let told = $derived(untilFlip(session.headline));
  const withheld = $derived(session.headline.length - told.length);
  $effect(() => {
    const { headline } = session;
    const timer = setTimeout(() => (told = headline), FLIP_MS);
    return () => clearTimeout(timer);
  });

  const revealed = $derived(session.headline.some(({ kind }) => kind === 'reveal'));
  $effect(() => {
    if (!over) return;
    const delay = revealed ? REVEAL_DELAY_MS : RESULT_DELAY_MS;
    const timer = setTimeout(() => (sheet ??= 'result'), delay);
    return () => clearTimeout(timer);
  });

  const playing = $derived(you.seat !== null && !over);
  const alone = $derived(table.seats.every(({ bot, free }, at) => bot || free || at === you.seat));
  const setBreak = (on: boolean) => session.tell({ type: 'break', on });
  let breakButton = $state<HTMLElement>();
  /** A page is also hidden as it unloads, and a reload is no reason for a break. */
  let unloading = false;

  function haltIfUnwatched() {
    if (document.hidden && !unloading && playing && alone) setBreak(true);
  }

  function playOn() {
    breakButton?.focus();
    setBreak(false);
  }
</script>

<svelte:window onpagehide={() => (unloading = true)} onpageshow={() => (unloading = false)} />
<svelte:document onvisibilitychange={haltIfUnwatched} />
<svelte:head><title>{yourTurn ? 'Your turn! · ' : ''}{game.title} · Boomtable</title></svelte:head>

<div class="frame" style:--colour={POSTERS[game.name].colour}>
  <header>
    <h1 class="spoken">{game.title}</h1>
    <button aria-label="Menu" onclick={() => (sheet = 'menu')}><Icon name="menu" /></button>
    {#if you.seat === null}<span class="watching"><Icon name="eye" /> Watching</span>{/if}
    {#if ownClock}<TimeLeft clock={ownClock} />{/if}
    <button class="last" onclick={() => (sheet = 'history')}>
      {#if !ownClock}<Icon name="history" />{/if}<span class="spoken">History. Last move:</span>
      <span class="text">{lastMove(told, over)}</span>
    </button>
    {#if playing}
      <button
        bind:this={breakButton}
        class="break"
        aria-label="Take a break"
        aria-disabled={!!table.break_by}
        onclick={() => setBreak(true)}
      >
        <Icon name="cup" /><small>Break</small>
      </button>
    {:else if over && !withheld}
      <button class="result display" onclick={() => (sheet = 'result')}>Result</button>
    {/if}
    <button aria-label="Rules" onclick={() => (sheet = 'rules')}><Icon name="rules" /></button>
  </header>

  <main>
    <div class="table" inert={!!table.break_by}>
      <GameTable state={latest} play={session.play} next={session.next} />
    </div>
    {#if table.break_by}
      <Break by={alone ? null : table.break_by} onend={playing ? playOn : undefined} />
    {/if}
  </main>

  <div class="spoken" aria-live="polite">
    {#each told as { n, text } (n)}<p>{text}</p>{/each}
    {#key session.headline}
      {#if yourTurn && !withheld}<p>Your turn.</p>{/if}
    {/key}
    {#if you.nudge}<p>You can play.</p>{/if}
    {#if ownClock?.urgent}<p>Your time is nearly up.</p>{/if}
    {#if table.break_by}<p>{table.break_by} called a break.</p>{/if}
  </div>
</div>

{#if sheet === 'menu'}
  <Menu {session} {table} {you} {onleave} {onsit} onclose={close} />
{:else if sheet === 'history'}
  <History
    game={game.name}
    history={session.history.slice(0, -withheld || undefined)}
    onclose={close}
  />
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
    position: relative;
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

  .break {
    flex-direction: column;
    gap: 0;
  }

  .break small {
    font-size: 0.625rem;
    font-weight: 700;
    line-height: 1.1;
  }

  .break[aria-disabled='true'] {
    color: var(--colour);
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

  .table {
    height: 100%;
  }

  /* Nobody gets to study the cards while the clocks are stopped. */
  .table[inert] {
    opacity: 0;
  }
</style>
