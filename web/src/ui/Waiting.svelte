<!-- @component Stands in for a page that the server has yet to supply. -->
<script lang="ts">
  import Porch from './Porch.svelte';

  let { reason }: { reason: string | null } = $props();

  /** Most waits are over by then, and should not flash a page. */
  const UNSEEN_MS = 700;

  let slow = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (slow = true), UNSEEN_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if slow}
  <Porch>
    <h1>Standing by…</h1>
    <p role="status">{reason ?? 'Calling Boomtable.'}</p>
    <p class="soft">This page keeps trying by itself.</p>
  </Porch>
{/if}
