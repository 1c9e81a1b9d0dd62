<!-- @component After a move on a shared device: how long the hand stays up, and a way to hurry. -->
<script lang="ts">
  import { marked, t } from '../../../language';
  import Marked from '../../../language/Marked.svelte';
  import { LINGER_MS } from './passing.svelte';

  let { next, onclick }: { next?: string; onclick: () => void } = $props();
</script>

<aside aria-label={t('sharing-passing-on')}>
  <button class="display" style:--linger="{LINGER_MS}ms" {onclick}>
    {#if next}
      <Marked message={marked('sharing-hide-before', { name: next })}>
        {#snippet slot(words)}<small>{words}</small>{/snippet}
      </Marked>
    {:else}
      {t('sharing-hide')}
    {/if}
  </button>
</aside>

<style>
  /* Where the button that made the move was, so that the cards stay in sight. */
  button {
    --focus: var(--ink);
    position: fixed;
    inset: auto 0.5rem 0.5rem;
    z-index: 23;
    width: min(100% - 1rem, 26rem);
    min-height: calc(var(--target) + 0.25rem);
    margin-inline: auto;
    border: 0.1875rem solid var(--ink);
    border-radius: var(--radius);
    box-shadow: 0 0.1875rem var(--ink);
    padding-inline: 0.5rem;
    overflow: hidden;
    outline-offset: -0.375rem;
    background: linear-gradient(var(--mustard) 0 0) left / 0 100% no-repeat var(--orange);
    color: var(--ink);
    font-size: 1.125rem;
    animation: drain var(--linger) linear;
  }

  :global([dir='rtl']) button {
    background-position: right;
  }

  small {
    display: block;
    font: 700 0.75rem/1.2 var(--font-body);
    letter-spacing: 0;
  }

  @keyframes drain {
    from {
      background-size: 100% 100%;
    }
  }
</style>
