<!-- @component A modal panel, open while it is mounted. It rises from the bottom of a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './art/Icon.svelte';
  import { closeOnBack } from '../address/back';
  import { t } from '../language';
  import { whileReading } from './reading.svelte';

  interface Props {
    title: string;
    /** Given the room, its parts stand in two columns. */
    wide?: boolean;
    /** A tap outside does not close it, as that would throw away what was typed. */
    keep?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Stays in sight while the rest scrolls. */
    footer?: Snippet;
  }

  let { title, wide, keep = false, onclose, children, footer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  whileReading();
  $effect(() => closeOnBack(() => dialog.close()));

  function closeFromBackdrop(event: MouseEvent) {
    if (event.target === dialog && !keep) dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class={['panel', { wide }]}
  aria-labelledby={id}
  {onclose}
  onclick={closeFromBackdrop}
  {@attach (node) => node.showModal()}
>
  <header class="beside">
    <h2 {id}>{title}</h2>
    <button class="button round" aria-label={t('close')} onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </header>
  <!-- Focus starts here, so that the arrow keys scroll. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body column" tabindex="0" autofocus>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    width: min(100% - 16px, 32rem);
    max-width: none;
    max-height: min(100% - 16px, 46rem);
    margin: auto auto 8px;
    padding: 0;
    overflow: hidden;
    color: var(--text);
    animation: rise 200ms ease-out;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: rgb(10 14 40 / 0.6);
  }

  header {
    gap: 0.5rem;
    justify-content: space-between;
    padding-block: 6px 8px;
    padding-inline: 16px 10px;
    border-bottom: 0.25rem solid var(--orange);
    background: var(--ink);
  }

  h2 {
    color: var(--cream);
    font-size: min(1.375rem, 9vw);
    overflow-wrap: anywhere;
  }

  .body {
    position: relative;
    gap: 0.875rem;
    padding: 14px 16px 16px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline: none;
  }

  footer {
    display: grid;
    gap: 0.5rem;
    padding: 10px 16px 12px;
    border-top: 0.125rem solid var(--line-soft);
  }

  @media (min-width: 40rem) {
    dialog {
      margin: auto;
    }

    .wide {
      width: min(100% - 1rem, 46rem);
    }

    .wide .body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-template-rows: auto 1fr;
      gap: 0 1.5rem;
      align-items: start;
    }
  }

  /* With little height, or large text, a fixed top and bottom would leave no room between them. */
  @media (max-height: 20rem) {
    dialog[open] {
      display: block;
      overflow-y: auto;
    }
  }

  @media print {
    dialog[open] {
      position: absolute;
      inset: 0 0 auto;
      display: block;
      width: auto;
      max-height: none;
      margin: 0;
      overflow: visible;
      border: 0;
      background: none;
      box-shadow: none;
    }

    dialog::backdrop,
    header button,
    footer {
      display: none;
    }

    header {
      background: none;
    }

    h2 {
      color: var(--ink);
    }

    .body {
      overflow: visible;
    }
  }

  @keyframes rise {
    from {
      translate: 0 2rem;
      opacity: 0;
    }
  }
</style>
