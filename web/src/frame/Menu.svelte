<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import SeedNote from '../fairness/SeedNote.svelte';
  import PrivateLink from '../lobby/PrivateLink.svelte';
  import Speed from '../lobby/Speed.svelte';
  import TurnClock from '../lobby/TurnClock.svelte';
  import type { Session } from '../net/session.svelte';
  import type { Table, You } from '../protocol';
  import Confirm from '../ui/Confirm.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Players from './Players.svelte';

  interface Props {
    session: Session;
    table: Table;
    you: You;
    onleave: () => void;
    onsit: () => void;
    onclose: () => void;
  }

  let { session, table, you, onleave, onsit, onclose }: Props = $props();

  const playing = $derived(table.phase === 'playing');
  const seated = $derived(you.seat !== null);
  let page = $state<'players' | 'link' | 'stop' | 'leave' | null>(null);

  const stop = () => session.tell({ type: 'stop' });
</script>

{#if page === 'players'}
  <Players {session} {table} {you} {onclose} />
{:else if page === 'link' && session.token}
  <PrivateLink code={table.code} token={session.token} {onclose} />
{:else if page === 'stop'}
  <Confirm
    title="Back to the lobby?"
    warning="This ends the game for everyone, with no winner."
    yes="End the game"
    no="Keep playing"
    onyes={stop}
    {onclose}
  />
{:else if page === 'leave'}
  <Confirm
    title="Leave the table?"
    warning="A bot will take your seat and your cards."
    yes="Leave"
    no="Keep playing"
    onyes={onleave}
    {onclose}
  />
{:else}
  <Sheet title="Table {table.code}" {onclose}>
    {#if !seated && table.room}
      <button class="button primary" onclick={onsit}>Take a seat</button>
    {/if}
    <div class="row">
      <button class="button" onclick={() => (page = 'players')}>
        <Icon name="friends" /> Players
      </button>
      {#if seated}
        <button class="button" onclick={() => (page = 'link')}>
          <Icon name="swap" /> Switch device
        </button>
      {/if}
    </div>
    {#if table.seats.some((seat) => seat.bot)}
      <Speed {session} {table} host={you.host} />
    {/if}
    <TurnClock {session} {table} host={you.host} />
    {#if you.host}
      <button class="button" onclick={() => (playing ? (page = 'stop') : stop())}>
        <Icon name="back" />
        {#if playing}<span>End the game <small>to change game or players</small></span>{:else}Change
          game or players{/if}
      </button>
    {/if}
    <button class="button" onclick={() => (playing && seated ? (page = 'leave') : onleave())}>
      <Icon name="home" /> Leave the table
    </button>
    <SeedNote {table} />
  </Sheet>
{/if}

<style>
  small {
    display: block;
    font: 0.8125rem var(--font-body);
  }
</style>
