<!-- @component A button that offers notifications, the first time that it is drawn on a device. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../language';
  import { switchOn, takeOffer } from './subscription.svelte';

  let offering = $state(false);
  let outcome = $state<string>();

  onMount(() => void (offering = takeOffer()));

  async function accept() {
    outcome = t('notify-working');
    outcome = (await switchOn()) ?? t('notify-done');
  }
</script>

{#if offering}
  <div role="status">
    {#if outcome}
      {outcome}
    {:else}
      <button class="button" onclick={accept}>{t('notify-offer')}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    grid-column: 1 / -1;
    line-height: 1.2;
  }

  button {
    width: 100%;
    font-size: 1rem;
  }
</style>
