<!-- @component The buttons that take a table to a TV, and a seat to another device. -->
<script lang="ts">
  import { t } from '../../language';
  import { getDeviceSeats } from '../../net/device.svelte';
  import { hostOf } from '../../net/hosts';
  import Icon from '../../ui/art/Icon.svelte';

  interface Props {
    code: string;
    seated: boolean;
    onopen: (page: 'tv' | 'link') => void;
  }

  let { code, seated, onopen }: Props = $props();

  const { device } = getDeviceSeats();
</script>

{#if hostOf(code).joinedBy === 'link'}
  <button class="button" onclick={() => onopen('tv')}>
    <Icon name="tv" />
    {t('lobby-tv')}
  </button>
  {#if seated && !device.shared}
    <button class="button" onclick={() => onopen('link')}>
      <Icon name="swap" />
      {t('lobby-switch-device')}
    </button>
  {/if}
{/if}
