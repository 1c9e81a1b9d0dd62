<!-- @component The page at `/daily`: one try at each game, on the same cards as everyone else. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Emblem from '../../ui/art/Emblem.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import { address } from '../../address/links';
  import { dayAfter, isDate, isDone, loadDays, noteTry, streakOf, today } from '../../device/days';
  import { gamesOf, type Game } from '../../games/catalog';
  import { lookOf } from '../../games/looks';
  import { t } from '../../language';
  import { Opener } from '../../features/loading/opener.svelte';
  import { deviceSecret, loadProfile } from '../../device/profile';
  import { keepTicket } from '../../device/tickets';
  import { api, warmUp } from '../../net/api';
  import { nameOrNone } from '../../net/reader';
  import type { Catalog } from '../../protocol';
  import { replacePage } from '../../address/route.svelte';
  import { notify } from '../../ui/notify.svelte';
  import Page from '../../ui/Page.svelte';
  import Begun from './Begun.svelte';
  import DayResult from '../../features/daily/DayResult.svelte';
  import { currentDate } from '../../features/daily/days.svelte';
  import { nameOfDay, weekdayOf } from '../../features/daily/words';

  let { catalog }: { catalog: Catalog } = $props();

  /** A day that was missed can be made up for so long. */
  const WEEK = [-6, -5, -4, -3, -2, -1, 0];

  /** A friend's date can be so far ahead of ours. */
  const AHEAD = 2;

  const latest = $derived(today(currentDate()));
  const linked = new URLSearchParams(address().search).get('date');
  const dealt = (day: string) => isDate(day) && day <= dayAfter(today(), AHEAD);
  if (linked !== null && !dealt(linked)) onMount(() => notify(t('daily-no-such-day')));
  /** Until another day is chosen, the page follows the date. */
  let chosen = $state(linked !== null && dealt(linked) ? linked : null);
  const date = $derived(chosen ?? latest);
  const days = $derived(loadDays());
  const streak = $derived(streakOf(days, currentDate()));
  const opener = new Opener();
  $effect(warmUp);

  async function deal(game: Game, day: string): Promise<string> {
    const { name, avatar } = loadProfile();
    const seat = { date: day, ...nameOrNone(name), avatar, device: deviceSecret() };
    const { code, token } = await api.openDaily({ game: game.name, asked: seat });
    const begun = loadDays()[day]?.[game.name]?.code;
    if (begun) return begun; // by another tab, meanwhile
    keepTicket({ code, token });
    noteTry(day, game.name, { code, zone: new Date().getTimezoneOffset() });
    return code;
  }

  function choose(day: string) {
    chosen = day === latest ? null : day;
    replacePage('/daily', chosen ? `?date=${chosen}` : '');
  }

  const play = (game: Game) =>
    opener.enter(async () => loadDays()[date]?.[game.name]?.code ?? deal(game, date));
</script>

<Page title={t('daily-title')} narrow>
  <section class="panel column">
    <h2 class="flow">
      <Icon name="rocket" />
      {streak ? t('daily-streak', { count: streak }) : t('daily-start-streak')}
    </h2>
    <p class="soft">
      {t('daily-help')}
    </p>
    <div class="week" role="group" aria-label={t('daily-week')}>
      {#each WEEK.map((back) => dayAfter(latest, back)) as day (day)}
        {const done = $derived(isDone(days, day))}
        <button
          class={['display', { done }]}
          aria-pressed={day === date}
          onclick={() => choose(day)}
        >
          <small>{weekdayOf(day)}</small>
          {#if done}<Icon name="check" />{:else}{Number(day.slice(8))}{/if}
          <span class="spoken">
            {done ? t('daily-day-played', { day: nameOfDay(day) }) : nameOfDay(day)}
          </span>
        </button>
      {/each}
    </div>
  </section>
  {#each gamesOf(catalog).filter(({ daily }) => daily) as game (`${game.name} ${date}`)}
    {const { code, outcome } = $derived(days[date]?.[game.name] ?? {})}
    <section class="panel column" aria-label={game.title}>
      <h2 class="flow">
        <Emblem look={lookOf(game.name)} />
        {game.title} <small>{nameOfDay(date)}</small>
      </h2>
      {#if outcome}
        <DayResult {game} {date} />
      {:else if code && !opener.busy}
        <Begun {game} {date} {code} />
      {:else}
        <button class="button primary" data-daily={game.name} onclick={() => play(game)}>
          <Icon name="play" />
          {t('daily-play', { game: game.title })}
        </button>
      {/if}
    </section>
  {/each}
</Page>

<style>
  section {
    gap: 0.5rem;
    padding: 10px 12px 14px;
  }

  h2 {
    --emblem-size: 2.25rem;
    gap: 0 0.5rem;
  }

  h2 small {
    margin-inline-start: auto;
    color: var(--text-soft);
    font-size: 1rem;
  }

  .week {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(2.25rem, 1fr));
    gap: 2px;
    margin-inline: -6px;
  }

  .week button {
    position: relative;
    display: grid;
    place-items: center;
    min-height: 3.25rem;
    padding-block: 0.25rem;
    border: 0.1875rem solid transparent;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 1.25rem;
  }

  .week small {
    font-size: 0.75rem;
  }

  .week .done {
    background: var(--lime);
    color: var(--ink);
  }

  .week [aria-pressed='true'] {
    border-color: var(--text);
  }
</style>
