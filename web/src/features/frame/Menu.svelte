<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import SeedNote from '../fairness/SeedNote.svelte';
  import { marked, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import CallLink from '../lobby/CallLink.svelte';
  import CallSetting from '../lobby/CallSetting.svelte';
  import Hints from '../lobby/Hints.svelte';
  import LeaveSheet from '../lobby/LeaveSheet.svelte';
  import { isCostly } from '../lobby/leaving';
  import { nameOfTable } from '../lobby/name';
  import OtherScreens from '../lobby/OtherScreens.svelte';
  import PrivateLink from '../lobby/PrivateLink.svelte';
  import Speed from '../lobby/Speed.svelte';
  import TakeOver from '../lobby/TakeOver.svelte';
  import Timing from '../lobby/Timing.svelte';
  import TvSheet from '../lobby/TvSheet.svelte';
  import { getDeviceSeats } from '../../net/device.svelte';
  import { seatOf } from '../../net/seat';
  import type { Session } from '../../net/session.svelte';
  import type { TableInfo, You } from '../../protocol';
  import NoteBox from '../reactions/NoteBox.svelte';
  import ReactionPicker from '../reactions/ReactionPicker.svelte';
  import { goHome } from '../../address/route.svelte';
  import Settings from '../settings/Settings.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Players from './Players.svelte';

  interface Props {
    session: Session;
    table: TableInfo;
    you: You;
    onleave: () => void;
    onsit: () => void;
    ontakeback: () => void;
    onclose: () => void;
  }

  let { session, table, you, onleave, onsit, ontakeback, onclose }: Props = $props();

  const { device } = getDeviceSeats();
  // Whoever is holding a shared device can act for a host who is on it.
  const lead = $derived(device.lead ?? session);
  const leadYou = $derived(lead.latest?.you ?? you);
  const host = $derived(leadYou.host);
  const standingIn = $derived(host && seatOf(lead)?.owner === false);
  const playing = $derived(table.phase === 'playing');
  const seated = $derived(you.seat !== null);
  let page = $state<'players' | 'link' | 'tv' | 'stop' | 'leave' | null>(null);

  const stop = () => lead.tell({ type: 'stop' });

  function takeBack() {
    ontakeback();
    onclose();
  }
</script>

{#snippet slot(words: string)}<small>{words}</small>{/snippet}

{#if page === 'players'}
  <Players session={lead} {table} you={leadYou} {onclose} />
{:else if page === 'link'}
  <PrivateLink {session} {onclose} />
{:else if page === 'tv'}
  <TvSheet code={table.code} {onclose} />
{:else if page === 'stop'}
  <Confirm
    title={t('frame-stop-ask')}
    warning={table.daily ? t('frame-stop-daily') : t('frame-stop-warning')}
    yes={t('frame-stop-yes')}
    no={t('frame-stop-no')}
    onyes={stop}
    {onclose}
  />
{:else if page === 'leave'}
  <LeaveSheet {onleave} {onclose} />
{:else}
  <Sheet title={nameOfTable(table.code)} wide {onclose}>
    <div class="part column">
      <TakeOver />
      {#if playing && standingIn}
        <p class="soft">
          {t('frame-standing-in')}
        </p>
      {/if}
      {#if you.can_take_back}
        <button class="button gold" onclick={takeBack}>
          <Icon name="undo" />
          {t('frame-take-back-move')}
        </button>
      {/if}
      {#if seated}
        <ReactionPicker {session} onsent={onclose} />
        <NoteBox {session} ondone={onclose} />
        <CallLink call={you.aside?.call} />
      {:else if table.room}
        <button class="button primary" onclick={onsit}>{t('frame-take-a-seat')}</button>
      {/if}
      <div class="row">
        <button class="button" onclick={() => (page = 'players')}>
          <Icon name="friends" />
          {t('frame-players')}
        </button>
        <OtherScreens code={table.code} {seated} onopen={(chosen) => (page = chosen)} />
        <button class="button" onclick={goHome}>
          <Icon name="home" />
          <span>
            {#if seated}
              <Marked message={marked('frame-home-seated')} {slot} />
            {:else}
              {t('home')}
            {/if}
          </span>
        </button>
        {#if host}
          <button class="button" onclick={() => (playing ? (page = 'stop') : stop())}>
            <Icon name="back" />
            {#if playing}
              <span><Marked message={marked('frame-end-game')} {slot} /></span>
            {:else}
              {t('frame-change-game-or-players')}
            {/if}
          </button>
        {/if}
        <button class="button" onclick={() => (isCostly(device) ? (page = 'leave') : onleave())}>
          <Icon name="close" />
          {t('frame-leave')}
        </button>
      </div>
    </div>
    <div class="part column">
      <Timing session={lead} {table} {host} />
      {#if table.seats.some((seat) => seat.bot)}<Speed session={lead} {table} {host} />{/if}
      <Hints session={lead} {table} {host} />
      <CallSetting session={lead} />
      <Settings />
      <SeedNote {table} />
    </div>
  </Sheet>
{/if}

<style>
  .part {
    gap: 0.875rem;
  }

  small {
    display: block;
    font: 0.8125rem var(--font-body);
  }
</style>
