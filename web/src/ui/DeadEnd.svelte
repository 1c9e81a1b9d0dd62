<!-- @component Says why there is no table to show, and offers a way on. -->
<script lang="ts">
  import Porch from './Porch.svelte';

  interface Props {
    title?: string;
    reason: string;
    retry?: string;
    onretry?: () => void;
  }

  let {
    title = 'Launch on hold',
    reason,
    retry = 'Try again',
    onretry = () => location.reload(),
  }: Props = $props();
</script>

<svelte:head><title>{title} · Boomtable</title></svelte:head>

<Porch>
  <h1>{title}</h1>
  <p role="alert">{reason}</p>
  <button class="button primary" onclick={onretry}>{retry}</button>
  <a class="button" href="/">Home</a>
</Porch>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
