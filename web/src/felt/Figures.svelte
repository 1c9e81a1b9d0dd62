<!-- @component A seat's score and its count of cards, on one line. -->
<script lang="ts">
  import Icon from '../ui/art/Icon.svelte';
  import { t } from '../language';

  interface Props {
    score: number;
    /** The score that wins, where one does. */
    goal?: number;
    /** Whether the score counts rounds won, not points. */
    wins?: boolean;
    /** Without it, the goal is spelled out in its place. */
    cards?: number;
  }

  let { score, goal, wins, cards }: Props = $props();
</script>

<p class="display">
  <span>
    <Icon name={wins ? 'crown' : 'star'} /><span class="spoken">
      {t(wins ? 'table-wins' : 'table-points')}
    </span>
    {score}
  </span>
  {#if cards !== undefined}
    <span class="cards">
      <Icon name="cards" /><span class="spoken">{t('table-cards')}</span>
      {cards}
    </span>
  {:else if goal}
    <span class="cards">{t('table-of-goal', { goal })}</span>
  {/if}
</p>
{#if goal}
  <div class="track"><div style:width="{Math.min(100, (100 * score) / goal)}%"></div></div>
{/if}

<style>
  p {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.15em;
    justify-content: space-between;
    font-size: 0.875em;
    letter-spacing: 0;
    white-space: nowrap;
  }

  p :global(svg) {
    width: 0.85em;
    color: var(--text-accent);
  }

  .cards,
  .cards :global(svg) {
    color: var(--text-soft);
  }

  .track {
    height: 0.1875em;
    border-radius: 1em;
    background: var(--well);
  }

  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--orange);
    transition: width 500ms;
  }
</style>
