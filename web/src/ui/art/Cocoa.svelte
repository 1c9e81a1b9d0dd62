<!-- @component A sleepy mug of cocoa, ringed like a planet. It fills its box. -->
<script lang="ts">
  import { burst } from './shapes';

  const STARS = [
    [34, 52, 10],
    [62, 18, 5],
    [206, 30, 8],
    [224, 150, 6],
    [16, 104, 5],
  ];
</script>

<svg viewBox="0 0 240 200" aria-hidden="true">
  {#each STARS as [x, y, size] (x)}
    <path d={burst(4, size, size / 3.5, x, y)} fill="var(--orange)" stroke="none" />
  {/each}
  <circle cx="120" cy="104" r="84" fill="var(--night)" />
  <path class="ring" d="M10 140a110 24 0 0 1 220 0" />
  {#each [94, 116, 138] as x, at (x)}
    <path class="steam" d="M{x} 72q-8-8 0-16t0-16" style:animation-delay="{at * -900}ms" />
  {/each}
  <path d="M156 98h10a20 20 0 0 1 0 40h-12v-11h12a9 9 0 0 0 0-18h-10z" fill="var(--cream)" />
  <path d="M74 88h84v42q0 30-30 30h-24q-30 0-30-30z" fill="var(--orange)" />
  <ellipse cx="116" cy="88" rx="42" ry="9" fill="var(--cream)" />
  <ellipse cx="116" cy="89" rx="32" ry="4.5" fill="#7a4022" stroke="none" />
  <path d="M92 118q7 7 14 0M126 118q7 7 14 0M110 133q6 5 12 0" fill="none" />
  <path class="ring" d="M10 140a110 24 0 0 0 220 0" />
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ring {
    fill: none;
    stroke: var(--teal);
    stroke-width: 8;
    transform: rotate(-9deg);
    transform-origin: 120px 140px;
  }

  .steam {
    fill: none;
    stroke: var(--cream);
    stroke-width: 5;
    animation: waft 2.7s infinite ease-in-out;
  }

  @keyframes waft {
    0% {
      opacity: 0;
      translate: 0 5px;
    }
    40% {
      opacity: 1;
    }
    100% {
      opacity: 0;
      translate: 0 -8px;
    }
  }
</style>
