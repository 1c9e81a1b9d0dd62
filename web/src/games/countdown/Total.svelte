<!-- @component The hand's total, what the chosen cards would leave, and how many of them go. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import type { CountdownView } from '../../protocol';
  import type { Group } from './turn';

  interface Props {
    view: CountdownView;
    cards: Group | null;
    /** How many of the chosen number could go. */
    most: number;
    recount: (count: number) => void;
  }

  let { view, cards, most, recount }: Props = $props();
</script>

<div class="total">
  {#snippet stepper(icon: 'minus' | 'plus', label: string, step: number)}
    {#if cards && most > 1}
      {const count = $derived(cards.count + step)}
      {const allowed = $derived(count >= 1 && count <= most)}
      <button
        class="button round"
        aria-label={label}
        aria-disabled={!allowed}
        onclick={() => allowed && recount(count)}
      >
        <Icon name={icon} />
      </button>
    {/if}
  {/snippet}
  {@render stepper('minus', t('countdown-one-fewer'), -1)}
  <p>
    <span><small>{t('countdown-total')}</small> <b class="display">{view.total}</b></span>
    {#if cards}
      <span class="after">
        <small>{t('countdown-after')}</small>
        <b class="display">{view.total - +cards.card * cards.count}</b>
      </span>
    {:else}
      <span class="goal">
        <small>{t('countdown-get-down-to')}</small> <b class="display">{view.rules.call_at}</b>
      </span>
    {/if}
  </p>
  {@render stepper('plus', t('countdown-one-more'), 1)}
</div>

<style>
  .total {
    display: flex;
    grid-area: total;
    gap: 0.25rem;
    align-items: center;
    justify-content: center;
    justify-self: end;
    width: 13.25em;
    max-width: 100%;
    min-height: var(--target);
  }

  p {
    display: flex;
    flex: 1;
    justify-content: space-evenly;
    padding: 0.125em 0;
    border: var(--border);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--cream);
    text-align: center;
  }

  small {
    display: block;
    font-size: 0.6875em;
    font-weight: 700;
    line-height: 1.1;
  }

  b {
    display: block;
    font-size: 1.5em;
    line-height: 1;
  }

  .after {
    color: var(--mustard);
  }

  .goal {
    color: var(--teal);
  }

  @container table (width < 20rem) {
    .round {
      min-width: 48px;
      min-height: 48px;
    }
  }
</style>
