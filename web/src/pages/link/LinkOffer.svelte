<!-- @component The QR code and the code that link another device, until one has used them. -->
<script lang="ts">
  import { personSecret } from '../../device/person';
  import { t } from '../../language';
  import { api } from '../../net/api';
  import { Query } from '../../net/query.svelte';
  import type { DeviceInfo, DeviceLink } from '../../protocol';
  import Icon from '../../ui/art/Icon.svelte';
  import { copyLink } from '../../ui/clipboard';
  import Qr from '../../ui/Qr.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { inHalves } from './code';

  interface Props {
    offer: DeviceLink;
    known: DeviceInfo[];
    onlinked: (devices: DeviceInfo[]) => void;
    onclose: () => void;
  }

  let { offer, known, onlinked, onclose }: Props = $props();

  const [link] = $derived(offer.links);
  const token = personSecret();
  const look = new Query(() => api.me({ token }), { follow: true });
  $effect(() => {
    const devices = look.reply?.devices ?? [];
    if (devices.some(({ id }) => !known.some((it) => it.id === id))) onlinked(devices);
  });
  let address = $state<HTMLElement>();
</script>

<Sheet title={t('link-another')} {onclose}>
  <p>{t('link-scan')}</p>
  <div class="ways flow">
    <div class="qr"><Qr size={link.qr_size} path={link.qr_path} label={t('link-qr')} /></div>
    <p class="display"><bdi dir="ltr">{inHalves(offer.code)}</bdi></p>
  </div>
  <p class="problem">{t('link-warning')}</p>
  <p class="soft as-dealt" bind:this={address}>{link.url}</p>
  <button class="button" onclick={() => address && copyLink(address)}>
    <Icon name="copy" />
    {t('lobby-copy-link')}
  </button>
</Sheet>

<style>
  .ways {
    gap: 0.5rem 1rem;
    justify-content: center;
  }

  .qr {
    width: 9.5rem;
  }

  .display {
    width: min-content;
    color: var(--text-accent);
    font-size: 1.875rem;
    letter-spacing: 0.06em;
  }

  .soft {
    font-size: 0.8125rem;
    text-align: center;
    word-break: break-all;
  }
</style>
