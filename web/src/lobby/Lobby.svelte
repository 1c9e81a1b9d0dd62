<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import Logo from '../art/Logo.svelte';
  import Skyline from '../art/Skyline.svelte';
  import { gameNamed, opponentLevels } from '../games/catalog';
  import type { Session } from '../net/session.svelte';
  import type { Catalog, Table, You } from '../protocol';
  import { counted } from '../ui/words';
  import GameSetup from './GameSetup.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import { start } from './start';

  interface Props {
    catalog: Catalog;
    session: Session;
    table: Table;
    you: You;
    onleave: () => void;
    onsit: () => void;
  }

  let { catalog, session, table, you, onleave, onsit }: Props = $props();

  const game = $derived(gameNamed(catalog, table.game));
  const free = $derived(table.seats.filter((seat) => seat.free && !seat.bot).length);
  const host = $derived(table.seats.find((seat) => seat.host)?.name ?? 'the host');
</script>

<svelte:head><title>Table {table.code} · Boomtable</title></svelte:head>

<Skyline />
<main>
  <header>
    <h1><Logo /></h1>
    <button class="button" onclick={onleave}>Leave</button>
  </header>

  <div class="panels">
    <Invite poster code={table.code} />
    <Seats {session} {table} {you} levels={opponentLevels(catalog)} />
    <GameSetup {catalog} {session} {table} host={you.host} />
  </div>

  <footer>
    {#if you.host}
      <button class="button primary" onclick={() => start(session)}>
        <Icon name="rocket" /> Start {game.title}
      </button>
      {#if free}<p class="soft">Bots will fill {counted(free, 'free seat')}.</p>{/if}
    {:else if you.seat === null && table.room}
      <button class="button primary" onclick={onsit}>Take a seat</button>
    {:else}
      <p class="display" role="status">Waiting for {host} to start {game.title}…</p>
    {/if}
  </footer>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    max-width: 32rem;
    min-height: 100dvh;
    margin: auto;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.375rem 0.75rem 0.5rem;
  }

  h1 {
    width: min(11rem, 55%);
  }

  .panels {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem;
    place-content: start stretch;
    align-items: start;
    padding: 0 0.75rem 1rem;
  }

  footer {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 0.375rem;
    padding: 0.5rem 0.75rem;
    border: var(--border);
    border-bottom: 0;
    border-radius: 1rem 1rem 0 0;
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  footer .button {
    font-size: 1.375rem;
  }

  footer .display {
    padding-block: 0.625rem;
    font-size: 1.125rem;
  }

  @media (min-width: 60rem) {
    main {
      justify-content: center;
      max-width: 68rem;
      padding-bottom: 6vh;
    }

    h1 {
      width: 17rem;
    }

    .panels {
      flex: none;
      grid-template-columns: 17rem 1fr 1fr;
      gap: 1.25rem;
      align-items: stretch;
    }

    .panels > :global(.panel) {
      align-content: start;
      padding: 1rem;
    }

    footer {
      align-self: center;
      width: 26rem;
      padding: 0.75rem;
      border: var(--border);
      border-radius: 1rem;
      box-shadow: var(--shadow);
    }

    footer .button {
      min-height: 3.25rem;
      font-size: 1.75rem;
    }
  }
</style>
