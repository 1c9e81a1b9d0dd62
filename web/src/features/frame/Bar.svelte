<!--
@component The slim bar above a table. It lights up on this player's turn. When text is large,
its words grow but not its icons, and the last move gets a row of its own.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { lit, children }: { lit: boolean; children: Snippet } = $props();
</script>

<header class={{ lit }}>
  <div class="bar">{@render children()}</div>
</header>

<style>
  header {
    --focus: var(--cream);
    --accent: var(--colour);
    position: relative;
    z-index: 21;
    border-bottom: 3px solid var(--colour);
    background: var(--midnight);
    color: var(--cream);
    container: bar / inline-size;
  }

  .lit {
    --focus: var(--ink);
    --accent: var(--ink);
    border-color: var(--ink);
    background: var(--mustard);
    color: var(--ink);
  }

  .bar {
    display: flex;
    justify-content: space-between;
  }

  .bar > :global(button) {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: 44px;
    border-radius: 12px;
    font-size: 18px;
    outline-offset: -4px;
  }

  .bar > :global(.captioned) {
    flex-direction: column;
    padding-block: 0.125rem;
  }

  .bar > :global(.captioned small) {
    padding-inline: 2px;
    font-size: 0.625rem;
    font-weight: 700;
    line-height: 1.1;
    white-space: nowrap;
  }

  @container bar (width < 21rem) {
    .bar {
      flex-wrap: wrap;
    }
  }
</style>
