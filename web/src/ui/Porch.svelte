<!-- @component A page that is one small panel under the logo. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';
  import Skyline from '../art/Skyline.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<Skyline />
<main>
  <a href="/"><Logo /></a>
  <div class="panel">{@render children()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 25rem);
    gap: 0.5rem;
    place-content: center;
    min-height: 100dvh;
    padding: 0.5rem 0.75rem 1rem;
  }

  a {
    justify-self: center;
    width: clamp(11rem, 42vh, 100%);
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    padding: 0.875rem;
  }
</style>
