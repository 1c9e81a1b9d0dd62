<!--
@component Keeps this device in its seats at a table while another page is on show, so that no bot
steps in and no hosting is lost. It calls the player back when a game is on.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sendSalts } from '../../features/fairness/salts.svelte';
  import { gameNamed } from '../../games/catalog';
  import { t } from '../../language';
  import { ticketFor, tokensOf } from '../../device/tickets';
  import { Device } from '../../net/device.svelte';
  import { holdWhileReading } from '../../net/hold.svelte';
  import type { Catalog } from '../../protocol';
  import { goToTable } from '../../address/route.svelte';
  import { whileReading } from '../../ui/reading.svelte';
  import Vouch from './Vouch.svelte';

  let { catalog, code }: { catalog: Catalog; code: string } = $props();

  const atTable = untrack(() => code);
  // The table's own page says why a seat has gone.
  const device: Device = new Device(atTable, ({ token }) =>
    device.connect(device.sessions.map((it) => it.token).filter((it) => it !== token)),
  );
  const table = $derived(device.lead?.latest?.table);
  const game = $derived(table?.phase === 'playing' ? gameNamed(catalog, table.game) : null);
  const yourTurn = $derived(!game?.race && device.live.some(({ latest }) => latest?.legal.length));

  $effect(() => {
    untrack(() => device.connect(tokensOf(ticketFor(atTable))));
    return () => device.connect([]);
  });

  sendSalts(device, () => {});
  whileReading();
  holdWhileReading(device);

  $effect(() => {
    if (!game) return;
    const before = document.title;
    const title = t(yourTurn ? 'join-call-your-turn' : 'join-call-new-game');
    const call = (document.title = t('ui-page-title', { title }));
    return () => {
      if (document.title === call) document.title = before;
    };
  });
</script>

<Vouch {device} />

{#if game}
  <aside class="panel" aria-label={t('join-call')}>
    <p role="alert">
      <b class="display">{t('join-call-begun', { game: game.title })}</b>
      {#if yourTurn}{t('join-call-waiting')}{/if}
    </p>
    <button class="button primary" onclick={() => goToTable(atTable)}>{t('join-call-go')}</button>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: 0.5rem 0.5rem auto;
    z-index: 24;
    display: grid;
    gap: 0.625rem;
    max-width: 26rem;
    margin-inline: auto;
    padding: 0.75rem;
    outline: 0.25rem solid var(--mustard);
    text-align: center;
  }

  b {
    display: block;
    color: var(--text-accent);
    font-size: 1.25rem;
  }
</style>
