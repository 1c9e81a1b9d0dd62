<!-- @component Another player, with the backs of their cards where there is room for them. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Card from '../ui/art/Card.svelte';
  import type { GameView } from './game';
  import { getLook } from './look';
  import SeatBadge from './SeatBadge.svelte';

  let { view, children, ...badge }: ComponentProps<typeof SeatBadge> & { view: GameView } =
    $props();

  const look = getLook();

  const held = $derived(view.hand_sizes[badge.seat]);
</script>

<div class="rival" data-seat={badge.seat}>
  <div class="fan" aria-hidden="true" style:--spread={Math.min(0.55, 2.6 / (held || 1))}>
    {#each { length: held }, at}
      <span style:--along={at - (held - 1) / 2}><Card look={look()} card={null} /></span>
    {/each}
  </div>
  <SeatBadge {...badge}><div class="figures">{@render children?.()}</div></SeatBadge>
</div>

<style>
  .rival {
    --avatar-size: 1.875em;
  }

  .fan {
    --card-width: 2em;
    display: none;
    height: 2.1em;
    place-items: start center;
  }

  span {
    grid-area: 1 / 1;
    translate: calc(var(--along) * var(--spread) * 60%);
    rotate: calc(var(--along) * var(--spread) * 14deg);
    transform-origin: 50% 130%;
    transition: 250ms;
  }

  /* The picture shrinks to the name's line, and the figures take the whole width under both. */
  @container seat (width < 6.5em) {
    .rival {
      --avatar-size: 1.125em;
      --name-size: 0.75em;
    }

    .rival > :global([role='group']) {
      gap: 0.125em;
      align-items: start;
      padding: 0.125em 0.1875em;
    }

    .figures {
      margin-top: 0.25em;
      margin-inline-start: -1.25em;
    }
  }

  @container table (height >= 38rem) {
    .fan {
      display: grid;
    }
  }

  @container table (width >= 44rem) and (height >= 32rem) {
    .rival {
      --line-soft: var(--line);
    }

    .fan {
      --card-width: 2.7em;
      display: grid;
      height: 2.9em;
    }

    @container seat (width >= 10em) {
      .rival {
        --avatar-size: 2.5em;
        --name-size: 0.9em;
      }

      .figures {
        font-size: 1.2em;
      }
    }
  }
</style>
