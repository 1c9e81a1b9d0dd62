<!-- @component The host moves seats up and down, one place a tap. -->
<script lang="ts">
  import Avatar from '../art/Avatar.svelte';
  import Icon from '../art/Icon.svelte';
  import type { Session } from '../net/session.svelte';
  import type { SeatInfo } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';

  let { session, seats, onclose }: { session: Session; seats: SeatInfo[]; onclose: () => void } =
    $props();

  const STEPS = [
    ['up', -1],
    ['down', 1],
  ] as const;

  let list: HTMLElement;
  let said = $state('');

  const nameAt = (seat: number) => seats[seat].name || 'Free seat';

  async function move(seat: number, other: number, way: string) {
    if (!seats[other]) return;
    const done = `${nameAt(seat)} is now in seat ${other + 1}.`;
    const refusal = await session.ask({ type: 'swap-seats', seat, other });
    said = refusal ?? done;
    // The focus goes with the player, so that the same key moves them again.
    if (!refusal) list?.children[other].querySelector<HTMLElement>(`.${way}`)?.focus();
  }
</script>

<Sheet title="Seat order" {onclose}>
  <p class="soft">Play goes down this list. Match it to where you are sitting.</p>
  <ol bind:this={list}>
    {#each seats as { avatar, bot, free }, seat (seat)}
      <li>
        <span class="display">{seat + 1}</span>
        {#if !free}<Avatar {avatar} bot={bot !== null} />{/if}
        <b>{nameAt(seat)}</b>
        <div>
          {#each STEPS as [way, step] (way)}
            <button
              class="button round {way}"
              aria-label="Move {nameAt(seat)} {way}"
              aria-disabled={!seats[seat + step]}
              onclick={() => move(seat, seat + step, way)}
            >
              <Icon name={way} />
            </button>
          {/each}
        </div>
      </li>
    {/each}
  </ol>
  <p class="spoken" role="status">{said}</p>
</Sheet>

<style>
  ol {
    --avatar-size: 36px;
    display: grid;
    gap: 0.375rem;
    margin: 0;
    padding: 0;
  }

  li,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
    align-items: center;
  }

  div {
    margin-inline-start: auto;
  }

  span {
    width: 1ch;
    color: var(--text-soft);
  }

  b {
    flex: 1 1 4rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
