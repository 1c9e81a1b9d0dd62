<!-- @component A page that is one small panel under the logo. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Logo from './art/Logo.svelte';
  import Skyline from './art/Skyline.svelte';
  import { href } from '../address/links';

  interface Props {
    /** On a phone held sideways, it goes beside the rest. */
    heading?: Snippet;
    /** A small control beside the logo. */
    corner?: Snippet;
    children: Snippet;
  }

  let { heading, corner, children }: Props = $props();
</script>

<Skyline />
<main>
  <div class="top beside">
    <a href={href('/')}><Logo /></a>
    {@render corner?.()}
  </div>
  <div class="panel column">
    {@render heading?.()}
    <div class="rest column">{@render children()}</div>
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

  .top {
    gap: 0.5rem;
    justify-content: center;
  }

  a {
    min-width: 0;
    width: clamp(11rem, 42vh, 100%);
  }

  .panel,
  .rest {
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

    main:has(:global(header)) .top {
      grid-area: 1 / 1;
      z-index: 1;
      place-self: end start;
      max-width: calc(100% - 23rem);
      margin: 1rem;
    }

    main:has(:global(header)) a {
      width: 14rem;
    }

    .panel:has(:global(header)) {
      grid-area: 1 / 1;
      grid-template-columns: minmax(0, 1fr) 20.5rem;
      align-items: start;
    }
  }
</style>
