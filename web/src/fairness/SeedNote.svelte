<!-- @component The hash of this game's seed, for players to compare or to keep. -->
<script lang="ts">
  import { isInPage } from '../net/api';
  import type { TableInfo } from '../protocol';
  import { pledgeFor } from './pledges';

  let { table }: { table: TableInfo } = $props();

  const seen = $derived(pledgeFor(table.code, table.games)?.hash);
  const hash = $derived(seen ?? table.seed_hash);
</script>

{#if hash}
  <p class="soft">
    {#if seen}
      This game’s shuffle hash, seen before the deal:
    {:else if isInPage(table.code)}
      This game’s shuffle hash:
    {:else}
      This game’s shuffle hash, as the server gives it now:
    {/if}
    <code>{hash}</code>
  </p>
{/if}

<style>
  p {
    font-size: 0.75rem;
    text-align: center;
  }

  code {
    display: block;
    max-width: 32.5ch;
    margin-inline: auto;
    word-break: break-all;
    user-select: all;
  }
</style>
