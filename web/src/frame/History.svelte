<script lang="ts">
  import Card from '../art/Card.svelte';
  import { lookOf } from '../games/looks';
  import type { News } from '../protocol';
  import type { GameName } from '../table/game';
  import Sheet from '../ui/Sheet.svelte';

  let { game, history, onclose }: { game: GameName; history: News[]; onclose: () => void } =
    $props();
</script>

<Sheet title="What happened" {onclose}>
  <ol reversed aria-label="Newest first">
    {#each [...history].reverse() as { n, text, cards } (n)}
      <li>
        <p>{text}</p>
        <span aria-hidden="true">
          {#each cards.slice(-4) as card, index (index)}<Card look={lookOf(game)} {card} />{/each}
        </span>
      </li>
    {:else}
      <li>Nothing yet.</li>
    {/each}
  </ol>
</Sheet>

<style>
  ol {
    margin: -0.5rem 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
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
