<!-- @component Inside a table: the lobby or the game, and word of a lost connection. -->
<script lang="ts">
  import { Audit, setAudit } from './fairness/audit.svelte';
  import { sendSalts } from './fairness/salts.svelte';
  import Frame from './frame/Frame.svelte';
  import { gameNamed } from './games/catalog';
  import type { GameState } from './games/game';
  import Reactions from './life/Reactions.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import { start } from './lobby/start';
  import { recall, remember } from './memory';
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

  let undealt = $state(recall().undealt);
  /** A game alone skips the lobby. */
  const dealing = $derived(latest?.table.code === undealt);

  async function dealAlone() {
    if (!dealing) return;
    if (latest?.table.games === 0) await start(session);
    // If the line dropped, the salt goes again once it is back, and then so does this.
    if (!session.offline) remember({ undealt: (undealt = null) });
  }

  sendSalts(() => session, dealAlone);
  setAudit(new Audit(() => latest?.table));
</script>

{#if latest?.table.phase === 'lobby'}
  {#if !dealing}
    <Lobby {catalog} {session} table={latest.table} you={latest.you} {onleave} {onsit} />
  {/if}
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

<Reactions {session} />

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
