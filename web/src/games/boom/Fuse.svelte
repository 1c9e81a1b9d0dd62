<!-- @component The count, huge on a bomb whose fuse burns from 5 down to 1. 320 by 210 units. -->
<script lang="ts">
  import { faceOf } from '../../ui/art/faces';
  import Glyph from '../../ui/art/Glyph.svelte';
  import { burst } from '../../ui/art/shapes';
  import { t } from '../../language';
  import type { BoomView } from '../../protocol';
  import { look } from './look';

  let { view, hidden }: { view: BoomView; hidden: boolean } = $props();

  const STEP = 58;
  const WAVE = `M32 30${`c20-22 38 22 ${STEP} 0`.repeat(4)}`;
  const TAIL = 'M264 30c50-14 52 40 2 58';

  const count = $derived(hidden ? 0 : view.count);
  const burnt = $derived(count ? 5 - count : 0);
  const paused = $derived(view.paused_by !== null);
</script>

<svg
  viewBox="0 0 320 210"
  role="img"
  aria-label={count ? t('boom-count-is', { count }) : t('boom-no-count-yet')}
>
  <path class="ash" d={WAVE} />
  {#each ['edge', 'rope'] as layer (layer)}
    <path class={layer} d={TAIL} />
    <path class={[layer, 'burning']} d={WAVE} pathLength="4" style:stroke-dashoffset={-burnt} />
  {/each}
  {#if count}
    <g class="spark" style:translate="{32 + burnt * STEP}px 30px">
      {#key count}
        <path d={burst(10, 30, 20)} fill="var(--orange)" />
        <path d={burst(8, 27, 18)} fill="var(--mustard)" stroke="none" />
      {/key}
    </g>
  {/if}
  {#each [5, 4, 3, 2, 1] as number, place (number)}
    <g class={{ spent: place < burnt }} transform="translate({32 + place * STEP} 30)">
      <circle r="15" fill={number === count ? 'var(--cream)' : faceOf(`${number}`).colour} />
      <text y="7.5" font-size="22">{number}</text>
    </g>
  {/each}

  <g transform="translate(208 136)">
    <g class={{ primed: count === 1 && !view.sheltered }}>
      <rect
        x="-17"
        y="-82"
        width="34"
        height="24"
        rx="4"
        transform="rotate(50)"
        fill="var(--teal)"
      />
      <circle cx="4" cy="4" r="68" fill="var(--shade)" stroke="none" />
      <circle data-bomb r="68" fill="var(--night)" />
      <path class="shine" d="M-56-14q5-22 24-34M-58 0v.1" />
      {#key count}
        {#if count}
          <text class="count" y="43" style:fill={faceOf(`${count}`).colour}>{count}</text>
        {/if}
      {/key}
    </g>
    {#if view.sheltered}<circle class="dome" r="72" />{/if}
    {#each [view.sheltered && 'shelter', paused && 'pause'] as const as sign, place (place)}
      {#if sign}
        <g transform="translate(78 {48 - place * 50})">
          <circle r="22" fill={faceOf(sign, look.specials).colour} />
          <Glyph name={sign} x={0} y={0} size={28} />
        </g>
      {/if}
    {/each}
  </g>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    color: var(--ink);
    font-family: var(--font-display);
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
    text-anchor: middle;
    user-select: none;
  }

  text {
    fill: var(--ink);
    stroke: none;
  }

  .ash,
  .edge,
  .rope,
  .shine {
    fill: none;
  }

  .ash {
    stroke: var(--line-soft);
    stroke-width: 4;
    stroke-dasharray: 0 8;
    stroke-linecap: round;
  }

  .edge {
    stroke-width: 11;
  }

  .rope {
    stroke: #e9b872;
    stroke-width: 6;
  }

  .burning {
    stroke-dasharray: 4 5;
    transition: stroke-dashoffset 250ms;
  }

  .spark {
    transition: translate 250ms;
  }

  /* Moving SVG keeps the main thread busy, so it stops soon and leaves that to taps. */
  .spark path {
    animation: flicker 600ms steps(3);
  }

  .spark path + path {
    animation-direction: reverse;
  }

  .spent circle {
    fill: var(--well);
    stroke: var(--line-soft);
  }

  .spent text {
    fill: var(--text-soft);
  }

  .shine {
    stroke: var(--cream);
    stroke-width: 5;
    stroke-linecap: round;
    opacity: 0.7;
  }

  .count {
    font-size: 124px;
    stroke: var(--ink);
    stroke-width: 8;
    paint-order: stroke;
    animation: swell 200ms var(--spring);
  }

  .dome {
    fill: color-mix(in srgb, var(--lime) 18%, transparent);
    stroke: var(--lime);
    stroke-width: 7;
    animation: swell 250ms var(--spring);
  }

  .primed {
    animation: tremble 240ms steps(2) 4 alternate;
  }

  @keyframes flicker {
    to {
      rotate: 50deg;
      scale: 1.12;
    }
  }

  @keyframes swell {
    from {
      scale: 0.6;
    }
  }

  @keyframes tremble {
    from {
      rotate: -2deg;
    }

    to {
      rotate: 2deg;
    }
  }
</style>
