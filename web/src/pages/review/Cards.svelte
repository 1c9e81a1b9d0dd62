<!-- @component A labelled row of cards. A long one is fanned, so that each corner still shows. -->
<script lang="ts">
  import Card from '../../ui/art/Card.svelte';
  import { lookOf } from '../../games/looks';
  import { reviewPartsOf } from '../../games/review';
  import { t } from '../../language';
  import type { View } from '../../protocol';
  import type { Row } from '../../felt/spread';

  let { view, label, cards }: Row & { view: View } = $props();

  const MOST_SIDE_BY_SIDE = 7;
</script>

<div class="as-read" role="group" aria-label={label}>
  <small aria-hidden="true">{label}</small>
  <div class={['cards as-dealt', { fanned: cards.length > MOST_SIDE_BY_SIDE }]}>
    {#each cards as card, at (at)}
      <Card look={lookOf(view.game)} {card} mark={reviewPartsOf(view.game).markOf(card, view)} />
    {:else}
      <span class="gap"><span class="spoken">{t('review-empty')}</span></span>
    {/each}
  </div>
</div>

<style>
  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: calc(var(--display-leading) + 0.2);
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 2px;
  }

  .fanned {
    padding-inline-end: calc(var(--card-width) * 0.55);
  }

  .fanned > :global(*) {
    margin-inline-end: calc(var(--card-width) * -0.55);
  }

  .gap {
    position: relative;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border: 2px dashed var(--line-soft);
    border-radius: calc(var(--card-width) * 0.12);
  }
</style>
