<!-- @component The other players, clockwise from this seat. A spectator sees them all. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameState } from '../games/game';
  import SeatBadge from './SeatBadge.svelte';

  interface Props {
    now: GameState;
    /** The seat that everyone is waiting for. */
    turn: number | null;
    /** What stands under each name. */
    figures: Snippet<[number]>;
  }

  let { now, turn, figures }: Props = $props();

  const { seats } = $derived(now.table);
  const others = $derived(
    seats
      .map((_, step) => ((now.view.seat ?? 0) + step) % seats.length)
      .filter((seat) => seat !== now.view.seat),
  );
</script>

<ul class={{ crowded: others.length > 3 }} aria-label="Players">
  {#each others as seat (seat)}
    <li data-seat={seat}>
      <SeatBadge {seat} turn={seat === turn}>
        <div class="figures">{@render figures(seat)}</div>
      </SeatBadge>
    </li>
  {/each}
</ul>

<style>
  ul {
    --avatar-size: 1.875rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 0.25rem;
    justify-content: center;
    margin: 0;
    padding: 0.3125rem 0 0;
    list-style: none;
  }

  li {
    flex: 1 1 0;
    min-width: 0;
    max-width: 11rem;
  }

  @container table (width < 60rem) {
    /* The picture shrinks to the name's line, and the figures take the whole width under both. */
    .crowded {
      --avatar-size: 1.125rem;
      --name-size: 0.75rem;
    }

    .crowded li > :global(*) {
      align-items: start;
      gap: 0.125rem;
      padding: 0.125rem 0.1875rem;
    }

    .crowded .figures {
      margin: 0.25rem 0 0 -1.25rem;
    }
  }

  @container table (width < 38rem) {
    .crowded li {
      flex: 0 0 calc(25% - 0.1875rem);
    }
  }

  @container table (width >= 60rem) and (height >= 32rem) {
    ul {
      --avatar-size: 3rem;
      --name-size: 1rem;
      gap: 0.5rem;
      font-size: 1.25rem;
    }

    li {
      max-width: 13rem;
    }
  }
</style>
