<!-- @component How to play, under whichever house rules differ tonight. -->
<script lang="ts">
  import { api, sentenceOf } from '../net/api';
  import type { GameInfo } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';
  import { changed, type Rules } from './house';
  import RuleList from './RuleList.svelte';

  let {
    game,
    rules = {},
    onclose,
  }: { game: GameInfo; rules?: Rules; onclose: () => void } = $props();

  const tonight = $derived(changed(game.house_rules, rules));
  const name = $derived(game.name);
  const text = $derived(api.howToPlay(name));
</script>

<Sheet title="How to play {game.title}" {onclose}>
  {#if tonight.length}
    <section>
      <h3>Tonight’s house rules</h3>
      <p>These come before the rules below.</p>
      <RuleList {game} {rules} />
    </section>
  {/if}
  {#await text}
    <p class="soft">Fetching the rules…</p>
  {:then { html }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, with no player's text -->
    <article>{@html html}</article>
    <p class="soft">A ruling settles a point that the game’s own rules leave open.</p>
  {:catch error}
    <p class="problem" role="alert">{sentenceOf(error)}</p>
  {/await}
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
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.625rem;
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
