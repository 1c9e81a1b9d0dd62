<!-- @component A modal panel, open while it is mounted. It rises from the bottom of a phone. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../art/Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Stays in sight while the rest scrolls. */
    footer?: Snippet;
  }

  let { title, onclose, children, footer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  function closeFromBackdrop(event: MouseEvent) {
    if (event.target === dialog) dialog.close();
  }
</script>

<dialog
  bind:this={dialog}
  class="panel"
  aria-labelledby={id}
  {onclose}
  onclick={closeFromBackdrop}
  {@attach (node) => node.showModal()}
>
  <header>
    <h2 {id}>{title}</h2>
    <button class="button round" aria-label="Close" onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </header>
  <!-- Focus starts here, so that the arrow keys scroll. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" tabindex="0" autofocus>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    width: min(100% - 1rem, 32rem);
    max-width: none;
    max-height: min(100% - 1rem, 46rem);
    margin: auto auto 0.5rem;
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
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    padding: 0.375rem 0.625rem 0.5rem 1rem;
    border-bottom: 0.25rem solid var(--orange);
    background: var(--ink);
  }

  h2 {
    color: var(--cream);
    font-size: 1.375rem;
    overflow-wrap: anywhere;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875rem;
    padding: 0.875rem 1rem 1rem;
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline: none;
  }

  footer {
    display: grid;
    gap: 0.5rem;
    padding: 0.625rem 1rem 0.75rem;
    border-top: 0.125rem solid var(--line-soft);
  }

  @media (min-width: 40rem) {
    dialog {
      margin: auto;
    }
  }

  @keyframes rise {
    from {
      translate: 0 2rem;
      opacity: 0;
    }
  }
</style>
