<!-- @component How to play, under whichever house rules differ tonight. -->
<script lang="ts">
  import { rulesPage, t } from '../../language';
  import type { GameInfo } from '../../protocol';
  import Sheet from '../../ui/Sheet.svelte';
  import { changed, type Rules } from './house';
  import RuleList from './RuleList.svelte';

  let {
    game,
    rules = {},
    onclose,
  }: { game: GameInfo; rules?: Rules; onclose: () => void } = $props();

  const tonight = $derived(changed(game.house_rules, rules));
</script>

<Sheet title={t('rules-how-to-play', { game: game.title })} {onclose}>
  {#if tonight.length}
    <section>
      <h3>{t('rules-tonight')}</h3>
      <p>{t('rules-come-first')}</p>
      <RuleList {game} {rules} />
    </section>
  {/if}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, with no player's text -->
  <article class="column">{@html rulesPage(game.name)}</article>
  <p class="soft">{t('rules-ruling')}</p>
</Sheet>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.75rem;
    border: 0.125rem solid var(--ink);
    border-radius: var(--radius);
    background: var(--mustard);
    color: var(--ink);
    font-size: 0.9375rem;
  }

  article {
    overflow-wrap: break-word;
  }

  article :global {
    h2,
    h3 {
      margin-top: 0.5rem;
      color: var(--text-accent);
      font-size: 1.25rem;
    }

    ul,
    ol {
      display: grid;
      gap: 0.375rem;
      margin: 0;
      padding-inline-start: 1.25rem;
    }

    mark {
      padding: 0.0625rem 0.375rem;
      border-radius: 0.375rem;
      background: var(--teal);
      color: var(--ink);
      font-family: var(--font-display);
      letter-spacing: 0.02em;
    }
  }
</style>
