<!-- @component Stands in for a page that its backend has yet to supply. -->
<script lang="ts">
  import { api, isInPage, playsHere } from '../net/api';
  import { starting } from '../net/page/starting.svelte';
  import { goHome, page } from '../route.svelte';
  import PanelPage from '../ui/PanelPage.svelte';

  let { reason }: { reason: string | null } = $props();

  /** Most waits are over by then, and should not flash a page. */
  const UNSEEN_MS = 700;
  const ASK_MS = 2000;

  let slow = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (slow = true), UNSEEN_MS);
    return () => clearTimeout(timer);
  });

  // A browser does not say why a socket failed. But if the table answers requests again and again,
  // and still there is nothing to show, it is only the socket that is not getting through.
  let answers = $state(0);
  $effect(() => {
    const [name, code] = page();
    if ((name !== 't' && name !== 'tv') || !code || isInPage(code)) return;
    const ask = () =>
      api.table(code).then(
        () => answers++,
        () => (answers = 0),
      );
    const timer = setInterval(ask, ASK_MS);
    return () => clearInterval(timer);
  });
</script>

{#if slow}
  <PanelPage>
    <h1>Standing by…</h1>
    <p role="status">
      {reason ?? (starting.awaited ? 'Your game is on its way.' : 'Calling Boomtable.')}
    </p>
    {#if answers >= 2}
      <p role="alert">
        The server answers, but the live line to the table is not getting through. A proxy or this
        network may be blocking WebSockets. Try another network, or ask whoever runs the server to
        read its log.
      </p>
    {/if}
    {#if !starting.awaited}
      <p class="soft">This page keeps trying by itself.</p>
      {#if reason && playsHere()}<button class="button" onclick={goHome}>Home</button>{/if}
    {/if}
  </PanelPage>
{/if}
