<!-- @component Says why there is no table to show, and offers a way on. -->
<script lang="ts">
  import { href } from '../base';
  import { api, ApiError } from '../net/api';
  import { notify } from '../ui/notify.svelte';
  import PanelPage from '../ui/PanelPage.svelte';

  interface Props {
    title?: string;
    reason: string;
    /** Null where trying again could not help. */
    retry?: string | null;
    onretry?: () => void;
  }

  let {
    title = 'Launch on hold',
    reason,
    retry = 'Try again',
    onretry = () => whenAnswering(() => location.reload()),
  }: Props = $props();

  /** With the server away, loading a page would swap this one for the browser's own error. */
  async function whenAnswering(load: () => void) {
    const error = await api.catalog().catch((thrown: unknown) => thrown);
    if (error instanceof ApiError && error.passing) notify(error.message);
    else load();
  }

  function goHome(event: MouseEvent) {
    event.preventDefault();
    whenAnswering(() => location.assign(href('/')));
  }
</script>

<svelte:head><title>{title} · Boomtable</title></svelte:head>

<PanelPage>
  <h1>{title}</h1>
  <p role="alert">{reason}</p>
  {#if retry}<button class="button primary" onclick={onretry}>{retry}</button>{/if}
  <a class={['button', { primary: !retry }]} href={href('/')} onclick={goHome}>Home</a>
</PanelPage>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
