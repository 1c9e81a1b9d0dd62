<!-- @component One bot, with its habit and its rating. A tap deals a game against it. -->
<script lang="ts">
  import { figureOf } from '../../features/rating/figure';
  import { t } from '../../language';
  import Avatar from '../../ui/art/Avatar.svelte';
  import Icon from '../../ui/art/Icon.svelte';
  import type { Rival } from './rivals';

  let { rival, onplay }: { rival: Rival; onplay: (bot: string) => void } = $props();

  const { bot, name, habit, rating, beaten, next } = $derived(rival);
</script>

<button class={['panel', { next }]} data-rival={bot} onclick={() => onplay(bot)}>
  <Avatar {bot} />
  <span class="words">
    <span class="display">
      {name}
      {#if beaten}<small class="beaten"><Icon name="check" />{t('ladder-beaten')}</small>{/if}
      {#if next}<small>{t('ladder-next')}</small>{/if}
    </span>
    {habit}
  </span>
  <span class="rating display">{figureOf(rating)}<Icon name="play" /></span>
</button>

<style>
  button {
    --avatar-size: 48px;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    width: 100%;
    padding: 4px 0.5rem 4px 4px;
    color: var(--text);
    text-align: start;
    transition: translate 120ms;
  }

  button:hover {
    translate: 0 -2px;
  }

  .next {
    border-color: var(--ink);
    background: var(--mustard);
    color: var(--ink);
  }

  .words {
    display: grid;
    flex: 1 1 7rem;
    font-size: 0.8125rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .words > .display {
    font-size: 1.125rem;
  }

  small {
    display: inline-block;
    padding: 0.0625rem 0.375rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--cream);
    font-size: 0.75rem;
    vertical-align: 0.125rem;
  }

  .beaten {
    background: var(--lime);
    color: var(--ink);
  }

  .rating {
    display: grid;
    justify-items: center;
    font-size: 0.9375rem;
  }
</style>
