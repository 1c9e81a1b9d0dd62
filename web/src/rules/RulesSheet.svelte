<!-- @component How to play, under whichever house rules differ tonight. -->
<script lang="ts">
  import { api, sentenceOf } from '../net/api';
  import type { GameInfo } from '../protocol';
  import Sheet from '../ui/Sheet.svelte';
  import { labelOf } from '../ui/words';
  import { brief, changed, meaning, valueOf, type Rules } from './house';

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
      {#each tonight as rule (rule.name)}
        {const value = $derived(valueOf(rule, rules))}
        <p>
          <b>{rule.label}: {brief(value)}.</b>
          {#if value && typeof value === 'object'}
            {Object.entries(value)
              .map(([card, copies]) => `${labelOf(card)} × ${copies}`)
              .join(', ')}.
          {:else}
            {meaning(rule, value)}
          {/if}
        </p>
      {/each}
    </section>
  {/if}
  {#await text}
    <p class="soft">Fetching the rules…</p>
  {:then { html }}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- our own pages, with no player's text -->
    <article>{@html html}</article>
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
    h1 {
      display: none;
    }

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
      padding-left: 1.25rem;
    }

    table {
      border-collapse: collapse;
      font-size: 0.875rem;
    }

    th,
    td {
      padding: 0.375rem 0.25rem;
      border-bottom: 0.0625rem solid var(--line-soft);
      text-align: left;
      vertical-align: top;
    }

    mark {
      background: color-mix(in srgb, var(--teal) 22%, transparent);
      color: inherit;
      text-decoration: underline dotted var(--text-good);
      text-underline-offset: 0.2em;
    }
  }
</style>
