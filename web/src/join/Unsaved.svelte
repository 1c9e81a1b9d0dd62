<!-- @component Warns a player whose browser will not store their seat, or their table in the page. -->
<script lang="ts">
  import PrivateLink from '../lobby/PrivateLink.svelte';
  import { getDeviceSeats } from '../net/device.svelte';
  import type { Session } from '../net/session.svelte';

  let { session, inPage }: { session: Session; inPage: boolean } = $props();

  const { device } = getDeviceSeats();
  let shown = $state<'warning' | 'link' | null>('warning');
</script>

{#if shown === 'warning'}
  <aside aria-label="Your seat is not saved">
    <p role="alert">
      This browser’s storage is full or blocked.
      {inPage
        ? 'You can play, but if you reload or close this tab, you will lose the game.'
        : 'If you close this tab, you will lose your seat.'}
    </p>
    {#if !device.shared && !inPage}
      <button class="button" onclick={() => (shown = 'link')}>Get a link to it</button>
    {/if}
    <button class="button" onclick={() => (shown = null)}>OK</button>
  </aside>
{:else if shown === 'link'}
  <PrivateLink {session} title="A link to your seat" onclose={() => (shown = null)} />
{/if}

<style>
  aside {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem 0.5rem;
    align-items: center;
    justify-content: flex-end;
    padding: 0.5rem 0.75rem;
    background: var(--mustard);
    color: var(--ink);
  }

  p {
    flex: 1 1 14rem;
    font-size: 0.875rem;
    font-weight: 700;
  }
</style>
