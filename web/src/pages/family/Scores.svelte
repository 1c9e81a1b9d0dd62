<!-- @component The standings and today's scoreboard. The server works both out, so all see the same. -->
<script lang="ts">
  import { linkTo } from '../../address/route.svelte';
  import { gameNamed, gamesOf } from '../../games/catalog';
  import { listOf, nameOf, t } from '../../language';
  import type { Catalog, FamilyPage, FamilyStanding } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Bars from '../history/Bars.svelte';

  let { catalog, page }: { catalog: Catalog; page: FamilyPage } = $props();

  let only = $state('all');
  const played = $derived(gamesOf(catalog).filter(({ name }) => page.by_game[name]?.length));
  const standings = $derived(page.by_game[only] ?? page.standings);

  function barOf({ name, wins, played, streak }: FamilyStanding) {
    const run = streak > 1 ? [t('family-in-a-row', { number: streak })] : [];
    const words = listOf([t('history-wins-in-games', { wins, played }), ...run]);
    return { name: nameOf(name), strong: wins, whole: played, words };
  }
</script>

<section class="panel column">
  <h2>{t('history-standings')}</h2>
  {#if played.length > 1}
    <Choice
      label={t('history-which-game')}
      options={['all', ...played.map(({ name }) => name)]}
      value={only}
      wordOf={(name) => (name === 'all' ? t('history-all') : gameNamed(catalog, name).title)}
      onchange={(chosen) => (only = chosen)}
    />
  {/if}
  {#if standings.length}
    <Bars label={t('history-standings')} bars={standings.map(barOf)} colour="var(--mustard)" />
  {:else}
    <p class="soft">{t('history-empty-title')}</p>
  {/if}
</section>

<section class="panel column">
  <header class="apart">
    <h2>{t('daily-title')}</h2>
    <a class="button" {...linkTo('/daily')}><Icon name="star" /> {t('home-play')}</a>
  </header>
  {#each gamesOf(catalog) as { name, title } (name)}
    {const scores = $derived(page.daily.filter(({ game }) => game === name))}
    {#if scores.length}
      <h3>{title}</h3>
      <ol aria-label={title}>
        {#each scores as { member, name, won, score } (member)}
          <li class="apart">
            <b>{nameOf(name)}</b>
            <span class="soft">
              {t(won ? 'won-with-points' : 'lost-with-points', { count: score })}
            </span>
          </li>
        {/each}
      </ol>
    {/if}
  {/each}
  {#if !page.daily.length}<p class="soft">{t('family-no-daily')}</p>{/if}
</section>

<style>
  section {
    padding: 10px 14px 14px;
  }

  h2 {
    font-size: 1.25rem;
  }

  h3 {
    color: var(--text-accent);
    font-size: 1rem;
  }
</style>
