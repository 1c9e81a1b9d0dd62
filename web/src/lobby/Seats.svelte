<script lang="ts">
  import Icon from '../art/Icon.svelte';
  import ProfileForm from '../join/ProfileForm.svelte';
  import type { Session } from '../net/session.svelte';
  import type { Seat, Table, You } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';
  import { labelOf } from '../ui/words';
  import Crew from './Crew.svelte';
  import Lock from './Lock.svelte';
  import PrivateLink from './PrivateLink.svelte';

  interface Props {
    session: Session;
    table: Table;
    you: You;
    levels: string[];
  }

  let { session, table, you, levels }: Props = $props();

  const FEWEST = 2;
  const MOST = 8;

  const seats = $derived(table.seats);
  let editing = $state(false);
  let moving = $state(false);

  const kindOf = (seat: Seat) => (seat.bot ? `bot:${seat.bot}` : 'human');
  const setSeat = (seat: number, kind: string) => session.tell({ type: 'set-seat', seat, kind });
  const firstFree = $derived(seats.findIndex((seat) => seat.free && !seat.bot));

  async function rename(name: string, avatar: number) {
    const refusal = await session.ask({ type: 'profile', name, avatar });
    editing = refusal !== null;
    return refusal;
  }
</script>

<section class="panel">
  <h2>Crew</h2>
  <Crew {session} {table} {you}>
    {#snippet own()}
      <button class="button" aria-label="Edit your name" onclick={() => (editing = true)}>
        Edit
      </button>
    {/snippet}
    {#snippet spare(seat, index)}
      <select
        class="field"
        aria-label="Seat {index + 1}"
        value={kindOf(seat)}
        onchange={(event) => setSeat(index, event.currentTarget.value)}
      >
        <option value="human">Friend</option>
        {#each levels as level (level)}
          <option value="bot:{level}">{labelOf(level)} bot</option>
        {/each}
      </select>
      <button
        class="button round"
        aria-label="Remove seat {index + 1}"
        disabled={seats.length <= FEWEST}
        onclick={() => session.tell({ type: 'drop-seat', seat: index })}
      >
        <Icon name="close" />
      </button>
    {/snippet}
  </Crew>
  {#if you.host}
    <div class="row">
      <button
        class="button"
        disabled={seats.length >= MOST && firstFree < 0}
        onclick={() => setSeat(firstFree < 0 ? seats.length : firstFree, `bot:${levels[0]}`)}
      >
        <Icon name="plus" /> Add bot
      </button>
      <button
        class="button"
        disabled={seats.length >= MOST}
        onclick={() => setSeat(seats.length, 'human')}
      >
        <Icon name="plus" /> Add seat
      </button>
    </div>
    <Lock {session} locked={table.locked} />
  {:else if table.locked}
    <p class="soft">The host has locked this table.</p>
  {/if}
  {#if you.seat !== null}
    <div class="row">
      <button class="button" onclick={() => (moving = true)}>
        <Icon name="swap" /> Switch device
      </button>
    </div>
  {/if}
</section>

{#if moving && session.token}
  <PrivateLink code={table.code} token={session.token} onclose={() => (moving = false)} />
{/if}

{#if editing}
  <Sheet title="Who are you?" onclose={() => (editing = false)}>
    <ProfileForm action="Save" {seats} submit={rename} />
  </Sheet>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    padding: 0.75rem;
  }

  select {
    padding-inline: 0.375rem 0;
    font-size: 0.875rem;
  }
</style>
