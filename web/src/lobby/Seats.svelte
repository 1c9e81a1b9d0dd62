<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import ProfileForm from '../join/ProfileForm.svelte';
  import type { Session } from '../net/session.svelte';
  import type { Seat, You } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';
  import { counted, labelOf } from '../ui/words';

  interface Props {
    session: Session;
    seats: Seat[];
    you: You;
    levels: string[];
  }

  let { session, seats, you, levels }: Props = $props();

  const FEWEST = 2;
  const MOST = 8;

  let editing = $state(false);

  const kindOf = (seat: Seat) => (seat.bot ? `bot:${seat.bot}` : 'human');
  const setSeat = (seat: number, kind: string) => session.tell({ type: 'set-seat', seat, kind });
  const firstFree = $derived(seats.findIndex((seat) => seat.free && !seat.bot));

  function about(seat: Seat, index: number): string {
    const facts = [
      index === you.seat && 'You',
      seat.host && 'Host',
      seat.bot && !you.host && `${labelOf(seat.bot)} bot`,
      !seat.free && !seat.present && 'Away',
      seat.wins && counted(seat.wins, 'win'),
    ];
    return facts.filter(Boolean).join(' · ');
  }

  async function rename(name: string, avatar: number) {
    const refusal = await session.ask({ type: 'profile', name, avatar });
    editing = refusal !== null;
    return refusal;
  }
</script>

<section class="panel">
  <h2>Crew</h2>
  <ol aria-label="Crew">
    {#each seats as seat, index (index)}
      {const empty = $derived(seat.free && !seat.bot)}
      <li>
        {#if empty}
          <span class="empty"></span>
        {:else}
          <Avatar avatar={seat.avatar} bot={seat.bot !== null} />
        {/if}
        <div class="who">
          <b class={{ soft: empty }}>{empty ? 'Free seat' : seat.name}</b>
          <span class="soft">{about(seat, index)}</span>
        </div>
        {#if index === you.seat}
          <button class="button" aria-label="Edit your name" onclick={() => (editing = true)}>
            Edit
          </button>
        {:else if you.host && (seat.free || seat.bot)}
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
        {/if}
      </li>
    {/each}
  </ol>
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
  {/if}
</section>

{#if editing}
  <Sheet title="Who are you?" onclose={() => (editing = false)}>
    <ProfileForm action="Save" {seats} submit={rename} />
  </Sheet>
{/if}

<style>
  section {
    --avatar-size: 2.5rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
    padding: 0.75rem;
  }

  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.375rem;
    border-top: 0.0625rem solid var(--line-soft);
  }

  .empty {
    width: var(--avatar-size);
    height: var(--avatar-size);
    border: 0.125rem dashed var(--line);
    border-radius: 50%;
  }

  .who {
    display: grid;
    flex: 1 1 4rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  select {
    padding-inline: 0.375rem 0;
    font-size: 0.875rem;
  }
</style>
