<!-- @component Inside a table: the lobby or the game, and word of a lost connection. -->
<script lang="ts">
  import Frame from './frame/Frame.svelte';
  import { gameNamed } from './games/catalog';
  import type { GameState } from './games/game';
  import Lobby from './lobby/Lobby.svelte';
  import type { Session } from './net/session.svelte';
  import type { Catalog } from './protocol';

  interface Props {
    catalog: Catalog;
    session: Session;
    onleave: () => void;
    /** A spectator wants a seat. */
    onsit: () => void;
  }

  let { catalog, session, onleave, onsit }: Props = $props();

  const latest = $derived(session.latest);
</script>

{#if latest?.table.phase === 'lobby'}
  <Lobby {catalog} {session} table={latest.table} you={latest.you} {onleave} {onsit} />
{:else if latest}
  {const playing = $derived(latest as GameState)}
  {#key latest.table.games}
    <Frame
      game={gameNamed(catalog, playing.view.game)}
      {session}
      latest={playing}
      {onleave}
      {onsit}
    />
  {/key}
{/if}

{#if session.offline}
  <p class="display" role="alert">Connection lost. Reconnecting…</p>
{/if}

<style>
  p {
    position: fixed;
    inset: 0 0 auto;
    z-index: 25;
    display: grid;
    place-content: center;
    min-height: 3rem;
    padding: 0.25rem 0.5rem;
    border-bottom: 0.1875rem solid var(--ink);
    background: repeating-linear-gradient(-45deg, var(--mustard) 0 1rem, #ffd978 0 2rem);
    color: var(--ink);
    pointer-events: none;
  }
</style>
