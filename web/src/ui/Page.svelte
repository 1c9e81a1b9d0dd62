<!-- @component A page of panels, under a bar that leads home. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './art/Icon.svelte';
  import { href } from '../address/links';
  import { t } from '../language';

  interface Props {
    title: string;
    /** In the bar, if it is not the title. */
    heading?: string;
    colour?: string;
    narrow?: boolean;
    /** Buttons for the bar. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, heading, colour = 'var(--orange)', narrow, actions, children }: Props = $props();
</script>

<svelte:head><title>{t('ui-page-title', { title })}</title></svelte:head>

<div style:--colour={colour}>
  <header>
    <a href={href('/')} aria-label={t('home')}><Icon name="home" /></a>
    <h1>{heading ?? title}</h1>
    {@render actions?.()}
  </header>
  <main class={['column', { narrow }]}>{@render children()}</main>
</div>

<style>
  header {
    --focus: var(--cream);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    border-bottom: 0.1875rem solid var(--colour);
    background: var(--midnight);
    color: var(--cream);
  }

  h1 {
    flex: 1;
    font-size: 1.25rem;
  }

  a,
  header > :global(button) {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    min-height: var(--target);
    padding-inline: 0.8125rem;
    font-size: 1.125rem;
    outline-offset: -0.25rem;
  }

  header > :global(button) {
    color: var(--colour);
    font-size: 1rem;
  }

  main {
    gap: 0.75rem;
    max-width: 74rem;
    margin: auto;
    padding: clamp(0.625rem, 2.5vmin, 1.5rem);
  }

  .narrow {
    max-width: 36rem;
  }
</style>
