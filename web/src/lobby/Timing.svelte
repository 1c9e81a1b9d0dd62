<!-- @component How long people get to move: a race's pace, or any other game's turn clock. -->
<script lang="ts">
  import { gameNamed } from '../games/catalog';
  import { getCatalog } from '../games/context';
  import { remember } from '../memory';
  import { isInPage } from '../net/api';
  import { isPerson } from '../net/seat';
  import type { Session } from '../net/session.svelte';
  import type { TableInfo } from '../protocol';
  import { expiryOf } from './expiry';
  import Handicaps from './Handicaps.svelte';
  import RaceMode from './RaceMode.svelte';
  import Setting from './Setting.svelte';

  let { session, table, host }: { session: Session; table: TableInfo; host: boolean } = $props();

  const SECONDS = [0, 15, 30, 60];

  const catalog = getCatalog();
  const game = $derived(gameNamed(catalog(), table.game));
  const nameOf = (seconds: number) => (seconds ? `${seconds} s` : 'off');

  function setPace(paced: boolean) {
    session.tell({ type: 'setup', paced });
    // With company it may be for a guest's sake, and says nothing of the next game alone.
    if (table.seats.filter(isPerson).length === 1) remember({ paced });
  }
</script>

{#if game.race}
  <RaceMode title={game.title} paced={table.paced} disabled={!host} onchange={setPace} />
  {#if host && !table.paced}<Handicaps {session} {table} />{/if}
{:else if !isInPage(table.code)}
  <Setting
    label="Playing"
    help={table.slow
      ? `A slow game: the table waits for everyone. ${expiryOf(session.latest?.slow?.expires)}`
      : 'Over days makes it a slow game, where people move whenever they can.'}
    options={['together', 'over-days']}
    value={table.slow ? 'over-days' : 'together'}
    disabled={!host}
    onchange={(slow) => session.tell({ type: 'setup', slow: slow === 'over-days' })}
  />
{/if}
{#if !game.race && !table.slow}
  <Setting
    label="Turn clock"
    help={table.turn_seconds ? `After ${table.turn_seconds} seconds, a move is made for you.` : ''}
    options={SECONDS.map(nameOf)}
    value={nameOf(table.turn_seconds)}
    disabled={!host}
    onchange={(name) => session.tell({ type: 'setup', turn_seconds: parseInt(name) || 0 })}
  />
{/if}
