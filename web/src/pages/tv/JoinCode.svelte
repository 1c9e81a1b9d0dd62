<!-- @component The way in: the QR code, the table code and the address. It fits its width. -->
<script lang="ts">
  import { t } from '../../language';
  import type { Invite, TableInfo } from '../../protocol';

  let { table, invite }: { table: TableInfo; invite: Invite | null } = $props();

  const { code, room, locked } = $derived(table);

  /** The home page's address as someone would type it, with any path that the server is under. */
  const home = (link: string) => link.replace(/^\w+:\/\/|\/t\/[^/]+$/g, '');
</script>

<section class="panel" aria-label={t('tv-invitation')}>
  <h2>{locked ? t('tv-table-locked') : room ? t('tv-scan-to-play') : t('tv-scan-to-watch')}</h2>
  {#if invite && !locked}
    {const { qr_size, qr_path } = $derived(invite.links[0])}
    <svg viewBox="0 0 {qr_size} {qr_size}" role="img" aria-label={t('tv-qr-code')}>
      <path d={qr_path} />
    </svg>
  {/if}
  <p class="code display as-dealt">{code.slice(0, 3)} {code.slice(3)}</p>
  {#if locked}
    <p class="address">{t('tv-ask-host')}</p>
  {:else if invite}
    <p class={['address', { 'as-dealt': !invite.local_only }]}>
      {invite.local_only ? t('tv-local-only') : home(invite.links[0].url)}
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.25rem;
    padding: 0.625rem 0.75rem;
    container-type: inline-size;
    text-align: center;
  }

  h2 {
    font-size: max(1.125rem, 10cqw);
  }

  svg {
    width: 100%;
    border-radius: 0.5rem;
    background: #fff;
    fill: var(--ink);
    shape-rendering: crispEdges;
  }

  .code {
    color: var(--text-accent);
    font-size: 17cqw;
    white-space: nowrap;
  }

  .address {
    font-size: max(0.8125rem, 6cqw);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
