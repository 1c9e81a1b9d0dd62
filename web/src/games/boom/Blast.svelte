<!-- @component A Boom going off over the bomb, in the fuse's units. It clears by itself. -->
<script lang="ts">
  import { burst } from '../../ui/art/shapes';
  import { t } from '../../language';

  let { points }: { points: number } = $props();

  const SHARDS = ['red', 'mustard', 'teal', 'sky', 'violet'];
</script>

<svg viewBox="-208 -136 320 210" aria-hidden="true">
  {#each { length: 10 }, i (i)}
    <g transform="rotate({i * 36 + 10})">
      <path class="shard" d={burst(4, 11, 4)} fill="var(--{SHARDS[i % SHARDS.length]})" />
    </g>
  {/each}
  <g class="cloud">
    <path d={burst(13, 104, 70)} fill="var(--red)" />
    <path d={burst(11, 86, 60)} fill="var(--orange)" stroke="none" transform="rotate(9)" />
    <path d={burst(9, 70, 48)} fill="var(--mustard)" stroke="none" />
    <text class="as-read" y="2" font-size="48">{t('boom-blast')}</text>
    <text y="42" font-size="38">+{points}</text>
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    opacity: 0;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linejoin: round;
    pointer-events: none;
    animation: clear 1100ms;
  }

  text {
    fill: var(--cream);
    font-family: var(--font-display);
    stroke-width: 8;
    paint-order: stroke;
    text-anchor: middle;
  }

  .cloud {
    rotate: -8deg;
    animation: burst 320ms 100ms var(--spring) backwards;
  }

  .shard {
    stroke-width: 2;
    animation: scatter 800ms 100ms ease-out both;
  }

  @keyframes clear {
    0%,
    80% {
      opacity: 1;
    }
  }

  @keyframes burst {
    from {
      rotate: 30deg;
      scale: 0;
    }
  }

  @keyframes scatter {
    to {
      translate: 0 -150px;
      rotate: 200deg;
    }
  }
</style>
