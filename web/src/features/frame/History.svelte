<script lang="ts">
  import type { Snippet } from 'svelte';
  import { readOnArrival } from '../access/narration.svelte';
  import Card from '../../ui/art/Card.svelte';
  import { lookOf } from '../../games/looks';
  import { sentences, t } from '../../language';
  import type { News, Note } from '../../protocol';
  import type { GameName } from '../../felt/game';
  import Sheet from '../../ui/Sheet.svelte';
  import NoteLine from './NoteLine.svelte';

  interface Props {
    game: GameName;
    history: News[];
    /** It is what the player has not seen, to be read from its start. */
    missed?: boolean;
    title?: string;
    notes?: Note[];
    onclose: () => void;
    /** It follows the list. */
    children?: Snippet;
  }

  let { game, history, missed = false, title, notes = [], onclose, children }: Props = $props();

  readOnArrival(() => (missed ? sentences(...history.map(({ text }) => text)) : ''));
</script>

{#snippet footer()}<button class="button go" onclick={onclose}>
    {t('frame-to-the-table')}
  </button>{/snippet}

<Sheet
  title={title ?? (missed ? t('frame-history-missed') : t('frame-history'))}
  footer={missed ? footer : undefined}
  {onclose}
>
  {#if notes.length}
    <details class="fold">
      <summary>{t('note-all')}</summary>
      {#each notes.toReversed() as note (note.n)}<NoteLine {note} />{/each}
    </details>
  {/if}
  <ol reversed={!missed} aria-label={missed ? t('frame-oldest-first') : t('frame-newest-first')}>
    {#each missed ? history : history.toReversed() as { n, text, cards } (n)}
      <li class="beside">
        <p>{text}</p>
        <span class="as-dealt" aria-hidden="true">
          {#each cards.slice(-4) as card, index (index)}<Card look={lookOf(game)} {card} />{/each}
        </span>
      </li>
    {:else}
      <li class="beside">{t('frame-history-empty')}</li>
    {/each}
  </ol>
  {@render children?.()}
</Sheet>

<style>
  ol {
    margin: -0.5rem 0;
  }

  li {
    gap: 0.5rem;
    justify-content: space-between;
    min-height: var(--target);
    padding-block: 0.25rem;
    font-size: 0.9375rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  li:first-child {
    font-weight: 700;
  }

  li + li {
    border-top: 0.0625rem solid var(--line-soft);
  }

  span {
    --card-width: 1.5rem;
    display: flex;
    gap: 0.125rem;
  }
</style>
