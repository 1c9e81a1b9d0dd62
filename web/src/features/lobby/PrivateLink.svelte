<!-- @component The link that moves a seat to another device. -->
<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte';
  import { t } from '../../language';
  import { api, sentenceOf } from '../../net/api';
  import type { Session } from '../../net/session.svelte';
  import { copyLink } from '../../ui/clipboard';
  import Qr from '../../ui/Qr.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  interface Props {
    session: Session;
    title?: string;
    onclose: () => void;
  }

  let { session, title, onclose }: Props = $props();

  const code = $derived(session.latest!.table.code);
  const token = $derived(session.token!);
  // This page's own address may be localhost, which no other device could open.
  const invite = $derived(api.invite({ code, token, private: true }));
  let address = $state<HTMLElement>();
</script>

<Sheet title={title ?? t('lobby-move-device')} {onclose}>
  {#await invite then { links }}
    {const [{ url, qr_size, qr_path }] = $derived(links)}
    <div class="halves flow">
      <div class="qr">
        <Qr size={qr_size} path={qr_path} label={t('lobby-private-qr')} />
      </div>
      <div class="words">
        <p>{t('lobby-private-help')}</p>
        <p class="problem">{t('lobby-private-warning')}</p>
      </div>
    </div>
    <p class="address as-dealt" bind:this={address}>{url}</p>
    <button class="button go" onclick={() => address && copyLink(address)}>
      <Icon name="copy" />
      {t('lobby-copy-private')}
    </button>
  {:catch error}
    <p class="problem" role="alert">{sentenceOf(error)}</p>
  {/await}
</Sheet>

<style>
  .halves {
    gap: 0.625rem 1rem;
    place-content: center;
  }

  .qr {
    width: min(100%, 11rem);
    aspect-ratio: 1;
  }

  .words {
    display: grid;
    flex: 1 1 12rem;
    gap: 0.375rem;
  }

  .address {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.8125rem;
    word-break: break-all;
    user-select: all;
  }
</style>
