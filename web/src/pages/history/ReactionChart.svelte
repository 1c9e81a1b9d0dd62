<!-- @component People's reaction times in races, week by week. Each has a colour and a shape. -->
<script lang="ts">
  import { faceOf } from '../../ui/art/faces';
  import { listOf, locale, nameOf, t } from '../../language';
  import { called } from './people';
  import type { Reactions } from './standings';

  let { weeks, people }: Reactions = $props();

  const MARKS = ['1', '3', '4', '5', '7', '2'].map((card) => faceOf(card));
  const [LEFT, RIGHT, TOP, BOTTOM] = [40, 308, 10, 136];

  const days = $derived(new Intl.DateTimeFormat(locale(), { day: 'numeric', month: 'short' }));
  const drawn = $derived(people.slice(0, MARKS.length));
  const slowest = $derived(Math.max(...drawn.flatMap(({ ms }) => ms.map((each) => each ?? 0))));
  const ceiling = $derived(Math.max(1, Math.ceil(slowest / 500)) * 500);
  const x = (week: number) => LEFT + 10 + ((RIGHT - LEFT - 10) * week) / (weeks.length - 1);
  const y = (ms: number) => BOTTOM - ((BOTTOM - TOP) * ms) / ceiling;
  const rounded = (ms: number) => Math.round(ms / 10) / 100;
  const seconds = (ms: number) => t('in-seconds', { seconds: rounded(ms) });
  const spoken = ({ week, ms }: { week: number; ms: number }) =>
    t('history-reaction-in-week', { day: days.format(weeks[week]), seconds: rounded(ms) });
  const pointsOf = (times: (number | null)[]) =>
    times.flatMap((ms, week) => (ms === null ? [] : [{ week, ms }]));
</script>

<svg class="as-dealt" viewBox="0 0 320 156" aria-hidden="true">
  {#each [0, ceiling / 2, ceiling] as ms (ms)}
    <path class="grid" d="M{LEFT} {y(ms)}H{RIGHT + 8}" />
    <text x={LEFT - 4} y={y(ms) + 4} text-anchor="end">{seconds(ms)}</text>
  {/each}
  <text x={LEFT} y="152">{days.format(weeks[0])}</text>
  <text x={RIGHT + 8} y="152" text-anchor="end">{days.format(weeks.at(-1))}</text>
  {#each drawn as { name, ms }, at (name)}
    {const points = $derived(pointsOf(ms).map((it) => `${x(it.week)} ${y(it.ms)}`))}
    <polyline points={points.join(' ')} stroke={MARKS[at].colour} />
    {#each points as point (point)}
      <path
        class="mark"
        d={MARKS[at].shape}
        fill={MARKS[at].colour}
        transform="translate({point}) scale(.14)"
      />
    {/each}
  {/each}
</svg>
<ul>
  {#each drawn as { name, ms }, at (name)}
    {const points = $derived(pointsOf(ms))}
    <li class="beside">
      <svg viewBox="-55 -55 110 110" aria-hidden="true">
        <path class="mark" d={MARKS[at].shape} fill={MARKS[at].colour} />
      </svg>
      <b>{nameOf(called(name))}</b>
      <span aria-hidden="true">{seconds(points.at(-1)!.ms)}</span>
      <span class="spoken">
        {listOf(points.map(spoken))}
      </span>
    </li>
  {/each}
</ul>

<style>
  text {
    fill: var(--text-soft);
    font-size: 11px;
  }

  .grid {
    stroke: var(--line-soft);
  }

  polyline {
    fill: none;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .mark {
    stroke: var(--ink);
    stroke-width: 10;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
  }

  li {
    position: relative;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  li svg {
    flex: none;
    width: 1.1rem;
  }
</style>
