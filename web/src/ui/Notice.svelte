<script lang="ts">
  import { notice } from '../table/notice.svelte';

  const current = $derived(notice());
</script>

<div role="status">
  {#key current}
    {#if current}
      <!-- As a popover it shows above an open sheet. -->
      <p popover="manual" {@attach (node) => node.showPopover?.()}>{current.text}</p>
    {/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: 0.25rem 0.5rem auto;
    z-index: 30;
    width: fit-content;
    max-width: 30rem;
    margin-inline: auto;
    pointer-events: none;
    padding: 0.5rem 1rem;
    border: 0.125rem solid var(--ink);
    border-radius: var(--radius);
    background: var(--mustard);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    animation: drop 220ms var(--spring);
  }

  @keyframes drop {
    from {
      translate: 0 -100%;
    }
  }
</style>
