<!-- @component The way on when a table has stood still. Until then it shows nothing. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import { getDeviceSeats } from '../../net/device.svelte';
  import { notify } from '../../ui/notify.svelte';
  import { singleTaps } from '../../ui/tapping';

  let { ontaken }: { ontaken?: () => void } = $props();

  const { device } = getDeviceSeats();
  const able = $derived(device.live.find(({ latest }) => latest?.you.can_take_over));

  async function take() {
    // The offer, and with it this component, may be gone before the answer comes.
    const then = ontaken;
    const refusal = await able?.ask({ type: 'take-over' });
    if (refusal) notify(refusal);
    else then?.();
  }
</script>

{#if able}
  <div class="flow" {@attach singleTaps}>
    <p role="status">{t('lobby-still-waiting')}</p>
    <button class="button gold" onclick={take}><Icon name="star" /> {t('lobby-stand-in')}</button>
  </div>
{/if}

<style>
  div {
    flex: 1;
    gap: 0.375rem 0.5rem;
  }

  p {
    flex: 99 1 7.5rem;
    font-size: 0.875rem;
    line-height: 1.2;
    text-align: start;
  }

  button {
    flex: auto;
    padding-inline: 0.5rem;
    font-size: 1rem;
  }
</style>
