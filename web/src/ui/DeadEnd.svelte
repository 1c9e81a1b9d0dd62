<!-- @component Says why there is no table to show, and offers a way on. -->
<script lang="ts">
  import Porch from './Porch.svelte';

  let { reason, retry = 'Try again' }: { reason: string; retry?: string } = $props();
</script>

<svelte:head><title>Launch on hold · Boomtable</title></svelte:head>

<Porch>
  <h1>Launch on hold</h1>
  <p role="alert">{reason}</p>
  <button class="button primary" onclick={() => location.reload()}>{retry}</button>
  <a class="button" href="/">Home</a>
</Porch>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
