<!-- @component A game's picture: fuse, blast or rocket. As wide as `--emblem-size`. -->
<script lang="ts">
  import type { GameName } from '../games/game';
  import { burst } from './shapes';

  let { game }: { game: GameName } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true">
  {#if game === 'boom'}
    <path d="M60 34q6-18 20-14" fill="none" stroke-width="9" />
    <path d="M60 34q6-18 20-14" fill="none" stroke="var(--cream)" stroke-width="4" />
    <path d="m50 27 19 12-8 12-19-12z" fill="var(--teal)" />
    <circle cx="41" cy="65" r="31" fill="#43529f" />
    <path d="M20 62q2-14 15-18M21 72v.1" fill="none" stroke="var(--cream)" stroke-width="5" />
    <path d={burst(8, 16, 7)} transform="translate(82 18)" fill="var(--mustard)" />
  {:else if game === 'kaboom'}
    <g transform="translate(50 50)">
      <path d={burst(11, 48, 30)} fill="var(--red)" />
      <path d={burst(9, 32, 19)} transform="rotate(14)" fill="var(--mustard)" />
      <path d={burst(7, 16, 9)} fill="var(--cream)" stroke="none" />
    </g>
  {:else}
    <g transform="rotate(35 50 50)">
      <path d="M40 72q-4 16 10 32 14-16 10-32z" fill="var(--mustard)" />
      <path d="M36 46Q18 58 22 82l17-12M64 46q18 12 14 36L61 70" fill="var(--orange)" />
      <path d="M50-4q28 28 12 78H38Q22 24 50-4z" fill="var(--cream)" />
      <path d="M50-4q11 11 15 25H35q4-14 15-25z" fill="var(--orange)" />
      <circle cx="50" cy="38" r="8" fill="var(--sky)" />
      <path d="M50 58v22" stroke-width="4" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--emblem-size, 4rem);
    height: var(--emblem-size, 4rem);
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
