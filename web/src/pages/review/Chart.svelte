<!-- @component A seat's chance of winning through the game, drawn and in words. -->
<script lang="ts">
  import { t, type Name } from '../../language';
  import type { Review } from '../../protocol';
  import type { Film } from './film.svelte';
  import { percent } from './words';

  interface Props {
    review: Review;
    film: Film;
    players: Name[];
    step: number;
    onshow: (step: number) => void;
  }

  let { review, film, players, step, onshow }: Props = $props();

  const { chances, mistakes } = $derived(review);
  const across = (at: number) => (100 * at) / film.replay.events;

  // A move's chance stands at the step that shows it made.
  const points = $derived(
    chances.map(({ event, chance }) => ({
      event,
      chance,
      x: across(event + 1),
      y: 100 - 100 * chance,
    })),
  );
  const line = $derived(points.length ? `M0 ${points[0].y}${points.map(lineTo).join('')}` : '');
  const summary = $derived.by(() => {
    const all = chances.map(({ chance }) => chance);
    if (!all.length) return t('review-no-chances');
    const [first, last, low, high] = [all[0], all.at(-1)!, Math.min(...all), Math.max(...all)];
    return t('review-chances', {
      first: percent(first),
      last: percent(last),
      low: percent(low),
      high: percent(high),
    });
  });
  let listed = $state(false);

  function lineTo({ x, y }: { x: number; y: number }) {
    return `L${x} ${y}`;
  }

  function tap({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const away = ({ x }: { x: number }) => Math.abs(x - (100 * (clientX - left)) / width);
    const [nearest] = [...points].sort((a, b) => away(a) - away(b));
    if (nearest) onshow(nearest.event + 1);
  }
</script>

<div class="chart as-dealt">
  <div class="axis" aria-hidden="true">
    {#each [1, 0.5, 0] as chance (chance)}<span>{percent(chance)}</span>{/each}
  </div>
  <!-- The list below does the same for a keyboard. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div class="plot" role="img" aria-label={t('review-chart', { summary })} onclick={tap}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#if line}<path class="area" d="{line}V100H0z" />{/if}
      <path class="even" d="M0 50h100" />
      <path class="now" d="M{across(step)} 0v100" />
      <path class="line" d={line} />
    </svg>
    {#each mistakes as { event }, rank (event)}
      {const point = $derived(points.find((each) => each.event === event))}
      <b class="display" style:left="{point?.x}%" style:top="{point?.y}%">{rank + 1}</b>
    {/each}
  </div>
</div>

<details bind:open={listed}>
  <summary class="soft">{summary}</summary>
  {#if listed}
    {#each chances as { event, chance } (event)}
      <button onclick={() => onshow(event + 1)}>
        <b>{percent(chance)}</b>
        {film.sentence(event + 1, players)}
      </button>
    {/each}
  {/if}
</details>

<style>
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
    height: clamp(88px, 20vh, 160px);
  }

  .axis {
    display: grid;
    align-content: space-between;
    color: var(--text-soft);
    font-size: 12px;
    line-height: 1;
    text-align: end;
  }

  .plot {
    position: relative;
    border-radius: 6px;
    background: var(--night);
    cursor: pointer;
  }

  svg {
    position: absolute;
    inset: 4px 0;
    width: 100%;
    height: calc(100% - 8px);
    overflow: visible;
    fill: none;
    stroke-linejoin: round;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .area {
    fill: var(--teal);
    opacity: 0.3;
  }

  .even {
    stroke: var(--cream);
    stroke-dasharray: 3 5;
    opacity: 0.5;
  }

  .now {
    stroke: var(--mustard);
    stroke-width: 2;
  }

  .line {
    stroke: var(--teal);
    stroke-width: 3;
  }

  .plot b {
    position: absolute;
    display: grid;
    place-content: center;
    width: 22px;
    height: 22px;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--orange);
    color: var(--ink);
    font-size: 14px;
    translate: -50% -50%;
  }

  details {
    margin-block: -0.5rem;
  }

  summary {
    align-content: center;
    min-height: var(--target);
    cursor: pointer;
  }

  button {
    display: grid;
    grid-template-columns: 3rem 1fr;
    align-items: center;
    width: 100%;
    min-height: var(--target);
    border-top: 1px solid var(--line-soft);
    font-size: 0.875rem;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
