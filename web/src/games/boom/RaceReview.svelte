<!-- @component The review of a race: races won, reaction times and Booms missed. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { marked, number, sentences, t } from '../../language';
  import Marked from '../../language/Marked.svelte';
  import type { RaceFindingsProps } from '../../felt/parts';

  let { races, sentenceAt, onshow }: RaceFindingsProps = $props();

  const AT_A_TIME = 30;
  const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  let listed = $state(AT_A_TIME);

  const { won, lost, close, booms, booms_missed: missed } = $derived(races);
  const times = $derived([...races.reactions_ms].sort((a, b) => a - b));
  const median = $derived((times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2);
  const seconds = (ms: number) => t('in-seconds', { seconds: number(ms / 1000, HUNDREDTHS) });
</script>

<div class="panel">
  <h2>{t('boom-review-races')}</h2>
  <b class="display">{t('boom-review-won-of', { won, races: won + lost })}</b>
  <p class="soft">
    {sentences(t('boom-review-race-is'), close > 0 && t('boom-review-close', { count: close }))}
  </p>
</div>

<div class="panel">
  <h2>{t('boom-review-reaction')}</h2>
  {#if times.length}
    <b class="display">{seconds(median)}</b>
    <p class="soft">
      {t('boom-review-quickest', { count: times.length, time: seconds(times[0]) })}
    </p>
  {:else}
    <p class="soft">{t('boom-review-untimed')}</p>
  {/if}
</div>

<div class="panel">
  <h2>{t('boom-review-missed')}</h2>
  <b class="display">{missed.length}</b>
  <p class="soft">
    {t(missed.length ? 'boom-review-scored' : 'boom-review-scored-all', { count: booms })}
  </p>
  {#each missed.slice(0, listed) as event (event)}
    <button onclick={() => onshow(event)}>
      <span>
        <Marked
          message={marked('boom-review-step', {
            step: event,
            sentence: sentenceAt(event + 1),
          })}
        />
      </span>
      <Icon name="eye" />
    </button>
  {/each}
  {#if missed.length > listed}
    <button onclick={() => (listed += AT_A_TIME)}>
      <b>{t('boom-review-more')}</b><Icon name="down" />
    </button>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.5rem;
    align-items: baseline;
    justify-content: space-between;
    padding: 8px 12px;
  }

  .display {
    color: var(--text-accent);
    font-size: 2rem;
  }

  p,
  button {
    width: 100%;
  }

  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
    border-top: 1px solid var(--line-soft);
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
