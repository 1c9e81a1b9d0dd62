<script lang="ts">
  import { notices } from './notify.svelte';
  import { aboveSheets } from './popover';
</script>

<div role="status" aria-atomic="false">
  <div popover="manual" {@attach aboveSheets(notices())}>
    {#each notices() as notice (notice)}
      <p>{notice.text}</p>
    {/each}
  </div>
</div>

<style>
  [popover] {
    position: fixed;
    inset: 0 0.5rem auto;
    z-index: 30;
    width: auto;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    pointer-events: none;
  }

  p {
    width: fit-content;
    max-width: 30rem;
    margin: 0.25rem auto 0.5rem;
    padding: 0.5rem 1rem;
    border: 0.125rem solid var(--ink);
    border-radius: var(--radius);
    background: var(--mustard);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-weight: 700;
    text-align: center;
    overflow-wrap: anywhere;
    animation: drop 220ms var(--spring);
  }

  @keyframes drop {
    from {
      translate: 0 -100%;
    }
  }
</style>
