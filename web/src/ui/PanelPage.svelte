<!-- @component A page that is one small panel under the logo. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from '../art/Logo.svelte';
  import Skyline from '../art/Skyline.svelte';
  import { href } from '../base';

  /** On a phone held sideways, the `heading` goes beside the rest. */
  let { heading, children }: { heading?: Snippet; children: Snippet } = $props();
</script>

<Skyline />
<main>
  <a href={href('/')}><Logo /></a>
  <div class="panel">
    {@render heading?.()}
    <div class="rest">{@render children()}</div>
  </div>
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

  .panel,
  .rest {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  .panel {
    padding: 14px;
  }

  @media (min-width: 40rem) and (max-height: 30rem) {
    main {
      grid-template-columns: minmax(0, 44rem);
      gap: 0;
      padding-block: 0.25rem 0.5rem;
    }

    main:has(:global(header)) a {
      grid-area: 1 / 1;
      z-index: 1;
      place-self: end start;
      width: 14rem;
      margin: 1rem;
    }

    .panel:has(:global(header)) {
      grid-area: 1 / 1;
      grid-template-columns: minmax(0, 1fr) 20.5rem;
      align-items: start;
    }
  }
</style>
