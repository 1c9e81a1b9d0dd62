<!-- @component The rocket that a call launches across the table. A beaten call's falls back. -->
<script lang="ts">
  import Emblem from '../../ui/art/Emblem.svelte';
  import { look } from './look';

  let { beaten }: { beaten: boolean } = $props();
</script>

<div class={['launch', { beaten }]} aria-hidden="true">
  <div class="rocket">
    <div class="flame"></div>
    <div class="hull"><Emblem {look} /></div>
  </div>
  {#each { length: 7 }, i (i)}<div
      class="smoke"
      style:--side={i - 3}
      style:--puff={(i * 2) % 3}
    ></div>{/each}
</div>

<style>
  .launch {
    --emblem-size: min(42cqw, 42cqh);
    position: absolute;
    inset: auto 0 0;
    z-index: 3;
    display: grid;
    place-items: end center;
    pointer-events: none;
  }

  .launch > * {
    position: relative;
    grid-area: 1 / 1;
    opacity: 0;
  }

  .rocket {
    animation: lift 1400ms cubic-bezier(0.6, 0, 0.9, 0.6);
  }

  .beaten .rocket {
    animation: fizzle 1600ms ease-in-out;
  }

  .hull {
    /* The emblem leans, and a launch goes straight up. */
    rotate: -35deg;
  }

  .flame {
    position: absolute;
    inset: 80% 39% -90%;
    border-radius: 50% 50% 50% 50% / 15% 15% 85% 85%;
    background: linear-gradient(var(--mustard) 25%, var(--orange) 60%, transparent);
  }

  .beaten .flame {
    display: none;
  }

  .smoke {
    width: calc(var(--emblem-size) * (0.4 + var(--puff) * 0.14));
    aspect-ratio: 1;
    border-radius: 50%;
    background: white;
    box-shadow: inset -0.4rem -0.5rem 0 #ccd3ee;
    translate: calc(var(--side) * 70%) 45%;
    animation: billow 1400ms ease-out;
  }

  @keyframes lift {
    from {
      opacity: 1;
    }

    to {
      opacity: 1;
      translate: 0 calc(-100cqh - 100%);
    }
  }

  @keyframes fizzle {
    from {
      opacity: 1;
    }

    50% {
      rotate: 15deg;
      translate: 10% -40cqh;
    }

    to {
      opacity: 1;
      rotate: 170deg;
      translate: 70% 110%;
    }
  }

  @keyframes billow {
    from {
      opacity: 1;
      scale: 0.2;
      translate: 0 45%;
    }

    65% {
      opacity: 1;
      scale: 1.2;
    }
  }
</style>
