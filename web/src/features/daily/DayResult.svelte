<!-- @component How a deal of the day went, beside the expert's game with the same cards. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { href } from '../../address/links';
  import { noteTry, streakOf, loadDays } from '../../device/days';
  import { partsOf } from '../../games';
  import type { Game } from '../../games/catalog';
  import { sentences, t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import type { Outcome } from '../../protocol';
  import { go } from '../../address/route.svelte';
  import Share from '../../ui/Share.svelte';
  import { currentDate } from './days.svelte';
  import { nameOfDay } from './words';

  let { game, date }: { game: Game; date: string } = $props();

  const { outcome, expert } = $derived(loadDays()[date]?.[game.name] ?? {});
  const streak = $derived(streakOf(loadDays(), currentDate()));
  const wanted = $derived(Boolean(outcome && !expert));
  let problem = $state<string | null>(null);

  const inWords = (it: Outcome) => partsOf(game.name).outcomeInWords(it);

  async function askExpert(name: string, day: string) {
    problem = null;
    try {
      noteTry(day, name, { expert: (await api.expertsDeal({ game: name, day })).outcome });
    } catch (error) {
      problem = sentenceOf(error);
    }
  }

  $effect(() => {
    if (wanted) askExpert(game.name, date);
  });
</script>

{#if outcome}
  <dl>
    <dt>{t('you')}</dt>
    <dd>{inWords(outcome)}</dd>
    <dt>{t('daily-expert')}</dt>
    <dd aria-live="polite">{expert ? inWords(expert) : (problem ?? t('daily-expert-playing'))}</dd>
  </dl>
  <div class="row">
    <Share
      gold
      label={t('daily-share')}
      text={sentences(
        t('daily-share-text', {
          game: game.title,
          day: nameOfDay(date),
          outcome: inWords(outcome),
        }),
        streak > 1 && t('daily-share-streak', { count: streak }),
      )}
      url={new URL(href(`/daily?date=${date}`), location.href).href}
    />
    {#if expert}
      <button class="button" onclick={() => go(`/review?expert=${game.name}&date=${date}`)}>
        <Icon name="eye" />
        {t('daily-watch')}
      </button>
    {:else if problem}
      <button class="button" onclick={() => askExpert(game.name, date)}>{t('try-again')}</button>
    {/if}
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 0.75rem;
    align-items: baseline;
  }

  dt {
    font-family: var(--font-display);
  }
</style>
